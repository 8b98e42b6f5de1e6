import doctest
import json
from pathlib import Path

import pytest

import pegsat

PROJECT = Path(__file__).parents[2]
TRIANGLE = {"vacate": "a1", "finish": "a1"}


def test_the_examples_of_the_manual_hold():
    failed, tried = doctest.testfile(str(PROJECT / "docs" / "python.md"), module_relative=False)
    assert failed == 0 and tried > 5


def test_every_verdict_is_the_known_one_and_its_certificate_is_accepted():
    for line in (PROJECT / "benchmarks" / "problems" / "boards.jsonl").read_text().splitlines():
        problem = json.loads(line)
        answer = pegsat.solve(problem)
        assert answer.verdict == pegsat.check(answer.certificate).verdict == problem["meta"]["verdict"]
        assert (answer.jumps is None) == (answer.verdict == "unwinnable")


def test_a_position_may_come_in_any_form(tmp_path):
    (tmp_path / "position").write_text("XX\nXX")
    square = {"pegs": {(0, 0), (1, 0), (0, 1), (1, 1)}}
    forms = [square, "XX/XX", "XX\nXX", tmp_path / "position", pegsat.solve(square)]
    assert all(pegsat.show(form).problem == pegsat.show(square).json for form in forms)
    cells = ["d4", (3, 3), [3, 3], ["d4"], [(3, 3)]]
    assert len({str(pegsat.show("english", vacate=cell)) for cell in cells}) == 1
    assert pegsat.solve("0-1 1-2", vacate=2).jumps == [{"from": [0], "over": [1], "to": [2]}]


def test_the_analyses_give_their_published_figures():
    assert pegsat.count("triangle:5", **TRIANGLE).solutions == 6816
    assert pegsat.shortest("triangle:5", **TRIANGLE).moves == 10
    assert len(pegsat.difficulty("triangle:5", solutions=2, **TRIANGLE).listed) == 2
    assert len(pegsat.hints("triangle:5", **TRIANGLE).winning_jumps) == 2
    assert pegsat.check(pegsat.fewest("XXX/XXX/XXX").certificate).claim == {"fewest": 2}
    assert pegsat.most("english", vacate="d4").most == 26
    assert pegsat.sweep("triangle:6", vacate="c5", finish="a1").sweep == 9
    rules = [{"stuck": 2}, {"final_sweep": 2}, {"mark": "a1:e1"}, {"mark": ["b1:e1"]}]
    assert [pegsat.solve("XXOX", **rule).verdict == "winnable" for rule in rules] == [True, True, True, False]
    assert pegsat.review("XXOX", "a1-c1").status == "winnable"
    assert [row["verdict"] for row in pegsat.table("triangle:5").problems].count("winnable") == 12
    assert min(row.get("moves", 99) for row in pegsat.table("triangle:5", shortest=True).problems) == 9
    assert [row["verdict"] for row in pegsat.table("triangle:5", max_moves=8).problems].count("winnable") == 0
    assert (pegsat.army(3).pegs, pegsat.army(5).pegs) == (8, None)


def test_designs_are_positions_and_a_lack_of_them_is_certified():
    designs = pegsat.design("english", 6, count=3, max_distinct=1)
    assert [pegsat.difficulty(puzzle).distinct for puzzle in designs.puzzles] == [1, 1, 1]
    assert designs._repr_html_().count("<iframe") == 3
    none = pegsat.design("0-1 0-2 0-3", 3)
    assert none.puzzles == [] and "no_design" in pegsat.check(none.certificate).claim


def test_a_formula_has_its_clauses_and_a_bare_refutation_proves_nothing():
    formula = pegsat.encode("XX/XX", encoding="sequential")
    assert len(formula.cnf) == formula.clauses and formula.dimacs.startswith("c pegsat")
    assert pegsat.decode(formula, "s UNSATISFIABLE").verdict == "unknown"


def test_a_result_draws_itself_and_a_name_stays_text():
    problem = {"name": "<script>alert(1)</script>", "pegs": [[0], [1]]}
    drawn, written = pegsat.solve(problem)._repr_html_(), pegsat.count(problem)._repr_html_()
    assert drawn.startswith("<iframe sandbox") and "&lt;svg" in drawn and "&lt;script&gt;alert" not in drawn
    assert written.startswith("<pre>") and "<script>" not in written
    assert "<svg" in pegsat.solve(problem).svg()


@pytest.mark.parametrize(
    ("position", "options", "error", "message"),
    [
        ({"pegs": []}, {}, pegsat.InputError, "at least one peg"),
        ("english", {"vacate": "a1"}, pegsat.InputError, "off the board"),
        ("XX", {"engine": "magic"}, pegsat.InputError, "engine: expected one of"),
        ("XX", {"threads": -1}, pegsat.InputError, "an option is wrong"),
        ("XX", {"timeout": -1}, pegsat.InputError, "timeout"),
        ("XX", {"finish": "c1", "at_most": 2}, pegsat.InputError, "only one of"),
        ("XX", {"time_out": 1}, TypeError, "time_out"),
        (7, {}, TypeError, "a position is"),
        (Path("no/such/file"), {}, FileNotFoundError, "no/such/file"),
    ],
)
def test_bad_input_raises(position, options, error, message):
    with pytest.raises(error, match=message):
        pegsat.solve(position, **options)


def test_a_forged_certificate_raises_and_a_full_graph_warns():
    forged = pegsat.solve("XXX").certificate.replace(b"unwinnable", b"winnable")
    with pytest.raises(pegsat.RejectedError):
        pegsat.check(forged)
    with pytest.warns(UserWarning, match="the board is full") as caught:
        pegsat.solve("0-1 1-2")
    assert caught[0].filename == __file__


def test_a_goal_of_no_cells_is_an_error():
    for goal in ["finish", "cover"]:
        with pytest.raises(pegsat.InputError, match=f"{goal}: name at least one cell"):
            pegsat.solve("XXOX", **{goal: []})


def test_several_readings_are_offered_as_keywords():
    with pytest.raises(pegsat.InputError, match='board="drawn": Finite board, 12 holes') as refusal:
        pegsat.solve("XXXX/XOXX/XXXX")
    assert "--" not in str(refusal.value)
    assert len(pegsat.show("XXXX/XOXX/XXXX", board="drawn").problem["holes"]) == 12
    assert len(pegsat.show("4 3\n0 1\n1 2\n2 3", header="yes", vacate=1).problem["holes"]) == 4


def test_methods_are_chosen_by_name():
    for method in ["search", ["search"]]:
        assert pegsat.solve("XXOX", method=method).decided_by == "search"
    with pytest.raises(pegsat.InputError, match="guessing"):
        pegsat.solve("XXX", method="guessing")


def test_a_batch_answers_each_position_and_resumes(tmp_path):
    positions = ["XXOX", {"name": "../up", "pegs": [[0], [1], [2]]}, {"pegs": []}, "XX\nXX"]
    won, lost, wrong, square = pegsat.batch("solve", positions, certificates=tmp_path)
    assert (won.verdict, lost.verdict, square.verdict) == ("winnable", "unwinnable", "winnable")
    assert "at least one peg" in wrong.error and pegsat.check(lost.certificate).verdict == "unwinnable"
    assert pegsat.batch("solve", positions, certificates=tmp_path)[0].resumed
    assert len(list(tmp_path.iterdir())) == 3
    assert pegsat.batch("review", [pegsat.solve("XXOX")])[0].status == "won"
    assert pegsat.batch("encode", ["XXOX"])[0].dimacs.startswith("c pegsat")
    puzzles = pegsat.design("english", (6, 8), chance=(0.05, 0.5), count=4).puzzles
    assert [0.05 <= rated.chance <= 0.5 for rated in pegsat.batch("difficulty", puzzles)] == [True] * 4
