//! From a setup to a problem: its source is read, its vacancies are made, and its goal is set.

use std::path::Path;

use itertools::Itertools;

use super::{Setup, Source};
use crate::error::{Error, Result};
use crate::game::{Cell, Goal, Lattice, MAX_CELLS, Position, Problem};
use crate::job::Job;
use crate::notation::{self, Extent, GraphFormat, Interpretation, Names, Reading};

/// What a cell takes while a problem is built, and in the sets that every method starts from.
const BYTES_PER_CELL: usize = 240;

impl Setup {
    /// Those of the source, if it is a file whose position will fit in memory.
    pub(super) fn bytes(&self, job: &Job) -> Result<Option<Vec<u8>>> {
        let Source::File(path) = &self.source else { return Ok(None) };
        if path == Path::new("-") && self.goal.as_ref() == Some(path) {
            return Err(Error::input("only one of POSITION and --goal can be `-`"));
        }
        let bytes = notation::read_file(path)?;
        let count = |counts: fn(&u8) -> bool| bytes.iter().filter(|byte| counts(byte)).count();
        let cells = match bytes.trim_ascii_start().first() {
            // A peg is listed again as a hole.
            Some(b'{') => count(|&byte| byte == b'[') / 2,
            // The bytes that begin a visible character.
            _ => count(|&byte| byte.is_ascii_graphic() && byte != b',' || byte >= 0xc0),
        };
        // A reader refuses more than that before it builds anything.
        make_room(if cells <= 2 * MAX_CELLS { cells } else { 0 }, job)?;
        Ok(Some(bytes))
    }

    /// The problem to be played, given what `bytes` returned.
    pub(super) fn problem(&self, bytes: Option<&[u8]>, job: &Job) -> Result<Problem> {
        let Interpretation { problem, doubts, is_guessed } =
            self.start(bytes, self.reading(), job)?;
        let problem = self.vacated(problem)?;
        if let Some(holes) = problem.holes().filter(|holes| holes.len() == problem.pegs().len()) {
            let example = |cell| Names::of(&problem).cell(cell);
            if let Source::Board(name) = &self.source {
                let cell = example(holes[holes.len() / 2]);
                let cause =
                    format!("--board {name} starts full; empty a cell, as in --vacate {cell}");
                return Err(Error::input(cause));
            } else if problem.listing().is_some() {
                let cell = example(holes[0]);
                job.warn(format!("the board is full, so no peg can jump; try --vacate '{cell}'"));
            }
        }
        let problem = self.with_goal(problem)?;
        if is_guessed && doubts.is_empty() && Position::start(&problem).meets_goal() {
            job.warn(
                "the start already meets the goal; if the diagram is misread, name its peg and \
                 its hole with --symbols",
            );
        }
        Ok(problem)
    }

    pub(super) fn reading(&self) -> Reading {
        let Self { format, extent, symbols, lattice, dimensions, .. } = *self;
        let mut cells = self.vacate.iter().chain(&self.finish).chain(&self.cover);
        let has_numbered_cell = cells.any(|cell| cell.parse::<u32>().is_ok());
        let is_vacated = !self.vacate.is_empty();
        Reading { format, extent, symbols, lattice, dimensions, is_vacated, has_numbered_cell }
    }

    pub(super) fn start(
        &self,
        bytes: Option<&[u8]>,
        reading: Reading,
        job: &Job,
    ) -> Result<Interpretation> {
        let interpret = |bytes: &[u8], reading: Reading, place: &str| {
            let read = notation::interpret(bytes, &reading).map_err(within(place))?;
            read.doubts.iter().for_each(|doubt| job.warn(placed(place, doubt)));
            Ok(read)
        };
        let graph = |text: &str, format: GraphFormat| {
            let reading = Reading { format: Some(format), ..reading };
            interpret(text.as_bytes(), reading, &format!("--{}", format.name()))
        };
        match &self.source {
            Source::File(path) => interpret(bytes.unwrap_or_default(), reading, &source_name(path)),
            Source::Diagram(rows) => {
                interpret(rows.replace('/', "\n").as_bytes(), reading, "--diagram")
            }
            Source::Edges(text) => graph(text, GraphFormat::Edges),
            Source::Graph6(text) => graph(text, GraphFormat::Graph6),
            Source::Board(name) => named_board(name, reading, job).map_err(within("--board")),
            Source::Block(size) => {
                make_room(notation::cells_in(size), job)?;
                let pegs = notation::block(size).map_err(within("--block"))?;
                let holes = (reading.extent == Some(Extent::Drawn)).then(|| pegs.clone());
                let block = Problem::new(reading.lattice.unwrap_or_default(), holes, pegs)?;
                reading.impose_on(block).map(Into::into)
            }
            Source::Text(text)
                if text.trim().contains('\n') || text.trim().starts_with(['{', '(']) =>
            {
                interpret(text.as_bytes(), reading, "")
            }
            Source::Text(text) if reading.symbols.is_none() && is_like_a_name(text) => {
                // Graph6 and game ids can have letters too, but a misspelt name is no diagram.
                named_board(text.trim(), reading, job).or_else(|unknown| {
                    let read = notation::interpret(text.as_bytes(), &reading).ok();
                    read.filter(|read| read.problem.listing().is_some()).ok_or(unknown)
                })
            }
            Source::Text(text) => interpret(text.replace('/', "\n").as_bytes(), reading, ""),
        }
    }

    pub(super) fn vacated(&self, problem: Problem) -> Result<Problem> {
        if self.vacate.is_empty() {
            return Ok(problem);
        }
        let vacant = cells_on(&problem, &self.vacate).map_err(within("--vacate"))?;
        if let Some(cell) = vacant.iter().find(|&&cell| !problem.has_peg(cell)) {
            let cell = cell_name(&problem, *cell);
            return Err(Error::input(format!("--vacate: there is no peg on {cell}")));
        }
        let pegs = problem.pegs().iter().filter(|peg| vacant.binary_search(peg).is_err());
        notation::rearranged(&problem, problem.holes().map(Vec::from), pegs.copied().collect())
    }

    /// The problem with the goal and the bound of the setup, where it gives one.
    pub(super) fn with_goal(&self, problem: Problem) -> Result<Problem> {
        let max_jumps = self.max_jumps.or(problem.max_jumps());
        let problem = problem.with_max_jumps(max_jumps);
        let (place, goal) = if let Some(path) = &self.goal {
            let bytes = notation::read_file(path)?;
            (source_name(path), notation::read_goal(&bytes, &problem, self.symbols))
        } else if let Some(most) = self.at_most {
            ("--at-most".into(), Ok(Goal::AtMost(most)))
        } else if !self.finish.is_empty() {
            ("--finish".into(), cells_on(&problem, &self.finish).map(Goal::Exactly))
        } else if !self.cover.is_empty() {
            ("--cover".into(), cells_on(&problem, &self.cover).map(Goal::Cover))
        } else {
            return Ok(problem);
        };
        goal.and_then(|goal| problem.with_goal(goal)).map_err(within(&place))
    }
}

fn make_room(cells: usize, job: &Job) -> Result<()> {
    job.reserve(cells.saturating_mul(BYTES_PER_CELL))
}

/// Whether it begins with letters that no diagram has.
fn is_like_a_name(text: &str) -> bool {
    text.trim().bytes().take_while(u8::is_ascii_alphabetic).any(|byte| !b"xXoOP".contains(&byte))
}

fn named_board(name: &str, reading: Reading, job: &Job) -> Result<Interpretation> {
    make_room(notation::cells_in(name), job)?;
    let (own, holes) = notation::named_board(name)?;
    let lattice = match own {
        Lattice::Square => reading.lattice.unwrap_or(own),
        Lattice::Triangular | Lattice::Diagonal | Lattice::Listed => own,
    };
    reading.impose_on(Problem::new(lattice, Some(holes.clone()), holes)?).map(Into::into)
}

/// In reading order.
fn cells_on(problem: &Problem, names: &[String]) -> Result<Vec<Cell>> {
    let parse = |name: &String| match notation::parse_cell(name, problem.dimensions()) {
        Ok(cell) if !name.contains(char::is_alphabetic) => Ok(cell),
        _ if Names::of(problem) == Names::Numbers => {
            Err(Error::input(format!("`{name}` is not the number of a vertex")))
        }
        other => other,
    };
    let cells: Vec<Cell> = names.iter().map(parse).try_collect()?;
    let fault = |cell, cause| Err(Error::input(format!("{} {cause}", cell_name(problem, cell))));
    if let Some(&cell) = cells.iter().find(|&&cell| !problem.has_hole(cell)) {
        return fault(cell, "is off the board");
    }
    match cells.iter().duplicates().next() {
        Some(&cell) => fault(cell, "is named twice"),
        None => Ok(cells.into_iter().sorted().collect()),
    }
}

/// As a flag would name it.
fn cell_name(problem: &Problem, cell: Cell) -> String {
    match Names::of(problem) {
        Names::Numbers => format!("vertex {}", Names::Numbers.cell(cell)),
        Names::Letters | Names::Coordinates => cell.to_string(),
    }
}

fn source_name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}

fn placed(place: &str, complaint: &str) -> String {
    if place.is_empty() { complaint.to_owned() } else { format!("{place}: {complaint}") }
}

/// Puts the file, the line or the flag before a complaint about its content.
pub(super) fn within(place: &str) -> impl FnOnce(Error) -> Error {
    move |error| match error {
        Error::Input(cause) => Error::input(placed(place, &cause)),
        other => other,
    }
}
