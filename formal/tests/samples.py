"""Problems to solve, and small certificates about moves that no command needs to write."""

import functools
import json

import brute
from support import PROBLEMS


@functools.cache
def family(name):
    return list(map(json.loads, (PROBLEMS / f"{name}.jsonl").read_text().splitlines()))


def fewest_moves(problem):
    bounds = range(len(problem["pegs"]))
    return next(moves for moves in bounds if brute.Game(problem | {"max_moves": moves}).is_winnable())


def bounded_problems(random, count):
    """Small winnable problems, most of them with one move too few, and some with a peg that is moving."""
    problems = family("small") + family("bounded") + family("boards")
    small = [it for it in problems if 4 <= len(it["pegs"]) <= 7 and it["meta"]["verdict"] == "winnable"]
    for problem in random.choices(small, k=count):
        problem = problem | {"moving": random.choice([None, random.choice(problem["pegs"])])}
        yield problem | {"max_moves": max(0, fewest_moves(problem) - random.choice([0, 1, 1, 1]))}


def special_problems(random, count):
    """Small problems with a stuck goal, a final sweep or a marked peg, and some with a bound on moves."""
    small = [it for it in family("small") + family("boards") if 4 <= len(it["pegs"]) <= 7]
    won = [
        it for it in small if it["meta"]["verdict"] == "winnable" and it.get("goal") in (None, {"at_most": 1})
    ]
    for problem in random.choices(won, k=count):
        first, last = random.choices(problem["pegs"], k=2)
        rules = [
            {"goal": {"stuck": len(problem["pegs"]) - random.randint(1, 3)}},
            {"final_sweep": random.randint(2, 3)},
            {"marked": [{"from": first, "to": last}]},
        ]
        for rule in rules:
            yield problem | rule | random.choice([{}, {}, {"max_moves": 3}])


def jump(start, end):
    return {"from": [start], "to": [end]}


def row(word, **keys):
    holes = [[x] for x in range(len(word))]
    return {"holes": holes, "pegs": [hole for hole in holes if word[hole[0]] == "X"], **keys}


def lost(problem, end, facts=()):
    proof = {"loss": {"facts": list(facts), "end": end}}
    return {"format": 1, "problem": problem, "verdict": "unwinnable", "proof": proof}


def claimed(problem, claim, solutions=(), end=None):
    proof = {"solutions": list(solutions), "loss": end and {"end": end}}
    return {"format": 1, "problem": problem, "claim": claim, "proof": proof}


def search(**keys):
    return {"move_search": {"symmetries": [], "regions": [], "unit": 1, "guards": [], **keys}}


def cases(*branches):
    return {"cases": [{"given": given, "loss": {"end": end}} for given, end in branches]}


# The row XXOX is won in two moves, and the peg on each of its ends must begin one.
TWO_MOVES = [jump(0, 2), jump(3, 1)]
ENDS = [[[0]], [[3]]]
GUARD = {"cells": [0, 0, 0, 0], "regions": [1, 1]}
MOVE_PROOFS = {
    "regions": lost(row("XXOX", max_moves=1), "regions", [{"regions": ENDS}]),
    "search": lost(row("XXOX", max_moves=1), search(regions=ENDS, guards=[GUARD])),
    "symmetric": lost(row("XXOOXX", max_moves=1), search(symmetries=[[5, 4, 3, 2, 1, 0]])),
    "moving": lost(row("XXOX", max_moves=0, moving=[0]), search()),
    "opening": lost(row("XXOX", max_moves=1), cases(({"opening": [jump(0, 2)]}, cases()))),
    "fate": lost(row("XXOX", max_moves=1), cases(({"taken": [1]}, search()), ({"spared": [1]}, search()))),
    "relaxed": lost(row("XXOX", max_moves=3, max_jumps=1), {"relaxed": {"end": "counting"}}),
    "design": claimed(
        row("XXX", max_moves=1, max_jumps=0),
        {"no_design": {"pegs": 2, "symmetry": []}},
        end={"relaxed": {"end": "counting"}},
    ),
    "shortest": claimed(row("XXOX"), {"shortest": 2}, [TWO_MOVES], search()),
    "free": claimed(row("XXO", max_moves=5, moving=[0]), {"shortest": 0}, [[jump(0, 2)]]),
    "between": claimed(
        row("XXOX"), {"shortest_between": {"at_least": 1, "at_most": 3}}, [TWO_MOVES], cases()
    ),
    "at least": claimed(row("XXOX"), {"shortest_between": {"at_least": 2}}, end=search()),
}
