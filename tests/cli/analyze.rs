use serde_json::json;

use super::*;

const ENGLISH: &str = "--board english --vacate d4";

#[test]
fn the_english_central_start_has_its_published_figures() {
    let workdir = Workdir::new();
    assert_eq!(
        workdir.json(&format!("analyze finishes {ENGLISH}"))["finishes"],
        json!([[3, 0], [0, 3], [3, 3], [6, 3], [3, 6]])
    );
    assert_eq!(
        workdir.json(&format!("analyze hints {ENGLISH}"))["winning_jumps"]
            .as_array()
            .unwrap()
            .len(),
        4
    );
    assert_eq!(
        workdir.json(&format!("analyze count {ENGLISH} --finish d4"))["solutions"],
        "40861647040079968"
    );
    assert_eq!(workdir.json(&format!("analyze shortest {ENGLISH} --finish d4"))["moves"], 18);
}

#[test]
fn one_certificate_covers_the_whole_answer() {
    let workdir = Workdir::new().with("lost.json", LOST);
    for (question, field) in
        [("finishes", "finishes"), ("hints", "winning_jumps"), ("fewest", "fewest")]
    {
        for position in ["lost.json", "--board triangle:5 --vacate b3"] {
            let answer = workdir.json(&format!("analyze {question} {position} --certificate c"));
            assert_eq!(workdir.json("check c")["claim"][field], answer[field]);
        }
    }
    workdir.fails(2, "pegsat analyze count lost.json --certificate c", "no certificate");
    assert!(workdir.run("pegsat analyze count --block 2x2").out.contains("has no certificate"));
}

#[test]
fn fewest_is_immediate_for_long_lines_and_large_blocks() {
    for (block, fewest) in [("20001", 10_001), ("99x100", 2), ("100x100", 1), ("1x8", 4)] {
        assert_eq!(
            Workdir::new().json(&format!("analyze fewest --block {block}"))["fewest"],
            fewest
        );
    }
}

#[test]
fn a_partial_answer_never_fills_the_field_of_a_whole_one() {
    let fields = [
        ("finishes", "finishes"),
        ("hints", "winning_jumps"),
        ("fewest", "fewest"),
        ("count", "solutions"),
        ("shortest", "moves"),
        ("difficulty", "distinct"),
    ];
    for (question, field) in fields {
        let answer = Workdir::new().json_with(3, &format!("analyze {question} {HARD} --timeout 0"));
        assert_eq!((answer.get(field), &answer["complete"]), (None, &json!(false)));
    }
    let partial =
        Workdir::new().json_with(3, "analyze finishes --board wiegleb --vacate e1 --timeout 1");
    assert!(partial["unknown"].as_array().unwrap().contains(&json!([4, 0])));
}

#[test]
fn review_names_the_move_that_threw_the_win_away() {
    let workdir = Workdir::new();
    let review = |moves: &str| workdir.json(&format!("review {ENGLISH} --moves '{moves}'"));
    let blunder = review("d2-d4 d5-d3 b4-d4 d3-d5 f4-d4");
    assert_eq!(
        (&blunder["number"], &blunder["losing_jump"]),
        (&json!(4), &json!({"from": [3, 2], "to": [3, 4]}))
    );
    assert_eq!(blunder["jumps"].as_array().unwrap().len(), 28);
    assert_eq!(review("d2-d4 d5-d3")["status"], "winnable");
    assert_eq!(workdir.json("review --block 3x3 --moves b1-d1")["status"], "lost_from_the_start");
    assert_eq!(workdir.json("review --diagram XXOX --moves a1-c1-e1")["status"], "won");
    assert_eq!(
        workdir.json_with(3, &format!("review {HARD} --moves e3-e1 --timeout 0.2"))["status"],
        "unknown"
    );
    workdir.fails(
        2,
        &format!("pegsat review {ENGLISH} --moves 'd2-d4 d1-d3'"),
        "jump 2 (d1-d3) is illegal: there is no peg on d2",
    );
}

#[test]
fn a_shortest_game_has_a_certificate_of_both_halves() {
    let (workdir, ask) =
        (Workdir::new(), "analyze shortest --board triangle:5 --vacate a1 --finish a1");
    let answer = workdir.json(&format!("{ask} --certificate c"));
    assert_eq!((&answer["moves"], &answer["checked"]), (&json!(10), &json!(true)));
    assert_eq!(workdir.json("check c")["claim"], json!({ "shortest": 10 }));
    assert_eq!(workdir.run("pegsat render c -o game.html").status, 0);
    assert_eq!(workdir.json("analyze shortest --block 3x3 --certificate c")["moves"], Value::Null);
    assert_eq!(workdir.json("check c")["verdict"], "unwinnable");
}

#[test]
fn a_shortest_game_that_is_cut_short_has_certified_bounds() {
    let (workdir, ask) =
        (Workdir::new(), "analyze shortest --board rectangle:9x9 --vacate e5 --finish e5");
    let answer = workdir.json_with(3, &format!("{ask} --timeout 3 --certificate c"));
    let bounds = json!({ "at_least": answer["at_least"], "at_most": answer["at_most"] });
    assert_eq!(workdir.json("check c")["claim"], json!({ "shortest_between": bounds }));
}

#[test]
fn puzzles_are_not_rated_under_a_bound_on_moves() {
    for command in ["analyze difficulty --diagram XXOX", "design --pegs 3 --within english --rate"]
    {
        Workdir::new().fails(2, &format!("pegsat {command} --max-moves 1"), "bound on moves");
    }
}

#[test]
fn difficulty_lists_solutions_that_differ_by_more_than_their_order() {
    let (workdir, position) = (Workdir::new(), "--diagram XXOOOOXX --at-most 2");
    assert_eq!(workdir.json(&format!("analyze count {position}"))["solutions"], "8");
    let rated = workdir.json(&format!("analyze difficulty {position} --list 3"));
    assert_eq!((&rated["distinct"], &rated["chance"]), (&json!("4"), &json!(1.0)));
    assert_eq!(rated["listed"].as_array().unwrap().len(), 3);
    workdir.fails(2, "pegsat analyze count --block 2 --list 1", "--list goes only with");
}

#[test]
fn order_puts_the_likeliest_win_first_and_names_a_bad_line() {
    let lost = json!({ "pegs": [[0], [1], [2]] });
    let risky = json!({ "problem": { "name": "risky", "pegs": [[0], [1], [3]] }, "jumps": [] });
    let workdir = Workdir::new()
        .with("set", format!("{lost}\n\n{risky}\n{}\n", json!({ "pegs": [[0], [1]] })));
    let table = workdir.run("pegsat analyze order set").out;
    let rows = [
        "1 in 1         2     2  line 4",
        "1 in 2         2     3  risky",
        "0         0     3  line 1",
    ];
    assert!(table.lines().skip(1).map(str::trim).take(3).eq(rows), "{table}");
    workdir.fails(2, "(cat set; echo '{\"pegs\":[]}') | pegsat analyze order -", "line 5: ");
    let late = workdir.run("pegsat analyze order set --timeout 0 --json");
    assert!(late.status == 3 && !late.out.contains("distinct"), "{}", late.out);
}
