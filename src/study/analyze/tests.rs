//! The five questions against brute force.

use itertools::Itertools;

use super::*;
use crate::notation::moves;
use crate::prover::{Engine, Settings};
use crate::testing::*;

fn problems() -> impl Iterator<Item = Arc<Problem>> {
    let symmetric =
        ["OXXO/XXXX/OXXO", "XXXX/XOOX/XXXX", "OOXOO/OXXXO/XXOXX/OXXXO/OOXOO"].map(board);
    let with_goals = symmetric
        .into_iter()
        .flat_map(|problem| [leaving(problem.clone(), 2), leaving(problem.clone(), 4), problem]);
    (0..300).map(|seed| random_problem(seed, true)).chain(with_goals).map(Arc::new)
}

fn engines() -> [Settings; 2] {
    [Engine::Auto, Engine::Sat].map(|engine| Settings { engine, ..Settings::default() })
}

#[test]
fn finishes_are_the_single_pegs_that_can_be_reached() {
    for (problem, settings) in problems().cartesian_product(engines()) {
        let survey = finishes(&problem, &settings, &Job::default()).unwrap();
        let expected =
            reachable(&problem).into_iter().filter(|pegs| pegs.len() == 1).flatten().collect_vec();
        assert_eq!((survey.found, survey.certificate.is_ok()), (expected, true), "{problem:?}");
    }
}

#[test]
fn fewest_is_the_smallest_position_that_can_be_reached() {
    let parted = (0..150).map(parted_problem).map(Arc::new);
    for (problem, settings) in problems().chain(parted).cartesian_product(engines()) {
        let best = fewest(&problem, &settings, &Job::default()).unwrap();
        let expected = reachable(&problem).iter().map(Pegs::len).min();
        assert_eq!((Some(best.pegs), best.certificate.is_ok()), (expected, true), "{problem:?}");
    }
}

#[test]
fn hints_are_the_jumps_after_which_the_goal_can_be_met() {
    for (problem, settings) in problems().cartesian_product(engines()) {
        let survey = hints(&problem, &settings, &Job::default()).unwrap();
        let wins = |next: &Pegs| {
            reachable_from(&problem, next.clone()).iter().any(|end| meets_goal(&problem, end))
        };
        let expected =
            successors(&problem, &start(&problem)).into_iter().filter(|(_, next)| wins(next));
        let expected = expected.map(|(jump, _)| jump).sorted().collect_vec();
        assert_eq!((survey.found, survey.certificate.is_ok()), (expected, true), "{problem:?}");
    }
}

#[test]
fn count_and_shortest_match_a_census_of_all_games() {
    for problem in problems() {
        let (solutions, fewest_moves) = census(&problem);
        assert_eq!(count(&problem, &Job::default()), Ok(solutions.into()), "{problem:?}");
        let game = shortest(&problem, &Job::default()).unwrap();
        assert_eq!(game.map(|jumps| moves(&jumps).len()), fewest_moves, "{problem:?}");
    }
}

#[test]
fn a_count_can_pass_128_bits() {
    // Two chains with one way through each: the games are the ways to interleave them.
    let chain = format!("XX{}O", "OX".repeat(69));
    let problem = Arc::new(ending(
        board(&format!("{chain}//{chain}")),
        &format!("{0}X//{0}X", "O".repeat(140)),
    ));
    let factorial = |n: u32| (1..=n).map(BigUint::from).product::<BigUint>();
    assert_eq!(count(&problem, &Job::default()), Ok(factorial(140) / factorial(70).pow(2)));
}

#[test]
fn an_answer_cut_short_has_no_certificate_and_lists_what_is_open() {
    let (problem, expired) =
        (Arc::new(board("OXXO")), Job::new(Some(std::time::Duration::ZERO), None, None));
    let survey = hints(&problem, &Settings::default(), &expired).unwrap();
    assert_eq!(
        (survey.certificate.err(), survey.undecided),
        (Some(Stop::Time), Some(vec![hop(1, 3), hop(2, 0)]))
    );
    assert!(finishes(&problem, &Settings::default(), &expired).unwrap().certificate.is_err());
    assert!(fewest(&problem, &Settings::default(), &expired).unwrap().certificate.is_err());
}
