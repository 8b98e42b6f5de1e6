use std::collections::BTreeSet;
use std::time::Duration;

use itertools::Itertools;

use super::*;
use crate::certificate::lrat;
use crate::error::Stop;

fn pigeons_in_holes(pigeons: usize, holes: usize) -> Cnf {
    let mut cnf = Cnf::new(&Job::default());
    let sits = (0..pigeons).map(|_| (0..holes).map(|_| cnf.fresh()).collect_vec()).collect_vec();
    for (index, pigeon) in sits.iter().enumerate() {
        cnf.add(pigeon.iter().copied());
        for (other, hole) in sits[..index].iter().cartesian_product(0..holes) {
            cnf.add([!pigeon[hole], !other[hole]]);
        }
    }
    cnf
}

#[test]
fn every_solver_gives_models_that_hold() {
    let cnf = pigeons_in_holes(6, 6);
    for solver in Solver::available() {
        for purpose in [Purpose::Decide, Purpose::Hunt { conflicts: 10_000, seed: 1 }] {
            let Ok(Reply::Model(model)) = solver.run(&cnf, purpose, &Job::default()) else {
                panic!("{solver} found no model");
            };
            assert!(cnf.clauses().all(|clause| clause.iter().any(|&lit| model.satisfies(lit))));
        }
    }
}

#[test]
fn every_solver_gives_proofs_that_check_however_trivial() {
    let job = Job::default();
    for (solver, holes) in Solver::available().iter().cartesian_product(0..7) {
        let cnf = pigeons_in_holes(holes + 1, holes);
        let Ok(Reply::NoModel(Some(proof))) = solver.run(&cnf, Purpose::Decide, &job) else {
            panic!("{solver} gave no proof for {holes} holes");
        };
        assert_eq!(lrat::check(&cnf, &proof, &job), Ok(()), "{solver}, {holes} holes");
    }
}

#[test]
fn a_proof_keeps_only_what_it_needs_and_deletes_all_that_it_has_used() {
    // This is long enough for the trimmer's stacks to hold several blocks.
    let (cnf, job) = (pigeons_in_holes(9, 8), Job::default());
    let Ok(Reply::NoModel(Some(proof))) = Solver::default().run(&cnf, Purpose::Decide, &job) else {
        panic!("no proof");
    };
    assert_eq!(lrat::check(&cnf, &proof, &job), Ok(()));
    let (mut reader, mut cited) = (lrat::Reader::new(&proof, &cnf), 0);
    let (mut alive, mut unused) = (BTreeSet::new(), BTreeSet::new());
    loop {
        match reader.step().unwrap() {
            lrat::Step::Deletion { clause } => drop(alive.take(&clause)),
            lrat::Step::Lemma { number, literals, hints } => {
                cited += hints.len();
                unused.retain(|lemma| !hints.contains(lemma));
                if literals.is_empty() {
                    assert!(alive.iter().all(|lemma| hints.contains(lemma)));
                    break;
                }
                alive.insert(number);
                unused.insert(number);
            }
        }
    }
    assert!(unused.is_empty() && cited > 1 << 17, "{cited}");
}

#[test]
fn every_solver_stops_at_a_deadline_and_at_a_conflict_budget() {
    let cnf = pigeons_in_holes(16, 15);
    for solver in Solver::available() {
        let hunt = |conflicts| Purpose::Hunt { conflicts, seed: 0 };
        assert!(matches!(
            solver.run(&cnf, hunt(500), &Job::default()),
            Ok(Reply::OutOfConflicts(_))
        ));
        let refuting = solver.run(&cnf, Purpose::Refute { conflicts: 500 }, &Job::default());
        let Ok(Reply::OutOfConflicts(mentions)) = refuting else { panic!("{solver} went on") };
        assert!(mentions.iter().any(|&count| count > 0));
        for purpose in [Purpose::Decide, hunt(u64::MAX)] {
            let job = Job::new(Some(Duration::from_millis(30)), None, None);
            assert!(matches!(solver.run(&cnf, purpose, &job), Err(Error::Stopped(Stop::Time))));
        }
    }
}
