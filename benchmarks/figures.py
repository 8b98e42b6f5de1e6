"""Prints the tables of docs/performance.md. Start it through benchmarks/run."""

import argparse
import itertools
import json
import math
import random
import re
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable

from contenders import CERTIFICATE, HERE, PEGSAT, WORK, Contender, cadical, cp_sat, measure, pegsat, plain_search, problems
from families import Problem, generate
from plain_moves import move_encoding, plain_form
from planners import PLANNERS, shortest, tasks

VERIFY = HERE.parent / "formal/.lake/build/bin/pegsat-verify"
PEERS: dict[str, Contender] = {"plain search": plain_search, "cadical, sequential": cadical, "CP-SAT": cp_sat}


def heading(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def contest(title: str, cases: list[Problem], cap: float, contenders: dict[str, Contender]) -> None:
    heading(f"{title} ({len(cases)} problems, {cap:g} s each at most)", "Method", "Decided", "Seconds", "Ratio", "Peak MB")
    first = None
    for name, contender in contenders.items():
        runs = [contender(case, cap) for case in cases]
        verdicts = [(run.output.strip(), case["meta"]["verdict"]) for run, case in zip(runs, cases)]
        if any(got not in ("", "unknown", known) for got, known in verdicts):
            sys.exit(f"{name} gave a wrong verdict")
        decided, seconds = sum(got == known for got, known in verdicts), sum(run.seconds for run in runs)
        first = first or seconds
        ratio = f"{'' if decided == len(cases) else '> '}{seconds / first:.1f}"
        row(name, decided, f"{seconds:.2f}", ratio, f"{max(run.megabytes for run in runs):.0f}")


def wins() -> None:
    ours = {"pegsat": pegsat(), "pegsat, SAT only": pegsat("--engine", "sat")}
    contest("English wins", problems("classics", "english")[::3], 10, ours | PEERS)
    contest("Scattered wins", problems("won"), 10, ours)


def losses() -> None:
    written = ("--certificate", CERTIFICATE)
    ours = {
        "pegsat, unchecked": pegsat("--no-check", *written),
        "pegsat, unchecked, one thread": pegsat("--no-check", "--threads", 1, *written),
        "pegsat": pegsat(*written),
    }
    contest("Losses that no colouring sees", problems("lost"), 60, ours | {"plain search": plain_search})
    contest("Losses where pegs block each other", problems("blocked"), 60, ours | {"plain search": plain_search})
    ours = {"pegsat": pegsat(), "pegsat, SAT only": pegsat("--engine", "sat")}
    contest("English losses with 22 pegs", problems("lost", "english22"), 10, ours | PEERS)


def reach() -> None:
    heading("Hard sets, checked, 10 s each at most", "Set", "Problems", "Won", "Lost", "Median seconds", "Peak MB", "Check to solve, ratio")
    for name in ("plane", "large", "ends", "wide"):
        runs, solving, checking = [], 0.0, 0.0
        for case in problems(name):
            runs.append(pegsat("--timeout", 10)(case, 30))
            if runs[-1].output in ("winnable", "unwinnable"):
                solving += pegsat("--no-check", "--certificate", CERTIFICATE)(case, 60).seconds
                checking += measure(PEGSAT, "check", CERTIFICATE).seconds
        won, lost = (sum(run.output == verdict for run in runs) for verdict in ("winnable", "unwinnable"))
        median, peak = statistics.median(run.seconds for run in runs), max(run.megabytes for run in runs)
        row(name, len(runs), won, lost, f"{median:.2f}", f"{peak:.0f}", f"{checking / solving:.2f}")


def survey() -> None:
    densities, samples, cap, dice = (0.25, 0.35, 0.45, 0.6), 8, 3, random.Random(1)
    heading(f"Random positions: won + lost of {samples}, {cap} s each at most", "Pegs", *(f"Density {density}" for density in densities))
    for pegs in (20, 30, 40, 50, 60):
        verdicts = [[pegsat("--timeout", cap)(scattered(pegs, density, dice), 30).output for _ in range(samples)] for density in densities]
        row(pegs, *(f"{found.count('winnable')} + {found.count('unwinnable')}" for found in verdicts))


def scattered(pegs: int, density: float, dice: random.Random) -> Problem:
    """Pegs at random in a box that is nearly square, such that no colouring refutes them."""
    width = round(math.sqrt(pegs / density))
    cells = list(itertools.product(range(width), range(round(pegs / density / width))))
    while True:
        chosen = dice.sample(cells, pegs)
        parities = [{sum((x + sign * y) % 3 == colour for x, y in chosen) % 2 for colour in range(3)} for sign in (1, -1)]
        if all(len(parity) == 2 for parity in parities):
            return {"pegs": chosen}


def easy() -> None:
    cases = problems("small", "english")
    contest("Easy English positions", cases, 10, {"pegsat": pegsat(), "plain search": plain_search})
    solving = statistics.median(pegsat()(case, 10).seconds for case in problems("small"))
    starting = statistics.median(measure(PEGSAT, "--version").seconds for _ in range(100))
    print(f"\nMedian over small.jsonl: {1000 * solving:.1f} ms, {solving / starting:.1f} times `pegsat --version`.")


def growth() -> None:
    heading("Growth with size", "Block", "Pegs", "Seconds", "Microseconds a peg", "Peak MB")
    for side in (100, 316, 1000):
        run = measure(PEGSAT, "solve", "--block", f"{side}x{side}", "--certificate", CERTIFICATE)
        row(f"{side}x{side}", side * side, f"{run.seconds:.2f}", f"{1e6 * run.seconds / side**2:.1f}", f"{run.megabytes:.0f}")
    for side in (10, 20, 25):
        run = measure(PEGSAT, "solve", "--block", f"{side}x{side}", "--engine", "sat", cap=20)
        per_peg = f"{1e6 * run.seconds / side**2:.0f}" if run.output else "undecided"
        row(f"{side}x{side}, SAT only", side * side, f"{run.seconds:.2f}", per_peg, f"{run.megabytes:.0f}")


def analysis() -> None:
    heading("The English central game", "Question", "Seconds", "Peak MB", "One thread, ratio")
    for question in ("finishes", "hints", "count", "shortest"):
        command = [PEGSAT, "analyze", question, "--board", "english", "--vacate", "d4", "--finish", "d4"]
        both, one = measure(*command), measure(*command, "--threads", 1)
        row(question, f"{both.seconds:.2f}", f"{both.megabytes:.0f}", f"{one.seconds / both.seconds:.1f}")


def hints() -> None:
    heading("A hint server", "Positions", "Asked", "Median, ms", "Slowest, ms")
    game = json.loads(measure(PEGSAT, "solve", "--board", "english", "--vacate", "d4", "--threads", 1, "--json").output)["jumps"]
    position = json.loads(measure(PEGSAT, "show", "--board", "english", "--vacate", "d4", "--json").output)
    along = []
    for jump in game:
        along.append(position)
        gone = [jump["from"], [(a + b) // 2 for a, b in zip(jump["from"], jump["to"])]]
        position = position | {"pegs": [peg for peg in position["pegs"] if peg not in gone] + [jump["to"]]}
    levels = measure(PEGSAT, "design", "--within", "english", "--pegs", "6..16", "--count", 110, "--json").output.splitlines()
    sets = {"English levels of 6 to 16 pegs": levels, "each position of an English game": list(map(json.dumps, along))}
    sets |= {f"a row of {pegs:,} pegs": ["XX" + "OX" * (pegs - 2)] * 5 for pegs in (100, 1_000, 10_000)}
    with subprocess.Popen([PEGSAT, "analyze", "hints", "--batch", "-", "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        assert server.stdin and server.stdout
        for name, lines in sets.items():
            times = []
            for line in lines:
                began = time.perf_counter()
                server.stdin.write(line.encode() + b"\n")
                server.stdin.flush()
                if not json.loads(server.stdout.readline())["winning_jumps"]:
                    sys.exit(f"no hint for {line}")
                times.append(1000 * (time.perf_counter() - began))
            row(name, len(times), f"{statistics.median(times):.1f}", f"{max(times):.0f}")


def levels() -> None:
    heading("Ten levels of 14 pegs with at most 4 distinct solutions", "Symmetry", "Found", "Seconds", "Ratio")
    flags, first = ("--within", "english", "--pegs", 14, "--max-distinct", 4, "--count", 10, "--timeout", 20, "--json"), 0.0
    for symmetry in "none", "mirror":
        runs = [measure(PEGSAT, "design", *flags, "--symmetry", symmetry, "--seed", seed) for seed in range(5)]
        seconds = statistics.median(run.seconds for run in runs)
        first = first or seconds
        row(symmetry, min(len(run.output.splitlines()) for run in runs), f"{seconds:.2f}", f"{seconds / first:.1f}")


def moves() -> None:
    heading("The fewest moves", "Board", "Problems", "Moves", "Seconds in all", "Slowest", "Peak MB", "Largest certificate, kB")
    for board in ("english", "french", "diamond41"):
        runs, sizes = [], []
        for case in problems("shortest", board):
            runs.append(shortest(case, 300))
            sizes.append(CERTIFICATE.stat().st_size // 1000)
            if runs[-1].output != str(case["meta"]["moves"]):
                sys.exit(f"{case['name']} did not get its answer")
        found, seconds = [int(run.output) for run in runs], [run.seconds for run in runs]
        span, peak = " to ".join(map(str, sorted({min(found), max(found)}))), max(run.megabytes for run in runs)
        row(board, len(runs), span, f"{sum(seconds):.1f}", f"{max(seconds):.1f}", f"{peak:.0f}", max(sizes))


def triangle(side: int, vacancy: str, most: int) -> Problem:
    shown = measure(PEGSAT, "show", "--board", f"triangle:{side}", "--vacate", vacancy, "--max-moves", most, "--json")
    problem: Problem = json.loads(shown.output)
    return problem | {"name": f"triangle {side}, {vacancy}, {most} moves", "meta": {"verdict": "unwinnable"}}


def encoding() -> None:
    published = {(8, 12): "a1 a2 a3 a4 b3 b4 b5 c5", (9, 15): "a1 a2 a3 a4 a5 b3 b4 b5 c5 c6", (10, 17): "a2 a3 a5 b4 b5 c6"}
    cases = [triangle(side, vacancy, most) for (side, most), names in published.items() for vacancy in names.split()]
    contest("One move too few, by `cadical` alone", cases, 60, {"the `move` encoding": move_encoding, "the plain form": plain_form})


def planning() -> None:
    cases, cap = tasks(), 20
    heading(f"The fewest moves, beside planners ({len(cases)} problems, {cap} s each at most)", "Method", "Decided", "Seconds", "Ratio")
    ours = [shortest(case, cap) for case in cases]
    for name, contender in {"pegsat": None, **PLANNERS}.items():
        runs = [contender(case, cap) for case in cases] if contender else ours
        if any(run.output != own.output for run, own in zip(runs, ours) if run.output and own.output):
            sys.exit(f"{name} disagrees")
        decided, seconds = sum(run.output != "" for run in runs), sum(run.seconds for run in runs)
        ratio = seconds / sum(run.seconds for run in ours)
        row(name, decided, f"{seconds:.1f}", f"{'' if decided == len(cases) else '> '}{ratio:.1f}")


def tables() -> None:
    heading("Whole tables, checked", "Board", "Problems", "Winnable", "Seconds", "Peak MB", "Resumed, ratio")
    folder = WORK / "table"
    for board in ("triangle:5", "triangle:6", "english", "triangle:8", "diamond41"):
        shutil.rmtree(folder, ignore_errors=True)
        fresh, resumed = (measure(PEGSAT, "table", "--board", board, "--certificates", folder, "--json") for _ in range(2))
        verdicts = [problem["verdict"] for problem in json.loads(fresh.output)["problems"]]
        ratio = resumed.seconds / fresh.seconds
        row(board, len(verdicts), verdicts.count("winnable"), f"{fresh.seconds:.2f}", f"{fresh.megabytes:.0f}", f"{ratio:.2f}")


def armies() -> None:
    heading("Armies", "Lattice", "Row", "Soldiers", "Seconds", "Certificate, kB")
    for lattice, target in (("square", 4), ("triangular", 5), ("triangular", 6), ("diagonal", 6), ("diagonal", 7), ("diagonal", 8)):
        run = measure(PEGSAT, "army", "--row", target, "--lattice", lattice, "--certificate", CERTIFICATE, "--json")
        row(lattice, target, json.loads(run.output)["pegs"], f"{run.seconds:.2f}", CERTIFICATE.stat().st_size // 1000)


def graphs() -> None:
    heading("Graphs", "Vertices", "Connected graphs", "Solvable", "Seconds", "Microseconds a problem")
    for vertices in (7, 8):
        codes = measure("nauty-geng", "-cq", vertices).output
        solve = (PEGSAT, "solve", "--batch", "-", "--format", "graph6", "--vacate")
        runs = [measure(*solve, vacancy, stdin=codes) for vacancy in range(vertices)]
        solvable = {line.split(":")[0] for run in runs for line in run.output.splitlines() if ": winnable" in line}
        count, seconds = len(codes.split()), sum(run.seconds for run in runs)
        row(vertices, count, len(solvable), f"{seconds:.1f}", f"{1e6 * seconds / count / vertices:.0f}")


def hardness() -> None:
    """In conflicts, which do not depend on the machine. The samples of `pigeons` would all be the same."""
    families = [("planted", 5, (10, 15, 20, 25)), ("shifted", 5, (8, 10, 12, 14)), ("pigeons", 1, (3, 5, 7, 9))]
    heading("Families, by `cadical` on the default formula", "Family", "Sizes", "Median conflicts")
    formula, statuses = WORK / "family.cnf", {"winnable": "s SATISFIABLE", "unwinnable": "s UNSATISFIABLE"}

    def conflicts(problem: Problem) -> int:
        measure(PEGSAT, "encode", "-", "-o", formula, stdin=json.dumps(problem))
        output = measure("cadical", "-n", "-v", formula).output
        count = re.search(r"^c conflicts: +(\d+)", output, re.MULTILINE)
        if not count or statuses[problem["meta"]["verdict"]] not in output:
            sys.exit(f"{problem['name']} did not get its verdict")
        return int(count[1])

    for family, samples, sizes in families:
        medians = [statistics.median(conflicts(generate(family, size, seed)) for seed in range(samples)) for size in sizes]
        row(f"`{family}`", "; ".join(map(str, sizes)), "; ".join(f"{median:,}" for median in medians))


def split() -> None:
    heading("Eight parts against the whole, one thread each", "Problem", "Whole, CPU seconds", "All parts, ratio", "Largest part, ratio")
    folder = WORK / "parts"
    for case in [*problems("lost", "009|019|020|021"), triangle(11, "a1", 20), triangle(11, "c7", 20)]:
        shutil.rmtree(folder, ignore_errors=True)
        measure(PEGSAT, "split", "-", "--parts", 8, "-o", folder, stdin=json.dumps(case))
        flags = ("--threads", 1, "--certificate", CERTIFICATE, "--engine", "sat" if "max_moves" in case else "auto")
        whole = pegsat(*flags)(case, 600).cpu_seconds
        parts = [measure(PEGSAT, "solve", part, *flags).cpu_seconds for part in folder.glob("*.part")]
        row(case["name"], f"{whole:.2f}", f"{sum(parts) / whole:.1f}", f"{max(parts) / whole:.2f}")


def patterns() -> None:
    heading("The article's questions", "Command", "CPU seconds", "Peak MB")
    for command in ("theorems", *(f"enumerate --pegs {pegs} --count" for pegs in (10, 11, 12))):
        run = measure(PEGSAT, *command.split())
        row(f"`{command}`", f"{run.cpu_seconds:.1f}", f"{run.megabytes:.0f}")
    print(measure(sys.executable, HERE / "enumerate_baseline.py", 10, PEGSAT).output)


def frontier() -> None:
    heading("Frontier, checked, 60 s each at most", "Problem", "Verdict", "Seconds", "Peak MB")
    for case in problems("frontier"):
        run = pegsat("--timeout", 60)(case, 90)
        row(case["name"], run.output, f"{run.seconds:.1f}", f"{run.megabytes:.0f}")


def formal() -> None:
    if not VERIFY.exists():
        sys.exit("needs pegsat-verify: run `lake build` in formal/")
    heading("The Lean checker", "Proof", "Problem", "Certificate, MB", "`check`, CPU seconds", "`pegsat-verify`, ratio", "Peak MB")
    sequential = ("--engine", "sat", "--no-invariants", "--encoding", "sequential")
    jobs = [
        ("search", problems("lost", "009")[0], ()),
        ("merging trees", problems("plane", "010")[0], ()),
        ("refutation", {"name": "3x3 block", "pegs": list(itertools.product(range(3), repeat=2))}, sequential),
        ("game", {"name": "316x316 block", "pegs": list(itertools.product(range(316), repeat=2))}, ()),
    ]
    for proof, case, flags in jobs:
        CERTIFICATE.unlink(missing_ok=True)
        measure(PEGSAT, "solve", "-", "--threads", 1, "--certificate", CERTIFICATE, *flags, stdin=json.dumps(case))
        rust, lean = measure(PEGSAT, "check", CERTIFICATE), measure(VERIFY, CERTIFICATE)
        size, ratio = CERTIFICATE.stat().st_size / 1e6, lean.cpu_seconds / rust.cpu_seconds
        assert lean.status == 0, f"pegsat-verify did not accept {case['name']}"
        row(proof, case["name"], f"{size:.1f}", f"{rust.cpu_seconds:.2f}", f"{ratio:.1f}", f"{lean.megabytes:.0f}")


SECTIONS: dict[str, Callable[[], None]] = {
    section.__name__: section
    for section in (
        wins,
        losses,
        reach,
        survey,
        easy,
        growth,
        analysis,
        hints,
        levels,
        moves,
        encoding,
        planning,
        tables,
        armies,
        graphs,
        hardness,
        split,
        patterns,
        frontier,
        formal,
    )
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="benchmarks/run", description="Measures the figures in the docs.")
    parser.add_argument("sections", nargs="*", help=f"any of {', '.join(SECTIONS)} (default: all)")
    chosen = parser.parse_args().sections or SECTIONS
    if unknown := set(chosen) - set(SECTIONS):
        parser.error(f"no such section: {', '.join(unknown)}")
    for name in chosen:
        SECTIONS[name]()
