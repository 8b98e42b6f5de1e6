//! Cells: the points of a lattice, or the names of holes.

use std::cmp::Ordering;
use std::fmt;

use itertools::Itertools;
use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::json;
use super::messages::Invalid;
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
        Self::from_wide(coordinates)
    }

    pub(crate) fn from_wide(given: &[impl Into<i64> + Copy]) -> Result<Self> {
        if !(1..=MAX_DIMENSIONS).contains(&given.len()) {
            return Err(Error::input(Invalid::Coordinates { count: given.len() }));
        }
        let mut coordinates = [0; MAX_DIMENSIONS];
        for (coordinate, value) in coordinates.iter_mut().zip(given.iter().map(|&it| it.into())) {
            *coordinate = (i32::try_from(value).ok())
                .filter(|it| (-MAX_COORDINATE_IN_PLAY..=MAX_COORDINATE_IN_PLAY).contains(it))
                .ok_or_else(|| Error::input(Invalid::FarCoordinate { value }))?;
        }
        Ok(Self::from_fn(given.len(), |axis| coordinates[axis]))
    }

    /// Column, row, then further coordinates.
    pub fn coordinates(&self) -> &[i32] {
        &self.coordinates[..self.dimensions()]
    }

    pub(crate) fn from_fn(dimensions: usize, mut coordinate: impl FnMut(usize) -> i32) -> Self {
        let coordinates = std::array::from_fn(|i| if i < dimensions { coordinate(i) } else { 0 });
        let dimensions = u8::try_from(dimensions).expect("a cell has at most six coordinates");
        Self { coordinates, dimensions }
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
        let (mut coordinates, mut count) = ([0; MAX_DIMENSIONS + 1], 0);
        while count <= MAX_DIMENSIONS
            && let Some(value) = items.next_element::<i64>()?
        {
            (coordinates[count], count) = (value, count + 1);
        }
        Cell::from_wide(&coordinates[..count]).map_err(json::raise)
    }
}
