//! The parts that small problems would not reach through `analyze`.

use itertools::Itertools;

use super::regions::Regions;
use super::shortest::shortest;
use crate::finder::Draft;
use crate::finder::search::bits::Bits;
use crate::game::{Position, Problem, Question};
use crate::job::Job;
use crate::notation::{named_board, runs};
use crate::testing::*;

fn draft(problem: &Problem) -> Draft {
    Draft::new(&Question::new(problem.clone()), &Job::default()).unwrap()
}

fn moves_left(problem: &Problem) -> usize {
    let instance = draft(problem).instance;
    let regions = Regions::<4>::of(&instance, &Job::default()).unwrap();
    regions.moves_left(&Bits::of(instance.start.required), &Bits::EMPTY)
}

fn unfinished_problems() -> impl Iterator<Item = Problem> {
    let problems = (0..400).map(any_problem).chain((0..40).map(crowded_problem));
    problems.filter(|problem| !Position::start(problem).meets_goal())
}

#[test]
fn the_full_six_by_six_board_has_merson_s_sixteen_regions() {
    let (lattice, holes) = named_board("rectangle:6x6").unwrap();
    assert_eq!(moves_left(&Problem::new(lattice, Some(holes.clone()), holes).unwrap()), 16);
}

#[test]
fn regions_never_ask_for_more_moves_than_a_game_takes() {
    let pairs = unfinished_problems().filter_map(|it| Some((moves_left(&it), census(&it).1?)));
    let pairs = pairs.collect_vec();
    assert!(pairs.iter().all(|(bound, moves)| bound <= moves));
    assert!(pairs.iter().any(|&(bound, moves)| bound == moves && moves > 2));
}

#[test]
fn walks_that_begin_too_narrow_widen_until_the_game_is_shortest() {
    for problem in unfinished_problems() {
        let mut game = None;
        shortest::<4>(&draft(&problem), 1, &mut game, &Job::default()).unwrap();
        assert!(game.iter().all(|game| Question::new(problem.clone()).is_solved_by(game)));
        assert_eq!(game.map(|game| runs(&game).count()), census(&problem).1, "{problem:?}");
    }
}
