"""Decides small statements by trying every game. It shares no code with either checker."""

import itertools
import math

MOST_POSITIONS = 2000
MOST_STARTS = 5000
PLANE_STEPS = {"square": [], "triangular": [(1, 1)], "diagonal": [(1, 1), (1, -1)]}
# The published sizes for row 1, row 2 and so on. No army reaches a later row.
LEAST_ARMIES = {
    "square": [2, 4, 8, 20],
    "triangular": [2, 3, 5, 9, 17, 36, 145],
    "diagonal": [2, 3, 5, 8, 13, 23, 46, 123],
}


class TooLarge(Exception):
    pass


def cells(lists):
    return frozenset(map(tuple, lists))


def named(jump):
    midway = [(a + b) / 2 for a, b in zip(jump["from"], jump["to"])]
    return tuple(jump["from"]), tuple(jump.get("over") or midway), tuple(jump["to"])


def played(pegs, jump):
    return pegs.symmetric_difference(jump)


class Game:
    def __init__(self, problem):
        self.start = cells(problem["pegs"])
        self.holes = problem.get("holes") and cells(problem["holes"])
        self.goal = problem.get("goal", {"at_most": 1})
        bound = problem.get("max_jumps")
        self.fewest_pegs = 0 if bound is None else len(self.start) - bound
        axes = range(len(problem["pegs"][0]))
        steps = [tuple(int(i == axis) for i in axes) for axis in axes]
        steps += PLANE_STEPS[problem.get("lattice", "square")]
        self.steps = steps + [tuple(-x for x in step) for step in steps]
        self.lines = None
        if (lines := problem.get("lines")) is not None:
            self.lines = {tuple(map(tuple, line))[::way] for line in lines for way in (1, -1)}
        if (edges := problem.get("edges")) is not None:
            arcs = {tuple(map(tuple, edge))[::way] for edge in edges for way in (1, -1)}
            self.lines = {(a, b, d) for (a, b), (c, d) in itertools.product(arcs, arcs) if b == c}

    def legal_jumps(self, pegs):
        lines = self.lines
        if lines is None:
            lines = [
                (peg, over, tuple(map(int.__add__, over, step)))
                for peg in pegs
                for step in self.steps
                if (over := tuple(map(int.__add__, peg, step))) in pegs
            ]
        return [
            (a, b, c)
            for a, b, c in lines
            if len(pegs) > self.fewest_pegs and a in pegs and b in pegs and c not in pegs
            if not self.holes or c in self.holes
        ]

    def is_won(self, pegs):
        [(kind, wanted)] = self.goal.items()
        if kind == "at_most":
            return len(pegs) <= wanted
        return pegs == cells(wanted) if kind == "exactly" else pegs >= cells(wanted)

    def wins(self, jumps):
        pegs = self.start
        for jump in map(named, jumps):
            if jump not in self.legal_jumps(pegs):
                return False
            pegs = played(pegs, jump)
        return self.is_won(pegs)

    def positions(self, start):
        reached = layer = {start}
        while layer:
            layer = {played(pegs, jump) for pegs in layer for jump in self.legal_jumps(pegs)}
            reached = reached | layer
            if len(reached) > MOST_POSITIONS:
                raise TooLarge
        return reached

    def ends(self, pegs, given, openings=None, waiting=frozenset()):
        """The last positions of the games that meet the conditions."""
        if not given and openings is None and not waiting:
            return self.positions(pegs)
        [(kind, value)] = given[0].items() if given else [(None, None)]
        if kind == "finish":
            return {end for end in self.ends(pegs, given[1:], openings, waiting) if end <= cells(value)}
        if kind == "postponed":
            return self.ends(pegs, given[1:], openings, waiting | {named(value)})
        if kind == "opening":
            openings = {jump for jump in map(named, value) if openings is None or jump in openings}
            if len(value) != 1:
                return self.ends(pegs, given[1:], openings, waiting)
        ends = {pegs} if openings is None else set()
        for jump in self.legal_jumps(pegs):
            if jump not in waiting and (openings is None or jump in openings):
                untouched = frozenset(other for other in waiting if not set(other) & set(jump))
                ends |= self.ends(played(pegs, jump), given[1:], None, untouched)
        return ends


def is_least_army(lattice, claim):
    sizes = LEAST_ARMIES[lattice]
    return claim.get("pegs") == (sizes[claim["row"] - 1] if claim["row"] <= len(sizes) else None)


def image(isometry, cell):
    columns = zip(isometry["shift"], *isometry["axes"])
    return tuple(shift + sum(map(int.__mul__, cell, axes)) for shift, *axes in columns)


def has_no_design(problem, claim):
    region = cells(problem["pegs"])
    if claim["pegs"] > len(region):
        return True
    if math.comb(len(region), claim["pegs"]) > MOST_STARTS:
        raise TooLarge
    for start in map(frozenset, itertools.combinations(region, claim["pegs"])):
        if all(image(isometry, peg) in start for isometry in claim["symmetry"] for peg in start):
            game = Game(problem | {"pegs": list(start)})
            if any(map(game.is_won, game.positions(start))):
                return False
    return True


def is_true(certificate):
    """Whether the statement holds. Raises `TooLarge` if there are too many positions to try."""
    game = Game(certificate["problem"])
    [(kind, value)] = (certificate.get("claim") or {certificate["verdict"]: None}).items()
    if kind == "winnable" or kind == "part" and value["solved"]:
        return any(map(game.wins, certificate["proof"]["solutions"]))
    if kind == "least_army":
        return is_least_army(certificate["problem"].get("lattice", "square"), value)
    if kind == "no_design":
        return has_no_design(certificate["problem"], value)
    positions = game.positions(game.start)
    if kind == "finishes":
        return {peg for pegs in positions if len(pegs) == 1 for peg in pegs} == cells(value)
    if kind == "fewest":
        return min(map(len, positions)) == value
    if kind == "winning_jumps":
        ends = {jump: game.positions(played(game.start, jump)) for jump in game.legal_jumps(game.start)}
        return {jump for jump in ends if any(map(game.is_won, ends[jump]))} == set(map(named, value))
    return not any(map(game.is_won, game.ends(game.start, value["given"]) if value else positions))
