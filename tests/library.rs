//! The public API, as a program outside the crate sees it.

use std::time::Duration;

use pegsat::{
    Cell, Engine, Error, Goal, Jump, Lattice, Method, Options, Problem, Solver, Stop, Verdict,
};

fn cells(columns: &[i32]) -> Vec<Cell> {
    columns.iter().map(|&column| Cell::new(&[column, 0]).unwrap()).collect()
}

#[test]
fn a_problem_built_in_code_is_solved_written_and_checked() {
    let problem = Problem::new(Lattice::Square, Some(cells(&[0, 1, 2])), cells(&[1, 0])).unwrap();
    let problem = problem
        .with_goal(Goal::Exactly(cells(&[2])))
        .unwrap()
        .with_max_jumps(Some(1))
        .with_name("pair");
    let mut options = Options::default();
    (options.engine, options.solver, options.threads) = (Engine::Sat, Solver::Varisat, Some(1));

    let answer = pegsat::solve(&problem, &options).unwrap();
    assert_eq!(
        (answer.verdict(), answer.decided_by(), answer.colouring_refutes()),
        (Verdict::Winnable, Some(Method::Sat), false)
    );
    assert_eq!(answer.jumps(), Some([Jump::new(cells(&[0])[0], cells(&[2])[0])].as_slice()));

    let mut file = Vec::new();
    answer.certificate().unwrap().write(&mut file).unwrap();
    let checked = pegsat::check(file.as_slice(), &options).unwrap();
    assert_eq!(
        (checked.verdict(), checked.problem(), checked.problem().name()),
        (Some(Verdict::Winnable), &problem, Some("pair"))
    );
    assert!(matches!(pegsat::check(&file[..file.len() / 2], &options), Err(Error::Rejected(_))));
}

#[test]
fn a_limit_gives_unknown_and_bad_input_an_error() {
    let mut options = Options::default();
    options.timeout = Some(Duration::ZERO);
    let answer = pegsat::solve(&"XXOX".parse().unwrap(), &options).unwrap();
    assert_eq!((answer.verdict(), answer.stopped_by()), (Verdict::Unknown, Some(&Stop::Time)));
    assert!(answer.certificate().is_none());
    assert!(matches!("XX?X".parse::<Problem>(), Err(Error::Input(_))));
    assert!(Cell::new(&[]).is_err() && Problem::new(Lattice::Square, None, Vec::new()).is_err());
}
