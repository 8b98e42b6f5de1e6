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
    First { line: Line, step: usize },
    Last { line: Line, step: usize },
    Follows { line: Line, next: Line, step: usize },
    Class { cell: usize, step: usize },
    Before { class: usize, cell: usize, later: usize, step: usize },
    Wasted { step: usize },
    Opens { region: usize, step: usize },
    Untouched { region: usize, step: usize },
    Event { cell: usize, event: usize, is_arrival: bool },
    After { cell: usize, event: usize, time: usize },
    Cause { line: Line, event: usize },
    Link { cause: Lit, cell: usize, event: usize },
    LastPeg { cell: usize },
    Sum { counter: usize, term: usize, lit: Lit, weight: u64, sum: usize },
    Count { counter: usize, term: usize, lit: Lit, count: usize },
    Absurd,
}
