//! Every engine, encoding and solver against brute force, and the checker against forgeries.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::certificate::Verdict;
use crate::error::{Error, Stop};
use crate::game::{Goal, Lattice, Position, Problem, Question};
use crate::job::Job;
use crate::solver::Solver;
use crate::solver::outside::dimacs::Encoding;
use crate::testing::*;

mod forgery;
mod islands;
mod moves;
mod parts;
mod special;
mod table;

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn answer(problem: &Problem, settings: &Settings) -> Answer {
    prove(problem.clone().into(), settings, true, &Job::new(None, None, Some(2))).unwrap()
}

fn truth(problem: &Problem) -> Verdict {
    if is_winnable(problem) { Verdict::Winnable } else { Verdict::Unwinnable }
}

fn by_sat(encoding: Encoding, solver: Solver, invariants: bool) -> Settings {
    Settings {
        engine: Engine::Sat,
        solver,
        invariants,
        encoding: Some(encoding),
        ..Settings::default()
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn auto_and_search_agree_with_brute_force(seed: u64) {
        let problem = any_problem(seed);
        for (engine, invariants) in [Engine::Auto, Engine::Search].into_iter().cartesian_product([true, false]) {
            let answer = answer(&problem, &Settings { engine, invariants, ..Settings::default() });
            prop_assert_eq!(answer.verdict(), truth(&problem), "{:?}", problem);
        }
    }

    #[test]
    fn every_encoding_with_every_solver_agrees_with_brute_force(seed: u64, invariants: bool) {
        let problem = any_problem(seed);
        for &solver in Solver::available() {
            for encoding in [Encoding::Sequential, Encoding::Parallel, Encoding::Event] {
                // Without pagodas nothing keeps the histories short.
                let invariants = invariants || encoding == Encoding::Event && problem.pegs().len() > 5;
                let answer = answer(&problem, &by_sat(encoding, solver, invariants));
                prop_assert_eq!(answer.verdict(), truth(&problem), "{:?} {} {:?}", encoding, solver, problem);
                prop_assert!(invariants || answer.decided_by() == Some(Method::Sat));
            }
            // On a loss a sweep goes on until it has a round for every jump, which is slow.
            if is_winnable(&problem) || problem.pegs().len() < 5 {
                let swept = answer(&problem, &by_sat(Encoding::Sweep, solver, false)).verdict();
                prop_assert_eq!(swept, if is_winnable(&problem) { Verdict::Winnable } else { Verdict::Unknown });
            }
        }
    }

    #[test]
    fn a_solution_stops_when_the_goal_is_first_met(seed: u64) {
        let problem = any_problem(seed);
        let answer = answer(&problem, &Settings { engine: Engine::Sat, ..Settings::default() });
        for played in 0..answer.jumps().map_or(0, <[_]>::len) {
            prop_assert!(!Position::after(&problem, &answer.jumps().unwrap()[..played]).unwrap().meets_goal());
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_position_built_by_unjumping_is_never_refuted(seed: u64, pegs in 2..18_usize, triangular: bool) {
        let lattice = if triangular { Lattice::Triangular } else { Lattice::Square };
        let problem = unjumped(lattice, pegs, seed).with_goal(Goal::Exactly(vec![at(0, 0)])).unwrap();
        for engine in [Engine::Auto, Engine::Sat, Engine::Search] {
            prop_assert_eq!(answer(&problem, &Settings { engine, ..Settings::default() }).verdict(), Verdict::Winnable);
        }
    }
}

#[test]
fn every_engine_decides_where_there_are_no_threads() {
    let lost = serde_json::from_str(include_str!("../../../tests/fixtures/lost.json")).unwrap();
    let known =
        [(lost, Verdict::Unwinnable), (unjumped(Lattice::Square, 30, 5), Verdict::Winnable)];
    let small = (0..60).map(any_problem).map(|problem| (truth(&problem), problem));
    for (problem, verdict) in known.into_iter().chain(small.map(|(truth, it)| (it, truth))) {
        for engine in [Engine::Auto, Engine::Sat, Engine::Search] {
            let settings = Settings { engine, ..Settings::default() };
            let answer = prove(problem.clone().into(), &settings, true, &Job::without_threads());
            assert_eq!(answer.unwrap().verdict(), verdict, "{engine:?} {problem:?}");
        }
    }
}

#[test]
fn one_thread_and_one_seed_give_one_answer() {
    let problem = std::sync::Arc::new(unjumped(Lattice::Square, 34, 5));
    for engine in [Engine::Auto, Engine::Sat] {
        let settings = Settings { engine, seed: 3, ..Settings::default() };
        let run = |_| {
            prove(problem.clone(), &settings, true, &Job::new(None, None, Some(1)))
                .unwrap()
                .jumps()
                .unwrap()
                .to_vec()
        };
        assert!((0..3).map(run).all_equal());
    }
}

#[test]
fn a_win_that_the_colouring_refutes_is_a_disagreement_with_both_sides_shown() {
    let problem = std::sync::Arc::new(board("XXXO"));
    let bogus = crate::Certificate::win(problem.clone(), vec![hop(1, 3)]);
    let outcome =
        conclude(&Question::new(problem), Ok((bogus, Method::Sat)), false, &Job::default());
    assert!(
        matches!(outcome, Err(Error::Disagreement(text)) if text.contains("b1-d1") && text.contains("[1, 1, 1]"))
    );
}

#[test]
fn a_limit_that_runs_out_while_checking_gives_unknown() {
    let problem = std::sync::Arc::new(board("XXO"));
    let found = Ok((crate::Certificate::win(problem.clone(), vec![hop(0, 2)]), Method::Sat));
    let expired = Job::new(Some(std::time::Duration::ZERO), None, None);
    assert_eq!(
        conclude(&Question::new(problem), found, true, &expired).unwrap().stopped_by(),
        Some(&Stop::Time)
    );
}

#[test]
fn an_unknown_answer_still_says_whether_parity_refutes() {
    let expired = Job::new(Some(std::time::Duration::ZERO), None, None);
    let path = |vertices: i32, vacant| graph((1..vertices).map(|at| (at - 1, at)), &[vacant]);
    let report = |answer: Answer| (answer.verdict(), answer.colouring_refutes());
    for (problem, refutes) in [(path(5, 2), true), (path(4, 1), false)] {
        assert_eq!(answer(&problem, &Settings::default()).colouring_refutes(), refutes);
        let late = prove(problem.into(), &Settings::default(), true, &expired).unwrap();
        assert_eq!(report(late), (Verdict::Unknown, refutes));
    }
    // This board is too large for another try, but its proof was found before the time ran out.
    let large = path(1_502, 2);
    // In a race, a search might come before parity.
    let by_parity =
        Settings { named: Some(Roster::of(&["window"]).unwrap()), ..Settings::default() };
    let found = answer(&large, &by_parity).result.unwrap();
    let unchecked = conclude(&Question::new(large), Ok(found), true, &expired).unwrap();
    assert_eq!(report(unchecked), (Verdict::Unknown, true));
}

#[test]
fn search_works_past_64_and_past_128_cells() {
    for (padding, is_lost) in [70, 140, 300, 1100].into_iter().cartesian_product([true, false]) {
        // Pegs that never move make the board wide without making the game longer.
        let idle = "X  ".repeat(padding);
        let goal = leaving(
            board(&format!("{idle}{}", if is_lost { "XOXXOOX" } else { "XOXXOXO" })),
            padding + 1 + usize::from(!is_lost),
        );
        let settings =
            Settings { engine: Engine::Search, invariants: false, ..Settings::default() };
        assert_eq!(answer(&goal, &settings).verdict(), truth(&goal));
    }
}
