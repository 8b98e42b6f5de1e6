//! The line above a drawn board, written and read back: `Finite board, 33 holes, 32 pegs. Goal: ...`.

use itertools::Itertools;

use super::text::excerpt;
use super::{Extent, Reading, counted, parse_cell};
use crate::error::{Error, Result};
use crate::game::{Cell, Goal, Lattice, Problem};

const MOST_CELLS_LISTED: usize = 40;

/// The board's kind, the number of pegs and the goal.
pub fn write(problem: &Problem) -> String {
    let limit = problem.max_jumps().map(|most| format!(", within {}", counted(most, "jump")));
    format!("{} Goal: {}{}.", board(problem), goal(problem.goal()), limit.unwrap_or_default())
}

/// The board's kind and the number of pegs.
pub fn board(problem: &Problem) -> String {
    let kind = match (problem.lattice(), problem.dimensions()) {
        (Lattice::Triangular, _) => "triangular ".to_owned(),
        (Lattice::Square, 2) => String::new(),
        (Lattice::Square, dimensions) => format!("{dimensions}D "),
    };
    let pegs = counted(problem.pegs().len(), "peg");
    match problem.holes() {
        Some(holes) => format!("Finite {kind}board, {}, {pegs}.", counted(holes.len(), "hole")),
        None => format!("Unbounded {kind}board, {pegs}."),
    }
}

fn goal(goal: &Goal) -> String {
    let places = |cells: &[Cell]| match cells {
        [cell] => format!("a peg on {cell}"),
        _ if cells.len() <= MOST_CELLS_LISTED => format!("pegs on {}", cells.iter().join(" ")),
        _ => format!("pegs on {}", counted(cells.len(), "given cell")),
    };
    match goal {
        Goal::AtMost(1) => "one peg anywhere".to_owned(),
        Goal::AtMost(most) => format!("at most {}", counted(*most, "peg")),
        Goal::Exactly(cells) => format!("{} and no other", places(cells)),
        Goal::Cover(cells) => format!("{} and any others", places(cells)),
    }
}

/// What a caption says, but for its counts, which go stale when the drawing is edited.
pub(super) struct Caption<'a> {
    extent: Extent,
    lattice: Lattice,
    dimensions: usize,
    goal: &'a str,
}

impl<'a> Caption<'a> {
    /// `None` for any other line.
    pub fn recognise(line: &'a str) -> Option<Self> {
        let (board, goal) = line.trim().split_once(". Goal: ")?;
        let (extent, kind) = match board.split_once("board, ")?.0.split_once(' ')? {
            ("Finite", kind) => (Extent::Drawn, kind),
            ("Unbounded", kind) => (Extent::Unbounded, kind),
            _ => return None,
        };
        let (lattice, dimensions) = match kind {
            "" => (Lattice::Square, 2),
            "triangular " => (Lattice::Triangular, 2),
            _ => (Lattice::Square, kind.strip_suffix("D ")?.parse().ok()?),
        };
        Some(Self { extent, lattice, dimensions, goal: goal.trim_end_matches('.') })
    }

    /// Fills in the choices that `reading` leaves open.
    pub fn complete(&self, reading: &Reading) -> Result<Reading> {
        let (lattice, dimensions) = (Some(self.lattice), Some(self.dimensions));
        if reading.lattice.or(lattice) != lattice || reading.dimensions.or(dimensions) != dimensions
        {
            let cause = "the diagram's caption states another lattice or number of dimensions";
            return Err(Error::Input(cause.into()));
        }
        Ok(Reading {
            extent: reading.extent.or(Some(self.extent)),
            lattice,
            dimensions,
            ..*reading
        })
    }

    pub fn set_goal(&self, problem: Problem) -> Result<Problem> {
        let Some((goal, max_jumps)) = self.stated_goal() else {
            let (goal, advice) = (excerpt(self.goal), "remove that line and give it with --goal");
            return Err(Error::Input(format!("cannot read the goal `{goal}`: {advice}")));
        };
        Ok(problem.with_goal(goal)?.with_max_jumps(max_jumps))
    }

    fn stated_goal(&self) -> Option<(Goal, Option<usize>)> {
        let number = |text: &str| text.split(' ').next()?.replace(',', "").parse().ok();
        let cells = |text: &str| -> Option<Vec<Cell>> {
            let names = text.split_once(" on ")?.1.split(' ');
            names.map(|name| parse_cell(name, self.dimensions).ok()).collect()
        };
        let (goal, max_jumps) = match self.goal.split_once(", within ") {
            Some((goal, jumps)) => (goal, Some(number(jumps)?)),
            None => (self.goal, None),
        };
        let goal = if let Some(places) = goal.strip_suffix(" and no other") {
            Goal::Exactly(cells(places)?)
        } else if let Some(places) = goal.strip_suffix(" and any others") {
            Goal::Cover(cells(places)?)
        } else if goal == "one peg anywhere" {
            Goal::AtMost(1)
        } else {
            Goal::AtMost(number(goal.strip_prefix("at most ")?)?)
        };
        Some((goal, max_jumps))
    }
}
