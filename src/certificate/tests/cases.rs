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

fn postponing(jump: Jump, end: End) -> Branch {
    Branch { given: Condition::Postponed(jump), loss: end.into() }
}

#[test]
fn a_postponed_jump_must_also_be_tried_first() {
    let split = |branches| check(ending(board("OXXO"), "OX"), End::Cases(branches));
    let later = || postponing(hop(1, 3), End::Colouring);
    assert_eq!(split(vec![opening(&[hop(1, 3)], End::Colouring), later()]), Ok(()));
    assert_rejected(split(vec![later()]), "no case covers the first jump b1-d1");
    assert_rejected(
        split(vec![opening(&[hop(2, 0)], End::Colouring), later()]),
        "no case covers the first jump b1-d1",
    );
}

#[test]
fn a_game_is_not_rearranged_under_a_condition_on_its_opening() {
    let whole = Question::new(ending(board("OXXO"), "OX"));
    let opened = whole.given(&Condition::Opening(whole.first_jumps())).unwrap();
    let branches =
        vec![opening(&[hop(1, 3)], End::Colouring), postponing(hop(1, 3), End::Colouring)];
    assert_rejected(check_question(&opened, End::Cases(branches)), "forbids rearranging");
}

#[test]
fn a_jump_is_postponed_only_until_another_changes_its_cells() {
    let whole = Question::new(board("OXXOOXXO")).given(&Condition::Postponed(hop(1, 3))).unwrap();
    let after = |jump| whole.given(&Condition::Opening(vec![jump])).unwrap().postponed().to_vec();
    assert_eq!(whole.first_jumps(), [hop(2, 0), hop(5, 7), hop(6, 4)]);
    assert_eq!((after(hop(6, 4)), after(hop(2, 0))), (vec![hop(1, 3)], vec![]));
    assert_rejected(whole.given(&Condition::Postponed(hop(0, 2))), "not a legal first jump");
}

#[test]
fn the_number_of_postponed_jumps_is_limited() {
    let whole = Question::new(board(&"XXO".repeat(40)));
    let conditions: Vec<_> = whole.first_jumps().into_iter().map(Condition::Postponed).collect();
    assert!(whole.given_all(&conditions[..64]).is_ok());
    assert_rejected(whole.given_all(&conditions[..65]), "too many jumps");
}

#[test]
fn a_free_start_has_no_cases() {
    assert_rejected(check_question(&any_of(board("XXX"), 2), End::Cases(vec![])), "free start");
    assert_rejected(any_of(board("XXX"), 2).given(&Condition::Finish(vec![])), "free start");
}
