use super::*;

fn island(xs: std::ops::RangeInclusive<i32>, keeps: usize, end: Option<End>) -> Island {
    Island { window: xs.map(|x| at(x, 0)).collect(), keeps, loss: end.map(Loss::from) }
}

fn bare(xs: std::ops::RangeInclusive<i32>) -> Island {
    island(xs, 1, None)
}

#[test]
fn islands_must_be_closed_apart_and_hold_every_peg() {
    let parted = |diagram, islands| check(unbounded(diagram), End::Islands(islands));
    assert_eq!(parted("XXOOX", vec![bare(-1..=2), bare(4..=4)]), Ok(()));
    assert_rejected(parted("XXOX", vec![bare(-1..=2), bare(3..=3)]), "touch at d1");
    assert_rejected(parted("XXOX", vec![bare(-1..=1), bare(3..=3)]), "might leave");
    assert_rejected(parted("X", vec![bare(0..=0), bare(0..=0)]), "touch at a1");
    assert_rejected(parted("X", vec![bare(0..=0), bare(5..=5)]), "no peg");
    assert_rejected(parted("XOXOX", vec![bare(0..=0), bare(2..=2)]), "e1 is on no island");
}

#[test]
fn the_pegs_that_islands_keep_must_be_proved_and_be_too_many() {
    let parted = |most, keeps, end| {
        let islands = vec![island(-1..=3, keeps, end), bare(6..=6)];
        check(leaving(unbounded("XXXOOOX"), most), End::Islands(islands))
    };
    assert_eq!(parted(2, 2, Some(End::Colouring)), Ok(()));
    assert_rejected(parted(3, 2, Some(End::Colouring)), "may still meet");
    assert_rejected(parted(2, 2, None), "more pegs than is proved");
    assert_rejected(parted(3, 3, Some(End::Colouring)), "silent");
    assert_rejected(parted(1, 1, Some(End::Colouring)), "nothing to refute");
}

#[test]
fn a_goal_of_cells_must_fail_on_an_island_or_between_them() {
    let parted = |problem, keeps, end| {
        check(problem, End::Islands(vec![island(-1..=2, keeps, end), bare(4..=4)]))
    };
    let start = || unbounded("XXOOX");
    assert_eq!(parted(ending(start(), "OXOOX"), 1, Some(End::Colouring)), Ok(()));
    assert_eq!(parted(ending(start(), "OOX"), 1, None), Ok(()));
    assert_eq!(parted(covering(start(), "OOOX"), 1, None), Ok(()));
    assert_rejected(parted(covering(start(), "OOX"), 1, None), "may still meet");
    assert_rejected(parted(ending(start(), "OOXOX"), 1, None), "may still meet");
    assert_rejected(parted(ending(start(), "OOXOX"), 1, Some(End::Colouring)), "silent");
    assert_rejected(parted(ending(start(), "OXOOX"), 2, Some(End::Colouring)), "in vain");
    let free = any_of(board("XOX"), 1);
    assert_rejected(
        check_question(&free, End::Islands(vec![bare(0..=0), bare(2..=2)])),
        "fixed start",
    );
}
