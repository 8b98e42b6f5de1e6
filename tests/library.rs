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

#[test]
fn a_game_is_played_within_the_board_and_the_bound_on_jumps() {
    let problem = Problem::new(Lattice::Square, Some(cells(&[0, 1, 2, 3, 4])), cells(&[0, 1, 3]));
    let problem = problem.unwrap();
    let jump = |from, to| Jump::new(cells(&[from])[0], cells(&[to])[0]);
    assert_eq!(problem.legal_jumps(), [jump(0, 2)]);
    assert!(problem.after(&[jump(0, 2), jump(2, 4)]).unwrap().meets_goal());
    let refusal = problem.after(&[jump(0, 2), jump(3, 4)]).unwrap_err();
    assert!(matches!(refusal, Error::Input(text) if text.starts_with("jump 2 (d1-e1) is illegal")));

    let rest = problem.with_max_jumps(Some(1)).after(&[jump(0, 2)]).unwrap();
    assert_eq!(rest.pegs(), cells(&[2, 3]));
    assert!(rest.legal_jumps().is_empty() && !rest.meets_goal());
}

#[test]
fn cells_have_the_names_and_the_colours_that_their_board_gives_them() {
    let on = |lattice, holes| Problem::new(lattice, holes, cells(&[0])).unwrap();
    assert_eq!(on(Lattice::Square, None).cell_names(&cells(&[1])), ["(1,0)"]);
    assert_eq!(on(Lattice::Square, Some(cells(&[0, 1]))).cell_names(&cells(&[1])), ["b1"]);

    let column = [-1, 0, 1].map(|row| Cell::new(&[0, row]).unwrap());
    assert_eq!(on(Lattice::Square, None).colourings(&column), [[2, 0, 1], [1, 0, 2]]);
    assert_eq!(on(Lattice::Triangular, None).colourings(&column), [[2, 0, 1]]);
    assert!(on(Lattice::Diagonal, None).colourings(&column).is_empty());
}
