//! What an argument draws on the board, whether in characters or in SVG.

use itertools::Itertools;

use crate::game::{Cell, Problem};
use crate::invariant::colouring::Colouring;
use crate::invariant::window::{ONE, golden_weight};
use crate::message::{Language, tr};

pub const COLOUR_NAMES: [char; 3] = ['A', 'B', 'C'];

pub enum Figure {
    Colours(Colouring),
    /// A sorted parity set, with its pegs at the start and, if that is settled, in the goal.
    Parity {
        set: Vec<Cell>,
        start: usize,
        goal: Option<usize>,
    },
    /// Weights on sorted cells, with the totals of the start and of the lightest goal, if any is left.
    Weights {
        cells: Vec<Cell>,
        weights: Vec<i32>,
        totals: Option<[i64; 2]>,
    },
    /// The golden-ratio weights as seen from a cell, and the start's total.
    Golden {
        target: Cell,
        total: f64,
    },
    /// The sorted cells that no peg can leave.
    Window(Vec<Cell>),
    /// Sorted cells, each with the number of its island, its purge or its piece.
    Parts {
        cells: Vec<Cell>,
        numbers: Vec<usize>,
    },
}

impl Figure {
    /// Numbers the parts from 1.
    pub fn parts<'a>(parts: impl Iterator<Item = &'a [Cell]>) -> Self {
        let numbered =
            parts.zip(1..).flat_map(|(part, number)| part.iter().map(move |&cell| (cell, number)));
        let (cells, numbers) = numbered.sorted_unstable().unzip();
        Self::Parts { cells, numbers }
    }

    /// The number of the part that the cell belongs to.
    pub fn part(&self, cell: Cell) -> Option<usize> {
        let Self::Parts { cells, numbers } = self else { return None };
        Some(numbers[cells.binary_search(&cell).ok()?])
    }

    /// The cells that it needs in view, besides the position's own.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Colours(_) => &[],
            Self::Weights { cells, .. } | Self::Window(cells) | Self::Parts { cells, .. } => cells,
            Self::Parity { set, .. } => set,
            Self::Golden { target, .. } => std::slice::from_ref(target),
        }
    }

    /// What is written on the cell.
    pub fn label(&self, problem: &Problem, cell: Cell, language: Language) -> Option<String> {
        match self {
            Self::Colours(colouring) => Some(COLOUR_NAMES[colouring.colour(cell)].to_string()),
            Self::Weights { cells, weights, .. } => {
                weights.get(cells.binary_search(&cell).ok()?).map(i32::to_string)
            }
            Self::Golden { target, .. } => {
                let weight = real(golden_weight(problem.geometry()?.distance(cell, *target)));
                Some(match language {
                    _ if cell == *target => "1".into(),
                    Language::English => language.decimal(weight, 2)[1..].into(),
                    // French never drops the zero before a decimal comma.
                    Language::French => language.decimal(weight, 2),
                })
            }
            Self::Parity { .. } | Self::Window(_) | Self::Parts { .. } => None,
        }
    }
}

pub fn parity_name(count: usize, language: Language) -> String {
    if count.is_multiple_of(2) {
        tr!(language, "even", "pair")
    } else {
        tr!(language, "odd", "impair")
    }
}

/// The value of a golden-ratio weight in fixed point.
pub fn real(weight: u128) -> f64 {
    weight as f64 / ONE as f64
}

/// `(x − y) mod 3`.
pub fn formula(colouring: Colouring) -> String {
    let terms = colouring.signs.coordinates().iter().zip("xyzuvw".chars()).skip(1);
    let rest = terms.map(|(&sign, name)| format!(" {} {name}", if sign > 0 { '+' } else { '−' }));
    match rest.collect::<String>() {
        rest if rest.is_empty() => "x mod 3".to_owned(),
        rest => format!("(x{rest}) mod 3"),
    }
}
