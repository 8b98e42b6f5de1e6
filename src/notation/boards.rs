//! Named boards, solid blocks, and the lattices that they lie on.

use itertools::Itertools;

use super::messages::Unreadable;
use crate::error::{Error, Result};
use crate::game::{Cell, Jump, Lattice, MAX_CELLS, MAX_DIMENSIONS};
use crate::message::Quote;

/// Those that have directions, each with more than the one before.
pub const LATTICES: [Lattice; 3] = [Lattice::Square, Lattice::Triangular, Lattice::Diagonal];

/// Whether each row is drawn half a cell to the left of the one above.
pub fn is_staggered(lattice: Lattice) -> bool {
    match lattice {
        Lattice::Triangular => true,
        Lattice::Square | Lattice::Diagonal | Lattice::Listed => false,
    }
}

/// The lines that the lattice has among the sorted `holes`: each from its first end, and sorted.
pub fn lines_within(lattice: Lattice, holes: &[Cell]) -> Vec<[Cell; 3]> {
    let axes = lattice.geometry().zip(holes.first()).map(|(it, hole)| it.axes(hole.dimensions()));
    let jumps = holes.iter().cartesian_product(axes.unwrap_or_default());
    let lines = jumps.map(|(&from, axis)| Jump::towards(from, axis).cells());
    lines.filter(|line| line.iter().all(|it| holes.binary_search(it).is_ok())).sorted().collect()
}

/// The lattice and the holes, in reading order.
pub fn named_board(name: &str) -> Result<(Lattice, Vec<Cell>)> {
    let lowered = name.trim().to_lowercase();
    let holes = match lowered.split_once(':').unwrap_or((&lowered, "")) {
        ("english" | "anglais", "") => centred(3, |across, down| across.min(down) <= 1),
        ("french" | "european" | "français" | "francais" | "européen" | "europeen", "") => {
            centred(3, |across, down| across + down <= 4)
        }
        ("diamond41" | "losange", "") => centred(4, |across, down| across + down <= 4),
        ("wiegleb", "") => centred(4, |across, down| across.min(down) <= 1),
        ("triangle", size) => return Ok((Lattice::Triangular, triangle(size)?)),
        ("hexagon" | "hexagone", size) => return Ok((Lattice::Triangular, hexagon(size)?)),
        ("rectangle", size) if sides(size).is_some_and(|sides| sides.len() == 2) => block(size)?,
        ("rectangle", _) => {
            return Err(Error::input(Unreadable::RectangleSides));
        }
        _ => return Err(Error::input(Unreadable::NoSuchBoard { name: Quote::of(name) })),
    };
    Ok((Lattice::Square, holes))
}

/// The cells of a block like `5x5`, `7` or `2x2x4`, in reading order.
pub fn block(size: &str) -> Result<Vec<Cell>> {
    let Some(sides) = sides(size).filter(|sides| sides.len() <= MAX_DIMENSIONS) else {
        return Err(Error::input(Unreadable::BlockSides { size: Quote::of(size) }));
    };
    let volume = volume(&sides);
    within_limit(volume)?;
    let cell = |mut index: u64| {
        Cell::from_fn(sides.len(), |axis| {
            let coordinate = index % sides[axis];
            index /= sides[axis];
            coordinate as i32
        })
    };
    Ok((0..volume).map(cell).collect())
}

/// Whether the text is like `3x3`, which no diagram is.
pub fn is_a_size(text: &str) -> bool {
    sides(text).is_some_and(|sides| sides.len() > 1)
}

/// The cells of a block, a rectangle, a triangle or a hexagon, without building it; 0 for anything else.
pub fn cells_in(size_or_name: &str) -> usize {
    let (name, size) = size_or_name.split_once(':').unwrap_or(("", size_or_name));
    let cells = match sides(size).as_deref() {
        Some(&[side]) if name.trim().to_lowercase().starts_with("hexagon") => hexagonal(side),
        Some(&[side]) if !name.is_empty() => triangular(side),
        sides => sides.map_or(0, volume),
    };
    within_limit(cells).map_or(0, |()| cells as usize)
}

fn volume(sides: &[u64]) -> u64 {
    sides.iter().fold(1, |volume, &side| volume.saturating_mul(side))
}

fn triangular(side: u64) -> u64 {
    side.saturating_mul(side.saturating_add(1)) / 2
}

fn hexagonal(side: u64) -> u64 {
    triangular(side - 1).saturating_mul(6).saturating_add(1)
}

pub(super) fn planar(x: i32, y: i32) -> Cell {
    Cell::from_fn(2, |axis| [x, y][axis])
}

/// The cells of a square that `keeps` accepts, given their distances from its two middle lines.
fn centred(radius: i32, keeps: fn(i32, i32) -> bool) -> Vec<Cell> {
    let square = itertools::iproduct!(0..=2 * radius, 0..=2 * radius);
    let kept = square.filter(|&(y, x)| keeps((x - radius).abs(), (y - radius).abs()));
    kept.map(|(y, x)| planar(x, y)).collect()
}

fn triangle(size: &str) -> Result<Vec<Cell>> {
    let side = one_side("triangle", size, triangular)?;
    Ok((0..side).flat_map(|y| (0..=y).map(move |x| planar(x, y))).collect())
}

fn hexagon(size: &str) -> Result<Vec<Cell>> {
    let radius = one_side("hexagon", size, hexagonal)? - 1;
    let square = itertools::iproduct!(0..=2 * radius, 0..=2 * radius);
    Ok(square.filter(|(y, x)| (x - y).abs() <= radius).map(|(y, x)| planar(x, y)).collect())
}

fn one_side(name: &'static str, size: &str, cells: fn(u64) -> u64) -> Result<i32> {
    let Some(&[side]) = sides(size).as_deref() else {
        return Err(Error::input(Unreadable::OneSide { name }));
    };
    within_limit(cells(side)).map(|()| side as i32)
}

fn sides(size: &str) -> Option<Vec<u64>> {
    let side = |text: &str| text.trim().parse().ok().filter(|&side| side > 0);
    size.split(['x', 'X', '×']).map(side).collect()
}

fn within_limit(cells: u64) -> Result<()> {
    if cells > MAX_CELLS as u64 {
        return Err(Error::input(Unreadable::TooManyCells { most: MAX_CELLS }));
    }
    Ok(())
}
