//! What the user has said about how to read a position.

use super::Symbols;
use super::messages::Misfit;
use crate::error::{Error, Result};
use crate::game::{Cell, Lattice, Problem};
use crate::message::{Quote, Setting};

/// Whether the board ends where the drawing does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Extent {
    /// The board is the cells that are drawn.
    Drawn,
    /// Pegs may leave the drawing.
    Unbounded,
}

/// A way to write a graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GraphFormat {
    /// Two vertices on each line.
    Edges,
    /// The code of nauty.
    Graph6,
}

/// What the position is wanted for, which makes some readings plausible and others not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Purpose {
    #[default]
    Start,
    /// Pegs will be taken off, so a full board may be drawn.
    ToVacate,
    /// Only its holes are wanted, so a diagram is the board as drawn.
    Board,
    /// A single peg is the usual goal, though it is an unlikely start.
    Goal,
}

/// Each choice that is `None` is left to the text.
#[derive(Clone, Copy, Debug, Default)]
pub struct Choices {
    pub format: Option<GraphFormat>,
    pub extent: Option<Extent>,
    pub symbols: Option<Symbols>,
    pub lattice: Option<Lattice>,
    pub header: Option<bool>,
    pub dimensions: Option<usize>,
    pub purpose: Purpose,
    /// Whether an option names a cell by one number, as on a graph.
    pub has_numbered_cell: bool,
    /// Whether an option gives the goal, so that the text need not.
    pub has_goal: bool,
}

/// One option with its value.
#[derive(Clone, Copy, Debug)]
pub enum Choice {
    Format(GraphFormat),
    Extent(Extent),
    Symbols(Symbols),
    Lattice(Lattice),
    Header(bool),
}

impl Choice {
    /// Every choice but the symbols, which are too many to list.
    const NAMED: [Self; 9] = [
        Self::Format(GraphFormat::Edges),
        Self::Format(GraphFormat::Graph6),
        Self::Extent(Extent::Drawn),
        Self::Extent(Extent::Unbounded),
        Self::Lattice(Lattice::Square),
        Self::Lattice(Lattice::Triangular),
        Self::Lattice(Lattice::Diagonal),
        Self::Header(true),
        Self::Header(false),
    ];

    pub fn setting(self) -> Setting {
        match self {
            Self::Format(GraphFormat::Edges) => Setting::new("format", "edges"),
            Self::Format(GraphFormat::Graph6) => Setting::new("format", "graph6"),
            Self::Extent(Extent::Drawn) => Setting::new("board", "drawn"),
            Self::Extent(Extent::Unbounded) => Setting::new("board", "unbounded"),
            Self::Symbols(symbols) => Setting::new("symbols", symbols.characters()),
            Self::Lattice(lattice) => Setting::new("lattice", lattice.name()),
            Self::Header(is_there) => Setting::new("header", if is_there { "yes" } else { "no" }),
        }
    }

    /// The inverse of [`Choice::setting`].
    pub fn parse(option: &str, value: &str) -> Result<Self> {
        if option == "symbols" {
            return Symbols::read(value).map(Self::Symbols);
        }
        let fitting = Self::NAMED.into_iter().filter(|it| it.setting().option == option);
        let value_of = |choice: Self| choice.setting().value.unwrap_or_default();
        fitting.clone().find(|&choice| value_of(choice) == value).ok_or_else(|| {
            let (option, known) = (option.to_owned(), itertools::join(fitting.map(value_of), ", "));
            Error::input(Misfit::UnknownValue { option, value: Quote::of(value), known })
        })
    }
}

impl Choices {
    pub fn with(mut self, choice: Choice) -> Self {
        match choice {
            Choice::Format(format) => self.format = Some(format),
            Choice::Extent(extent) => self.extent = Some(extent),
            Choice::Symbols(symbols) => self.symbols = Some(symbols),
            Choice::Lattice(lattice) => self.lattice = Some(lattice),
            Choice::Header(is_there) => self.header = Some(is_there),
        }
        self
    }

    /// Applies the choices to a problem that was not drawn, and refuses those that contradict it.
    pub fn impose_on(&self, problem: Problem) -> Result<Problem> {
        let (dimensions, named) = (problem.dimensions(), Setting::named);
        let conflict = if self.symbols.is_some() {
            Misfit::OnlyForDiagram { option: named("symbols") }
        } else if problem.listing().is_some() && (self.lattice.is_some() || self.extent.is_some()) {
            Misfit::NotForGraph {
                option: named(if self.lattice.is_some() { "lattice" } else { "board" }),
            }
        } else if self.lattice.is_some_and(|lattice| lattice != problem.lattice()) {
            Misfit::OtherLattice { option: named("lattice") }
        } else if self.dimensions.is_some_and(|wanted| wanted != dimensions) {
            Misfit::OtherDimensions { option: named("dimensions"), dimensions }
        } else {
            match (self.extent, problem.holes()) {
                (Some(Extent::Drawn), None) => {
                    Misfit::NeedsHoles { option: Choice::Extent(Extent::Drawn).setting() }
                }
                (Some(Extent::Unbounded), Some(_)) => {
                    return rearranged(&problem, None, problem.pegs().to_vec());
                }
                _ => return Ok(problem),
            }
        };
        Err(Error::input(conflict))
    }
}

/// The problem with another board and other pegs. Its `meta` described the old ones, and is dropped.
pub fn rearranged(problem: &Problem, holes: Option<Vec<Cell>>, pegs: Vec<Cell>) -> Result<Problem> {
    let position = match holes.as_deref() == problem.holes() {
        true => problem.with_pegs(pegs),
        false => Problem::new(problem.lattice(), holes, pegs),
    };
    let changed = position?.with_rules_of(problem)?;
    Ok(match problem.name() {
        Some(name) => changed.with_name(name),
        None => changed,
    })
}
