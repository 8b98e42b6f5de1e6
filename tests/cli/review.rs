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
