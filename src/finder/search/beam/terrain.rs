//! Distances among the cells of an instance, with or without a lattice.

use std::collections::BTreeMap;

use fastrand::Rng;
use itertools::Itertools;

use crate::error::Result;
use crate::finder::sat::order::centre;
use crate::finder::window::around;
use crate::game::{Cell, Geometry, Instance};
use crate::limits::Limits;

/// What a peg means to a cell that is this many steps away. Further off it means nothing.
const COMPANY: [u16; 4] = [0, 5, 3, 2];
const LANES: usize = 16;

/// The company of some consecutive cells, which is added up side by side.
pub type Lanes = [u16; LANES];

/// What does not change between attempts.
pub struct Terrain {
    /// For each cell, those one step away.
    neighbours: Vec<Vec<usize>>,
    /// For each cell, the company that a peg on it gives: lanes, each with its place among all.
    nearby: Vec<Vec<(usize, Lanes)>>,
}

impl Terrain {
    pub fn new(instance: &Instance, limits: &Limits) -> Result<Self> {
        let mut terrain = Self { neighbours: neighbours(instance), nearby: Vec::new() };
        for cell in 0..instance.cells.len() {
            let found = terrain.around(cell, COMPANY.len() - 1);
            limits.spend(found.len() * terrain.neighbours[cell].len() / 32)?;
            let mut given = BTreeMap::<usize, Lanes>::new();
            for (other, steps) in found {
                given.entry(other / LANES).or_default()[other % LANES] = COMPANY[steps];
            }
            terrain.nearby.push(given.into_iter().collect());
        }
        Ok(terrain)
    }

    /// Makes it the company on an empty board.
    pub fn clear(&self, company: &mut Vec<Lanes>) {
        company.clear();
        company.resize(self.nearby.len().div_ceil(LANES), Lanes::default());
    }

    /// Adds the company that a peg gives, or takes it away.
    #[inline]
    pub fn shift(&self, peg: usize, change: impl Fn(u16, u16) -> u16, company: &mut [Lanes]) {
        for (place, given) in &self.nearby[peg] {
            let sums = company[*place];
            company[*place] = std::array::from_fn(|lane| change(sums[lane], given[lane]));
        }
    }

    /// The cells within `reach` steps and their distances, the nearest first.
    fn around(&self, cell: usize, reach: usize) -> Vec<(usize, usize)> {
        around(cell, reach, |at| self.neighbours[at].iter().copied())
    }

    /// For each cell, the square of its distance from a focus that is drawn near the finish.
    pub fn remoteness(&self, instance: &Instance, dice: &mut Rng) -> Vec<f64> {
        match instance.geometry {
            Some(Geometry::Square | Geometry::Diagonal) => in_space(instance, 0.0, dice),
            Some(Geometry::Triangular) => in_space(instance, 1.0, dice),
            None => {
                let ends =
                    [&instance.goal.required, &instance.goal.optional, &instance.start.required];
                let ends = ends.into_iter().find(|cells| !cells.is_empty());
                let focus = ends.and_then(|cells| dice.choice(cells)).copied().unwrap_or(0);
                let mut squares = vec![0.0; instance.cells.len()];
                for (cell, steps) in self.around(focus, usize::MAX) {
                    squares[cell] = (steps * steps) as f64;
                }
                squares
            }
        }
    }
}

/// For each cell, those one step away.
pub fn neighbours(instance: &Instance) -> Vec<Vec<usize>> {
    let Some(geometry) = instance.geometry else {
        let mut neighbours = vec![Vec::new(); instance.cells.len()];
        let steps = instance.lines.iter().flat_map(|it| [(it.from, it.over), (it.over, it.from)]);
        steps.unique().for_each(|(cell, other)| neighbours[cell].push(other));
        return neighbours;
    };
    let directions = geometry.directions(instance.cells[0].dimensions());
    let beside = |&cell: &Cell| {
        directions.iter().filter_map(|&step| instance.number(cell.plus(step))).collect_vec()
    };
    instance.cells.iter().map(beside).collect()
}

/// The focus lies between the middles of the start and the goal. `skew` is 1 for axes at 120 degrees.
fn in_space(instance: &Instance, skew: f64, dice: &mut Rng) -> Vec<f64> {
    let dimensions = instance.cells[0].dimensions();
    let start = centre(instance, &instance.start.required).unwrap_or_default();
    let end = centre(instance, &instance.goal.required).unwrap_or_else(|| start.clone());
    let pull = dice.f64();
    let between = start.iter().zip(&end).take(dimensions).map(|(a, b)| a + (b - a) * pull);
    let focus = between.map(|coordinate| coordinate + dice.f64() - 0.5).collect_vec();
    let squared = |cell: &Cell| {
        let gap = |axis: usize| f64::from(cell.along(axis)) - focus.get(axis).unwrap_or(&0.0);
        (0..dimensions).map(|axis| gap(axis).powi(2)).sum::<f64>() - skew * gap(0) * gap(1)
    };
    instance.cells.iter().map(squared).collect()
}
