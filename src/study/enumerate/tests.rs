//! The enumeration against SAT with a free start, and against itself with other keys and threads.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::*;
use crate::encode::Complete;
use crate::game::{FreeStart, Goal, Instance, Question};
use crate::notation::{Choices, read_position};
use crate::solver::{Purpose, Reply, Solver};

type Placement = Vec<Cell>;

fn translated(pegs: impl IntoIterator<Item = Cell>) -> Placement {
    let pegs = pegs.into_iter().sorted().collect_vec();
    pegs.iter().map(|peg| peg.minus(pegs[0])).collect()
}

fn placements_by_listing(census: Census, job: &Job) -> BTreeSet<Placement> {
    let maps = census.geometry.isometries(census.dimensions);
    let mut all = BTreeSet::new();
    for problem in census.list(job).unwrap().map(Result::unwrap) {
        assert!(!all.contains(&translated(problem.pegs().to_vec())), "a pattern is listed twice");
        let pegs = problem.pegs();
        all.extend(
            maps.iter().map(|map| translated(pegs.iter().map(|&peg| map.apply(peg).unwrap()))),
        );
    }
    all
}

/// Every start that ends on the origin, each blocked once it is found.
fn placements_by_sat(census: Census, job: &Job) -> BTreeSet<Placement> {
    let Census { lattice, geometry, dimensions, pegs } = census;
    let (origin, reach) = (Cell::from_fn(dimensions, |_| 0), 2 * (pegs as i32 - 1));
    let cube = (0..dimensions).map(|_| -reach..=reach).multi_cartesian_product();
    let cells = cube.map(|at| Cell::new(&at).unwrap());
    let cells = cells
        .filter(|&cell| geometry.distance(cell, origin) <= reach as u64)
        .sorted()
        .collect_vec();
    let problem = Problem::new(lattice, Some(cells.clone()), cells.clone()).unwrap();
    let problem = problem.with_goal(Goal::Exactly(vec![origin])).unwrap();
    let question = Question::with_free_start(problem, FreeStart { pegs, symmetry: Vec::new() });
    let instance = Instance::new(&question, cells, job).unwrap();
    let mut formula = Complete::Parallel.encode(&instance, job).unwrap();
    let mut all = BTreeSet::new();
    while let Reply::Model(model) =
        Solver::default().run(&formula.cnf, Purpose::Decide, job).unwrap()
    {
        let start = formula.start.iter().positions(|&peg| model.holds(peg)).collect_vec();
        formula.cnf.add(start.iter().map(|&cell| !formula.start[cell]));
        all.insert(translated(start.iter().map(|&cell| instance.cells[cell])));
    }
    all
}

#[test]
fn sat_with_a_free_start_finds_the_same_sets() {
    let job = Job::default();
    for (lattice, dimensions, pegs) in [
        (Lattice::Square, 1, 7),
        (Lattice::Square, 2, 4),
        (Lattice::Square, 3, 3),
        (Lattice::Triangular, 2, 3),
    ] {
        let census = Census::new(lattice, dimensions, pegs).unwrap();
        let listed = placements_by_listing(census, &job);
        assert_eq!(listed, placements_by_sat(census, &job), "{census:?}");
        assert_eq!(listed.len() as u64, census.count(&job).unwrap().placements);
    }
}

#[test]
fn both_kinds_of_key_count_alike() {
    let job = Job::default();
    for (lattice, dimensions) in
        [(Lattice::Square, 2), (Lattice::Square, 4), (Lattice::Triangular, 2)]
    {
        let census = Census::new(lattice, dimensions, 6).unwrap();
        let packed = census.last_generation::<u128>(&job).unwrap().counts();
        assert_eq!(packed, census.last_generation::<WideKey>(&job).unwrap().counts());
    }
}

#[test]
fn the_automaton_counts_and_lists_what_undoing_jumps_finds_on_the_line() {
    let job = Job::default();
    for pegs in 1..=18 {
        let census = Census::new(Lattice::Square, 1, pegs).unwrap();
        let counts = census.last_generation::<WideKey>(&job).unwrap().counts();
        assert_eq!(census.count(&job).unwrap(), counts);
        let listed = placements_by_listing(census, &job);
        let mut undone = census.problems::<WideKey>(&job).unwrap();
        assert!(undone.all(|problem| listed.contains(problem.unwrap().pegs())));
        assert_eq!(listed.len() as u64, counts.placements);
    }
}

#[test]
fn a_diagram_reads_back_as_its_pattern() {
    for (lattice, dimensions, pegs) in [
        (Lattice::Square, 1, 1),
        (Lattice::Square, 1, 9),
        (Lattice::Square, 2, 6),
        (Lattice::Square, 3, 5),
        (Lattice::Square, 4, 5),
        (Lattice::Triangular, 2, 5),
        (Lattice::Diagonal, 2, 5),
    ] {
        let census = Census::new(lattice, dimensions, pegs).unwrap();
        let reading =
            Choices { lattice: Some(lattice), dimensions: Some(dimensions), ..Choices::default() };
        for pattern in census.list(&Job::default()).unwrap().map(Result::unwrap) {
            let drawn = diagram(&pattern);
            let read = read_position(drawn.replace('/', "\n").as_bytes(), &reading);
            assert_eq!(read, Ok(pattern), "{drawn}");
        }
    }
}

#[test]
fn a_dimension_that_no_pattern_can_use_adds_none() {
    let count =
        |dimensions| Census::new(Lattice::Square, dimensions, 5).unwrap().count(&Job::default());
    assert!(count(3).unwrap().patterns < count(4).unwrap().patterns);
    assert_eq!(count(4).unwrap().patterns, count(6).unwrap().patterns);
}

#[test]
fn the_order_does_not_depend_on_the_threads() {
    let census = Census::new(Lattice::Square, 2, 7).unwrap();
    let list = |threads| census.list(&Job::new(None, None, Some(threads))).unwrap().collect_vec();
    assert_eq!(list(1), list(3));
}
