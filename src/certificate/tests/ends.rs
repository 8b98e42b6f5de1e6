use super::*;
use crate::game::{Goal, Isometry};

fn closing(jump: Jump, end: End) -> Closing {
    Closing { jump, loss: end.into() }
}

fn map(axes: [(i32, i32); 2], shift: i32) -> End {
    End::Known(Isometry { axes: axes.map(|(x, y)| at(x, y)).to_vec(), shift: at(shift, 0) })
}

/// Refutes a start that has no jump.
fn stuck() -> End {
    End::Cases(vec![])
}

fn mirror(shift: i32) -> End {
    map([(-1, 0), (0, 1)], shift)
}

#[test]
fn cases_by_closing_must_cover_every_last_jump_and_each_be_lost() {
    let split = |branches| check(ending(board("XOOOX"), "OOX"), End::Closings(branches));
    let from = |x| closing(hop(x, 2), stuck());
    assert_eq!(split(vec![from(0), from(4)]), Ok(()));
    assert_rejected(split(vec![from(0)]), "no case covers the last jump e1-c1");
    let stray = closing(hop(1, 3), stuck());
    assert_rejected(split(vec![from(0), from(4), stray]), "not a possible last jump");
    assert_rejected(
        check(ending(board("XXO"), "OOX"), End::Closings(vec![from(0)])),
        "with no jump",
    );
}

#[test]
fn cases_by_closing_need_one_goal_position_and_a_jump_to_play() {
    let none = || End::Closings(vec![]);
    assert_eq!(check(ending(board("XXO"), "OX"), none()), Ok(()));
    assert_rejected(check(ending(board("OXO"), "OX"), none()), "with no jump");
    assert_rejected(check(board("XXO"), none()), "one goal position");
    assert_rejected(check(covering(board("XXO"), "OOX"), none()), "one goal position");
    assert_rejected(
        check_question(&any_of(ending(board("XXO"), "OX"), 1), none()),
        "one goal position",
    );
}

#[test]
fn an_opening_is_not_played_again_as_the_last_jump() {
    let whole = Question::new(ending(board("OXXO"), "X"));
    let opened = whole.given(&Condition::Opening(whole.first_jumps())).unwrap();
    let counted = End::Closings(vec![closing(hop(2, 0), End::Counting)]);
    assert_rejected(check_question(&opened, counted), "no opening");
}

#[test]
fn a_known_case_is_the_image_of_an_earlier_one_under_a_symmetry_of_the_board() {
    let split = |start, first, second| {
        let branches = vec![closing(hop(0, 2), first), closing(hop(4, 2), second)];
        check(ending(board(start), "OOX"), End::Closings(branches))
    };
    assert_eq!(split("XOOOX", stuck(), mirror(4)), Ok(()));
    assert_rejected(split("XOOOX", mirror(4), stuck()), "no earlier case");
    assert_rejected(split("XOOOX", stuck(), map([(1, 0), (0, 1)], 0)), "no earlier case");
    assert_rejected(split("OOOXX", End::Pagoda(vec![2, 1, 1, 0, 1]), mirror(4)), "no earlier case");
    assert_rejected(split("XOOOXO", stuck(), mirror(4)), "no symmetry");
    assert_rejected(split("XOOOX", stuck(), map([(-1, 0), (1, 1)], 4)), "no symmetry");
    assert_rejected(
        check(ending(board("XXO"), "OOX"), map([(1, 0), (0, 1)], 0)),
        "no earlier case",
    );
}

#[test]
fn a_case_is_not_known_from_a_refutation_under_further_conditions() {
    // The game is won, but not with its one jump postponed, nor with no opening allowed.
    let problem = || board("XXO").with_goal(Goal::Exactly(vec![at(2, 0)])).unwrap();
    let same = || map([(1, 0), (0, 1)], 0);
    for narrowing in [Condition::Postponed(hop(0, 2)), Condition::Opening(vec![])] {
        let first = Branch { given: narrowing, loss: End::Cases(vec![]).into() };
        let again = Branch { given: Condition::Opening(vec![hop(0, 2); 2]), loss: same().into() };
        assert_rejected(check(problem(), End::Cases(vec![first, again])), "no earlier case");
    }
}
