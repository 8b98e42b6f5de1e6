//! What each variable stands for. It is recorded for a formula's map, and no clause depends on it.

use super::Lit;
use crate::game::Line;

/// Cells go by their numbers. `docs/research.md` says what each kind means.
#[derive(Clone, Copy, Debug)]
pub enum Meaning {
    Peg { cell: usize, step: usize },
    Jump { line: Line, step: usize },
    Busy { step: usize },
    Starts { cell: usize, step: usize },
    Ends { cell: usize, step: usize },
    Takes { cell: usize, step: usize },
    Visits { cell: usize, step: usize },
    Runs { line: Line, step: usize },
    Enters { line: Line, cell: usize, step: usize },
    Odd { cell: usize, term: usize, step: usize },
    Class { cell: usize, step: usize },
    Before { cell: usize, later: usize, step: usize },
    Spared { cell: usize, step: usize },
    Extra { cell: usize },
    Renews { step: usize },
    NewMove { step: usize },
    Marked { mark: usize, cell: usize, step: usize },
    Event { cell: usize, event: usize, is_arrival: bool },
    After { cell: usize, event: usize, time: usize },
    Cause { line: Line, event: usize },
    Link { cause: Lit, cell: usize, event: usize },
    LastPeg { cell: usize },
    Sum { counter: usize, term: usize, lit: Lit, weight: u64, sum: usize },
    Count { counter: usize, term: usize, lit: Lit, count: usize },
    Absurd,
}
