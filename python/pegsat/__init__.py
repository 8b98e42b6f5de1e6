"""A certifying prover for peg solitaire: a checked solution, or a checked proof that none exists.

A position is a dict of problem JSON, any text that the `pegsat` command reads, the name of a board, a
path, or an earlier result. The keyword options are listed in `Options`.
"""

import os
from collections.abc import Iterable
from typing import Unpack

from . import _native
from ._native import InputError, LimitError, RejectedError
from ._request import Options, Position, as_lines, call
from ._results import Answer, Checked, Designs, Formula, Result

__version__ = _native.VERSION
__all__ = [
    "Answer",
    "Checked",
    "Designs",
    "Formula",
    "InputError",
    "LimitError",
    "Options",
    "Position",
    "RejectedError",
    "Result",
    "army",
    "batch",
    "check",
    "count",
    "decode",
    "design",
    "difficulty",
    "encode",
    "fewest",
    "finishes",
    "hints",
    "most",
    "review",
    "shortest",
    "show",
    "solve",
    "sweep",
    "table",
]


def show(position: Position, **options: Unpack[Options]) -> Result:
    """Reads a position. Print the result to see how it was read."""
    return Result(call("show", position, options))


def solve(position: Position, **options: Unpack[Options]) -> Answer:
    """Decides a position, and checks the certificate. If a limit runs out, the verdict is `unknown`."""
    return Answer(call("ask", position, options, task="solve"))


def check(certificate: bytes, **options: Unpack[Options]) -> Checked:
    """Proves what a certificate states from the rules of the game, or raises `RejectedError`."""
    return Checked(call("check", None, options, bytes(memoryview(certificate))))


def finishes(position: Position, **options: Unpack[Options]) -> Result:
    """`finishes`: every cell on which a last peg can stand."""
    return Result(call("ask", position, options, task="finishes"))


def hints(position: Position, **options: Unpack[Options]) -> Result:
    """`winning_jumps`: the first jumps after which the goal can still be met."""
    return Result(call("ask", position, options, task="hints"))


def fewest(position: Position, **options: Unpack[Options]) -> Result:
    """`fewest`: the least number of pegs that can remain, with `jumps` that leave them."""
    return Result(call("ask", position, options, task="fewest"))


def count(position: Position, **options: Unpack[Options]) -> Result:
    """`solutions`: their number. It has no certificate."""
    return Result(call("ask", position, options, task="count"))


def shortest(position: Position, **options: Unpack[Options]) -> Result:
    """`moves`: the least number of moves, with their `jumps` and the proof that none are fewer."""
    return Result(call("ask", position, options, task="shortest"))


def most(position: Position, **options: Unpack[Options]) -> Result:
    """`most`: the most pegs that can remain with no legal jump, with `jumps` that leave them."""
    return Result(call("ask", position, options, task="most"))


def sweep(position: Position, **options: Unpack[Options]) -> Result:
    """`sweep`: the most jumps in the last move of a solution, with the `jumps` of that solution."""
    return Result(call("ask", position, options, task="sweep"))


def difficulty(position: Position, *, solutions: int | None = None, **options: Unpack[Options]) -> Result:
    """`distinct` and `chance`, and up to this many of the distinct `solutions` as `listed`."""
    return Result(call("ask", position, options, task="difficulty", solutions=solutions))


def review(position: Position, moves: str, **options: Unpack[Options]) -> Result:
    """Replays moves like `d2-d4 f3-d3`, and finds the one that threw the win away."""
    return Result(call("review", position, options, moves=moves))


def batch(
    task: str,
    positions: os.PathLike[str] | str | Iterable[Position],
    *,
    certificates: str | os.PathLike[str] | None = None,
    **options: Unpack[Options],
) -> list[Result]:
    """Makes the call named `task` for each position, or each line of a file, on all cores.

    A position that is wrong gets a result with an `error`. For `review`, each is a dict with a `problem`
    and its `jumps`. The folder of `certificates` keeps each one, and a later call resumes from it.
    """
    lines = call("batch", as_lines(positions), options, task=task, certificates=certificates).take_lines()
    return list(map({"solve": Answer, "encode": Formula}.get(task, Result), lines))


def design(
    within: Position,
    pegs: int | tuple[int, int],
    *,
    chance: tuple[float, float] | None = None,
    count: int = 1,
    max_distinct: int | None = None,
    symmetry: str = "none",
    rate: bool = False,
    **options: Unpack[Options],
) -> Designs:
    """Chooses winnable starts among the pegs of `within`, or proves that there is none.

    A pair of numbers is a range, with both ends included.
    """
    ranges = {"pegs": pegs if isinstance(pegs, tuple | list) else (pegs, None), "chance": chance}
    wanted = {"count": count, "max_distinct": max_distinct, "symmetry": symmetry, "rate": rate}
    return Designs(call("design", within, options, b"", **ranges, **wanted))


def table(
    position: Position,
    *,
    shortest: bool = False,
    certificates: str | os.PathLike[str] | None = None,
    **options: Unpack[Options],
) -> Result:
    """`problems`: those of the position's board with one vacancy and one finish, each with its verdict.

    With `shortest`, each win has its fewest `moves` too.
    """
    return Result(call("table", position, options, shortest=shortest, certificates=certificates))


def army(row: int, **options: Unpack[Options]) -> Result:
    """`pegs`: the size of the least army that reaches this row, or None if there is none."""
    return Result(call("army", None, options, row=row))


def encode(position: Position, *, steps: int | None = None, **options: Unpack[Options]) -> Formula:
    """The position as a formula for any SAT solver. Here `invariants` is off by default."""
    return Formula(call("ask", position, options, task="encode", steps=steps))


def decode(
    formula: Formula, answer: str, *, proof: str | os.PathLike[str] | None = None, **options: Unpack[Options]
) -> Answer:
    """Turns a solver's `s` and `v` lines into a checked verdict. A loss needs the file of an LRAT proof."""
    return Answer(call("decode", None, options, formula.dimacs.encode(), answer=answer, proof=proof))
