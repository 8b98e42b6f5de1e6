//! A position as a person gives it: a source, and what to change in it.

use std::path::PathBuf;

use crate::error::{Error, Result};
use crate::game::Lattice;
use crate::message::Quote;
use crate::notation::messages::Misfit;
use crate::notation::{Choice, Extent, GraphFormat, Symbols};

/// Where a position comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// A file in any of the formats that pegsat reads, or standard input for `-`.
    File(PathBuf),
    /// What such a file would hold, the name of a board, or a diagram with `/` between its rows.
    Text(String),
    /// A diagram like `XXOX/OXXO`.
    Diagram(String),
    /// A solid block of pegs like `5x5`, on the unbounded board.
    Block(String),
    /// A full board by its name, like `english` or `triangle:5`.
    Board(String),
    /// A full graph by its edges, like `0-1 1-2 2-0`.
    Edges(String),
    /// A full graph in graph6.
    Graph6(String),
}

/// A position and its goal, for [`read`](crate::read). Each field is the flag of that name.
///
/// Cells are named as on the command line: `d4`, `3,3`, or the number of a vertex or a hole.
/// Of `goal`, `at_most`, `stuck`, `finish` and `cover`, the first that is given
/// replaces the source's own goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The start.
    pub source: Source,
    /// Reads the source as a graph, even if it could be a diagram.
    pub format: Option<GraphFormat>,
    /// Whether play stays on the cells that are drawn.
    pub extent: Option<Extent>,
    /// What a diagram's characters mean.
    pub symbols: Option<Symbols>,
    /// The lattice of a diagram, a block or a named board.
    pub lattice: Option<Lattice>,
    /// Whether the first line is a header or a size, and so no part of the graph or the diagram.
    pub header: Option<bool>,
    /// The dimensions of a diagram.
    pub dimensions: Option<usize>,
    /// The cells whose pegs are taken off.
    pub vacate: Vec<String>,
    /// A file with goal JSON, or with a position whose pegs are the ones to end with.
    pub goal: Option<PathBuf>,
    /// End with at most this many pegs, anywhere.
    pub at_most: Option<usize>,
    /// End with at least this many pegs, of which none can jump.
    pub stuck: Option<usize>,
    /// End with pegs on these cells and on no others.
    pub finish: Vec<String>,
    /// Get pegs onto these cells, whatever else remains.
    pub cover: Vec<String>,
    /// Allow at most this many jumps.
    pub max_jumps: Option<usize>,
    /// Allow at most this many moves, which are runs of jumps by one peg.
    pub max_moves: Option<usize>,
    /// End with a move of at least this many jumps.
    pub final_sweep: Option<usize>,
    /// Pegs that are never taken, each as `FROM:TO`. They replace the source's own marked pegs.
    pub mark: Vec<String>,
}

impl Setup {
    /// The source as it stands.
    pub fn new(source: Source) -> Self {
        Self {
            source,
            format: None,
            extent: None,
            symbols: None,
            lattice: None,
            header: None,
            dimensions: None,
            vacate: Vec::new(),
            goal: None,
            at_most: None,
            finish: Vec::new(),
            cover: Vec::new(),
            max_jumps: None,
            max_moves: None,
            stuck: None,
            final_sweep: None,
            mark: Vec::new(),
        }
    }

    /// Sets an option by its name and value, as a [`Remedy`](crate::Remedy) has them.
    ///
    /// # Errors
    /// [`Error::Input`] if the option is unknown, or the value does not fit it.
    pub fn set(&mut self, option: &str, value: &str) -> Result<()> {
        let wrong = || Misfit::UnknownValue {
            option: option.into(),
            value: Quote::of(value),
            known: "1, 2, 3...".into(),
        };
        let number = || value.parse().map(Some).map_err(|_| Error::input(wrong()));
        match option {
            "vacate" => self.vacate.push(value.into()),
            "finish" => self.finish.push(value.into()),
            "at_most" => self.at_most = number()?,
            "dimensions" => self.dimensions = number()?,
            _ => match Choice::parse(option, value)? {
                Choice::Format(format) => self.format = Some(format),
                Choice::Extent(extent) => self.extent = Some(extent),
                Choice::Symbols(symbols) => self.symbols = Some(symbols),
                Choice::Lattice(lattice) => self.lattice = Some(lattice),
                Choice::Header(is_there) => self.header = Some(is_there),
            },
        }
        Ok(())
    }
}
