//! Cases at both ends alone, against brute force and on boards that it cannot reach.

use super::*;
use crate::finder::pagoda::counts::{self, Counted, Counter};
use crate::finder::search;
use crate::finder::tests::*;
use crate::game::Problem;
use crate::job::Pursuit;
use crate::notation::named_board;
use crate::testing::*;

#[test]
fn every_way_to_descend_agrees_with_brute_force() {
    let (job, mut rules) = (Job::new(None, None, Some(1)), Vec::new());
    let problems =
        (0..1_500).map(crowded_problem).chain((0..1_500).map(|seed| random_problem(seed, false)));
    for problem in problems {
        let (draft, is_won) = (draft(&problem), is_winnable(&problem));
        let mut outcomes = vec![narrow(&draft, 0, &job, &search::decide).unwrap().unwrap()];
        outcomes.extend(decide(&draft, 0, &job).unwrap());
        outcomes.extend(refute(&draft, 0, &job).unwrap());
        shorten(&draft, 0, &job, |loss| outcomes.push(Outcome::Loss(loss))).unwrap();
        for used in outcomes.into_iter().map(|outcome| checked(&draft, outcome)) {
            assert_eq!(used.is_empty(), is_won, "{problem:?}");
            rules.extend(used);
        }
    }
    let uses = rules.into_iter().counts();
    for rule in ["Cases", "Closings", "Known", "Counts"] {
        assert!(uses.get(rule).is_some_and(|&count| count > 50), "{uses:?}");
    }
}

#[test]
fn counts_refute_no_win_whatever_the_goal() {
    let mut trees = 0;
    for problem in (0..3_000).map(|seed| random_problem(seed, true)) {
        let draft = draft(&problem);
        let mut counter =
            Counter::new(&draft.instance, &mut fastrand::Rng::with_seed(0), &Job::default())
                .unwrap();
        if let Counted::Refuted(tree) = counter.settle(200, &Job::default()).unwrap()
            && let Some(end) = counts::certified(&draft.instance, &tree, true).unwrap()
        {
            checked(&draft, Outcome::Loss(draft.close(end)));
            assert!(!is_winnable(&problem), "{problem:?}");
            trees += usize::from(tree.len() > 1);
        }
    }
    assert!(trees > 10, "{trees}");
}

fn diamond(vacancy: (i32, i32), finish: (i32, i32)) -> Draft {
    let (lattice, holes) = named_board("diamond41").unwrap();
    let pegs = holes.iter().copied().filter(|&hole| hole != at(vacancy.0, vacancy.1)).collect();
    let problem = Problem::new(lattice, Some(holes), pegs);
    let goal = crate::game::Goal::Exactly(vec![at(finish.0, finish.1)]);
    draft(&problem.unwrap().with_goal(goal).unwrap())
}

#[test]
fn a_loss_on_the_diamond_needs_three_pagodas_at_most() {
    let (draft, mut shortest) = (diamond((4, 0), (1, 5)), None);
    shorten(&draft, 0, &Job::default(), |loss| shortest = Some(loss)).unwrap();
    let rules = checked(&draft, Outcome::Loss(shortest.unwrap())).into_iter().counts();
    assert!(rules["Pagoda"] <= 3 && !rules.contains_key("Counts"), "{rules:?}");
}

#[test]
fn the_hardest_loss_and_win_of_the_diamond_are_decided() {
    for (finish, is_won) in [((5, 7), false), ((5, 1), true)] {
        let draft = diamond((3, 1), finish);
        let outcome = decide(&draft, 0, &Job::default()).unwrap().unwrap();
        assert_eq!(checked(&draft, outcome).is_empty(), is_won);
    }
}

#[test]
fn the_forced_jumps_are_worked_out_once() {
    let (draft, job) = (diamond((3, 1), (5, 1)), Job::default());
    let programs = || {
        job.attempt("ends", Pursuit::Weights, |job| narrow(&draft, 0, job, &|_, _| Ok(None)))
            .unwrap();
        job.statistics()[0].counts["programs"]
    };
    assert_eq!(programs(), programs());
}

#[test]
fn no_mirror_is_used_that_a_certificate_cannot_hold() {
    let mirrors = |x: i32| {
        let row = (x - 2..=x).map(|x| at(x, 0)).collect_vec();
        let problem = Problem::new(Default::default(), Some(row.clone()), row[..2].to_vec());
        pair::Mirror::all(&draft(&problem.unwrap())).len()
    };
    assert_eq!([mirrors(50), mirrors(999_999_999)], [4, 2]);
}
