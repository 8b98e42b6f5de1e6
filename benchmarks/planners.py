"""The fewest moves by an optimal planner, for a problem on a finite square board with an exact goal."""

import importlib.util
import json
import os
import sys
from dataclasses import replace
from pathlib import Path

from contenders import CERTIFICATE, PEGSAT, WORK, Contender, Run, measure
from families import Problem

# As in the planning competitions, a jump is free if it continues a move.
DOMAIN = """(define (domain moves)
  (:requirements :typing :action-costs)
  (:types hole)
  (:predicates (line ?a ?b ?c - hole) (peg ?a - hole) (vacant ?a - hole) (in-hand ?a - hole) (hand-empty))
  (:functions (total-cost) - number)
  (:action begin :parameters (?a ?b ?c - hole)
    :precondition (and (hand-empty) (line ?a ?b ?c) (peg ?a) (peg ?b) (vacant ?c))
    :effect (and (not (hand-empty)) (in-hand ?c) (increase (total-cost) 1) JUMP))
  (:action go-on :parameters (?a ?b ?c - hole)
    :precondition (and (in-hand ?a) (line ?a ?b ?c) (peg ?a) (peg ?b) (vacant ?c))
    :effect (and (not (in-hand ?a)) (in-hand ?c) JUMP))
  (:action let-go :parameters (?a - hole)
    :precondition (in-hand ?a)
    :effect (and (not (in-hand ?a)) (hand-empty))))
""".replace("JUMP", "(not (peg ?a)) (not (peg ?b)) (peg ?c) (vacant ?a) (vacant ?b) (not (vacant ?c))")


def task(problem: Problem) -> str:
    name = {(x, y): f"h{x}-{y}" for x, y in problem["holes"]}
    steps = [(1, 0), (-1, 0), (0, 1), (0, -1)]
    lines = [[(x + k * dx, y + k * dy) for k in range(3)] for x, y in name for dx, dy in steps]
    facts = " ".join(f"(line {' '.join(name[cell] for cell in line)})" for line in lines if name.keys() >= set(line))

    def position(pegs: list[list[int]]) -> str:
        return " ".join(f"({'peg' if list(cell) in pegs else 'vacant'} {hole})" for cell, hole in name.items())

    return f"""(define (problem moves) (:domain moves) (:objects {" ".join(name.values())} - hole)
      (:init (hand-empty) (= (total-cost) 0) {facts} {position(problem["pegs"])})
      (:goal (and {position(problem["goal"]["exactly"])}))
      (:metric minimize (total-cost)))"""


def planner(package: str, folder: str, search: str) -> Contender:
    def run(problem: Problem, cap: float) -> Run:
        installed = importlib.util.find_spec(package)
        if installed is None or installed.origin is None:
            sys.exit(f"needs the Python package {package}")
        domain, instance, plan, translated = (WORK / f"moves.{kind}" for kind in ("domain", "task", "plan", "sas"))
        domain.write_text(DOMAIN)
        instance.write_text(task(problem))
        plan.unlink(missing_ok=True)
        driver = Path(installed.origin).parent / folder / "fast-downward.py"
        flags = ("--plan-file", plan, "--sas-file", translated, "--overall-time-limit", int(cap))
        result = measure(sys.executable, driver, *flags, domain, instance, "--search", search)
        return replace(result, output=str(plan.read_text().count("(begin ")) if plan.exists() else "")

    return run


def shortest(problem: Problem, cap: float) -> Run:
    flags = ("--json", "--timeout", cap, "--certificate", CERTIFICATE)
    result = measure(PEGSAT, "analyze", "shortest", "-", *flags, stdin=json.dumps(problem))
    return replace(result, output=str(json.loads(result.output).get("moves", "")))


def tasks() -> list[Problem]:
    """The competitions' problems are not ours to ship, so PLANNING names a file of them as problem JSON."""
    if "PLANNING" not in os.environ:
        sys.exit("set PLANNING to a JSON Lines file of problems; `pegsat show --json` reads PDDL")
    return [json.loads(line) for line in Path(os.environ["PLANNING"]).read_text().splitlines()]


PLANNERS: dict[str, Contender] = {
    "SymK, bidirectional": planner("up_symk", "symk", "sym_bd()"),
    "Fast Downward, A* with LM-cut": planner("up_fast_downward", "downward", "astar(lmcut())"),
}
