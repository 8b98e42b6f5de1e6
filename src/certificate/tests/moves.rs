//! Regions, the search by moves, the relaxation, and the claims about shortest games.

use super::*;
use crate::game::{Cell, Isometry};

/// Only a1-c1 and then d1-b1 win, which are two moves.
fn row(moves: usize) -> Problem {
    ending(board("XXOX"), "OX").with_max_moves(Some(moves))
}

fn sets(regions: &[&[i32]]) -> Vec<Vec<Cell>> {
    regions.iter().map(|cells| cells.iter().map(|&x| at(x, 0)).collect()).collect()
}

fn by_regions(regions: &[&[i32]]) -> Loss {
    after(vec![Fact::Regions(sets(regions))], End::Regions)
}

fn by_search(regions: &[&[i32]], unit: u16, guards: &[(&[i32], &[u16])]) -> End {
    let guard = |&(cells, regions): &(&[i32], &[u16])| MoveGuard {
        cells: cells.into(),
        regions: regions.into(),
    };
    let guards = guards.iter().map(guard).collect();
    End::MoveSearch(MoveSearch { symmetries: vec![], regions: sets(regions), unit, guards }.into())
}

#[test]
fn regions_must_outnumber_the_moves() {
    assert_eq!(check(row(1), by_regions(&[&[0], &[3]])), Ok(()));
    assert_rejected(check(row(2), by_regions(&[&[0], &[3]])), "a move for each of 2 regions");
    assert_rejected(
        check(row(1).with_max_moves(None), by_regions(&[&[0], &[3]])),
        "a move for each",
    );
}

#[test]
fn regions_must_be_closed_and_unable_to_stay_and_count_only_if_full_and_apart() {
    assert_rejected(check(row(2), by_regions(&[&[0], &[1], &[3]])), "a1-c1 takes a peg");
    assert_rejected(check(row(2), by_regions(&[&[0], &[1, 2], &[3]])), "each of 2 regions");
    assert_rejected(check(row(2), by_regions(&[&[0], &[0, 1], &[3]])), "each of 2 regions");
    for malformed in [&[][..], &[1, 0], &[0, 0], &[9]] {
        assert_rejected(check(row(0), by_regions(&[malformed])), "reading order");
    }
    assert_rejected(check(leaving(row(1), 2), by_regions(&[&[0], &[3]])), "may stay full");
    assert_rejected(
        check(board("XO").with_max_moves(Some(0)), by_regions(&[&[0]])),
        "may stay full",
    );
    let in_mid_move = row(1).with_moving(Some(at(0, 0))).unwrap();
    assert_rejected(check(in_mid_move, by_regions(&[&[0], &[3]])), "each of 1 regions");
    assert_rejected(check_question(&any_of(row(0), 2), by_regions(&[&[0]])), "fixed start");
}

#[test]
fn a_search_by_moves_must_miss_the_goal() {
    let plain = || by_search(&[], 1, &[]);
    assert_eq!(check(row(1), plain()), Ok(()));
    assert_rejected(check(row(2), plain()), "reaches the goal in 2 moves");
    assert_rejected(check(row(1).with_moving(Some(at(0, 0))).unwrap(), plain()), "in 1 moves");
    assert_rejected(check(row(1).with_max_moves(None), plain()), "needs a bound");
    assert_rejected(check_question(&any_of(row(1), 2), plain()), "fixed start");
}

#[test]
fn no_move_may_lower_a_guard_by_more_than_the_unit() {
    let ends: &[&[i32]] = &[&[0], &[3]];
    assert_eq!(check(row(1), by_search(ends, 2, &[(&[0; 4], &[2, 2])])), Ok(()));
    // A guard that is tight does not hide the solution.
    assert_rejected(check(row(2), by_search(ends, 2, &[(&[0; 4], &[2, 2])])), "reaches the goal");
    assert_rejected(check(row(2), by_search(ends, 2, &[(&[0; 4], &[3, 2])])), "more than the unit");
    let sweep = board("XXOXO").with_max_moves(Some(1));
    assert_rejected(
        check(sweep, by_search(&[], 1, &[(&[0, 1, 0, 1, 0], &[])])),
        "more than the unit",
    );
    assert_rejected(check(row(1), by_search(ends, 2, &[(&[0; 4], &[2])])), "one weight for each");
    assert_rejected(
        check(row(1), by_search(&[], 2, &[(&[-(1 << 15), 0, 0, 0], &[])])),
        "too large",
    );
    assert_rejected(check(row(1), by_search(&[], 0, &[])), "from 1 to 32767");
    assert_rejected(check(row(2), by_search(&[&[1]], 1, &[])), "takes a peg");
    assert_rejected(check(row(1), by_search(&[&[0][..]; 129], 1, &[])), "over 128 regions");
}

#[test]
fn a_relaxation_has_no_bound_to_lean_on() {
    let relaxed = |loss: Loss| End::Relaxed(loss.into());
    assert_eq!(
        check(board("XXXO").with_max_moves(Some(1)), relaxed(End::Colouring.into())),
        Ok(())
    );
    assert_rejected(check(row(1), relaxed(by_regions(&[&[0], &[3]]))), "a move for each");
}

#[test]
fn a_bound_on_moves_forbids_reordering_and_remembering() {
    let lost = || Loss::from(by_search(&[], 1, &[]));
    let branch = |given, loss| Branch { given, loss };
    let cases = [Condition::Opening(vec![hop(0, 2)]), Condition::Postponed(hop(0, 2))];
    assert_rejected(
        check(row(1), End::Cases(cases.map(|it| branch(it, lost())).into())),
        "forbids",
    );
    let same = End::Known(Isometry { axes: vec![at(1, 0), at(0, 1)], shift: at(0, 0) });
    let twice = [lost(), same.into()].map(|loss| branch(Condition::Opening(vec![hop(0, 2)]), loss));
    assert_rejected(check(row(1), End::Cases(twice.into())), "no earlier case");
}

#[test]
fn cases_on_a_peg_must_both_take_it_and_spare_it() {
    let cases = |given: &[Condition]| {
        let branch =
            |given: &Condition| Branch { given: given.clone(), loss: End::Colouring.into() };
        End::Cases(given.iter().map(branch).collect())
    };
    let (lost, [a1, b1, d1]) = (|| board("XXXO"), [0, 1, 3].map(|x| at(x, 0)));
    let [taken, spared] = [Condition::Taken, Condition::Spared];
    assert_eq!(check(lost(), cases(&[taken(b1), spared(b1)])), Ok(()));
    assert_rejected(check(lost(), cases(&[taken(b1)])), "no case spares the peg on b1");
    assert_rejected(check(lost(), cases(&[taken(b1), spared(a1)])), "no case spares");
    assert_rejected(check(lost(), cases(&[spared(b1)])), "first jump");
    assert_rejected(check(lost(), cases(&[taken(d1), spared(d1)])), "holds none");

    let fated = Question::new(lost()).given(&taken(b1)).unwrap();
    let reordered = [Condition::Opening(vec![hop(1, 3)]), Condition::Postponed(hop(1, 3))];
    assert_rejected(check_question(&fated, cases(&reordered)), "forbids rearranging");
}

#[test]
fn a_shortest_game_needs_both_halves() {
    let claiming = |claim, games: usize, loss: Option<Loss>| {
        let games = vec![vec![hop(0, 2), hop(3, 1)]; games];
        verify(&Certificate::new(row(0).into(), Statement::Claim(claim), games, loss))
    };
    let loss = || Some(by_regions(&[&[0], &[3]]));
    let between = |at_least, at_most| Claim::ShortestBetween { at_least, at_most };
    assert_eq!(claiming(Claim::Shortest(2), 1, loss()), Ok(()));
    assert_rejected(claiming(Claim::Shortest(1), 1, loss()), "begins a new move");
    assert_rejected(claiming(Claim::Shortest(3), 1, loss()), "a move for each");
    assert_rejected(claiming(Claim::Shortest(2), 1, None), "needs a proof of loss");
    assert_eq!(claiming(between(2, None), 0, loss()), Ok(()));
    assert_eq!(claiming(between(0, Some(5)), 1, None), Ok(()));
    assert_rejected(claiming(between(0, Some(1)), 1, None), "begins a new move");
    assert_rejected(claiming(between(3, None), 0, loss()), "a move for each");
}
