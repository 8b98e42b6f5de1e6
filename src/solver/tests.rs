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
fn every_solver_stops_at_a_deadline_and_at_a_conflict_budget() {
    let cnf = pigeons_in_holes(16, 15);
    for solver in Solver::available() {
        let hunt = |conflicts| Purpose::Hunt { conflicts, seed: 0 };
        assert!(matches!(solver.run(&cnf, hunt(500), &Job::default()), Ok(Reply::OutOfConflicts)));
        for purpose in [Purpose::Decide, hunt(u64::MAX)] {
            let job = Job::new(Some(Duration::from_millis(30)), None, None);
            assert!(matches!(solver.run(&cnf, purpose, &job), Err(Error::Stopped(Stop::Time))));
        }
    }
}
