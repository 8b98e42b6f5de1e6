//! The front alone, on every kind of shape and goal.

use super::*;
use crate::game::{Condition, Goal, Lattice, Position, Problem};
use crate::testing::*;

fn game(question: &Question, attempts: usize) -> Option<Vec<Jump>> {
    hunt(question, attempts, 0, &Record::default(), &Job::default()).unwrap()
}

fn wins(problem: Problem) -> bool {
    let jumps = game(&Question::new(problem.clone()), 12);
    jumps.is_some_and(|jumps| Position::after(&problem, &jumps).unwrap().meets_goal())
}

fn cells(dimensions: usize, side: i32, mut contains: impl FnMut(&[i32]) -> bool) -> Vec<Cell> {
    let all = (0..dimensions).map(|_| 0..side).multi_cartesian_product();
    all.filter(|at| contains(at)).map(|at| Cell::new(&at).unwrap()).collect()
}

#[test]
fn clouds_frames_and_balls_come_down_to_two_pegs() {
    let mut dice = Rng::with_seed(1);
    let cloud = cells(2, 40, |_| dice.f32() < 0.75);
    let frame = cells(2, 40, |at| at.iter().any(|&x| !(2..38).contains(&x)));
    let disc = cells(2, 41, |at| at.iter().map(|x| (x - 20).pow(2)).sum::<i32>() <= 400);
    let ball = cells(3, 11, |at| at.iter().map(|x| (x - 5).pow(2)).sum::<i32>() <= 25);
    for pegs in [cloud, frame, disc, ball] {
        assert!(wins(leaving(Problem::new(Lattice::Square, None, pegs).unwrap(), 2)));
    }
}

#[test]
fn unjumped_positions_end_where_they_began() {
    for lattice in [Lattice::Square, Lattice::Triangular] {
        let problem = unjumped(lattice, 300, 1);
        assert!(wins(problem.with_goal(Goal::Exactly(vec![at(0, 0)])).unwrap()));
    }
}

#[test]
fn a_full_board_is_tunnelled_from_its_vacancy() {
    let (holes, vacancy) = (cells(2, 30, |_| true), at(13, 17));
    let pegs = holes.iter().copied().filter(|&hole| hole != vacancy).collect();
    let problem = Problem::new(Lattice::Square, Some(holes), pegs).unwrap();
    assert!(wins(problem.with_goal(Goal::Exactly(vec![vacancy])).unwrap()));
}

#[test]
fn a_stranded_peg_is_left_behind_where_the_goal_allows_and_recorded_where_not() {
    let pegs = [cells(2, 10, |_| true), vec![at(14, 12)]].concat();
    let problem = Problem::new(Lattice::Square, None, pegs).unwrap();
    assert!(wins(leaving(problem.clone(), 3)));
    let record = Record::default();
    assert_eq!(hunt(&Question::new(problem.clone()), 2, 0, &record, &Job::default()), Ok(None));
    assert!(Position::after(&problem, &record.take()).unwrap().peg_count() <= 5);
}

#[test]
fn conditions_on_the_first_jump_and_the_last_peg_are_met() {
    let problem = Problem::new(Lattice::Square, None, cells(2, 10, |_| true)).unwrap();
    let whole = Question::new(problem.clone());
    let openings = whole.first_jumps()[..2].to_vec();
    let first = game(&whole.given(&Condition::Opening(openings.clone())).unwrap(), 12).unwrap();
    assert!(openings.contains(&first[0]));
    let finish = first[first.len() - 1].to;
    let second = game(&Question::finishing_elsewhere(&problem, &[finish]).unwrap(), 12).unwrap();
    assert_ne!(second[second.len() - 1].to, finish);
}

#[test]
fn small_problems_get_legal_games_and_most_wins_are_found() {
    let mut found = 0;
    for problem in (0..1_500).map(|seed| random_problem(seed, true)) {
        let (question, record) = (Question::new(problem.clone()), Record::default());
        let jumps = hunt(&question, 2, 0, &record, &Job::default()).unwrap();
        assert!(Position::after(&problem, &record.take()).is_ok(), "{problem:?}");
        assert!(jumps.is_none() || is_winnable(&problem), "{problem:?}");
        found += usize::from(jumps.is_some());
    }
    assert!(found > 400, "{found}");
}
