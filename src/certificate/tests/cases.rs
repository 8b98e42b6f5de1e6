use super::*;

fn on(x: i32, end: End) -> Branch {
    Branch { given: Condition::Finish(vec![at(x, 0)]), loss: end.into() }
}

fn opening(jumps: &[Jump], end: End) -> Branch {
    Branch { given: Condition::Opening(jumps.to_vec()), loss: end.into() }
}

#[test]
fn cases_by_finish_must_cover_every_finish_and_each_be_lost() {
    let split = |branches| check(board("XOX"), End::Cases(branches));
    let middle = || on(1, End::Pagoda(vec![0, 1, 0]));
    assert_eq!(split(vec![on(0, End::Colouring), middle(), on(2, End::Colouring)]), Ok(()));
    assert_eq!(
        check(board("XOX"), after(vec![Fact::Colouring], End::Cases(vec![middle()]))),
        Ok(())
    );
    assert_rejected(
        split(vec![on(0, End::Colouring), on(2, End::Colouring)]),
        "no case covers a finish on b1",
    );
    assert_rejected(split((0..3).map(|x| on(x, End::Colouring)).collect()), "silent");
}

#[test]
fn cases_by_finish_need_the_goal_of_one_peg_anywhere() {
    let branches = || End::Cases(vec![on(0, End::Colouring)]);
    assert_rejected(check(ending(board("XXO"), "OOX"), branches()), "not one peg anywhere");
}

#[test]
fn cases_by_opening_must_cover_every_first_jump() {
    let problem = || ending(board("OXXO"), "OX");
    let (left, right) =
        (|| opening(&[hop(2, 0)], End::Colouring), || opening(&[hop(1, 3)], End::Colouring));
    assert_eq!(check(problem(), End::Cases(vec![left(), right()])), Ok(()));
    assert_rejected(
        check(problem(), End::Cases(vec![left()])),
        "no case covers the first jump b1-d1",
    );
    assert_rejected(
        check(problem(), End::Cases(vec![left(), right(), opening(&[hop(0, 2)], End::Colouring)])),
        "not a legal first jump",
    );
}

#[test]
fn cases_by_opening_must_not_hide_the_empty_game() {
    assert_eq!(check(board("XOX"), End::Cases(vec![])), Ok(()));
    assert_rejected(check(board("XOO"), End::Cases(vec![])), "with no jump");
}

#[test]
fn a_free_start_has_no_cases() {
    assert_rejected(check_question(&any_of(board("XXX"), 2), End::Cases(vec![])), "free start");
    assert_rejected(any_of(board("XXX"), 2).given(&Condition::Finish(vec![])), "free start");
}
