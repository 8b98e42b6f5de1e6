//! Finds the symmetries of a set of cells, a board, a problem or an instance.

mod automorphisms;
#[cfg(test)]
mod tests;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::certificate::rules::{MAX_SYMMETRIES, preserves};
use crate::error::{Result, Stop};
use crate::game::{Cell, Geometry, Instance, Isometry, Mark, Problem, Question};
use crate::limits::Limits;
use automorphisms::Structure;

/// The image of each cell's number.
pub type Permutation = Vec<usize>;

/// Higher dimensions have too many isometries to try, so only the first axes are moved.
const MOST_MOVED_AXES: usize = 3;
/// A search is sound with any part of its group, so the hunt for it ends after about this many steps.
const MOST_STEPS_FOR_AN_INSTANCE: usize = 2_000_000;

/// The rotations and reflections that map `cells`, which must be sorted, to themselves; the identity
/// first. On a board of listed lines, only those that keep its holes and lines.
pub fn of_cells(cells: &[Cell], problem: &Problem) -> Vec<Isometry> {
    let mut maps = isometries(cells, problem.geometry().unwrap_or(Geometry::Square));
    maps.retain(|map| problem.geometry().is_some() || problem.board_is_kept_by(map));
    maps
}

fn isometries(cells: &[Cell], geometry: Geometry) -> Vec<Isometry> {
    let dimensions = cells[0].dimensions();
    let moved = dimensions.min(MOST_MOVED_AXES);
    let widen = |cell: Cell| Cell::from_fn(dimensions, |axis| cell.along(axis));
    let placed = geometry.isometries(moved).into_iter().filter_map(|turn| {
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

/// `None` unless the map keeps `cells`, which must be sorted.
pub fn as_permutation(map: &Isometry, cells: &[Cell]) -> Option<Permutation> {
    cells.iter().map(|&cell| cells.binary_search(&map.apply(cell)?).ok()).collect()
}

/// The rotations and reflections of the pegs, the board and the goal at once.
pub fn of_problem(problem: &Problem) -> Vec<Isometry> {
    let mut maps = of_cells(problem.pegs(), problem);
    maps.retain(|map| {
        let stays = |it: &Mark| {
            map.apply(it.from)
                .zip(map.apply(it.to))
                .is_some_and(|(from, to)| problem.marked().contains(&Mark::new(from, to)))
        };
        keeps(map, problem.moving().as_slice())
            && problem.marked().iter().all(stays)
            && keeps(map, problem.goal().cells())
            && keeps(map, problem.holes().unwrap_or(&[]))
    });
    maps
}

/// Permutations of the holes of a finite board that *generate* its symmetries. On a lattice they
/// are the whole group; a graph can have too many symmetries to list.
pub fn of_board(problem: &Problem, limits: &Limits) -> Result<Vec<Permutation>> {
    let Some(holes) = problem.holes() else { return Ok(Vec::new()) };
    if let Some(geometry) = problem.geometry() {
        let maps = isometries(holes, geometry);
        return Ok(maps.iter().filter_map(|map| as_permutation(map, holes)).unique().collect());
    }
    let instance = Instance::new(&Question::new(problem.clone()), holes.to_vec(), limits)?;
    let mut generators = Vec::new();
    let spend = |steps: usize| limits.spend(1 + steps / 64);
    Structure::of_lines(&instance, &spend).find_generators(&mut generators)?;
    Ok(generators)
}

/// Symmetries of an instance with a fixed start, as a group of permutations; the identity first.
pub fn of_instance(instance: &Instance) -> Vec<Permutation> {
    let found = match instance.geometry {
        Some(geometry) => {
            let pegs = instance.start.required.iter().map(|&peg| instance.cells[peg]).collect_vec();
            let maps = isometries(&pegs, geometry);
            maps.iter().filter_map(|map| as_permutation(map, &instance.cells)).collect()
        }
        None => {
            let (mut generators, spent) = (Vec::new(), std::cell::Cell::new(0));
            let spend = |steps| {
                spent.update(|spent| spent + steps);
                if spent.get() > MOST_STEPS_FOR_AN_INSTANCE {
                    Err(Stop::Time.into())
                } else {
                    Ok(())
                }
            };
            // If the steps run out, the generators so far still serve.
            let _ = Structure::of_instance(instance, &spend).find_generators(&mut generators);
            generators
        }
    };
    let (mut generators, mut group) = (Vec::new(), vec![(0..instance.cells.len()).collect_vec()]);
    for map in found {
        if !group.contains(&map) && preserves(instance, &map) {
            generators.push(map);
            match generated_by(&generators, &group[0]) {
                Some(larger) => group = larger,
                None => drop(generators.pop()),
            }
        }
    }
    group
}

/// `None` if the group is larger than the checker accepts.
fn generated_by(generators: &[Permutation], identity: &Permutation) -> Option<Vec<Permutation>> {
    let (mut group, mut seen) = (vec![identity.clone()], FxHashSet::from_iter([identity.clone()]));
    for index in 0..=MAX_SYMMETRIES {
        let Some(member) = group.get(index).cloned() else { return Some(group) };
        let product = |map: &Permutation| member.iter().map(|&cell| map[cell]).collect_vec();
        group.extend(generators.iter().map(product).filter(|map| seen.insert(map.clone())));
    }
    None
}
