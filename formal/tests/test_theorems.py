"""The command line of `pegsat-verify`, the theorems that it writes, and the audit of their axioms."""

import tempfile
import unittest
from pathlib import Path

from samples import MOVE_PROOFS
from support import ACCEPTED, BAD_USAGE, DECLINED, FORMAL, REJECTED, fixture, pack, run, verify, verify_bytes


class Theorems(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.output = self.folder / "Theorem.lean"

    def write(self, data, name="cited"):
        return verify_bytes(data, "--theorem", name, "-o", self.output)

    def source(self, data, name="cited"):
        done = self.write(data, name)
        self.assertEqual(done.returncode, ACCEPTED, done.stderr)
        return self.output.read_text(encoding="utf-8")

    def compile(self, source):
        self.output.write_text(source, encoding="utf-8")
        return run("lake", "env", "lean", self.output, cwd=FORMAL, encoding="utf-8")

    def test_each_kind_of_statement_becomes_a_theorem(self):
        names = ["win", "colouring", "lines", "islands", "merged", "fewest", "part-lost", "no-army"]
        for name in [*names, "winning-jumps", "no-finish"]:
            with self.subTest(name):
                done = self.compile(self.source(fixture(name)))
                self.assertEqual((done.returncode, done.stdout), (0, ""))

    def test_proofs_about_moves_become_theorems(self):
        sources = [self.source(pack(it), f"t{index}") for index, it in enumerate(MOVE_PROOFS.values())]
        done = self.compile("import Pegsat\n" + "".join(sources).replace("import Pegsat\n", ""))
        self.assertEqual((done.returncode, done.stdout), (0, ""))

    def test_a_theorem_about_another_problem_does_not_compile(self):
        source = self.source(fixture("colouring"))
        done = self.compile(source.replace("goal := (.atMost 1)", "goal := (.atMost 2)"))
        self.assertNotEqual(done.returncode, 0)
        self.assertIn("is false", done.stdout)

    def test_the_example_is_what_the_command_writes(self):
        example = (FORMAL / "Examples/Diamond41.lean").read_text(encoding="utf-8")
        self.assertEqual(self.source(fixture("closings"), "diamond41_e1_b6"), example)

    def test_nothing_is_written_for_what_cannot_become_a_theorem(self):
        for data, status, cause in [
            (fixture("parallel"), DECLINED, "`refutation`"),
            (fixture("search-guarded"), DECLINED, "the limit is 10000"),
            (fixture("win").replace(b"winnable", b"unwinnable"), REJECTED, "Rejected"),
        ]:
            with self.subTest(cause):
                done = self.write(data)
                self.assertEqual(done.returncode, status)
                self.assertIn(cause, done.stderr)
                self.assertEqual(list(self.folder.iterdir()), [])

    def test_bad_usage(self):
        for arguments, cause in [
            ([], "no certificate"),
            (["a", "b"], "one certificate"),
            (["a", "--fast"], "unknown option `--fast`"),
            (["a", "--theorem", "t"], "go together"),
            (["a", "--theorem", "t : False", "-o", "T.lean"], "a theorem's name"),
            (["a", "--theorem", "t", "-o", "a"], "must end in .lean"),
            ([self.folder / "absent.cert"], "cannot read"),
        ]:
            with self.subTest(cause):
                done = verify(*arguments)
                self.assertEqual(done.returncode, BAD_USAGE)
                self.assertIn(cause, done.stderr)

    def test_the_audit_finds_what_the_kernel_has_not_checked(self):
        for declarations, cause in [
            ("theorem t : False := sorry", "rests on the axiom sorryAx"),
            ("theorem t : 2 < 3 := by native_decide", "rests on the axiom"),
            ("def a := 1\n@[implemented_by a] def b := 2", "b runs other code"),
        ]:
            with self.subTest(cause):
                done = self.compile(f"import Audit\n{declarations}\n#audit\n")
                self.assertNotEqual(done.returncode, 0)
                self.assertIn(cause, done.stdout)
