"""The CP-SAT peer. Input is that of plain_search.rs; it prints the verdict.

One jump is played in each step. The redundant balance equations on the jump counts give the
solver's LP the relaxation that pegsat's pagodas come from.
"""

import os
import sys

from ortools.sat.python import cp_model


def decide(pegs: list[int], goal: list[int], jumps: list[list[int]]) -> str:
    model = cp_model.CpModel()
    cells = sorted({*pegs, *goal, *(cell for jump in jumps for cell in jump)})
    steps = len(pegs) - max(len(goal), 1)
    peg = [{cell: model.new_bool_var("") for cell in cells} for _ in range(steps + 1)]
    played = [[model.new_bool_var("") for _ in jumps] for _ in range(steps)]
    counts = [model.new_int_var(0, steps, "") for _ in jumps]
    for index, count in enumerate(counts):
        model.add(count == sum(step[index] for step in played))
    for step in played:
        model.add_exactly_one(step)
    for cell in cells:
        effects = [(index, 1 if cell == jump[2] else -1) for index, jump in enumerate(jumps) if cell in jump]
        model.add(peg[0][cell] == (cell in pegs))
        for time, step in enumerate(played):
            model.add(peg[time + 1][cell] == peg[time][cell] + sum(sign * step[index] for index, sign in effects))
        model.add(peg[-1][cell] == peg[0][cell] + sum(sign * counts[index] for index, sign in effects))
        if goal:
            model.add(peg[-1][cell] == (cell in goal))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = os.cpu_count()
    verdicts = {cp_model.OPTIMAL: "winnable", cp_model.FEASIBLE: "winnable", cp_model.INFEASIBLE: "unwinnable"}
    return verdicts.get(solver.solve(model), "unknown")


if __name__ == "__main__":
    rows = [[int(word) for word in line.split()] for line in sys.stdin]
    print(decide(rows[0], rows[1], rows[2:]))
