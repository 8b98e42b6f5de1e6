//! Islands alone, against brute force.

use super::*;
use crate::finder::{Outcome, Record};
use crate::prover::islands::Islands;

/// `None` if the pegs form one island, or the islands' games together take too many jumps.
pub fn by_islands(problem: &Problem) -> Option<crate::Certificate> {
    let (question, job) = (Question::new(problem.clone()), Job::new(None, None, Some(1)));
    let prover = Prover { settings: &Settings::default(), record: &Record::default() };
    let decision = Islands::of(&question, &job).unwrap()?.decide(prover, &job).unwrap()?;
    Some(match decision.outcome {
        Outcome::Win(jumps) => crate::Certificate::win(problem.clone().into(), jumps),
        Outcome::Loss(loss) => crate::Certificate::loss(problem.clone().into(), loss),
    })
}

#[test]
fn islands_agree_with_brute_force_on_every_lattice_and_goal() {
    let mut decided = [0, 0];
    for problem in (0..4_000).map(parted_problem) {
        if let Some(certificate) = by_islands(&problem) {
            assert_eq!(certificate.verify(&Job::default(), None), Ok(()), "{problem:?}");
            assert_eq!(certificate.verdict(), Some(truth(&problem)), "{problem:?}");
            decided[usize::from(is_winnable(&problem))] += 1;
        }
    }
    assert!(decided.iter().all(|&count| count > 700), "{decided:?}");
}

#[test]
fn two_blocks_far_apart_leave_two_pegs_and_not_one() {
    let block = |left: i32| (left..left + 10).cartesian_product(0..10).map(|(x, y)| at(x, y));
    let problem = Problem::new(Lattice::Square, None, block(0).chain(block(1_000)).collect());
    let decided = |pegs| {
        let answer = answer(&leaving(problem.clone().unwrap(), pegs), &Settings::default());
        (answer.verdict(), answer.decided_by())
    };
    assert_eq!(decided(2), (Verdict::Winnable, Some(Method::Blocks)));
    assert_eq!(by_islands(&problem.unwrap()).unwrap().verdict(), Some(Verdict::Unwinnable));
}
