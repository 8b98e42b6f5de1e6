//! Known results on graphs and with diagonal jumps, through the public library.

use pegsat::{Cell, Goal, Lattice, Options, Problem, Verdict};

fn is_solvable_from_some_vacancy(vertices: i32, edges: &[(i32, i32)]) -> bool {
    let vertex = |number| Cell::new(&[number]).unwrap();
    let holes: Vec<Cell> = (0..vertices).map(vertex).collect();
    let edges: Vec<_> = edges.iter().map(|&(a, b)| [vertex(a), vertex(b)]).collect();
    holes.iter().any(|vacancy| {
        let pegs = holes.iter().copied().filter(|hole| hole != vacancy).collect();
        let problem = Problem::on_graph(holes.clone(), &edges, pegs).unwrap();
        let verdict = pegsat::solve(&problem, &Options::default()).unwrap().verdict();
        assert_ne!(verdict, Verdict::Unknown);
        verdict == Verdict::Winnable
    })
}

#[test]
fn a_path_is_solvable_exactly_if_it_has_three_vertices_or_an_even_number() {
    for n in 3..=16 {
        let edges: Vec<_> = (1..n).map(|at| (at - 1, at)).collect();
        assert_eq!(is_solvable_from_some_vacancy(n, &edges), n == 3 || n % 2 == 0, "{n}");
    }
}

#[test]
fn a_star_with_three_leaves_or_more_is_not_solvable() {
    for leaves in [2, 3, 4, 9, 40] {
        let edges: Vec<_> = (1..=leaves).map(|leaf| (0, leaf)).collect();
        assert_eq!(is_solvable_from_some_vacancy(leaves + 1, &edges), leaves == 2, "{leaves}");
    }
}

#[test]
fn diagonal_jumps_win_the_central_game_of_the_french_board() {
    let cell = |x: i32, y: i32| Cell::new(&[x, y]).unwrap();
    let square = (-3..=3).flat_map(|x| (-3..=3).map(move |y: i32| (x, y)));
    let holes: Vec<Cell> = square
        .filter(|&(x, y): &(i32, i32)| x.abs() + y.abs() <= 4)
        .map(|(x, y)| cell(x, y))
        .collect();
    let verdict = |lattice| {
        let pegs = holes.iter().copied().filter(|&hole| hole != cell(0, 0)).collect();
        let problem = Problem::new(lattice, Some(holes.clone()), pegs).unwrap();
        let problem = problem.with_goal(Goal::Exactly(vec![cell(0, 0)])).unwrap();
        pegsat::solve(&problem, &Options::default()).unwrap().verdict()
    };
    assert_eq!(verdict(Lattice::Square), Verdict::Unwinnable);
    assert_eq!(verdict(Lattice::Diagonal), Verdict::Winnable);
}
