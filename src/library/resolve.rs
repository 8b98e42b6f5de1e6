//! From a setup to a problem: its source is read, its vacancies are made, and its goal is set.

use std::path::Path;

use itertools::Itertools;

use super::{Setup, Source};
use crate::error::{Error, Result};
use crate::game::{Cell, Goal, Lattice, MAX_CELLS, Mark, Problem};
use crate::job::Job;
use crate::message::{Message, Origin, Quote, Remedy, Setting};
use crate::notation::messages::{Advice, Misfit};
use crate::notation::{self, Choices, Extent, GraphFormat, Names, Purpose};
use crate::render::terminal;

/// What a cell takes while a problem is built, and in the sets that every method starts from.
const BYTES_PER_CELL: usize = 240;

impl Setup {
    /// Those of the source, if it is a file whose position will fit in memory.
    pub(super) fn bytes(&self, job: &Job) -> Result<Option<Vec<u8>>> {
        let Source::File(path) = &self.source else { return Ok(None) };
        if path == Path::new("-") && self.goal.as_ref() == Some(path) {
            return Err(Error::input(Misfit::OneStandardInput { option: Setting::named("goal") }));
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
        let problem = self.vacated(self.start(bytes, self.purpose(), job)?)?;
        if let Some(holes) = problem.holes().filter(|holes| holes.len() == problem.pegs().len()) {
            let full = |cell| {
                let vacate = Setting::new("vacate", Names::of(&problem).cell(cell));
                Message::from(Misfit::FullBoard)
                    .offering([Remedy::new(Advice::Vacate, vec![vacate])])
            };
            if matches!(self.source, Source::Board(_)) {
                return Err(Error::input(full(holes[holes.len() / 2])));
            } else if problem.listing().is_some() {
                job.warn(full(holes[0]));
            }
        }
        self.with_goal(problem)
    }

    fn purpose(&self) -> Purpose {
        if self.vacate.is_empty() { Purpose::Start } else { Purpose::ToVacate }
    }

    fn choices(&self, purpose: Purpose) -> Choices {
        let Self { format, extent, symbols, lattice, header, dimensions, .. } = *self;
        let cells = self.vacate.iter().chain(&self.finish).chain(&self.cover).chain(&self.mark);
        let mut cells = cells.flat_map(|cells| cells.split(':'));
        let has_numbered_cell = cells.any(|cell| cell.parse::<u32>().is_ok());
        let has_goal = self.goal.is_some()
            || self.at_most.or(self.stuck).is_some()
            || self.finish.len() + self.cover.len() > 0;
        Choices {
            format,
            extent,
            symbols,
            lattice,
            header,
            dimensions,
            purpose,
            has_numbered_cell,
            has_goal,
        }
    }

    pub(super) fn start(
        &self,
        bytes: Option<&[u8]>,
        purpose: Purpose,
        job: &Job,
    ) -> Result<Problem> {
        let choices = self.choices(purpose);
        let read = |bytes: &[u8], choices: Choices| {
            let reading =
                notation::read(&notation::decode_text(bytes)?, &choices, terminal::reading)?;
            reading.key.into_iter().for_each(|key| job.warn(key));
            Ok(reading.problem)
        };
        let rows = |text: &str| read(text.replace('/', "\n").as_bytes(), choices);
        let graph =
            |text: &str, format| read(text.as_bytes(), Choices { format: Some(format), ..choices });
        let problem = match &self.source {
            Source::File(path) => {
                read(bytes.unwrap_or_default(), choices).map_err(within(Origin::File(path.clone())))
            }
            Source::Diagram(text) => rows(text).map_err(in_option("diagram")),
            Source::Edges(text) => graph(text, GraphFormat::Edges).map_err(in_option("edges")),
            Source::Graph6(text) => graph(text, GraphFormat::Graph6).map_err(in_option("graph6")),
            Source::Board(name) => named_board(name, choices, job).map_err(in_option("board")),
            Source::Block(size) => block(size, choices, job),
            Source::Text(text) if choices.symbols.is_none() && notation::is_a_size(text) => {
                block(text, choices, job)
            }
            Source::Text(text)
                if text.trim().contains('\n') || text.trim().starts_with(['{', '(']) =>
            {
                read(text.as_bytes(), choices)
            }
            Source::Text(text) if choices.symbols.is_none() && is_like_a_name(text) => {
                // Graph6 has letters too, but a misspelt name is no diagram.
                named_board(text.trim(), choices, job).or_else(|unknown| {
                    read(text.as_bytes(), choices)
                        .ok()
                        .filter(|it| it.listing().is_some())
                        .ok_or(unknown)
                })
            }
            Source::Text(text) => rows(text),
        }?;
        problem.listing().iter().try_for_each(|listing| listing.make_room(job))?;
        Ok(problem)
    }

    pub(super) fn vacated(&self, problem: Problem) -> Result<Problem> {
        if self.vacate.is_empty() {
            return Ok(problem);
        }
        let vacant = cells_on(&problem, &self.vacate).map_err(in_option("vacate"))?;
        if let Some(&cell) = vacant.iter().find(|&&cell| !problem.has_peg(cell)) {
            return Err(in_option("vacate")(about(&problem, Misfit::NoPegToVacate { cell })));
        }
        let pegs = problem.pegs().iter().filter(|peg| vacant.binary_search(peg).is_err());
        notation::rearranged(&problem, problem.holes().map(Vec::from), pegs.copied().collect())
    }

    /// The problem with the goal and the other rules of the setup, where it gives them.
    pub(super) fn with_goal(&self, problem: Problem) -> Result<Problem> {
        let max_jumps = self.max_jumps.or(problem.max_jumps());
        let max_moves = self.max_moves.or(problem.max_moves());
        let mut problem =
            self.aimed(problem.with_max_jumps(max_jumps).with_max_moves(max_moves))?;
        if let Some(jumps) = self.final_sweep {
            problem = problem.with_final_sweep(jumps)?;
        }
        if !self.mark.is_empty() {
            let marks = self.mark.iter().map(|text| mark_on(&problem, text)).try_collect();
            problem = marks.and_then(|it| problem.with_marked(it)).map_err(in_option("mark"))?;
        }
        Ok(problem)
    }

    fn aimed(&self, problem: Problem) -> Result<Problem> {
        let (origin, goal) = if let Some(path) = &self.goal {
            let (bytes, choices) = (notation::read_file(path)?, self.choices(Purpose::Goal));
            let goal = notation::decode_text(&bytes)
                .and_then(|text| notation::read_goal(&text, &problem, &choices, terminal::reading));
            (Origin::File(path.clone()), goal)
        } else if let Some(most) = self.at_most {
            (Origin::Option("at_most"), Ok(Goal::AtMost(most)))
        } else if let Some(least) = self.stuck {
            (Origin::Option("stuck"), Ok(Goal::Stuck(least)))
        } else if !self.finish.is_empty() {
            (Origin::Option("finish"), cells_on(&problem, &self.finish).map(Goal::Exactly))
        } else if !self.cover.is_empty() {
            (Origin::Option("cover"), cells_on(&problem, &self.cover).map(Goal::Cover))
        } else {
            return Ok(problem);
        };
        goal.and_then(|goal| problem.with_goal(goal)).map_err(within(origin))
    }
}

fn make_room(cells: usize, job: &Job) -> Result<()> {
    job.reserve(cells.saturating_mul(BYTES_PER_CELL))
}

/// Whether it begins with letters that no diagram has.
fn is_like_a_name(text: &str) -> bool {
    text.trim().bytes().take_while(u8::is_ascii_alphabetic).any(|byte| !b"xXoOP".contains(&byte))
}

fn block(size: &str, choices: Choices, job: &Job) -> Result<Problem> {
    make_room(notation::cells_in(size), job)?;
    let pegs = notation::block(size).map_err(in_option("block"))?;
    let holes = (choices.extent == Some(Extent::Drawn)
        || choices.extent.is_none() && choices.purpose == Purpose::Board)
        .then(|| pegs.clone());
    choices.impose_on(Problem::new(choices.lattice.unwrap_or_default(), holes, pegs)?)
}

fn named_board(name: &str, choices: Choices, job: &Job) -> Result<Problem> {
    make_room(notation::cells_in(name), job)?;
    let (own, holes) = notation::named_board(name)?;
    let lattice = match own {
        Lattice::Square => choices.lattice.unwrap_or(own),
        Lattice::Triangular | Lattice::Diagonal | Lattice::Listed => own,
    };
    choices.impose_on(Problem::new(lattice, Some(holes.clone()), holes)?)
}

/// In reading order.
fn cells_on(problem: &Problem, names: &[String]) -> Result<Vec<Cell>> {
    let cells: Vec<Cell> = names.iter().map(|name| cell_on(problem, name)).try_collect()?;
    if let Some(&cell) = cells.iter().find(|&&cell| !problem.has_hole(cell)) {
        return Err(about(problem, Misfit::CellOffBoard { cell }));
    }
    match cells.iter().duplicates().next() {
        Some(&cell) => Err(about(problem, Misfit::NamedTwice { cell })),
        None => Ok(cells.into_iter().sorted().collect()),
    }
}

fn mark_on(problem: &Problem, text: &str) -> Result<Mark> {
    let Some((from, to)) = text.split_once(':') else {
        return Err(Error::input(Misfit::NoMark { text: Quote::of(text) }));
    };
    let [from, to] = [from, to].map(|name| cells_on(problem, &[name.into()]).map(|it| it[0]));
    match (from?, to?) {
        (cell, _) if !problem.has_peg(cell) => Err(about(problem, Misfit::NoPegToMark { cell })),
        (from, to) => Ok(Mark::new(from, to)),
    }
}

/// On a finite board in the plane, one number counts the holes from 1.
fn cell_on(problem: &Problem, name: &str) -> Result<Cell> {
    let plane = problem.holes().filter(|_| problem.dimensions() == 2);
    if let Some((holes, number)) = plane.zip(name.trim().parse::<usize>().ok()) {
        let absent = || Misfit::NoSuchHole { name: Quote::of(name), holes: holes.len() };
        return number
            .checked_sub(1)
            .and_then(|at| holes.get(at))
            .copied()
            .ok_or_else(|| Error::input(absent()));
    }
    match notation::parse_cell(name, problem.dimensions()) {
        Ok(cell) if !name.contains(char::is_alphabetic) => Ok(cell),
        _ if Names::of(problem) == Names::Numbers => {
            Err(Error::input(Misfit::NoSuchVertex { name: Quote::of(name) }))
        }
        other => other,
    }
}

/// With cells named as an option would name them.
fn about(problem: &Problem, cause: Misfit) -> Error {
    let names = if Names::of(problem) == Names::Numbers { Names::Numbers } else { Names::Letters };
    Error::input(Message::from(cause).naming_cells(names))
}

fn within(origin: Origin) -> impl FnOnce(Error) -> Error {
    |error| error.map_input(|message| message.within(origin))
}

fn in_option(name: &'static str) -> impl FnOnce(Error) -> Error {
    within(Origin::Option(name))
}
