//! Stuck goals, final sweeps and marked pegs, against brute force.

use std::sync::Arc;

use super::*;
use crate::game::Mark;
use crate::study::analyze::{self, Measure};
use crate::study::design::{DesignOptions, design};
use crate::study::split::{Part, split};
use crate::testing::special::{longest_sweep, most, problems, solutions};

#[test]
fn every_engine_keeps_to_the_rules() {
    let engines = [Engine::Auto, Engine::Sat, Engine::Search].into_iter();
    let all = engines.cartesian_product([true, false]);
    let all =
        all.map(|(engine, invariants)| Settings { engine, invariants, ..Settings::default() });
    let mut verdicts = Vec::new();
    for (problem, settings) in problems(0..90).cartesian_product(all.collect_vec()) {
        verdicts.push(answer(&problem, &settings).verdict());
        assert_eq!(verdicts.last(), Some(&truth(&problem)), "{settings:?} {problem:?}");
    }
    let wins = verdicts.iter().filter(|&&it| it == Verdict::Winnable).count();
    assert!(wins > 500 && verdicts.len() - wins > 500, "{wins} of {}", verdicts.len());
}

#[test]
fn each_encoding_is_right_or_refuses() {
    let encodings = [Encoding::Sequential, Encoding::Parallel, Encoding::Event, Encoding::Move];
    for (problem, encoding) in problems(0..40).cartesian_product(encodings) {
        let settings = by_sat(encoding, Solver::default(), encoding == Encoding::Event);
        match prove(problem.clone().into(), &settings, true, &Job::default()) {
            Ok(answer) => assert_eq!(answer.verdict(), truth(&problem), "{encoding} {problem:?}"),
            Err(refusal) => assert!(
                encoding != Encoding::Sequential && refusal.to_string().contains("sequential"),
                "{refusal}"
            ),
        }
    }
}

#[test]
fn each_analysis_keeps_to_the_rules() {
    let (settings, job) = (Settings::default(), Job::default());
    for problem in problems(0..50).map(Arc::new) {
        let best = |measure| {
            analyze::optimum(measure, &problem, &settings, &job)
                .map(|it| (it.best, it.certificate.is_ok()))
        };
        assert_eq!(best(Measure::Most), Ok((most(&problem), true)), "{problem:?}");
        match problem.goal() {
            Goal::Stuck(_) => assert!(matches!(best(Measure::Sweep), Err(Error::Input(_)))),
            _ => {
                assert_eq!(best(Measure::Sweep), Ok((longest_sweep(&problem), true)), "{problem:?}")
            }
        }
        let games = solutions(&problem);
        assert_eq!(analyze::count(&problem, &job), Ok(games.len().into()), "{problem:?}");
        let first = games.iter().filter_map(|game| game.first().copied()).sorted().dedup();
        let hints = analyze::hints(&problem, &settings, &job).unwrap();
        assert_eq!(
            (hints.found, hints.certificate.is_ok()),
            (first.collect(), true),
            "{problem:?}"
        );
        let within = |moves| is_winnable(&Problem::clone(&problem).with_max_moves(Some(moves)));
        let shortest = analyze::shortest(&problem, &settings, &job).unwrap();
        assert_eq!(shortest.moves(), (0..7).find(|&moves| within(moves)), "{problem:?}");
        let ends_on = |&cell: &_| {
            is_winnable(&Problem::clone(&problem).with_goal(Goal::Exactly(vec![cell])).unwrap())
        };
        let singles = reachable(&problem).into_iter().filter(|pegs| pegs.len() == 1).flatten();
        let finishes = analyze::finishes(&problem, &settings, &job).unwrap().found;
        assert_eq!(finishes, singles.filter(ends_on).collect_vec(), "{problem:?}");
        assert!(analyze::fewest(&problem, &settings, &job).unwrap().certificate.is_ok());
    }
}

#[test]
fn some_part_of_a_split_is_won_exactly_if_the_whole_is() {
    let (settings, job) = (Settings::default(), Job::default());
    for problem in problems(0..30).chain(bounded_problems(0..60)) {
        let parts = split(&Part::whole(problem.clone()), 4, &job).unwrap();
        let verdicts =
            parts.iter().map(|part| part.prove(&settings, true, &job).unwrap().verdict());
        assert_eq!(verdicts.collect_vec().contains(&Verdict::Winnable), is_winnable(&problem));
    }
}

#[test]
fn a_design_is_found_exactly_where_one_keeps_to_the_rules() {
    let region = || board("XXXX/XXXX");
    let regions = [
        region().with_goal(Goal::Stuck(4)),
        region().with_final_sweep(2),
        Ok(region().with_max_moves(Some(1))),
        Ok(region().with_max_moves(Some(2))),
        region().with_marked(vec![Mark::new(at(3, 0), at(1, 0))]),
        region().with_marked(vec![Mark::new(at(3, 0), at(2, 0))]),
    ];
    for (region, pegs) in regions.map(Result::unwrap).iter().cartesian_product(2..=6) {
        let starts = region.pegs().iter().copied().combinations(pegs);
        let mut starts =
            starts.filter_map(|pegs| region.with_pegs(pegs).ok()?.with_rules_of(region).ok());
        let wanted = DesignOptions { count: 2, ..DesignOptions::new(pegs) };
        let designs =
            design(&region.clone().into(), &wanted, &Settings::default(), &Job::default());
        let puzzles = designs.unwrap().puzzles;
        assert_eq!(!puzzles.is_empty(), starts.any(|it| is_winnable(&it)), "{pegs} {region:?}");
        for problem in puzzles.iter().map(|it| it.certificate.problem()) {
            assert!(is_winnable(problem) && problem.marked() == region.marked());
            assert_eq!(
                (problem.goal(), problem.final_sweep(), problem.max_moves()),
                (region.goal(), region.final_sweep(), region.max_moves())
            );
        }
    }
}
