//! The parts that small problems would not reach through the prover.

use itertools::Itertools;

use super::{Quest, count_regions, decide, first_game};
use crate::certificate::rules::Checker;
use crate::certificate::{End, Loss};
use crate::finder::sat::cubes;
use crate::finder::{Draft, Outcome};
use crate::game::{Goal, Position, Problem, Question};
use crate::job::Job;
use crate::notation::named_board;
use crate::solver::Solver;
use crate::testing::*;

fn draft(problem: &Problem) -> Draft {
    Draft::new(&Question::new(problem.clone()), &Job::default()).unwrap()
}

fn named(name: &str, vacant: &[(i32, i32)]) -> Problem {
    let (lattice, holes) = named_board(name).unwrap();
    let pegs = holes.iter().copied().filter(|&hole| vacant.iter().all(|&(x, y)| hole != at(x, y)));
    Problem::new(lattice, Some(holes.clone()), pegs.collect()).unwrap()
}

fn regions(problem: &Problem) -> usize {
    count_regions(&draft(problem), &Job::default()).unwrap().0
}

#[test]
fn classic_boards_have_their_published_numbers_of_regions() {
    assert_eq!(regions(&named("rectangle:6x6", &[])), 16);
    assert_eq!(regions(&named("rectangle:9x9", &[(4, 4)])), 24);
    assert_eq!(regions(&named("triangle:10", &[])), 18);
}

#[test]
fn regions_never_ask_for_more_moves_than_a_game_takes() {
    let problems = (0..400).map(any_problem).chain((0..40).map(crowded_problem));
    let pairs = problems.filter_map(|it| Some((regions(&it), census(&it).1?))).collect_vec();
    assert!(pairs.iter().all(|(bound, moves)| bound <= moves));
    assert!(pairs.iter().any(|&(bound, moves)| bound == moves && moves > 2));
}

#[test]
fn narrow_walks_find_games_and_prove_bounds_until_the_two_meet() {
    let problem = named("english", &[(2, 0)]).with_goal(Goal::Exactly(vec![at(2, 3)])).unwrap();
    let (draft, job) = (draft(&problem), Job::default());
    let (mut quest, mut best, mut least) = (Quest::new(&draft, true, &job).unwrap(), 32, 0);
    while least < best {
        let findings = quest.widen(best - 1, true, &job).unwrap();
        if let Some(game) = findings.game {
            assert!(draft.question.is_solved_by(&game));
            best = Position::after(&problem, &game).unwrap().moves();
        }
        least = findings.least;
        assert!(least <= 16);
    }
    assert_eq!(best, 16);
    let check = |moves| {
        let question = Question::new(problem.clone().with_max_moves(Some(moves)));
        Checker::new(&job, None).check(&question, &quest.loss())
    };
    assert!(check(15).is_ok() && check(16).is_err());
}

#[test]
fn a_hunt_finds_a_short_game_on_a_large_board() {
    let draft = draft(&named("rectangle:9x9", &[(4, 4)]).with_max_moves(Some(36)));
    let Ok(Some(Outcome::Win(game))) = first_game(&draft, 0, &Job::default()) else { panic!() };
    assert!(draft.question.is_solved_by(&game));
}

#[test]
fn a_hunt_finds_every_game_of_a_small_problem_and_then_ends() {
    for problem in bounded_problems(0..100) {
        let draft = draft(&problem);
        let found = first_game(&draft, 0, &Job::default()).unwrap();
        assert_eq!(found.is_some(), is_winnable(&problem), "{problem:?}");
        assert!(found.is_none_or(
            |it| matches!(it, Outcome::Win(game) if draft.question.is_solved_by(&game))
        ));
    }
}

#[test]
fn a_hard_bound_is_refuted_in_parts() {
    let (draft, job) =
        (draft(&named("triangle:9", &[(2, 4)]).with_max_moves(Some(15))), Job::default());
    let outcome =
        cubes::in_parts(&draft.clone().coloured(&job).unwrap(), Solver::default(), 2, &job);
    let Ok(Some(Outcome::Loss(loss))) = outcome else { panic!("no loss") };
    assert_eq!(loss.children().len(), 2);
    Checker::new(&job, None).check(&draft.question, &loss).unwrap();
}

#[test]
fn guards_are_learnt_for_a_goal_that_names_no_cell() {
    let problem = named("english", &[(3, 3)]).with_goal(Goal::AtMost(2)).unwrap();
    let (draft, job) = (draft(&problem.with_max_moves(Some(12))), Job::default());
    let Some(Outcome::Loss(loss)) = decide(&draft, true, &job).unwrap() else { panic!("no loss") };
    Checker::new(&job, None).check(&draft.question, &loss).unwrap();
    assert!(matches!(loss, Loss { end: End::MoveSearch(search), .. } if !search.guards.is_empty()));
}
