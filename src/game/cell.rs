//! Cells: the points of a lattice, or the names of holes.

use std::cmp::Ordering;
use std::fmt;

use itertools::Itertools;
use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::error::{Error, Result};

pub const MAX_DIMENSIONS: usize = 6;
/// The largest coordinate in a problem.
pub const MAX_COORDINATE: i32 = 1_000_000_000;
/// Play can leave the problem's range by a few cells. Two coordinates still differ by under 2^31.
const MAX_COORDINATE_IN_PLAY: i32 = MAX_COORDINATE + 1_000;

/// A point of the lattice: column, row, then further coordinates. Cells sort in reading order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cell {
    coordinates: [i32; MAX_DIMENSIONS],
    dimensions: u8,
}

impl Cell {
    /// The cell with these coordinates.
    ///
    /// # Errors
    /// Unless there are 1 to 6 of them, each within ±10^9.
    pub fn new(coordinates: &[i32]) -> Result<Self> {
        if !(1..=MAX_DIMENSIONS).contains(&coordinates.len()) {
            let count = coordinates.len();
            return Err(Error::input(format!("a cell has 1 to 6 coordinates, not {count}")));
        }
        let cell = Self::from_fn(coordinates.len(), |axis| coordinates[axis]);
        if cell.is_within(MAX_COORDINATE_IN_PLAY) {
            Ok(cell)
        } else {
            Err(Error::input(format!("{cell:?} has a coordinate beyond ±10^9")))
        }
    }

    /// Column, row, then further coordinates.
    pub fn coordinates(&self) -> &[i32] {
        &self.coordinates[..self.dimensions()]
    }

    pub(crate) fn from_fn(dimensions: usize, mut coordinate: impl FnMut(usize) -> i32) -> Self {
        let coordinates = std::array::from_fn(|i| if i < dimensions { coordinate(i) } else { 0 });
        Self { coordinates, dimensions: u8::try_from(dimensions).unwrap_or(u8::MAX) }
    }

    /// The step of length one along `axis`.
    pub(crate) fn unit(dimensions: usize, axis: usize) -> Self {
        Self::from_fn(dimensions, |i| i32::from(i == axis))
    }

    pub(crate) fn dimensions(&self) -> usize {
        self.dimensions.into()
    }

    /// Zero along an axis that the cell does not have.
    pub(crate) fn along(&self, axis: usize) -> i32 {
        self.coordinates[axis]
    }

    pub(crate) fn is_within(&self, bound: i32) -> bool {
        self.coordinates.iter().all(|value| (-bound..=bound).contains(value))
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        self.map(|axis| self.along(axis) + other.along(axis))
    }

    pub(crate) fn minus(self, other: Self) -> Self {
        self.map(|axis| self.along(axis) - other.along(axis))
    }

    pub(crate) fn times(self, factor: i32) -> Self {
        self.map(|axis| self.along(axis) * factor)
    }

    fn map(self, coordinate: impl FnMut(usize) -> i32) -> Self {
        Self { coordinates: std::array::from_fn(coordinate), ..self }
    }
}

impl Ord for Cell {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_size = self.dimensions.cmp(&other.dimensions);
        by_size.then_with(|| self.coordinates().iter().rev().cmp(other.coordinates().iter().rev()))
    }
}

impl PartialOrd for Cell {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// `d4` where the cell has such a name, otherwise its coordinates, as in `(3,-1)`.
impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = usize::try_from(self.along(0)).ok().and_then(|column| ('a'..='z').nth(column));
        match (letter, self.coordinates()) {
            (Some(letter), &[_, row]) if row >= 0 => write!(out, "{letter}{}", row + 1),
            _ => write!(out, "({})", self.coordinates().iter().format(",")),
        }
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "[{}]", self.coordinates().iter().format(","))
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.coordinates().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(CellVisitor)
    }
}

struct CellVisitor;

impl<'de> Visitor<'de> for CellVisitor {
    type Value = Cell;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a cell: a list of 1 to 6 integers")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Cell, A::Error> {
        let mut coordinates = [0; MAX_DIMENSIONS];
        let mut count = 0;
        while let Some(value) = items.next_element::<i64>()? {
            let slot = coordinates.get_mut(count);
            let slot = slot.ok_or_else(|| de::Error::custom("a cell has at most 6 coordinates"))?;
            *slot = i32::try_from(value)
                .map_err(|_| de::Error::custom(format!("coordinate {value} is beyond ±10^9")))?;
            count += 1;
        }
        Cell::new(&coordinates[..count]).map_err(de::Error::custom)
    }
}
