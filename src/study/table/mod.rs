//! Every problem of a board that starts with one hole empty and ends with one peg on a given hole.

mod classes;
mod folder;
mod messages;
mod parities;
mod passes;
mod settle;
#[cfg(test)]
mod tests;

use std::time::Duration;

use itertools::Itertools;
use serde::Serialize;

use crate::certificate::{Certificate, Claim, Verdict};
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
/// A row's time in the first pass. Each is enough for most rows of the classic boards.
const TIME_FOR_A_VERDICT: Duration = Duration::from_millis(250);
const TIME_FOR_THE_FEWEST_MOVES: Duration = Duration::from_secs(4);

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
    /// One for each class of vacancies that has no row, since parity rules out all its finishes.
    pub no_finish: Vec<Cell>,
    /// Whether every row has its answer.
    pub complete: bool,
    #[serde(skip)]
    pub(crate) stop: Option<Stop>,
    #[serde(skip)]
    pub(crate) board: Board,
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
    /// The fewest moves of a win, if they were asked for and proved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<usize>,
    /// If a limit ran out before that, a proved lower bound on them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_least: Option<usize>,
    /// With `at_least`, the moves of the best game that was found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_most: Option<usize>,
    /// The method, unless the verdict is unknown or resumed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decided_by: Option<Method>,
    /// The verdict is that of a certificate that was already in the folder.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub resumed: bool,
    /// The file that holds its certificate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub certificate: Option<String>,
    /// Why the verdict is unknown, or the bounds do not meet.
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
#[derive(Clone, Debug)]
pub struct Board {
    full: Problem,
    /// That of the position which gave the board.
    pub name: Option<String>,
    /// Whether a win is only settled by its fewest moves.
    pub wants_shortest: bool,
}

impl Board {
    /// The board of `position` and its bound on moves. Its pegs and goal play no part.
    pub fn of(position: &Problem) -> Result<Self> {
        match position.holes() {
            None => Err(Error::input(Tabling::Unbounded)),
            Some(holes) if !(2..=MOST_HOLES).contains(&holes.len()) => {
                Err(Error::input(Tabling::Holes { most: MOST_HOLES, found: holes.len() }))
            }
            Some(holes) => {
                let full = position.with_pegs(holes.to_vec())?.with_max_moves(position.max_moves());
                Ok(Self { full, name: position.name().map(String::from), wants_shortest: false })
            }
        }
    }

    /// For the fewest moves of each win, whatever the bound on them.
    pub fn for_shortest(self) -> Self {
        Self { full: self.full.with_max_moves(None), wants_shortest: true, ..self }
    }

    /// With a peg on every hole.
    pub fn full(&self) -> &Problem {
        &self.full
    }

    pub fn problem(&self, pair: Pair) -> Result<Problem> {
        let pegs = self.full.pegs().iter().copied().filter(|&peg| peg != pair.vacate).collect();
        let start = self.full.with_pegs(pegs)?.with_max_moves(self.full.max_moves());
        start.with_goal(Goal::Exactly(vec![pair.finish]))
    }

    /// The pair that a certificate would settle, if there is one.
    fn pair_of(&self, certificate: &Certificate) -> Option<Pair> {
        let is_an_answer = match (certificate.verdict(), certificate.claim()) {
            (Some(Verdict::Winnable), _) => !self.wants_shortest,
            (_, Some(Claim::Shortest(_))) => self.wants_shortest,
            (verdict, _) => verdict.is_some(),
        };
        let problem = Some(certificate.problem()).filter(|_| is_an_answer)?;
        let vacate = *self.full.pegs().iter().find(|&&hole| !problem.has_peg(hole))?;
        let pair = Pair { vacate, finish: *problem.goal().cells().first()? };
        (self.problem(pair).ok()? == *problem).then_some(pair)
    }

    /// A win played backwards wins the reversed pair, but its jumps fall into other moves.
    fn can_reverse_wins(&self) -> bool {
        !self.wants_shortest && self.full.max_moves().is_none()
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
    let listed = classes.list();
    let by_vacancy = listed.chunk_by(|(a, _), (b, _)| a.vacate == b.vacate);
    let barren = by_vacancy.filter(|pairs| !pairs.iter().any(|&(pair, _)| parities.allow(pair)));
    let no_finish = barren.map(|pairs| pairs[0].0.vacate).collect();
    let rows = listed.into_iter().filter(|&(pair, _)| parities.allow(pair));
    let rows = rows.map(|(pair, alike)| Row::new(pair, alike));
    // A row and its reverse go together, since a win of either gives a win of the other.
    let reverse = |row: &Row| match board.can_reverse_wins() {
        true => classes.first_of(row.pair.reversed()),
        false => Some(row.pair),
    };
    let couple = |row: &Row| reverse(row).min(Some(row.pair));
    let couples = rows.into_group_map_by(couple).into_values().sorted_by_key(|rows| rows[0].pair);

    let settler = Settler { board, classes: &classes, settings, folder };
    let settle = |row: &mut Row, reverse: &Row, allowance, job: &Job| {
        settler.settle(row, reverse, allowance, job)
    };
    let time = if board.wants_shortest { TIME_FOR_THE_FEWEST_MOVES } else { TIME_FOR_A_VERDICT };
    let (mut problems, stop) = passes::run(couples.collect(), time, &settle, report, job)?;
    problems.sort_by_key(|row| row.pair);
    let open = problems.iter().find(|row| !row.is_settled());
    let stop = open.and_then(|row| stop.or_else(|| row.stop.clone()));
    Ok(Table { complete: open.is_none(), problems, no_finish, stop, board: board.clone() })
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
            moves: None,
            at_least: None,
            at_most: None,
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

    fn is_settled(&self) -> bool {
        self.verdict != Verdict::Unknown && self.at_least.is_none()
    }
}
