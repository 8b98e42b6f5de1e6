#!/usr/bin/env python3
"""Prints problems of growing size with known answers, one line of problem JSON each.

    benchmarks/families.py planted 10 14 18 --samples 5 | pegsat compare - --no-invariants

Each problem has its `verdict` and the `reason` for it in `meta`.
"""

import argparse
import itertools
import json
import math
import random
import signal
from collections.abc import Callable
from typing import Any

Cell = tuple[int, int]
Problem = dict[str, Any]

DIRECTIONS: list[Cell] = [(1, 0), (-1, 0), (0, 1), (0, -1)]
# The share of a planted board that holds pegs. Random play seldom fills much more of it.
DENSITY = 0.6
# Dead ends in a row after which a planted board is given another row.
PATIENCE = 200


def undo_jumps(holes: set[Cell], finish: Cell, size: int, dice: random.Random) -> tuple[set[Cell], list[dict[str, Cell]]] | None:
    """A start of `size` pegs and the jumps that take it to `finish`; None at a dead end."""
    pegs, jumps = {finish}, []
    while len(pegs) < size:
        lines = [((x, y), (x + dx, y + dy), (x + 2 * dx, y + 2 * dy)) for x, y in sorted(pegs) for dx, dy in DIRECTIONS]
        lines = [line for line in lines if all(cell in holes and cell not in pegs for cell in line[1:])]
        if not lines:
            return None
        to, over, origin = dice.choice(lines)
        pegs ^= {to, over, origin}
        jumps.append({"from": origin, "to": to})
    return pegs, jumps[::-1]


def planted(size: int, dice: random.Random) -> Problem:
    """SIZE pegs on a crowded rectangle, made by undoing random jumps from one peg. Winnable."""
    width = max(5, round(math.sqrt(size / DENSITY)))
    height = math.ceil(size / DENSITY / width)
    while True:
        holes = [(x, y) for y in range(height) for x in range(width)]
        finish = (width // 2, height // 2)
        for _ in range(PATIENCE):
            if game := undo_jumps(set(holes), finish, size, dice):
                pegs, jumps = game
                meta = {"verdict": "winnable", "reason": "the jumps win", "jumps": jumps}
                return {"holes": holes, "pegs": sorted(pegs), "goal": {"exactly": [finish]}, "meta": meta}
        height += 1


def shifted(size: int, dice: random.Random) -> Problem:
    """A planted start whose last peg is wanted two cells from where it can end. Unwinnable.

    Colour a cell by (x + y) mod 3. A jump flips the parity of all three colour counts, so every
    game that leaves one peg leaves it on the same colour. A step of two cells changes the colour.
    """
    problem = planted(size, dice)
    ((x, y),) = problem["goal"]["exactly"]
    meta = {"verdict": "unwinnable", "reason": "the finish has the wrong colour"}
    return problem | {"goal": {"exactly": [(x - 2, y)]}, "meta": meta}


def pigeons(size: int, _: random.Random) -> Problem:
    """SIZE + 1 pairs of pegs must each jump into one of SIZE holes, on a board of listed lines. Unwinnable.

    A pair's second peg is the middle of all its lines, so it never comes back, and until it is
    jumped the first peg stays. Hence no peg leaves one of the holes, and at most SIZE jumps are made.
    """
    pairs = [((0, row), (1, row)) for row in range(size + 1)]
    nests = [(3, row) for row in range(size)]
    pegs = list(itertools.chain(*pairs))
    lines = [(*pair, nest) for pair in pairs for nest in nests]
    meta = {"verdict": "unwinnable", "reason": "there are more pairs than holes"}
    return {"holes": pegs + nests, "lines": lines, "pegs": pegs, "goal": {"at_most": size + 1}, "meta": meta}


FAMILIES: dict[str, Callable[[int, random.Random], Problem]] = {family.__name__: family for family in (planted, shifted, pigeons)}


def generate(family: str, size: int, seed: int) -> Problem:
    """The dice do not depend on the family, so `planted` and `shifted` share their starts."""
    return {"name": f"{family}-{size}-{seed}"} | FAMILIES[family](size, random.Random(f"{size} {seed}"))


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def main() -> None:
    summaries = (f"  {name:9} {str(family.__doc__).splitlines()[0]}" for name, family in FAMILIES.items())
    epilog = "\n".join(["families:", *summaries])
    parser = argparse.ArgumentParser(description=__doc__, epilog=epilog, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("family", choices=FAMILIES)
    parser.add_argument("sizes", metavar="SIZE", type=positive, nargs="+")
    parser.add_argument("--samples", type=positive, default=1, help="problems of each size (default: 1)")
    parser.add_argument("--seed", type=int, default=0, help="the seed of the first sample (default: 0)")
    options = parser.parse_args()
    for size, sample in itertools.product(options.sizes, range(options.samples)):
        print(json.dumps(generate(options.family, size, options.seed + sample), separators=(",", ":")), flush=True)


if __name__ == "__main__":
    # A reader that has gone away is not an error.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    main()
