//! Boxes, replayed by the rules of the game.

use itertools::Itertools;

use super::*;
use crate::game::{Cell, Goal, Lattice, Position, Problem, Question};
use crate::job::Job;
use crate::solver::Solver;

fn cells(ranges: impl IntoIterator<Item = std::ops::Range<i32>>) -> Vec<Cell> {
    ranges.into_iter().multi_cartesian_product().map(|at| Cell::new(&at).unwrap()).collect()
}

fn block(sides: &[i32], allowed: usize) -> Problem {
    let pegs = cells(sides.iter().map(|&side| 0..side));
    Problem::new(Lattice::Square, None, pegs).unwrap().with_goal(Goal::AtMost(allowed)).unwrap()
}

fn finder() -> PurgeFinder {
    PurgeFinder { solver: Solver::default(), seed: 0 }
}

/// The number of pegs that the construction leaves, if it has a game.
fn pegs_left(problem: Problem, finder: PurgeFinder) -> Option<usize> {
    let (question, block) = (Question::new(problem.clone()), Block::filled_by(&problem)?);
    let jumps = solve_box(&question, block, finder, &Job::default()).unwrap()?;
    Some(Position::after(&problem, &jumps).unwrap().peg_count())
}

#[test]
fn a_box_reaches_one_peg_or_two_where_three_divides_a_side() {
    let rectangles = (0..2).map(|_| 2..8).multi_cartesian_product();
    let boxes = (0..3).map(|_| 2..6).multi_cartesian_product();
    let others = [vec![5, 1, 7], vec![3, 3, 3, 3], vec![4, 4, 4, 4], vec![2, 4, 5, 2, 4, 2]];
    for sides in rectangles.chain(boxes).chain(others) {
        let fewest = if sides.iter().any(|side| side % 3 == 0) { 2 } else { 1 };
        assert_eq!(pegs_left(block(&sides, fewest), finder()), Some(fewest), "{sides:?}");
    }
}

#[test]
fn every_solver_finds_the_purges() {
    for &solver in Solver::available() {
        assert_eq!(pegs_left(block(&[10, 13], 1), PurgeFinder { solver, seed: 7 }), Some(1));
    }
}

#[test]
fn play_stops_when_the_goal_is_met() {
    assert_eq!(pegs_left(block(&[9, 9], 50).with_max_jumps(Some(31)), finder()), Some(50));
    assert_eq!(pegs_left(block(&[9, 9], 50).with_max_jumps(Some(30)), finder()), None);
    assert_eq!(pegs_left(block(&[2, 2], 9), finder()), Some(4));
}

#[test]
fn a_finite_board_must_leave_room() {
    let on_board = |margin: i32| {
        let holes = cells([-margin..8 + margin, -margin..8 + margin]);
        Problem::new(Lattice::Square, Some(holes), cells([0..8, 0..8])).unwrap()
    };
    assert_eq!(pegs_left(on_board(1), finder()), Some(1));
    assert_eq!(pegs_left(on_board(0), finder()), None);
}

#[test]
fn only_full_boxes_are_taken() {
    let mut pegs = cells([0..5, 0..5]);
    pegs[12] = Cell::new(&[8, 2]).unwrap();
    assert_eq!(pegs_left(Problem::new(Lattice::Square, None, pegs).unwrap(), finder()), None);
    assert_eq!(pegs_left(block(&[1, 7], 4), finder()), None);
}
