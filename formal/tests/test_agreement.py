"""Holds `pegsat check` and `pegsat-verify` against each other, on true certificates and on forgeries."""

import functools
import json
import os
import unittest
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random

import brute
from forge import Forger
from samples import MOVE_PROOFS, bounded_problems, family, special_problems
from support import ACCEPTED, FIXTURES, PEGSAT, REJECTED, certify, check_both, pack, run, unpack

SEED = os.environ.get("SEED", "0")
FORGERIES = int(os.environ.get("FORGERIES", "3000"))

COMMANDS = [
    ["solve"],
    ["solve", "--simplest"],
    ["solve", "--engine", "search"],
    ["solve", "--engine", "sat"],
    ["solve", "--engine", "sat", "--no-invariants", "--encoding", "parallel"],
    ["solve", "--engine", "sat", "--no-invariants", "--encoding", "sequential"],
    ["solve", "--engine", "sat", "--no-invariants", "--encoding", "event"],
    ["analyze", "finishes"],
    ["analyze", "fewest"],
    ["analyze", "hints"],
]
BOUNDED_COMMANDS = [
    ["solve"],
    ["solve", "--engine", "search"],
    ["solve", "--engine", "sat"],
    ["solve", "--engine", "sat", "--no-invariants"],
    ["solve", "--engine", "sat", "--no-invariants", "--encoding", "sequential"],
    ["analyze", "finishes"],
    ["analyze", "fewest"],
    ["analyze", "hints"],
    ["analyze", "shortest"],
]
# These are large enough for regions, guards and symmetries.
TOO_FEW_MOVES = [
    "--board rectangle:6x6 --vacate a1 --finish a1 --max-moves 14",
    "--board triangle:5 --vacate a1 --finish a1 --max-moves 9 --engine search",
    "--board rectangle:4x4 --vacate b1 --max-moves 7 --engine search",
    "--board triangle:4 --vacate a2 --max-moves 4 --engine sat",
    "--board rectangle:3x4 --vacate a1 --max-moves 5 --engine sat",
]
OPTIMA = [
    "analyze most --board triangle:4 --vacate a2",
    "analyze sweep --board triangle:4 --vacate a2",
    "analyze sweep --board triangle:4 --vacate a2 --method backwards,search",
    "analyze sweep --board rectangle:4x3 --vacate a1 --engine sat",
]
IMPOSSIBLE_DESIGNS = [
    "--pegs 4 --within XXXX/XXXX --board drawn --mark d1:c1",
    "--pegs 7 --within XXXX/XXXX --board drawn --stuck 7",
    "--pegs 5 --within XXXX/XXXX --board drawn --final-sweep 4",
    "--pegs 9 --within XXXXX",
    "--pegs 3 --within XXXXX/XXXXX --board unbounded --finish 2,-2",
    "--pegs 6 --within XXXX/XXXX --board unbounded --max-jumps 3",
    "--pegs 7 --within rectangle:9x5 --board unbounded --finish 4,-3",
    "--pegs 8 --within XXX/XXX/XXX --board drawn",
    "--pegs 5 --within XXX/XXX/XXX --board drawn --symmetry mirror",
    "--pegs 4 --within XXX/XXX/XXX --board unbounded --symmetry rotation",
    "--pegs 4 --within XXXX/XXXX --symmetry half-turn --board drawn",
    "--pegs 8 --within XXX/XXX/XXX --symmetry full --lattice diagonal --board drawn",
    "--pegs 3 --within triangle:4 --symmetry rotation",
    "--pegs 6 --within XXX/XXX/XXX --board drawn --max-moves 1",
]


def in_parallel(work, items):
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(work, items))


@functools.cache
def fixtures():
    return {path.stem: path.read_bytes() for path in sorted(FIXTURES.glob("*.cert"))}


@functools.cache
def fresh_certificates():
    random, jobs = Random(SEED), {}
    for problems in map(family, ["small", "bounded", "boards"]):
        for command in COMMANDS:
            # Without invariants, a refutation for eight pegs can have tens of megabytes.
            most_pegs = 6 if "--no-invariants" in command else 8
            small = [problem for problem in problems if len(problem["pegs"]) <= most_pegs]
            # Wins are all checked alike, so most of the sample is lost.
            lost = [problem for problem in small if problem["meta"]["verdict"] == "unwinnable"]
            for problem in random.sample(lost, 4) + random.sample(small, 2):
                jobs[" ".join([problem["name"], *command])] = command, problem
    for command in BOUNDED_COMMANDS:
        for problem in bounded_problems(random, 5):
            jobs[" ".join([problem["name"], "in few moves", *command])] = command, problem
    for command in [*BOUNDED_COMMANDS, ["solve", "--method", "games"], ["analyze", "most"]]:
        for number, problem in enumerate(special_problems(random, 2)):
            jobs[" ".join([problem["name"], f"special {number}", *command])] = command, problem
    jobs |= {flags: (flags.split(), None) for flags in OPTIMA}
    jobs |= {f"solve {flags}": (["solve", *flags.split()], None) for flags in TOO_FEW_MOVES}
    jobs |= {f"design {flags}": (["design", *flags.split()], None) for flags in IMPOSSIBLE_DESIGNS}
    return dict(zip(jobs, in_parallel(lambda job: certify(*job[0], problem=job[1]), jobs.values())))


def confirmation(forgery):
    """Whether a forgery's statement is true, or `None` if it is too hard to tell."""
    try:
        return brute.is_true(forgery)
    except brute.TooLarge:
        if "claim" in forgery:
            return None
    problem = json.dumps(forgery["problem"])
    answer = run(PEGSAT, "solve", "-", "--json", "--threads", "1", "--timeout", "0.3", input=problem.encode())
    verdict = json.loads(answer.stdout)["verdict"]
    return None if verdict == "unknown" else verdict == forgery["verdict"]


class Agreement(unittest.TestCase):
    def assert_both_accept(self, data):
        rust, lean = check_both(data)
        self.assertEqual(rust.returncode, ACCEPTED, rust.stderr)
        self.assertEqual(lean.returncode, ACCEPTED, lean.stderr)
        verdicts = {"winnable", "unwinnable"} & {lean.stdout.split()[-1]}
        self.assertEqual(verdicts, {json.loads(rust.stdout).get("verdict")} - {None})

    def test_fixtures(self):
        self.assertIn("win", fixtures())
        for name, data in fixtures().items():
            with self.subTest(name):
                self.assert_both_accept(data)

    def test_fresh_certificates(self):
        for name, data in fresh_certificates().items():
            with self.subTest(name):
                self.assert_both_accept(data)
                self.assertEqual("no_design" in unpack(data).get("claim", {}), name.startswith("design "))

    def test_forgeries(self):
        jobs = []
        samples = {name: pack(certificate) for name, certificate in MOVE_PROOFS.items()}
        for originals in fixtures() | samples, fresh_certificates():
            for name, data in originals.items():
                forger, random = Forger(unpack(data)), Random(f"{SEED} {name}")
                for _ in range(FORGERIES // 2 // len(originals)):
                    jobs.append((name, forger.certificate, *forger.forge(random)))
        tally = Counter()
        runs = in_parallel(lambda job: check_both(pack(job[-1])), jobs)
        for (name, original, path, forgery), (rust, lean) in zip(jobs, runs):
            with self.subTest(name, changed=path):
                tally[self.judge(original, path, forgery, rust, lean)] += 1
        print(f"\n{len(jobs)} forgeries: {dict(tally)}")
        self.assertGreater(tally["rejected"], len(jobs) / 2)
        self.assertGreater(tally["confirmed"], max(len(jobs) / 50, 4 * tally["too large to confirm"]))

    def judge(self, original, path, forgery, rust, lean):
        report = f"\nRust: {rust.stderr}\nLean: {lean.stderr}\n{pack(forgery)[:3000]}"
        self.assertIn(rust.returncode, (ACCEPTED, REJECTED), report)
        self.assertEqual(lean.returncode, rust.returncode, report)
        if lean.returncode == REJECTED:
            self.assertRegex(lean.stderr, r"\ARejected: .+\n\Z", report)
            return "rejected"
        if path[0] == "proof" or forgery == original:
            return "another proof of the same statement"
        is_true = confirmation(forgery)
        self.assertIsNot(is_true, False, f"both checkers accept a false statement{report}")
        return "confirmed" if is_true else "too large to confirm"

    def test_the_brute_force_tells_true_from_false(self):
        for name, data in fresh_certificates().items():
            with self.subTest(name):
                certificate = unpack(data)
                self.assertIsNot(confirmation(certificate), False)
                if certificate.get("verdict") == "winnable":
                    self.assertIs(confirmation(certificate | {"verdict": "unwinnable"}), False)
