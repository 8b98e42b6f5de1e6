use super::*;

#[test]
fn the_reading_of_the_moves_is_stated() {
    let desk = Desk::new();
    let review = "review --board english --vacate d4 --moves '5-17, 24-10, 15-17, 10-24'";
    let json = desk.json(review);
    assert_eq!(json["notation"], "holes numbered in reading order from 1");
    assert_eq!(json["number"], 4);
    let text = desk.run(&format!("pegsat {review}")).out;
    assert!(text.contains("from 1: d2-d4 d5-d3 b4-d4 d3-d5"), "{text}");
}

#[test]
fn a_second_legal_reading_is_named_unless_it_is_a_mirror_image() {
    let warning = |position| {
        let run =
            Desk::new().run(&format!("pegsat review --board {position} --moves 42-44 --json"));
        assert_eq!(run.status, 0);
        run.err
    };
    assert!(!warning("english --vacate d4").contains("also legal"));
    assert!(
        warning("english --vacate d4 --vacate c1").contains("also legal as two digits, row and")
    );
}

#[test]
fn printed_games_have_one_naming_and_read_back() {
    let desk = Desk::new();
    for (position, is_lettered) in [
        ("--block 5x5", false),
        ("--block 2x2x2", false),
        ("--diagram XXOX --finish b1", false),
        ("--board triangle:5 --vacate a1", true),
    ] {
        let out = desk.run(&format!("pegsat solve {position}")).out;
        let listed = out.split_once(":\n  ").unwrap().1.split("\n\n").next().unwrap();
        assert_eq!(listed.replace("then", "").contains(char::is_alphabetic), is_lettered, "{out}");
        assert_eq!(listed.contains('('), !is_lettered, "{out}");
        assert_eq!(desk.json(&format!("review {position} --moves '{listed}'"))["status"], "won");
    }
}

#[test]
fn an_illegal_jump_is_named_as_the_board_is_labelled() {
    let message = "jump 1 ((2,1)-(2,-1)) is illegal: there is no peg on (2,0) to jump";
    Desk::new().fails(2, "pegsat review --diagram XXO/XXX --moves 'c2-(2,-1)'", message);
}
