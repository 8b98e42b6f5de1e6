//! The rules for stuck goals, final sweeps and marked pegs, and the claims about their optima.

use super::*;
use crate::game::{Cell, Goal, Isometry, Mark};

/// Only a1-c1-e1 wins, which is one move of two jumps.
fn row() -> Problem {
    ending(board("XXOXO"), "OOOOX")
}

fn sweeping(problem: Problem, jumps: usize) -> Problem {
    problem.with_final_sweep(jumps).unwrap()
}

fn marking(problem: Problem, from: i32, to: i32) -> Problem {
    problem.with_marked(vec![Mark::new(at(from, 0), at(to, 0))]).unwrap()
}

fn stuck(diagram: &str, pegs: usize) -> Problem {
    board(diagram).with_goal(Goal::Stuck(pegs)).unwrap()
}

fn cells(xs: &[i32]) -> Vec<Cell> {
    xs.iter().map(|&x| at(x, 0)).collect()
}

fn game(jumps: &[(i32, i32)]) -> Vec<Jump> {
    jumps.iter().map(|&(from, to)| Jump::new(at(from, 0), at(to, 0))).collect()
}

fn by_sweeps(positions: &[&[i32]]) -> End {
    let branch = |pegs: &&[i32]| Sweep { before: cells(pegs), loss: End::Games.into() };
    End::Sweeps(positions.iter().map(branch).collect())
}

#[test]
fn a_win_must_keep_to_each_rule() {
    let wins = |problem, jumps: &[_]| verify(&Certificate::win(Arc::new(problem), game(jumps)));
    let both = [(0, 2), (2, 4)];
    assert_eq!(wins(marking(sweeping(row(), 2), 0, 4), &both), Ok(()));
    assert_rejected(wins(sweeping(row(), 3), &both), "do not reach");
    assert_rejected(wins(sweeping(board("XXOXO"), 2), &[(0, 2), (3, 1)]), "do not reach");
    assert_rejected(wins(marking(row(), 3, 4), &both), "d1 is marked");
    assert_rejected(wins(marking(row(), 0, 2), &both), "do not reach");
    assert_eq!(wins(stuck("XXOOX", 2), &[(0, 2)]), Ok(()));
    assert_rejected(wins(stuck("XXOOX", 3), &[(0, 2)]), "do not reach");
    assert_rejected(wins(stuck("XXOOX", 3).with_max_jumps(Some(0)), &[]), "do not reach");
}

#[test]
fn all_games_must_lose() {
    for lost in [sweeping(row(), 3), marking(row(), 3, 4), stuck("XXOXO", 2)] {
        assert_eq!(check(lost, End::Games), Ok(()));
    }
    for won in [sweeping(row(), 2), marking(row(), 0, 4), stuck("XXOXO", 1), stuck("XOX", 2)] {
        assert_rejected(check(won, End::Games), "some game wins");
    }
    assert_rejected(check_question(&any_of(row(), 2), End::Games), "fixed start");
}

#[test]
fn sweeps_must_list_the_positions_before_them_and_no_others() {
    let lost = || sweeping(ending(board("XOXXO"), "OOOOX"), 2);
    assert_eq!(check(lost(), by_sweeps(&[&[0, 1, 3]])), Ok(()));
    assert_rejected(check(lost(), by_sweeps(&[])), "no case covers");
    assert_rejected(check(lost(), by_sweeps(&[&[3, 1, 0]])), "no case covers");
    assert_rejected(check(lost(), by_sweeps(&[&[0, 1, 3], &[2, 3]])), "no position before");
    assert_rejected(check(sweeping(row(), 2), by_sweeps(&[&[0, 1, 3]])), "some game wins");
    assert_rejected(check(row(), by_sweeps(&[])), "no final sweep");
    assert_rejected(check(sweeping(board("XXOXO"), 2), by_sweeps(&[])), "one goal position");
}

#[test]
fn a_sweep_that_has_begun_is_not_asked_for_twice() {
    let rest = sweeping(row(), 2).after(&game(&[(0, 2)])).unwrap();
    assert_rejected(check(rest.clone(), End::Counting), "allow a solution");
    assert_rejected(check(rest, by_sweeps(&[])), "no case covers");
    assert_eq!(check(sweeping(row(), 3), End::Counting), Ok(()));
}

#[test]
fn no_older_rule_forgets_the_order_or_the_marks() {
    let (first, lost) = (game(&[(0, 2)])[0], || marking(row(), 3, 4));
    let branch = |given, end: End| Branch { given, loss: end.into() };
    let reordered = [Condition::Opening(vec![first]), Condition::Postponed(first)];
    let reordered = End::Cases(reordered.map(|given| branch(given, End::Games)).into());
    assert_rejected(check(lost(), reordered), "forbids rearranging");
    let same = End::Known(Isometry { axes: vec![at(1, 0), at(0, 1)], shift: at(0, 0) });
    let twice = [End::Games, same].map(|end| branch(Condition::Opening(vec![first]), end));
    assert_rejected(check(lost(), End::Cases(twice.into())), "no earlier case");
    assert_rejected(check(lost(), End::Relaxed(Box::new(End::Games.into()))), "some game wins");
    let islands = [0, 4].map(|x| Island { window: cells(&[x]), keeps: 1, loss: None });
    assert_rejected(check(stuck("XOOOX", 2), End::Islands(islands.into())), "may still");
}

#[test]
fn an_optimum_needs_its_game_and_the_refutation_of_one_more() {
    let claiming = |problem: Problem, claim, jumps: &[_]| {
        let (claim, loss) = (Statement::Claim(claim), Some(End::Games.into()));
        verify(&Certificate::new(problem.into(), claim, vec![game(jumps)], loss))
    };
    let (two_ways, both) = (|| board("OXXOX"), [(0, 2), (2, 4)]);
    assert_eq!(claiming(two_ways(), Claim::Most(2), &[(2, 0)]), Ok(()));
    assert_rejected(claiming(two_ways(), Claim::Most(1), &[(2, 0)]), "some game wins");
    assert_rejected(claiming(two_ways(), Claim::Most(2), &[(1, 3)]), "do not reach");
    assert_eq!(claiming(row(), Claim::Sweep(2), &both), Ok(()));
    assert_rejected(claiming(row(), Claim::Sweep(1), &both), "some game wins");
    assert_rejected(claiming(row(), Claim::Sweep(3), &both), "do not reach");
    assert_rejected(claiming(leaving(row(), 2), Claim::Sweep(1), &both[..1]), "needs a goal");
}
