"""Decides small statements by trying every game. It shares no code with either checker."""

import itertools
import math
from typing import NamedTuple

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


class Position(NamedTuple):
    pegs: frozenset
    # Under a bound on moves: how many may still begin, and the peg that can jump on without one.
    moves: int | None
    moving: tuple | None
    # Under a final sweep: the jumps of the latest move.
    swept: int | None
    marked: tuple

    def may_move(self, peg):
        return self.moves != 0 or self.moving == peg


def played(position, jump):
    pegs = position.pegs.symmetric_difference(jump)
    goes_on = position.moving == jump[0]
    moves = None if position.moves is None else position.moves - (not goes_on)
    swept = None if position.swept is None else position.swept * goes_on + 1
    marked = tuple(jump[2] if cell == jump[0] else cell for cell in position.marked)
    return Position(pegs, moves, None if moves is None and swept is None else jump[2], swept, marked)


class Game:
    def __init__(self, problem):
        moving = problem.get("moving") and tuple(problem["moving"])
        self.final_sweep = problem.get("final_sweep") or 0
        swept = (problem.get("swept") or 0) if self.final_sweep else None
        marked, self.homes = (
            tuple(tuple(it[end]) for it in problem.get("marked") or []) for end in ("from", "to")
        )
        self.start = Position(cells(problem["pegs"]), problem.get("max_moves"), moving, swept, marked)
        self.holes = problem.get("holes") and cells(problem["holes"])
        self.goal = problem.get("goal", {"at_most": 1})
        bound = problem.get("max_jumps")
        self.fewest_pegs = 0 if bound is None else len(self.start.pegs) - bound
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

    def legal_jumps(self, position):
        jumps = self.possible_jumps(position.pegs) if len(position.pegs) > self.fewest_pegs else []
        return [jump for jump in jumps if position.may_move(jump[0]) and jump[1] not in position.marked]

    def possible_jumps(self, pegs):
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
            if a in pegs and b in pegs and c not in pegs and (not self.holes or c in self.holes)
        ]

    def is_won(self, position):
        pegs = position.pegs
        [(kind, wanted)] = self.goal.items()
        if position.marked != self.homes or (position.swept or 0) < self.final_sweep:
            return False
        if kind == "stuck":
            return len(pegs) >= wanted and not self.possible_jumps(pegs)
        if kind == "at_most":
            return len(pegs) <= wanted
        return pegs == cells(wanted) if kind == "exactly" else pegs >= cells(wanted)

    def wins(self, jumps):
        now = self.start
        for jump in map(named, jumps):
            if jump not in self.legal_jumps(now):
                return False
            now = played(now, jump)
        return self.is_won(now)

    def is_winnable(self):
        return any(map(self.is_won, self.positions(self.start)))

    def positions(self, start):
        reached = layer = {start}
        while layer:
            layer = {played(now, jump) for now in layer for jump in self.legal_jumps(now)}
            reached = reached | layer
            if len(reached) > MOST_POSITIONS:
                raise TooLarge
        return reached

    def ends(self, now, given, openings=None, waiting=frozenset(), fates=frozenset()):
        """The last positions of the games that meet the conditions."""
        if not given and openings is None and not waiting and not fates:
            return self.positions(now)
        [(kind, value)] = given[0].items() if given else [(None, None)]
        if kind == "finish":
            ends = self.ends(now, given[1:], openings, waiting, fates)
            return {end for end in ends if end.pegs <= cells(value)}
        if kind in ("taken", "spared"):
            return self.ends(now, given[1:], openings, waiting, fates | {(tuple(value), kind == "taken")})
        if kind == "postponed":
            return self.ends(now, given[1:], openings, waiting | {named(value)}, fates)
        if kind == "opening":
            openings = {jump for jump in map(named, value) if openings is None or jump in openings}
            if len(value) != 1:
                return self.ends(now, given[1:], openings, waiting, fates)
        ends = {now} if openings is None and not any(is_taken for _, is_taken in fates) else set()
        for jump in self.legal_jumps(now):
            met = {fate for fate in fates if fate[0] in jump}
            if any(is_taken != (cell == jump[1]) for cell, is_taken in met):
                continue
            if jump not in waiting and (openings is None or jump in openings):
                untouched = frozenset(other for other in waiting if not set(other) & set(jump))
                ends |= self.ends(played(now, jump), given[1:], None, untouched, fates - met)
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
        is_symmetric = all(image(isometry, peg) in start for isometry in claim["symmetry"] for peg in start)
        has_marked = all(tuple(mark["from"]) in start for mark in problem.get("marked") or [])
        if is_symmetric and has_marked and Game(problem | {"pegs": list(start)}).is_winnable():
            return False
    return True


def is_shortest_between(problem, least, most):
    def is_winnable(moves):
        return Game(problem | {"max_moves": moves}).is_winnable()

    return (least == 0 or not is_winnable(least - 1)) and (most is None or is_winnable(most))


def is_greatest(value, asking):
    return Game(asking(value)).is_winnable() and not Game(asking(value + 1)).is_winnable()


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
    if kind == "shortest":
        return is_shortest_between(certificate["problem"], value, value)
    if kind == "shortest_between":
        return is_shortest_between(certificate["problem"], value["at_least"], value.get("at_most"))
    problem = certificate["problem"]
    plain = problem | {"final_sweep": 0, "marked": []}
    if kind == "most":
        return is_greatest(value, lambda pegs: plain | {"goal": {"stuck": pegs}})
    if kind == "sweep":
        return is_greatest(value, lambda jumps: problem | {"final_sweep": jumps})
    if kind == "fewest":
        return min(len(end.pegs) for end in Game(plain).positions(Game(plain).start)) == value
    positions = game.positions(game.start)
    if kind == "finishes":
        is_won = Game(problem | {"goal": {"at_most": 1}}).is_won
        return {peg for end in positions if is_won(end) for peg in end.pegs} == cells(value)
    if kind == "winning_jumps":
        ends = {jump: game.positions(played(game.start, jump)) for jump in game.legal_jumps(game.start)}
        return {jump for jump in ends if any(map(game.is_won, ends[jump]))} == set(map(named, value))
    return not any(map(game.is_won, game.ends(game.start, value["given"]) if value else positions))
