//! Every problem of a board that starts with one hole empty and ends with one peg on a given hole.

mod classes;
mod folder;
mod messages;
mod parities;
mod passes;
mod settle;
#[cfg(test)]
mod tests;

use itertools::Itertools;
use serde::Serialize;

use crate::certificate::Verdict;
use crate::error::{Error, Result, Stop};
use crate::game::{Cell, Goal, Jump, Problem};
use crate::job::Job;
use crate::prover::{Method, Settings};
use classes::Classes;
pub use folder::Folder;
use messages::Tabling;
use parities::Parities;
use settle::Settler;

/// That is a million pairs.
const MOST_HOLES: usize = 1_000;

/// A start with one vacancy, and a goal of one peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[non_exhaustive]
pub struct Pair {
    /// The hole that starts empty.
    pub vacate: Cell,
    /// The hole on which the last peg must stand.
    pub finish: Cell,
}

/// The problems of a board that parity allows, one for each class under its symmetries.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Table {
    /// In reading order of the vacancy, and then of the finish.
    pub problems: Vec<Row>,
    /// Whether every verdict is known.
    pub complete: bool,
    #[serde(skip)]
    pub(crate) stop: Option<Stop>,
    #[serde(skip)]
    pub(crate) board: Problem,
}

/// One problem of a table.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Row {
    /// Which problem.
    #[serde(flatten)]
    pub pair: Pair,
    /// Its checked verdict, or unknown.
    pub verdict: Verdict,
    /// The finishes that a symmetry makes the same problem, for the same vacancy.
    pub alike: Vec<Cell>,
    /// The method, unless the verdict is unknown or resumed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decided_by: Option<Method>,
    /// The verdict is that of a certificate that was already in the folder.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub resumed: bool,
    /// The file that holds its certificate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub certificate: Option<String>,
    /// Why the verdict is unknown.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(skip)]
    stop: Option<Stop>,
    /// A solution, for a win.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub jumps: Option<Vec<Jump>>,
}

/// How far a table has got.
#[derive(Default)]
pub struct Progress {
    pub decided: usize,
    pub rows: usize,
    pub running: Vec<Pair>,
}

/// Is told of each change in the progress.
pub type Report<'a> = dyn Fn(&Progress) + Sync + 'a;

/// A finite board that is small enough for a table.
pub struct Board(Problem);

impl Board {
    /// The board of `position`, whose pegs and goal play no part.
    pub fn of(position: &Problem) -> Result<Self> {
        match position.holes() {
            None => Err(Error::input(Tabling::Unbounded)),
            Some(holes) if !(2..=MOST_HOLES).contains(&holes.len()) => {
                Err(Error::input(Tabling::Holes { most: MOST_HOLES, found: holes.len() }))
            }
            Some(holes) => position.with_pegs(holes.to_vec()).map(Self),
        }
    }

    /// With a peg on every hole.
    pub fn full(&self) -> &Problem {
        &self.0
    }

    pub fn problem(&self, pair: Pair) -> Result<Problem> {
        let pegs = self.0.pegs().iter().copied().filter(|&peg| peg != pair.vacate).collect();
        self.0.with_pegs(pegs)?.with_goal(Goal::Exactly(vec![pair.finish]))
    }

    /// The pair that poses `problem` on this board, if one does.
    pub fn pair_of(&self, problem: &Problem) -> Option<Pair> {
        let vacate = *self.0.pegs().iter().find(|&&hole| !problem.has_peg(hole))?;
        let pair = Pair { vacate, finish: *problem.goal().cells().first()? };
        (self.problem(pair).ok()? == *problem).then_some(pair)
    }
}

/// A limit that runs out leaves rows unknown. It is an error only before the rows are listed.
pub fn table(
    board: &Board,
    settings: &Settings,
    folder: Option<&Folder>,
    report: &Report,
    job: &Job,
) -> Result<Table> {
    let classes = Classes::new(board.full(), job)?;
    let parities = Parities::new(board.full(), job)?;
    let rows = classes.list().into_iter().filter(|&(pair, _)| parities.allow(pair));
    let rows = rows.map(|(pair, alike)| Row::new(pair, alike));
    // A row and its reverse go together, since a win of either gives a win of the other.
    let couple = |row: &Row| classes.first_of(row.pair.reversed()).min(Some(row.pair));
    let couples = rows.into_group_map_by(couple).into_values().sorted_by_key(|rows| rows[0].pair);

    let settler = Settler { board, classes: &classes, settings, folder };
    let settle = |row: &Row, reverse: &Row, allowance, job: &Job| {
        settler.settle(row, reverse, allowance, job)
    };
    let (mut problems, stop) = passes::run(couples.collect(), &settle, report, job)?;
    problems.sort_by_key(|row| row.pair);
    let open = problems.iter().find(|row| row.is_unknown());
    let stop = open.and_then(|row| stop.or_else(|| row.stop.clone()));
    Ok(Table { complete: open.is_none(), problems, stop, board: board.full().clone() })
}

impl Pair {
    fn reversed(self) -> Self {
        Self { vacate: self.finish, finish: self.vacate }
    }
}

impl Row {
    fn new(pair: Pair, alike: Vec<Cell>) -> Self {
        Self {
            pair,
            verdict: Verdict::Unknown,
            alike,
            decided_by: None,
            resumed: false,
            certificate: None,
            reason: None,
            stop: None,
            jumps: None,
        }
    }

    fn give_up(&mut self, stop: &Stop) {
        (self.reason, self.stop) = (Some(stop.to_string()), Some(stop.clone()));
    }

    fn is_unknown(&self) -> bool {
        self.verdict == Verdict::Unknown
    }
}
