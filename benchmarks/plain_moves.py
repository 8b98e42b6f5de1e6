"""The plain formula with one step for each move, as a baseline for pegsat's `move` encoding.

A step links its jumps into a chain, and one counter bounds the moves that open no region. Loops beside
the chain are forbidden only up to a few jumps, which is enough for a refutation.
"""

import itertools
import json
from collections.abc import Iterator
from dataclasses import replace

from contenders import CERTIFICATE, PEGSAT, WORK, Run, measure
from families import Problem

Cell = tuple[int, int]
Jump = tuple[Cell, Cell, Cell]

LONGEST_LOOP = 6
TRUE = 1


class Formula:
    def __init__(self) -> None:
        self.variables = TRUE
        self.clauses: list[tuple[int, ...]] = [(TRUE,)]

    def fresh(self) -> int:
        self.variables += 1
        return self.variables

    def add(self, *literals: int) -> None:
        self.clauses.append(literals)

    def at_most(self, literals: list[int], bound: int) -> None:
        if bound == 1 and len(literals) <= 8:
            self.clauses += [(-a, -b) for a, b in itertools.combinations(literals, 2)]
            return
        reached = [TRUE] + [-TRUE] * bound
        for literal in literals:
            self.add(-literal, -reached[bound])
            for count in range(bound, 0, -1):
                now = self.fresh()
                self.add(-reached[count], now)
                self.add(-literal, -reached[count - 1], now)
                reached[count] = now

    def one_of(self, literals: list[int], whole: int | None = None) -> int:
        whole = whole or self.fresh()
        self.add(-whole, *literals)
        self.clauses += [(-literal, whole) for literal in literals]
        self.at_most(literals, 1)
        return whole


def loops(path: list[Jump], onward: dict[Jump, list[Jump]]) -> Iterator[list[Jump]]:
    for jump in onward[path[-1]]:
        if jump == path[0]:
            yield path
        elif jump > path[0] and len(path) < LONGEST_LOOP and all(jump[1] != other[1] for other in path):
            yield from loops([*path, jump], onward)


def regions_of(problem: Problem) -> list[list[Cell]]:
    measure(PEGSAT, "solve", "-", "--method", "regions", "--certificate", CERTIFICATE, stdin=json.dumps(problem | {"max_moves": 0}))
    facts = json.loads(CERTIFICATE.read_text())["proof"]["loss"]["facts"]
    return [[(x, y) for x, y in region] for region in facts[0]["regions"]]


def formula_of(problem: Problem) -> Formula:
    """For a triangular board, and one peg anywhere."""
    f, regions, holes = Formula(), regions_of(problem), [(x, y) for x, y in problem["holes"]]
    steps = [(1, 0), (0, 1), (1, 1), (-1, 0), (0, -1), (-1, -1)]
    lines = [((x, y), (x + dx, y + dy), (x + 2 * dx, y + 2 * dy)) for x, y in holes for dx, dy in steps]
    jumps = [line for line in lines if line[2] in holes]
    onward = {jump: [other for other in jumps if other[0] == jump[2] and other[1] != jump[1]] for jump in jumps}
    cycles = [loop for jump in jumps for loop in loops([jump], onward)]
    pegs = {cell: TRUE if list(cell) in problem["pegs"] else -TRUE for cell in holes}
    untouched, wasted = [TRUE] * len(regions), []
    for _ in range(problem["max_moves"]):
        follows = {(jump, other): f.fresh() for jump in jumps for other in onward[jump]}
        first, last = ({jump: f.fresh() for jump in jumps} for _ in range(2))
        plays = {jump: f.one_of([last[jump], *(follows[jump, other] for other in onward[jump])]) for jump in jumps}
        starts = {cell: f.one_of([first[jump] for jump in jumps if jump[0] == cell]) for cell in holes}
        ends = {cell: f.one_of([last[jump] for jump in jumps if jump[2] == cell]) for cell in holes}
        classes = {parity: f.fresh() for parity in itertools.product(range(2), repeat=2)}
        for chosen in starts, ends, classes:
            f.one_of(list(chosen.values()), TRUE)
        for jump in jumps:
            f.one_of([first[jump], *(follows[other, jump] for other in jumps if jump in onward[other])], plays[jump])
            f.add(-plays[jump], classes[jump[0][0] % 2, jump[0][1] % 2])
            f.add(-plays[jump], -pegs[jump[2]], starts[jump[2]])
        f.clauses += [tuple(-follows[link] for link in itertools.pairwise([*loop, loop[0]])) for loop in cycles]
        for cell in holes:
            taken = f.one_of([plays[jump] for jump in jumps if jump[1] == cell])
            start, end, old, new = starts[cell], ends[cell], pegs[cell], f.fresh()
            f.clauses += [(-start, old), (-taken, old), (-end, new), (-taken, -new), (-old, start, taken, new)]
            f.clauses += [(-new, end, old), (-new, end, -start)]
            pegs[cell] = new
        ways = [f.fresh()]
        for number, region in enumerate(regions):
            opens, stays = f.fresh(), f.fresh()
            f.one_of([opens, stays], untouched[number])
            f.add(-opens, *(starts[cell] for cell in region))
            f.clauses += [(-stays, kept) for cell in region for kept in (-starts[cell], pegs[cell])]
            untouched[number] = stays
            ways.append(opens)
        f.one_of(ways, TRUE)
        wasted.append(ways[0])
    f.clauses += [(-literal,) for literal in untouched]
    if problem["max_moves"] < len(regions):
        f.add(-TRUE)
    f.at_most(wasted, max(0, problem["max_moves"] - len(regions)))
    f.one_of(list(pegs.values()), TRUE)
    return f


def refuted(cap: float) -> Run:
    result = measure("cadical", "-q", "-n", WORK / "moves.cnf", cap=cap)
    verdicts = {"s SATISFIABLE": "winnable", "s UNSATISFIABLE": "unwinnable"}
    return replace(result, output=verdicts.get(result.output.strip(), ""))


def plain_form(problem: Problem, cap: float) -> Run:
    formula = formula_of(problem)
    clauses = "".join(" ".join(map(str, clause)) + " 0\n" for clause in formula.clauses)
    (WORK / "moves.cnf").write_text(f"p cnf {formula.variables} {len(formula.clauses)}\n{clauses}")
    return refuted(cap)


def move_encoding(problem: Problem, cap: float) -> Run:
    measure(PEGSAT, "encode", "-", "--encoding", "move", "-o", WORK / "moves.cnf", stdin=json.dumps(problem))
    return refuted(cap)
