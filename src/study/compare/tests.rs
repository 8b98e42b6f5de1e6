use super::*;
use crate::solver::Solver;
use crate::solver::outside::dimacs::Encoding;
use crate::testing::*;

const FULL: &str = "XXXX/XXXX/XXXX/XXXX";

fn comparison(contenders: Vec<Contender>, invariants: bool, seeds: &[u64]) -> Comparison {
    Comparison { contenders, invariants, seeds: seeds.to_vec(), timeout: Duration::MAX }
}

/// The number of problems that the last method wins.
fn wins_without_disagreement(
    problems: impl Iterator<Item = Result<Problem>>,
    contenders: Vec<Contender>,
    invariants: bool,
) -> usize {
    let comparison = comparison(contenders, invariants, &[0]);
    let job = Job::new(None, None, Some(1));
    let last_verdict = |problem: Result<Problem>| {
        let problem = Arc::new(problem.unwrap());
        let entries = comparison.run(&problem, &job).unwrap();
        assert!(
            !disagree(&entries) && entries[entries.len() - 1].checked,
            "{problem:?}: {entries:?}"
        );
        entries[entries.len() - 1].verdict
    };
    problems.map(last_verdict).filter(|&verdict| verdict == Verdict::Winnable).count()
}

#[test]
fn the_fast_methods_agree_on_every_position_of_the_4x4_board() {
    let full = board(FULL);
    let mut winnable = std::collections::BTreeSet::new();
    let by_size = source::every(&full)
        .unwrap()
        .map(Result::unwrap)
        .sorted_by_key(|problem| problem.pegs().len());
    for problem in by_size {
        let pegs = start(&problem);
        if pegs.len() == 1
            || successors(&problem, &pegs).iter().any(|(_, next)| winnable.contains(next))
        {
            winnable.insert(pegs);
        }
    }
    let fast = vec![Contender::Colouring, Contender::Search, Contender::Auto];
    assert_eq!(source::every(&full).unwrap().count(), 65_535);
    assert_eq!(
        wins_without_disagreement(source::every(&full).unwrap(), fast, false),
        winnable.len()
    );
}

#[test]
fn the_slow_methods_agree_on_a_seeded_sample() {
    let complete = [Encoding::Sequential, Encoding::Parallel, Encoding::Event];
    let sat = Solver::available().iter().cartesian_product(complete);
    let sat = sat
        .map(|(&solver, encoding)| Contender::Sat { encoding, solver: Backend::Embedded(solver) });
    let full = board(FULL);
    let sample = || source::random(&full, 120, None, 4).unwrap();
    let expected = sample().filter(|problem| is_winnable(problem.as_ref().unwrap())).count();
    assert_eq!(
        wins_without_disagreement(
            sample(),
            [Contender::Pagoda].into_iter().chain(sat).collect(),
            true
        ),
        expected
    );
    assert!(expected > 10);
}

#[test]
fn opposite_verdicts_and_rejected_certificates_are_disagreements() {
    let comparison = comparison(vec![Contender::Auto], true, &[0]);
    let entry =
        |diagram| comparison.run(&Arc::new(board(diagram)), &Job::default()).unwrap().remove(0);
    let (win, loss) = (entry("XXO"), entry("XOX"));
    assert!(!disagree(&[
        win.clone(),
        Entry { verdict: Verdict::Unknown, checked: false, ..loss.clone() }
    ]));
    assert!(disagree(&[win.clone(), loss]) && disagree(&[Entry { checked: false, ..win }]));
}

#[test]
fn a_seed_changes_the_run_of_a_solver_and_its_proof_still_checks() {
    for &solver in Solver::available() {
        let (encoding, solver) = (Encoding::Parallel, Backend::Embedded(solver));
        let comparison =
            comparison(vec![Contender::Sat { encoding, solver }], false, &[0, 1, 2, 1]);
        let entries = comparison.run(&Arc::new(board("XXXO/XXXX/OOXX")), &Job::default()).unwrap();
        assert!(
            entries.iter().all(|it| it.checked && it.verdict == Verdict::Unwinnable),
            "{entries:?}"
        );
        let sizes = entries.iter().map(|entry| entry.proof_bytes).collect_vec();
        assert!(sizes[..3].iter().all_unique() && sizes[1] == sizes[3], "{sizes:?}");
    }
}

#[test]
fn a_failure_is_shrunk_to_a_smallest_position() {
    // Stands in for a method that goes wrong whenever a jump is possible.
    let has_a_jump = |problem: &Problem| Ok(!successors(problem, &start(problem)).is_empty());
    let smallest = shrink(board("XXOX/XOXX/XXXX"), has_a_jump).unwrap();
    assert_eq!((smallest.pegs().len(), smallest.holes().unwrap().len()), (2, 3));
}
