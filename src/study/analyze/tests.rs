//! Each question against brute force.

use itertools::Itertools;

use super::*;
use crate::game::{Cell, Goal};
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
    let crowded = (0..30).map(crowded_problem).chain((0..30).map(scattered_problem));
    for problem in problems().chain((0..200).map(uncoloured_problem).chain(crowded).map(Arc::new)) {
        let (solutions, fewest_moves) = census(&problem);
        assert_eq!(count(&problem, &Job::default()), Ok(solutions.into()), "{problem:?}");
        let found = shortest(&problem, &Settings::default(), &Job::default()).unwrap();
        assert_eq!(found.certificate.verify(&Job::default(), None), Ok(()));
        assert_eq!((found.moves(), found.stop), (fewest_moves, None), "{problem:?}");
    }
}

#[test]
fn each_engine_finds_the_shortest_whatever_the_bound_of_the_problem() {
    for (problem, engine) in
        bounded_problems(0..40).cartesian_product([Engine::Sat, Engine::Search])
    {
        let (problem, settings) = (Arc::new(problem), Settings { engine, ..Settings::default() });
        let found = shortest(&problem, &settings, &Job::default()).unwrap();
        assert_eq!(found.certificate.verify(&Job::default(), None), Ok(()));
        assert_eq!((found.moves(), found.at_least()), (census(&problem).1, census(&problem).1));
    }
}

#[test]
fn surveys_keep_to_a_bound_on_moves() {
    let (settings, job) = (Settings::default(), Job::default());
    for problem in bounded_problems(0..60).map(Arc::new) {
        let aiming = |goal| is_winnable(&Problem::clone(&problem).with_goal(goal).unwrap());
        let mut first = problem.legal_jumps();
        first.retain(|&jump| is_winnable(&problem.after(&[jump]).unwrap()));
        assert_eq!(hints(&problem, &settings, &job).unwrap().found, first, "{problem:?}");
        let singles = reachable(&problem).into_iter().filter(|pegs| pegs.len() == 1).flatten();
        let singles = singles.filter(|&cell| aiming(Goal::Exactly(vec![cell]))).collect_vec();
        assert_eq!(finishes(&problem, &settings, &job).unwrap().found, singles, "{problem:?}");
        let least = (1..).find(|&pegs| aiming(Goal::AtMost(pegs)));
        assert_eq!(Some(fewest(&problem, &settings, &job).unwrap().pegs), least, "{problem:?}");
    }
}

/// Every solution from `pegs` on, and the chance of playing one.
fn solutions(problem: &Problem, pegs: &Pegs) -> (Vec<Vec<Jump>>, f64) {
    if meets_goal(problem, pegs) {
        return (vec![Vec::new()], 1.0);
    }
    let (next, mut games, mut chance) = (successors(problem, pegs), Vec::new(), 0.0);
    for (jump, pegs) in &next {
        let (rests, later) = solutions(problem, pegs);
        games.extend(rests.iter().map(|rest| [&[*jump], rest.as_slice()].concat()));
        chance += later / next.len() as f64;
    }
    (games, chance)
}

/// Exchanges keep exactly the order of the jumps on each cell.
fn histories(game: &[Jump]) -> Vec<(Cell, Jump)> {
    let touches = game.iter().flat_map(|&jump| jump.cells().map(|cell| (cell, jump)));
    touches.sorted_by_key(|(cell, _)| *cell).collect()
}

#[test]
fn difficulty_matches_a_list_of_all_solutions() {
    let covers = ["OOOO/XOOO", "OXOO/OOOO/OOOX", "XOOX", "OOOX/OXOO/XOOO"]
        .map(|goal| covering(board("OXXO/OXXX/OXXO"), goal));
    let symmetric = [1, 2, 4].map(|pegs| leaving(board("OXXO/XXXX/OXXO"), pegs));
    for problem in (0..600).map(any_problem).chain(covers).chain(symmetric).map(Arc::new) {
        let (games, chance) = solutions(&problem, &start(&problem));
        let distinct = games.iter().map(|game| histories(game)).unique().count();
        for most in [2, usize::MAX] {
            let rated = difficulty(&problem, Some(most), &Job::default()).unwrap();
            assert_eq!(rated.distinct, distinct.into(), "{problem:?}");
            assert!((rated.chance - chance).abs() < 1e-12, "{problem:?}");
            let listed = rated.listed.unwrap();
            assert_eq!(listed.len(), distinct.min(most), "{problem:?}");
            assert!(listed.iter().all(|game| games.contains(game)), "{problem:?}");
            assert!(listed.iter().map(|game| histories(game)).all_unique(), "{problem:?}");
        }
    }
}

#[test]
fn distinct_solutions_can_pass_64_bits() {
    // A chain of stations, from each of which the one moving peg has two ways to the next.
    const STATIONS: i32 = 70;
    let station = |number: i32| {
        let [here, left, right, next] = [0, 1, 2, 4].map(|at| vertex(4 * number + at));
        let aside = vertex(4 * number + 3);
        [[here, left, aside], [aside, right, next], [here, right, aside], [aside, left, next]]
    };
    let holes = (0..=4 * STATIONS).map(vertex).collect_vec();
    let pegs = (0..4 * STATIONS).filter(|&at| at == 0 || matches!(at % 4, 1 | 2)).map(vertex);
    let lines = (0..STATIONS).flat_map(station).collect_vec();
    let problem = Problem::on_lines(holes, &lines, pegs.collect()).unwrap();
    let problem = Arc::new(problem.with_goal(Goal::Exactly(vec![vertex(4 * STATIONS)])).unwrap());
    let rated = difficulty(&problem, Some(3), &Job::default()).unwrap();
    assert_eq!((rated.distinct, rated.listed.unwrap().len()), (BigUint::from(1_u8) << STATIONS, 3));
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
    let cut_short = shortest(&problem, &Settings::default(), &expired).unwrap();
    assert_eq!(
        (cut_short.at_least(), cut_short.moves(), cut_short.stop),
        (Some(0), None, Some(Stop::Time))
    );
}
