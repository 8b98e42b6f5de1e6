//! An answer says what no certificate covers, and nothing that is not known.

use serde_json::json;

use super::*;

#[test]
fn figures_without_a_certificate_are_listed() {
    let workdir = Workdir::new().with("set", "XXOX\n");
    let rated = json!(["distinct", "chance"]);
    for (command, fields) in [
        ("analyze count --diagram XXOX", json!(["solutions"])),
        ("analyze difficulty --diagram XXOX", rated.clone()),
        ("analyze order set", rated.clone()),
        ("design --pegs 4 --within english --max-distinct 1", rated.clone()),
        ("design --pegs 4 --within english --rate", rated),
        ("design --pegs 2 --within XX --board unbounded --max-distinct 1", json!(["problem"])),
        ("enumerate --pegs 4 --count", json!(["patterns", "placements"])),
    ] {
        assert_eq!(workdir.json(command)["uncertified"], fields, "{command}");
        let text = workdir.run(&format!("pegsat {command}")).out;
        assert!(
            text.contains("has no certificate") && !text.contains("Certificate checked"),
            "{text}"
        );
    }
    for command in
        ["solve --block 3", "analyze fewest --block 3", "design --pegs 2 --within english"]
    {
        assert_eq!(workdir.json(command).get("uncertified"), None, "{command}");
    }
}

#[test]
fn a_game_without_jumps_does_not_pass_for_a_win() {
    let workdir = Workdir::new();
    for position in ["--block 30x30 --lattice diagonal --timeout 0", "--diagram XOX"] {
        let text = workdir.run(&format!("pegsat analyze fewest {position}")).out;
        assert!(text.contains("no jump played") && !text.contains("meets the goal"), "{text}");
    }
    let stopped = workdir.json_with(3, "analyze fewest --block 30x30 --timeout 0");
    assert_eq!(stopped["uncertified"], json!(["at_most"]));
}

#[test]
fn check_says_when_its_text_could_be_that_of_another_problem() {
    let edges = (0..150).map(|vertex| format!("{vertex}-{} ", vertex + 1)).collect::<String>();
    let workdir = Workdir::new();
    for (position, is_abridged) in [
        ("--block 2x2", false),
        ("--board english --vacate d4 --finish d4", false),
        ("--edges '0-1 1-2' --vacate 0", false),
        ("--block 300x3 --vacate 5,1 --max-jumps 1", true),
        (&format!("--edges '{edges}' --vacate 0 --max-jumps 1"), true),
    ] {
        workdir.json(&format!("solve {position} --certificate c"));
        assert_eq!(
            workdir.run("pegsat check c").out.contains("--problem"),
            is_abridged,
            "{position}"
        );
        let matched =
            workdir.run(&format!("pegsat show {position} --json | pegsat check c --problem -"));
        assert!(matched.status == 0 && !matched.out.contains("--problem"), "{position}");
    }
}

#[test]
fn every_answer_says_which_board_was_meant() {
    let workdir = Workdir::new().with("undecided", "s UNKNOWN").with("batch", "XXOX\n");
    for (flag, board) in [("drawn", "finite"), ("unbounded", "unbounded")] {
        let position = format!("--diagram XXOX --board {flag}");
        workdir.json(&format!("encode {position} -o f"));
        workdir.json(&format!("split {position} --parts 2 -o {flag}"));
        for (status, command) in [
            (0, format!("solve {position}")),
            (0, format!("solve --batch batch --board {flag}")),
            (3, "decode f undecided".into()),
            (3, format!("merge {flag}")),
        ] {
            assert_eq!(workdir.json_with(status, &command)["board"], board, "{command}");
        }
    }
}
