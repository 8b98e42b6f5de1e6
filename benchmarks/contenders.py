"""Runs pegsat and its peers as processes, and measures time and memory."""

import json
import os
import re
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from families import Problem

HERE = Path(__file__).resolve().parent
WORK = HERE.parent / "target" / "benchmarks"
CERTIFICATE = WORK / "last.cert"
PEGSAT = HERE.parent / "target" / "release" / "pegsat"


@dataclass(frozen=True)
class Run:
    output: str
    seconds: float
    cpu_seconds: float
    megabytes: float
    status: int


Contender = Callable[[Problem, float], Run]


def measure(*command: object, stdin: str = "", cap: float = 3600) -> Run:
    """A run that reaches `cap` seconds is killed and has no output."""
    with tempfile.TemporaryFile("w+") as source, tempfile.TemporaryFile("w+") as sink:
        source.write(stdin)
        source.seek(0)
        began = time.perf_counter()
        child = subprocess.Popen(list(map(str, command)), stdin=source, stdout=sink, stderr=subprocess.DEVNULL)
        killer = threading.Timer(cap, child.kill)
        killer.start()
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - began
        killer.cancel()
        sink.seek(0)
        output = "" if os.WIFSIGNALED(status) else sink.read(1 << 20)
    return Run(output, seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000, status)


def problems(name: str, only: str = "") -> list[Problem]:
    lines = (HERE / "problems" / f"{name}.jsonl").read_text().splitlines()
    return [problem for problem in map(json.loads, lines) if re.search(only, problem["name"])]


def pegsat(*flags: object) -> Contender:
    def run(problem: Problem, cap: float) -> Run:
        result = measure(PEGSAT, "solve", "-", "--json", *flags, stdin=json.dumps(problem), cap=cap)
        return replace(result, output=json.loads(result.output)["verdict"] if result.output else "")

    return run


def cadical(problem: Problem, cap: float) -> Run:
    formula = WORK / "sequential.cnf"
    measure(PEGSAT, "encode", "-", "--encoding", "sequential", "-o", formula, stdin=json.dumps(problem))
    result = measure("cadical", "-q", "-n", formula, cap=cap)
    verdicts = {"s SATISFIABLE": "winnable", "s UNSATISFIABLE": "unwinnable"}
    return replace(result, output=verdicts.get(result.output.strip(), ""))


def numbered(problem: Problem) -> str:
    """A problem on the square plane as lines of cell numbers. pegsat supplies an unbounded one's window."""
    holes = problem.get("holes")
    if holes is None:
        formula = measure(PEGSAT, "encode", "-", "--steps", 0, "-o", "-", stdin=json.dumps(problem)).output
        holes = json.loads(formula.splitlines()[1].removeprefix("c pegsat encoding "))["window"]
    number = {tuple(cell): index for index, cell in enumerate(holes)}
    steps = [(1, 0), (-1, 0), (0, 1), (0, -1)]
    jumps = [[(x + k * dx, y + k * dy) for k in range(3)] for x, y in number for dx, dy in steps]
    rows = [problem["pegs"], problem.get("goal", {}).get("exactly", [])]
    rows += [jump for jump in jumps if all(cell in number for cell in jump)]
    return "".join(" ".join(str(number[tuple(cell)]) for cell in row) + "\n" for row in rows)


def plain_search(problem: Problem, cap: float) -> Run:
    return measure(WORK / "plain_search", stdin=numbered(problem), cap=cap)


def cp_sat(problem: Problem, cap: float) -> Run:
    return measure(sys.executable, HERE / "cp_sat.py", stdin=numbered(problem), cap=cap)
