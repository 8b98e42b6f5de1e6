use super::*;

#[test]
fn the_reading_of_the_moves_is_stated() {
    let workdir = Workdir::new();
    let review = "review --board english --vacate d4 --moves '5-17, 24-10, 15-17, 10-24'";
    let json = workdir.json(review);
    assert_eq!(json["notation"], "holes numbered in reading order from 1");
    assert_eq!(json["number"], 4);
    let text = workdir.run(&format!("pegsat {review}")).out;
    assert!(text.contains("from 1: d2-d4 d5-d3 b4-d4 d3-d5"), "{text}");
}

#[test]
fn a_second_legal_reading_is_asked_about_unless_it_is_a_mirror_image() {
    let (workdir, review) = (Workdir::new(), "review --board english --vacate d4 --moves 42-44");
    assert_eq!(workdir.json(review)["status"], "winnable");
    for reading in
        ["--moves 'd2-d4': two digits, column and", "--moves 'b4-d4': two digits, row and"]
    {
        workdir.fails(2, &format!("pegsat {review} --vacate c1"), reading);
    }
}

#[test]
fn printed_games_have_one_naming_and_read_back() {
    let workdir = Workdir::new();
    for (position, is_lettered) in [
        ("--block 5x5", false),
        ("--block 2x2x2", false),
        ("--diagram XXOX --finish b1", false),
        ("--board triangle:5 --vacate a1", true),
        ("--board rectangle:4x4 --vacate b1 --lattice diagonal", true),
    ] {
        let out = workdir.run(&format!("pegsat solve {position}")).out;
        let listed = out.split_once(":\n  ").unwrap().1.split("\n\n").next().unwrap();
        assert_eq!(listed.replace("then", "").contains(char::is_alphabetic), is_lettered, "{out}");
        assert_eq!(listed.contains('('), !is_lettered, "{out}");
        assert_eq!(workdir.json(&format!("review {position} --moves '{listed}'"))["status"], "won");
    }
}

#[test]
fn an_illegal_jump_is_named_as_the_board_is_labelled() {
    let message = "jump 1 ((2,1)-(2,-1)) is illegal: there is no peg on (2,0) to jump";
    Workdir::new().fails(2, "pegsat review --diagram XXO/XXX --moves 'c2-(2,-1)'", message);
}

/// A square with a tail, on which two lines lead from 0 to 2.
const KITE: &str = "--edges '0-1-2-3-0 2-4' --vacate 2";

#[test]
fn a_move_on_a_graph_may_leave_out_what_is_certain() {
    let json = r#"[{"from":[0],"over":[3],"to":[2]},{"from":[4],"over":[2],"to":[3]}]"#;
    for moves in ["0x3-2 4x2-3", "0-3-2, 4-3", "1. 0 over 3 2. 4 to 3 over 2", json] {
        let out = Workdir::new().run(&format!("pegsat review {KITE} --moves '{moves}'")).out;
        assert!(out.contains("own cells: 0x3-2 4x2-3\n"), "{moves}: {out}");
    }
    let out = Workdir::new().run(&format!("pegsat review {KITE} --moves 0x1-2-0")).out;
    assert!(out.contains("own cells: 0x1-2x3-0\n"), "{out}");
}

#[test]
fn a_wrong_move_on_a_graph_is_refused_with_its_cause() {
    for (moves, cause) in [
        ("0-2", "jump 1 is ambiguous; write 0x1-2 or 0x3-2"),
        ("0-4", "no line leads from 0 to 4"),
        ("0x4-2", "it follows no line"),
        ("0x1-2 0x3-2", "jump 2 (0x3-2) is illegal: there is no peg on 0"),
        ("0 left", "`left` is not a move"),
    ] {
        Workdir::new().fails(2, &format!("pegsat review {KITE} --moves '{moves}'"), cause);
    }
}

#[test]
fn a_jump_on_a_lattice_may_say_what_it_passes_over() {
    let review = |over| {
        format!(r#"review --diagram XXO --moves '[{{"from":[0,0],"over":{over},"to":[2,0]}}]'"#)
    };
    assert_eq!(Workdir::new().json(&review("[1,0]"))["status"], "won");
    Workdir::new().fails(2, &format!("pegsat {}", review("[0,1]")), "illegal");
}

#[test]
fn north_east_is_a_diagonal_where_there_is_one() {
    let review = "review --diagram OOO/OXO/XOO --symbols XO --lattice diagonal --finish c1";
    assert_eq!(Workdir::new().json(&format!("{review} --moves 'a3 ne'"))["status"], "won");
}
