//! A lower bound on the moves that a position still needs.
//!
//! Full regions that share no cell need a move each. A guard's *margin* is the weight of the
//! position's pegs and full regions, less that of the heaviest goal position. The moves that remain
//! must take all of it away, and each takes one unit at most.

use super::Stop;
use crate::certificate::MoveGuard;
use crate::certificate::messages::Flaw;
use crate::certificate::rules::Pegs;
use crate::error::{Error, Result};
use crate::game::Instance;
use crate::limits::Limits;

/// Each is tested on every position.
pub const MAX_REGIONS: usize = 128;

/// The margins of this many guards are worked on side by side.
const LANES: usize = 16;

/// The regions and the guards of a search.
pub struct Gauge {
    pub regions: Vec<Vec<usize>>,
    /// Positive.
    pub unit: i16,
    pub guards: Vec<MoveGuard>,
}

impl Gauge {
    /// The fewest whole moves that keep a promise.
    pub fn moves(&self, promise: usize) -> usize {
        promise.div_ceil(self.unit.unsigned_abs().into())
    }
}

/// A number for each guard. Every sum on the way is the margin of some cells and regions. It counts
/// each weight once at most, and so it fits.
#[derive(Clone)]
pub struct Margins(Vec<[i16; LANES]>);

impl Margins {
    #[inline]
    #[expect(clippy::disallowed_methods, reason = "it never saturates, and is the fast addition")]
    pub fn add(&mut self, other: &Self) {
        for (ours, theirs) in self.0.iter_mut().zip(&other.0) {
            *ours = std::array::from_fn(|lane| ours[lane].saturating_add(theirs[lane]));
        }
    }

    #[inline]
    pub fn subtract(&mut self, other: &Self) {
        for (ours, theirs) in self.0.iter_mut().zip(&other.0) {
            *ours = std::array::from_fn(|lane| ours[lane].saturating_sub(theirs[lane]));
        }
    }

    /// The largest, or 0 if that is more.
    #[inline]
    pub fn largest(&self) -> usize {
        let larger = |a: [i16; LANES], b: &[i16; LANES]| std::array::from_fn(|at| a[at].max(b[at]));
        let lanes = self.0.iter().fold([0; LANES], larger);
        lanes.into_iter().fold(0, i16::max).unsigned_abs().into()
    }
}

/// A gauge whose guards have been checked, laid out for speed.
pub struct Estimate<const WORDS: usize> {
    pub unit: usize,
    /// The margins of the empty board.
    pub empty: Margins,
    by_cell: Vec<Margins>,
    /// What each playable jump takes from the margins.
    pub by_jump: Vec<Margins>,
    pub regions: Vec<(Pegs<WORDS>, Margins)>,
}

impl<const WORDS: usize> Estimate<WORDS> {
    pub fn new(instance: &Instance, gauge: &Gauge, limits: &Limits) -> Result<Self> {
        let each = |number: &dyn Fn(&MoveGuard) -> i64| -> Result<Margins> {
            limits.spend(gauge.guards.len() / 100)?;
            let mut margins = vec![[0; LANES]; gauge.guards.len().div_ceil(LANES)];
            for (margin, guard) in margins.as_flattened_mut().iter_mut().zip(&gauge.guards) {
                let small = i16::try_from(number(guard));
                *margin = small.map_err(|_| Error::rejected(Flaw::GuardTooHeavy))?;
            }
            Ok(Margins(margins))
        };
        // Without a goal position there is no solution, so any margin will do.
        let goal = |guard: &MoveGuard| instance.goal.heaviest(|cell| guard.cells[cell].into());
        let by_cell = (0..instance.cells.len()).map(|cell| each(&|it| it.cells[cell].into()));
        let by_jump = instance.lines.iter().map(|line| each(&|guard| line.cost(&guard.cells)));
        let regions = gauge.regions.iter().enumerate().map(|(number, cells)| {
            Ok((Pegs::of(cells.iter().copied()), each(&|guard| guard.regions[number].into())?))
        });
        Ok(Self {
            unit: gauge.unit.unsigned_abs().into(),
            empty: each(&|guard| -goal(guard).into_iter().sum::<i64>())?,
            by_cell: by_cell.collect::<Result<_>>()?,
            by_jump: by_jump.collect::<Result<_>>()?,
            regions: regions.collect::<Result<_>>()?,
        })
    }

    /// Works out the position's margins, and counts full regions that share no cell.
    #[inline]
    pub fn weigh(&self, pegs: Pegs<WORDS>, margins: &mut Margins) -> usize {
        margins.0.copy_from_slice(&self.empty.0);
        pegs.cells().for_each(|cell| margins.add(&self.by_cell[cell]));
        let (mut free, mut count) = (pegs, 0);
        for (region, weights) in self.regions.iter().filter(|(it, _)| pegs & *it == *it) {
            margins.add(weights);
            if free & *region == *region {
                (free, count) = (free ^ *region, count + 1);
            }
        }
        count
    }

    /// For each stop, which must not meet the goal, its *promise*: no solution through it has fewer
    /// moves than that many units.
    pub fn promises(&self, stops: &[Stop<WORDS>], limits: &Limits) -> Result<Vec<usize>> {
        limits.spend(stops.len() * (WORDS + self.empty.0.len()) / 20)?;
        let mut margins = self.empty.clone();
        let promise = |stop: &Stop<WORDS>| {
            let regions = self.weigh(stop.pegs, &mut margins);
            self.unit * stop.moves + margins.largest().max(self.unit * regions.max(1))
        };
        Ok(stops.iter().map(promise).collect())
    }
}
