//! A start and a goal position on a small board, and the jumps and symmetries that change them.

use itertools::Itertools;

use crate::certificate::rules::trees::bits;
use crate::finder::{Draft, symmetry};
use crate::game::{Instance, Isometry, Line};

/// Each position has a bit for each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pair {
    pub start: u128,
    pub goal: u128,
}

/// The end of the game at which a jump is decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    First,
    Last,
}

pub fn position(cells: &[usize]) -> u128 {
    cells.iter().map(|cell| 1 << cell).sum()
}

pub fn cells(position: u128) -> impl Iterator<Item = usize> {
    bits(position as u64).chain(bits((position >> 64) as u64).map(|bit| 64 + bit))
}

impl Pair {
    /// Each jump that can be played at that end, with what is left of the game.
    pub fn cases(self, side: Side, instance: &Instance) -> impl Iterator<Item = (Line, Self)> {
        instance.lines.iter().filter_map(move |&line| {
            let (all, landing) = (position(&line.cells()), 1 << line.to);
            let rest = match side {
                Side::First if self.start & all == all ^ landing => {
                    Self { start: self.start ^ all, ..self }
                }
                Side::Last if self.goal & all == landing => Self { goal: self.goal ^ all, ..self },
                Side::First | Side::Last => return None,
            };
            Some((line, rest))
        })
    }
}

/// A symmetry of the board.
pub struct Mirror {
    pub isometry: Isometry,
    /// The image of each cell.
    pub images: Vec<usize>,
}

impl Mirror {
    /// The identity comes first.
    pub fn all(Draft { question, instance, .. }: &Draft) -> Vec<Self> {
        let mut maps = symmetry::of_cells(&instance.cells, question.problem());
        maps.retain(Isometry::is_in_range);
        let numbered = |isometry: Isometry| {
            Some(Self { images: symmetry::as_permutation(&isometry, &instance.cells)?, isometry })
        };
        maps.into_iter().filter_map(numbered).collect_vec()
    }

    pub fn apply(&self, pair: Pair) -> Pair {
        let image = |position| cells(position).map(|cell| 1 << self.images[cell]).sum();
        Pair { start: image(pair.start), goal: image(pair.goal) }
    }
}
