//! The cells on which the front may play: the pegs and a margin around them, with their neighbours.

use rustc_hash::FxHashMap;

use crate::error::Result;
use crate::finder::window::{around, ball};
use crate::game::{Cell, Geometry, Line, Problem};
use crate::limits::Limits;

/// What a peg means to a cell, by the square of their distance.
const COMPANY: [u8; 6] = [0, 5, 3, 3, 2, 1];

/// A cell near another, wherever that is.
pub struct Offset {
    pub length: f32,
    /// How much company a peg there gives.
    pub company: u8,
}

/// Cells go by their place in `cells`. The number after the last stands for every other cell.
pub struct Ground {
    pub cells: Vec<Cell>,
    numbers: FxHashMap<Cell, u32>,
    /// The lattice's directions come first, in opposite pairs.
    pub offsets: Vec<Offset>,
    directions: usize,
    /// How many steps from a cell count as near.
    pub radius: usize,
    /// For each cell, the cell at each offset.
    near: Vec<u32>,
}

impl Ground {
    pub fn new(problem: &Problem, geometry: Geometry, limits: &Limits) -> Result<Self> {
        let directions = geometry.directions(problem.dimensions());
        // In more dimensions a smaller radius holds as many cells.
        let radius = if problem.dimensions() <= 2 { 3 } else { 2 };
        let shifts = ball(&[directions[0].times(0)], radius, &directions, |_| true, limits)?;
        let offset = |shift: Cell| {
            let squared = squared_length(geometry, shift);
            let company = *COMPANY.get(squared as usize).filter(|&&company| company > 0)?;
            Some((shift, Offset { length: (squared as f32).sqrt(), company }))
        };
        let (shifts, offsets): (Vec<_>, Vec<_>) = shifts.into_iter().filter_map(offset).unzip();

        let mut cells =
            ball(problem.pegs(), radius, &directions, |cell| problem.has_hole(cell), limits)?;
        cells.sort_unstable();
        limits.reserve(cells.len() * (4 * shifts.len() + 3 * size_of::<Cell>()))?;
        let numbers = cells.iter().copied().zip(0..).collect();
        let mut ground = Self {
            cells,
            numbers,
            offsets,
            directions: directions.len(),
            radius,
            near: Vec::new(),
        };
        let mut near = Vec::with_capacity((ground.void() + 1) * shifts.len());
        for &cell in &ground.cells {
            limits.spend(1)?;
            near.extend(shifts.iter().map(|&shift| ground.number(cell.plus(shift)) as u32));
        }
        near.extend(shifts.iter().map(|_| ground.void() as u32));
        ground.near = near;
        Ok(ground)
    }

    pub fn void(&self) -> usize {
        self.cells.len()
    }

    pub fn number(&self, cell: Cell) -> usize {
        self.numbers.get(&cell).map_or(self.void(), |&number| number as usize)
    }

    #[inline]
    pub fn near(&self, cell: usize) -> impl Iterator<Item = (usize, &Offset)> {
        let row = &self.near[cell * self.offsets.len()..][..self.offsets.len()];
        row.iter().map(|&other| other as usize).zip(&self.offsets)
    }

    pub fn adjacent(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.near(cell)
            .take(self.directions)
            .map(|(other, _)| other)
            .filter(|&other| other != self.void())
    }

    pub fn jumps_over(&self, over: usize) -> impl Iterator<Item = Line> {
        let row = &self.near[over * self.offsets.len()..][..self.directions];
        let jumps = (0..row.len()).map(move |side| Line {
            from: row[side] as usize,
            over,
            to: row[side ^ 1] as usize,
        });
        jumps.filter(|line| line.from != self.void() && line.to != self.void())
    }

    /// The cells within `radius` steps, nearest first.
    pub fn around(&self, centre: usize, radius: usize) -> impl Iterator<Item = usize> {
        around(centre, radius, |cell| self.adjacent(cell)).into_iter().map(|(cell, _)| cell)
    }
}

/// As the lattice is drawn, where a step along an axis has length 1.
pub fn squared_length(geometry: Geometry, shift: Cell) -> i64 {
    let along = |axis| i64::from(shift.along(axis));
    let squares: i64 =
        (0..shift.dimensions()).map(|axis| along(axis).pow(2)).fold(0, i64::saturating_add);
    match geometry {
        Geometry::Square | Geometry::Diagonal => squares,
        Geometry::Triangular => squares - along(0) * along(1),
    }
}
