//! Positions, cells and moves as people write them. `docs/positions.md` describes each form.

mod boards;
pub mod caption;
mod cells;
mod choices;
mod diagram;
mod fields;
mod file;
mod graph;
mod json;
pub mod messages;
mod names;
mod pddl;
mod readings;
mod record;
mod tatham;
#[cfg(test)]
mod tests;

use crate::error::{Error, Result};
use crate::game::{Goal, Lattice, Problem};
pub use crate::message::Names;
pub use boards::{LATTICES, block, cells_in, is_a_size, is_staggered, lines_within, named_board};
pub use cells::{moves, parse_cell, runs};
pub use choices::{Choice, Choices, Extent, GraphFormat, Purpose, rearranged};
pub use diagram::symbols::Symbols;
pub use file::{MAX_MEBIBYTES, decode_text, open_file, read_file};
use messages::Misfit;
pub use readings::Reading;
use readings::{Attempt, certain};
#[cfg(any(test, fuzzing))]
pub use record::parse_moves;
pub use record::{Record, read_game};

/// Draws a position for an error that offers several.
type Draw = fn(&Problem) -> String;

/// Reads problem JSON, a diagram, a graph, a game id of Simon Tatham's Pegs, or `pegsol` PDDL.
pub fn read(text: &str, choices: &Choices, draw: Draw) -> Result<Reading> {
    certain(&|choices| in_any_form(text, choices), choices, draw)
}

/// As [`read`], with no pictures.
#[cfg(any(test, fuzzing))]
pub fn read_position(bytes: &[u8], choices: &Choices) -> Result<Problem> {
    Ok(read(&decode_text(bytes)?, choices, |_| String::new())?.problem)
}

fn in_any_form(text: &str, choices: &Choices) -> Attempt<Reading> {
    let bare = unfenced(text);
    match (choices.format.or_else(|| graph::declared(bare)), exact_form(bare)) {
        (Some(format), _) => graph::read(bare, format, choices),
        (None, Some(problem)) => Ok(choices.impose_on(problem?)?.into()),
        (None, None) => {
            caption::refuse_listed(text)?;
            graph::or_diagram(bare, choices, diagram::read(text, choices))
        }
    }
}

/// Reads goal JSON, or any position, whose pegs are then the goal of `problem`.
pub fn read_goal(text: &str, problem: &Problem, choices: &Choices, draw: Draw) -> Result<Goal> {
    if let Some(goal) = json::read_goal(unfenced(text)) {
        return goal;
    }
    // The holes of a board of lines are drawn like those of the square lattice.
    let lattice = Some(problem.geometry().map_or(Lattice::Square, |_| problem.lattice()));
    let dimensions = Some(problem.dimensions());
    let choices = Choices { lattice, dimensions, purpose: Purpose::Goal, ..*choices };
    let drawing = |choices: Choices| {
        certain(&|choices| Ok(diagram::read(text, choices)?.into()), &choices, draw)
            .map(|it| it.problem)
    };
    // However odd its outline, a drawing of the very board is no damaged one.
    let on_the_board = || drawing(choices.with(Choice::Extent(Extent::Drawn))).ok();
    let end = match exact_form(unfenced(text)) {
        Some(end) => end?,
        None => (caption::refuse_listed(text)
            .map(|()| on_the_board())?
            .filter(|end| end.holes() == problem.holes()))
        .map_or_else(|| drawing(choices), Ok)?,
    };
    // Two different outlines need not share their a1, so the goal could land on the wrong cells.
    if end.holes().zip(problem.holes()).is_some_and(|(drawn, board)| drawn != board) {
        return Err(Error::input(Misfit::GoalOnOtherBoard));
    }
    Ok(Goal::Exactly(end.pegs().to_vec()))
}

/// `None` unless the text is in one of the forms that leave nothing to interpret.
fn exact_form(text: &str) -> Option<Result<Problem>> {
    json::read_problem(text).or_else(|| pddl::read(text)).or_else(|| tatham::read(text))
}

/// What stands between the code fences, if they enclose the whole text.
fn unfenced(text: &str) -> &str {
    let inner = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    inner.and_then(|inner| Some(&inner[inner.find('\n')?..])).unwrap_or(text)
}
