//! Positions, cells and moves as people write them. `docs/positions.md` describes each form.

mod boards;
pub mod caption;
mod cells;
mod diagram;
mod json;
mod names;
mod pddl;
mod reading;
mod record;
mod tatham;
#[cfg(test)]
mod tests;
mod text;

use crate::error::{Error, Result};
use crate::game::{Goal, Problem};
pub use boards::{block, cells_in, named_board};
pub use cells::{moves, parse_cell, runs};
pub use diagram::Symbols;
pub use names::Names;
pub use reading::{Extent, Interpretation, Reading, rearranged};
#[cfg(any(test, fuzzing))]
pub use record::parse_moves;
pub use record::{Record, read_game};
pub use text::{counted, decode_text, grouped, read_file};

/// Reads problem JSON, a diagram, a game id of Simon Tatham's Pegs, or a `pegsol` PDDL problem.
pub fn interpret(bytes: &[u8], reading: &Reading) -> Result<Interpretation> {
    let text = decode_text(bytes)?;
    match read_exact_form(&text) {
        Some(problem) => reading.impose_on(problem?).map(Interpretation::from),
        None => diagram::read(&text, reading, diagram::Purpose::Start),
    }
}

/// Like [`interpret`], for a caller that has nowhere to show a doubt.
pub fn read_position(bytes: &[u8], reading: &Reading) -> Result<Problem> {
    interpret(bytes, reading).map(|read| read.problem)
}

/// Reads goal JSON, or any position, whose pegs are then the goal of `problem`.
pub fn read_goal(bytes: &[u8], problem: &Problem, symbols: Option<Symbols>) -> Result<Goal> {
    let text = decode_text(bytes)?;
    if let Some(goal) = json::read_goal(text::unfenced(&text)) {
        return goal;
    }
    let (lattice, dimensions) = (Some(problem.lattice()), Some(problem.dimensions()));
    let reading = Reading { symbols, lattice, dimensions, ..Reading::default() };
    let end = read_exact_form(&text).unwrap_or_else(|| {
        diagram::read(&text, &reading, diagram::Purpose::Goal).map(|read| read.problem)
    })?;
    // Two different outlines need not share their a1, so the goal could land on the wrong cells.
    if end.holes().zip(problem.holes()).is_some_and(|(drawn, board)| drawn != board) {
        return Err(Error::Input("the goal is drawn on another board than the start".into()));
    }
    Ok(Goal::Exactly(end.pegs().to_vec()))
}

/// `None` unless the text is in one of the forms that leave nothing to interpret.
fn read_exact_form(text: &str) -> Option<Result<Problem>> {
    let text = text::unfenced(text);
    json::read_problem(text).or_else(|| pddl::read(text)).or_else(|| tatham::read(text))
}
