"""Each rule about moves, at the edge of what it proves. Both checkers must decide alike."""

import unittest
from random import Random

import brute
from samples import (
    ENDS,
    GUARD,
    MOVE_PROOFS,
    TWO_MOVES,
    bounded_problems,
    cases,
    claimed,
    jump,
    lost,
    row,
    search,
)
from support import ACCEPTED, REJECTED, check_both, pack

ONE_MOVE = row("XXOX", max_moves=1)


class Moves(unittest.TestCase):
    def assert_both(self, certificate, status, cause=""):
        with self.subTest(cause, certificate=certificate):
            rust, lean = check_both(pack(certificate))
            self.assertEqual((rust.returncode, lean.returncode), (status, status), rust.stderr + lean.stderr)
            self.assertIn(cause, lean.stdout if status == ACCEPTED else lean.stderr)

    def assert_rejected(self, causes):
        for certificate, cause in causes:
            self.assert_both(certificate, REJECTED, cause)

    def test_each_rule_proves_something_true(self):
        for certificate in MOVE_PROOFS.values():
            self.assertTrue(brute.is_true(certificate))
            self.assert_both(certificate, ACCEPTED)

    def test_the_description_shows_the_bound_and_the_moving_peg(self):
        self.assert_both(MOVE_PROOFS["moving"], ACCEPTED, "Bound: at most 0 moves")
        self.assert_both(MOVE_PROOFS["moving"], ACCEPTED, "Moving: the peg on [0]")

    def test_a_search_is_accepted_exactly_if_there_is_no_solution(self):
        finite = [problem for problem in bounded_problems(Random(0), 150) if "holes" in problem]
        self.assertGreater(len(finite), 30)
        for problem in finite:
            status = REJECTED if brute.Game(problem).is_winnable() else ACCEPTED
            self.assert_both(lost(problem, search()), status)

    def test_wrong_regions(self):
        def counted(problem, regions):
            return lost(problem, "regions", [{"regions": regions}])

        self.assert_rejected(
            [
                (counted(row("XXOX", max_moves=2), ENDS), "allows a move for each of 2"),
                (counted(row("XXOX"), ENDS), "allows a move for each of 2"),
                (counted(ONE_MOVE, [[[0]], [[1]]]), "from outside"),
                (counted(ONE_MOVE, [[[0]], [[0], [1]]]), "each of 1"),
                (counted(ONE_MOVE, [[[1], [0]], [[3]]]), "reading order"),
                (counted(ONE_MOVE, [[], [[3]]]), "some cells"),
                (counted(ONE_MOVE, [[[0]], [[4]]]), "outside the instance"),
                (counted(ONE_MOVE, [[[0]], [[2], [3]]]), "each of 1"),
                (counted(ONE_MOVE | {"moving": [0]}, ENDS), "each of 1"),
                (counted(ONE_MOVE | {"goal": {"at_most": 2}}, ENDS), "may stay"),
                (counted(row("XOO", max_moves=0), [[[0]]]), "may stay"),
            ]
        )

    def test_wrong_searches(self):
        def guarded(guard, unit=1):
            return lost(ONE_MOVE, search(regions=ENDS, guards=[GUARD | guard], unit=unit))

        self.assert_both(guarded({"regions": [2**15 - 2, 1]}, 2**15 - 1), ACCEPTED)
        self.assert_rejected(
            [
                (lost(row("XXOX", max_moves=2), search(regions=ENDS, guards=[GUARD])), "reaches the goal"),
                (lost(ONE_MOVE | {"moving": [0]}, search(regions=ENDS, guards=[GUARD])), "reaches the goal"),
                (lost(row("XOOX"), search()), "needs a bound"),
                (lost(ONE_MOVE, search(regions=[[[0]]] * 129)), "over 128 regions"),
                (lost(ONE_MOVE, search(symmetries=[[3, 2, 1, 0]])), "does not map the instance"),
                (guarded({}, 0), "from 1 to 32767"),
                (guarded({}, 2**15), "from 1 to 32767"),
                (guarded({"regions": [2, 1]}), "more than the unit"),
                (guarded({"cells": [0, 1, 0, 0]}), "more than the unit"),
                (guarded({"regions": [1]}), "one weight for each"),
                (guarded({"regions": [2**15 - 1, 1]}, 2**15 - 1), "too large"),
            ]
        )

    def test_a_guard_is_tested_on_whole_paths(self):
        def guarded(unit):
            return lost(row("XOOOX", max_moves=1), search(guards=[guard], unit=unit))

        guard = {"cells": [0, 1, 0, 1, 0], "regions": []}
        self.assert_both(guarded(2), ACCEPTED)
        self.assert_both(guarded(1), REJECTED, "more than the unit")

    def test_older_rules_under_a_bound(self):
        first, same = {"opening": [jump(0, 2)]}, {"known": {"axes": [[1]], "shift": [0]}}
        exact = ONE_MOVE | {"goal": {"exactly": [[1]]}}
        design = {"no_design": {"pegs": 3, "symmetry": []}}
        self.assert_rejected(
            [
                (
                    lost(ONE_MOVE, cases((first, search()), ({"postponed": jump(0, 2)}, search()))),
                    "rearranging",
                ),
                (lost(exact, cases((first, search()), (first, same))), "no earlier case"),
                (lost(row("XXOX", max_moves=0), cases((first, search()))), "not a legal first jump"),
                (lost(row("XXOXO", max_moves=1), cases((first, cases()))), "no case covers"),
                (lost(ONE_MOVE, {"relaxed": {"end": search()}}), "needs a bound"),
                (lost(ONE_MOVE, {"relaxed": {"end": "counting"}}, [{"regions": ENDS}]), "uses none"),
                (claimed(ONE_MOVE, design, end=search()), "fixed start"),
                (claimed(ONE_MOVE, design, end="regions"), "fixed start"),
            ]
        )

    def test_wrong_cases_on_a_peg(self):
        taken, spared = ({"taken": [1]}, search()), ({"spared": [1]}, search())
        reordered = cases(({"opening": [jump(1, 3)]}, "colouring"), ({"postponed": jump(1, 3)}, "colouring"))
        self.assert_rejected(
            [
                (lost(ONE_MOVE, cases(taken)), "no case spares"),
                (lost(ONE_MOVE, cases(taken, ({"spared": [0]}, search()))), "no case spares"),
                (lost(ONE_MOVE, cases(spared)), "no case covers"),
                (lost(ONE_MOVE, cases(taken, spared, ({"spared": [2]}, search()))), "holds none"),
                (lost(row("XXXO"), cases((taken[0], reordered), (spared[0], "colouring"))), "rearranging"),
            ]
        )

    def test_wrong_claims(self):
        self.assert_rejected(
            [
                (claimed(row("XXOX"), {"shortest": 1}, [TWO_MOVES], search()), "more moves than"),
                (claimed(row("XXOX"), {"shortest": 3}, [TWO_MOVES], search()), "reaches the goal"),
                (claimed(row("XXOX"), {"shortest": 2}, [TWO_MOVES]), "needs a proof of loss"),
                (claimed(row("XXOX"), {"shortest_between": {"at_least": 0}}, end=search()), "no loss"),
                (claimed(row("XXOX"), {"shortest_between": {"at_least": 0}}, [TWO_MOVES]), "another number"),
            ]
        )
