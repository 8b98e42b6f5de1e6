//! Problems that bound their moves, against brute force.

use super::*;
use crate::certificate::rules::Checker;
use crate::certificate::{Branch, End};
use crate::encode::Complete;
use crate::finder::sat::complete::decide_plainly;
use crate::finder::{Draft, Outcome};
use crate::game::{Condition, Isometry};

#[test]
fn every_engine_and_solver_keeps_to_the_bound() {
    let engines = [Engine::Auto, Engine::Sat, Engine::Search];
    let engines = engines.map(|engine| Settings { engine, ..Settings::default() });
    let alone = Solver::available().iter().map(|&solver| by_sat(Encoding::Auto, solver, false));
    let counting = by_sat(Encoding::Sequential, Solver::default(), false);
    let all = alone.chain(engines).chain([counting]).collect_vec();
    for (problem, settings) in bounded_problems(0..150).cartesian_product(&all) {
        assert_eq!(
            answer(&problem, settings).verdict(),
            truth(&problem),
            "{settings:?} {problem:?}"
        );
    }
}

#[test]
fn an_encoding_that_cannot_count_moves_is_refused() {
    let problem = board("XXOXO").with_max_moves(Some(1)).into();
    let settings = by_sat(Encoding::Parallel, Solver::default(), false);
    let refusal = prove(problem, &settings, true, &Job::default()).unwrap_err();
    assert!(refusal.to_string().contains("the parallel encoding cannot count moves"));
}

#[test]
fn a_case_that_is_lost_by_the_fate_of_a_peg_is_not_remembered() {
    let (won, job) = (ending(board("XXO"), "OOX"), Job::default());
    let (whole, taken) = (Question::new(won), Condition::Taken(at(0, 0)));
    let draft = Draft::new(&whole.given(&taken).unwrap(), &job).unwrap();
    let outcome = decide_plainly(&draft, Complete::Move, Solver::default(), &job);
    let Ok(Outcome::Loss(loss)) = outcome else { panic!("a corner was taken") };
    let same = End::Known(Isometry { axes: vec![at(1, 0), at(0, 1)], shift: at(0, 0) }).into();
    let spared = Branch { given: Condition::Spared(at(0, 0)), loss: same };
    let cases = End::Cases(vec![Branch { given: taken, loss }, spared]);
    let refusal = Checker::new(&job, None).check(&whole, &cases.into()).unwrap_err();
    assert!(refusal.to_string().contains("no earlier case"));
}
