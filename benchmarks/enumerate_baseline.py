#!/usr/bin/env python3
"""Counts the plane's winnable patterns by un-jumping with a hash set of strings.

    benchmarks/enumerate_baseline.py PEGS [PEGSAT]

With the path of a pegsat binary, also runs `pegsat enumerate`, compares the counts and prints the ratio of the times.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator

Cell = tuple[int, int]
DIRECTIONS: list[Cell] = [(1, 0), (-1, 0), (0, 1), (0, -1)]


def pegs_of(diagram: str) -> set[Cell]:
    return {(x, y) for y, row in enumerate(diagram.split("/")) for x, letter in enumerate(row) if letter == "X"}


def images(pegs: set[Cell]) -> set[str]:
    """The diagrams of the pattern's rotations and reflections."""
    columns, rows = zip(*pegs)
    left, top = min(columns), min(rows)
    width = max(columns) - left + 1
    grid = [["O"] * width for _ in range(max(rows) - top + 1)]
    for x, y in pegs:
        grid[y - top][x - left] = "X"
    found: set[str] = set()
    for lines in (["".join(row) for row in grid], ["".join(column) for column in zip(*grid)]):
        for diagram in ("/".join(lines), "/".join(reversed(lines))):
            found |= {diagram, diagram[::-1]}
    return found


def predecessors(pegs: set[Cell]) -> Iterator[set[Cell]]:
    for x, y in pegs:
        for dx, dy in DIRECTIONS:
            pair = {(x + dx, y + dy), (x + 2 * dx, y + 2 * dy)}
            if pegs.isdisjoint(pair):
                yield pegs - {(x, y)} | pair


def count_patterns(pegs: int) -> int:
    layer = {"X"}
    for _ in range(pegs - 1):
        layer = {min(images(before)) for diagram in layer for before in predecessors(pegs_of(diagram))}
    return len(layer)


def children_cpu() -> float:
    times = os.times()
    return times.children_user + times.children_system


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("pegs", type=int)
    parser.add_argument("pegsat", nargs="?")
    options = parser.parse_args()
    start = time.perf_counter()
    patterns = count_patterns(options.pegs)
    wall, cpu = time.perf_counter() - start, time.process_time()
    print(f"baseline: {patterns} patterns in {wall:.1f} s ({cpu:.1f} s of CPU)")
    if options.pegsat:
        start, cpu_before = time.perf_counter(), children_cpu()
        command = [options.pegsat, "enumerate", "--pegs", str(options.pegs), "--count", "--json"]
        counted = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["patterns"]
        our_wall, our_cpu = time.perf_counter() - start, children_cpu() - cpu_before
        print(f"pegsat:   {counted} patterns in {our_wall:.2f} s ({our_cpu:.2f} s of CPU), {wall / our_wall:.0f} times as fast")
        if counted != patterns:
            sys.exit("the counts differ")


if __name__ == "__main__":
    main()
