//! The calls for a program that lets a person play.

use pegsat::{Cell, Error, Judgement, Jump, Lattice, Options, Problem};

fn cells(columns: &[i32]) -> Vec<Cell> {
    columns.iter().map(|&column| Cell::new(&[column, 0]).unwrap()).collect()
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

#[test]
fn jumps_are_named_and_reviewed_as_if_they_were_written() {
    let options = Options::default();
    let path = r#"{"holes": [[0], [1], [2], [3], [4]], "pegs": [[0], [1], [2]],
        "edges": [[[0], [1]], [[1], [3]], [[3], [2]], [[2], [4]]]}"#;
    for (problem, name) in [("XXOX", "(1,0)-(-1,0)"), (path, "0x1-3")] {
        let problem: Problem = problem.parse().unwrap();
        let jumps = problem.legal_jumps();
        let names = problem.jump_names(&jumps);
        assert!(names.iter().any(|it| it == name), "{names:?}");
        for (&jump, name) in jumps.iter().zip(&names) {
            let written = pegsat::review(&problem, name, &options).unwrap();
            let given = pegsat::review_jumps(&problem, &[jump], &options).unwrap();
            assert_eq!(given.to_string(), written.to_string());
            let throws_the_win_away = matches!(given.judgement, Judgement::ThrownAway { .. });
            assert_eq!(throws_the_win_away, name == "(1,0)-(-1,0)");
        }
        let twice = pegsat::review_jumps(&problem, &[jumps[0]; 2], &options).unwrap_err();
        assert!(matches!(twice, Error::Input(text) if text.starts_with("jump 2")));
    }
}
