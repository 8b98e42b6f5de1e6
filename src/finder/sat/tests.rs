//! The SAT finders alone, on positions of the English board.

use super::complete;
use super::portfolio::Portfolio;
use crate::encode::Complete;
use crate::finder::Outcome;
use crate::finder::tests::*;
use crate::job::Job;
use crate::solver::Solver;

#[test]
fn sweeps_win_with_every_solver() {
    for (&solver, seed) in
        Solver::available().iter().flat_map(|it| (0..3).map(move |seed| (it, seed)))
    {
        let (draft, job) = (draft(&english_win(24, seed).0), Job::default());
        let mut portfolio = Portfolio::new(&draft.instance, solver, seed, 0);
        let win = (0..200).find_map(|_| portfolio.attempt(&draft.instance, &job).unwrap());
        assert!(checked(&draft, Outcome::Win(win.expect("a win in 200 runs").jumps)).is_empty());
    }
}

#[test]
fn a_complete_encoding_wins_and_refutes() {
    let decided = |problem, encoding| {
        let draft = draft(&problem);
        let outcome = complete::decide(&draft, encoding, Solver::default(), &Job::default());
        checked(&draft, outcome.unwrap().unwrap())
    };
    for encoding in [Complete::Parallel, Complete::Event] {
        assert!(decided(english_win(20, 1).0, encoding).is_empty());
    }
    assert!(!decided(english_loss(), Complete::Parallel).is_empty());
}
