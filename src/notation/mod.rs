//! Positions, cells and moves as people write them. `docs/positions.md` describes each form.

mod boards;
pub mod caption;
mod cells;
mod diagram;
mod graph;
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
use crate::game::{Goal, Lattice, Problem};
pub use boards::{LATTICES, block, cells_in, is_staggered, lines_within, named_board};
pub use cells::{moves, parse_cell, runs};
pub use diagram::symbols::Symbols;
pub use names::Names;
pub use reading::{Extent, GraphFormat, Interpretation, Reading, rearranged};
#[cfg(any(test, fuzzing))]
pub use record::parse_moves;
pub use record::{Record, read_game};
pub use text::{decode_text, open_file, read_file};

/// Reads problem JSON, a diagram, a graph, a game id of Simon Tatham's Pegs, or `pegsol` PDDL.
pub fn interpret(bytes: &[u8], reading: &Reading) -> Result<Interpretation> {
    let text = decode_text(bytes)?;
    if let Some(format) = reading.format {
        return graph::read(&text, format, reading);
    }
    let usual = match read_exact_form(&text) {
        Some(Ok(problem)) => return reading.impose_on(problem).map(Interpretation::from),
        // A graph of 60 vertices begins with a brace in graph6.
        Some(Err(fault)) => Err(fault),
        None => {
            caption::refuse_listed(&text)?;
            diagram::read(&text, reading, diagram::Purpose::Start)
        }
    };
    graph::or_usual(usual, &text, reading)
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
    // The holes of a board of lines are drawn like those of the square lattice.
    let lattice = Some(problem.geometry().map_or(Lattice::Square, |_| problem.lattice()));
    let dimensions = Some(problem.dimensions());
    let reading = Reading { symbols, lattice, dimensions, ..Reading::default() };
    let end = read_exact_form(&text).unwrap_or_else(|| {
        caption::refuse_listed(&text)?;
        diagram::read(&text, &reading, diagram::Purpose::Goal).map(|read| read.problem)
    })?;
    // Two different outlines need not share their a1, so the goal could land on the wrong cells.
    if end.holes().zip(problem.holes()).is_some_and(|(drawn, board)| drawn != board) {
        return Err(Error::input("the goal is drawn on another board than the start"));
    }
    Ok(Goal::Exactly(end.pegs().to_vec()))
}

/// `None` unless the text is in one of the forms that leave nothing to interpret.
fn read_exact_form(text: &str) -> Option<Result<Problem>> {
    let text = text::unfenced(text);
    json::read_problem(text).or_else(|| pddl::read(text)).or_else(|| tatham::read(text))
}
