//! Full boxes, by purges: short games that clear a few pegs and disturb little else.
//!
//! No purge is written down here. The SAT solver finds each when it is first needed, and it is
//! then replayed wherever its pegs and vacancies recur.

mod board;
mod boxes;
mod hunt;
mod purge;
#[cfg(test)]
mod tests;

pub use boxes::{Block, solve_box};
pub use hunt::PurgeFinder;
