//! Merging trees alone, against brute force.

use super::*;
use crate::finder::tests;
use crate::game::{Goal, Lattice, Problem, Question};
use crate::testing::*;

/// Whether the outcome, which must stand up to checking, is a win.
fn checked(
    problem: &Problem,
    find: impl Fn(&Draft, &Job) -> Result<Option<Outcome>>,
) -> Option<bool> {
    let (question, job) = (Question::new(problem.clone()), Job::new(None, None, Some(2)));
    let draft = Draft::new(&question, &job).unwrap();
    find(&draft, &job).unwrap().map(|outcome| tests::checked(&draft, outcome).is_empty())
}

fn by_trees(problem: &Problem) -> Option<bool> {
    checked(problem, |draft, job| decide(draft, 0, job))
}

#[test]
fn trees_agree_with_brute_force_on_every_lattice_and_goal() {
    let mut decided = [0, 0];
    for problem in
        (0..3_000).map(|seed| random_problem(seed, true)).chain((0..1_000).map(scattered_problem))
    {
        if let Some(is_won) = by_trees(&problem) {
            assert_eq!(is_won, is_winnable(&problem), "{problem:?}");
            decided[usize::from(is_won)] += 1;
        }
    }
    assert!(decided[0] > 1_500 && decided[1] > 1_000, "{decided:?}");
}

#[test]
fn pegs_with_a_price_in_place_of_a_name_never_hide_a_win() {
    let mut losses = 0;
    for (problem, named) in (0..1_000).map(scattered_problem).cartesian_product([2, 5]) {
        let locally = |draft: &Draft, job: &Job| {
            let (named, prices) =
                around(draft, draft.instance.geometry.unwrap(), loneliest(draft, job)?[0], named);
            Marking::new(draft, &named, prices, job)?.refute(
                usize::MAX,
                &mut Rng::with_seed(0),
                job,
            )
        };
        if checked(&problem, locally).is_some() {
            assert!(!is_winnable(&problem), "{problem:?}");
            losses += 1;
        }
    }
    assert!(losses > 300, "{losses}");
}

#[test]
fn a_local_cause_is_found_among_hundreds_of_pegs() {
    // The two outer pegs both need the one peg that can come between them and the block.
    let block = (0..16).cartesian_product(0..16).map(|(x, y)| at(x, y));
    let outliers = [at(21, 7), at(22, 7), at(24, 7), at(20, 8), at(23, 9)];
    let problem = Problem::new(Lattice::Square, None, block.chain(outliers).collect()).unwrap();
    assert_eq!(by_trees(&problem), Some(false));
}

#[test]
fn a_full_tree_is_ordered_into_a_win() {
    for seed in 0..20 {
        assert_eq!(by_trees(&unjumped(Lattice::Square, 24, seed)), Some(true), "{seed}");
    }
}

#[test]
fn trees_decide_every_goal_of_one_peg_even_where_pegs_block_each_other() {
    let mut blocked = 0;
    let (problems, job) = ((0..20_000).map(|seed| random_problem(seed, true)), Job::default());
    for problem in problems.filter(|it| *it.goal() == Goal::AtMost(1) && it.max_jumps().is_none()) {
        let draft = Draft::new(&Question::new(problem.clone()), &job).unwrap();
        let outcome = decide(&draft, 0, &job).unwrap().unwrap_or_else(|| panic!("{problem:?}"));
        blocked += usize::from(matches!(outcome, Outcome::Loss(loss) if !loss.facts.is_empty()));
    }
    assert!(blocked > 10, "{blocked}");
}
