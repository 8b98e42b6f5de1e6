//! Finds the rotations and reflections that map a set of cells, or a whole case, to itself.

use itertools::Itertools;

use crate::certificate::rules::{MAX_SYMMETRIES, preserves};
use crate::game::{Case, Cell, Isometry, Lattice, Problem};

/// Higher dimensions have too many isometries to try, so only the first axes are moved.
const MOST_MOVED_AXES: usize = 3;

/// The isometries that map `cells`, which must be sorted, to themselves; the identity first.
pub fn of_cells(cells: &[Cell], lattice: Lattice) -> Vec<Isometry> {
    let dimensions = cells[0].dimensions();
    let moved = dimensions.min(MOST_MOVED_AXES);
    let widen = |cell: Cell| Cell::from_fn(dimensions, |axis| cell.along(axis));
    let placed = lattice.isometries(moved).into_iter().filter_map(|turn| {
        let fixed = (moved..dimensions).map(|axis| Cell::unit(dimensions, axis));
        let axes = turn.axes.into_iter().map(widen).chain(fixed).collect();
        let mut map = Isometry { axes, shift: widen(turn.shift) };
        // Reading order survives a shift, so the first image must go to the first cell.
        let first = cells.iter().map(|&cell| map.apply(cell)).min().flatten()?;
        map.shift = cells[0].minus(first);
        keeps(&map, cells).then_some(map)
    });
    placed.collect()
}

fn keeps(map: &Isometry, cells: &[Cell]) -> bool {
    cells
        .iter()
        .all(|&cell| map.apply(cell).is_some_and(|image| cells.binary_search(&image).is_ok()))
}

/// The symmetries of the pegs, the board and the goal at once.
pub fn of_problem(problem: &Problem) -> Vec<Isometry> {
    let mut maps = of_cells(problem.pegs(), problem.lattice());
    maps.retain(|map| {
        keeps(map, problem.goal().cells()) && keeps(map, problem.holes().unwrap_or(&[]))
    });
    maps
}

/// The symmetries of a case with a fixed start, as a group of permutations; the identity first.
pub fn of_case(case: &Case, lattice: Lattice) -> Vec<Vec<usize>> {
    let pegs = case.start.required.iter().map(|&peg| case.cells[peg]).collect_vec();
    let as_permutation = |map: &Isometry| -> Option<Vec<usize>> {
        case.cells.iter().map(|&cell| case.number(map.apply(cell)?)).collect()
    };
    let maps = of_cells(&pegs, lattice);
    let maps = maps.iter().filter_map(as_permutation).filter(|map| preserves(case, map));
    let group = maps.unique().collect_vec();
    // At the edge of the coordinates' range an image can be lost, and with it the group.
    let has_product = |(a, b): (&Vec<usize>, &Vec<usize>)| {
        group.iter().any(|map| a.iter().map(|&cell| &b[cell]).eq(map))
    };
    let is_group = group.iter().cartesian_product(&group).all(has_product);
    if is_group && (1..=MAX_SYMMETRIES).contains(&group.len()) {
        group
    } else {
        vec![(0..case.cells.len()).collect()]
    }
}
