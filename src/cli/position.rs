//! The flags that give a position and its goal.

use std::path::{Path, PathBuf};

use clap::builder::TypedValueParser;
use pegsat::{Extent, GraphFormat, Lattice, Problem, Setup, Source, Symbols};

use super::session::Session;
use super::{Result, output, values};

const ADVICE: &str = "give a position: a file, --diagram XXOX, --block 5x5, \
                        --edges '0-1 1-2' --vacate 0, or --board english --vacate d4";

#[derive(Clone, clap::Args)]
pub struct PositionArgs {
    #[command(flatten)]
    pub start: StartArgs,
    /// Start without the peg on this cell, like d4, 3,3, or a hole's or vertex's number; may be repeated
    #[arg(long, value_name = "CELL", allow_hyphen_values = true, help_heading = "Position")]
    vacate: Vec<String>,
    #[command(flatten)]
    goal: GoalArgs,
}

#[derive(Clone, clap::Args)]
pub struct StartArgs {
    /// A file, or - for standard input: problem JSON, a diagram, an edge list, graph6, a
    /// Tatham game id or PDDL
    #[arg(value_name = "POSITION", conflicts_with_all = ["diagram", "block", "edges", "graph6"])]
    pub file: Option<PathBuf>,
    /// A diagram like XXOX, with / between rows
    #[arg(long, value_name = "ROWS", allow_hyphen_values = true, help_heading = "Position")]
    diagram: Option<String>,
    /// A solid block of pegs like 5x5, 7 or 2x2x4, on the unbounded board
    #[arg(long, value_name = "SIZE", conflicts_with = "diagram", help_heading = "Position")]
    block: Option<String>,
    /// A graph by its edges, like '0-1 1-2 2-0', with a peg on every vertex
    #[arg(long, value_name = "LIST", allow_hyphen_values = true, help_heading = "Position")]
    #[arg(conflicts_with_all = ["diagram", "block"])]
    edges: Option<String>,
    /// A graph in graph6, as nauty's geng writes it, with a peg on every vertex
    #[arg(long, value_name = "CODE", help_heading = "Position")]
    #[arg(conflicts_with_all = ["diagram", "block", "edges"])]
    graph6: Option<String>,
    /// Read the file as a graph, even if it could be a diagram
    #[arg(long, value_parser = format(), help_heading = "Position")]
    #[arg(conflicts_with_all = ["diagram", "block", "edges", "graph6", "board"])]
    format: Option<GraphFormat>,
    /// english, french (or european), diamond41, wiegleb, triangle:N, hexagon:N or rectangle:WxH; or, with a
    /// diagram, drawn or unbounded
    #[arg(long, value_name = "NAME", help_heading = "Position")]
    board: Option<String>,
    /// The diagram's characters for a peg, a vacancy and, for a finite board, an off-board cell
    #[arg(long, value_name = "PHO", allow_hyphen_values = true, help_heading = "Position")]
    symbols: Option<Symbols>,
    /// Whether the first line is a header or a size, where it could also be an edge or a row
    #[arg(long, value_parser = header(), help_heading = "Position")]
    header: Option<bool>,
    /// The lattice of the diagram, the block or the named board [default: square]
    #[arg(long, value_parser = values::lattice(), help_heading = "Position")]
    lattice: Option<Lattice>,
    /// The diagram's dimensions; 3 reads layers with blank lines between [default: 2]
    #[arg(long, value_name = "D", value_parser = clap::value_parser!(u8).range(1..=6))]
    #[arg(help_heading = "Position")]
    dimensions: Option<u8>,
}

// Each flag names its heading, because a heading on the struct would spill onto the command's own.
#[derive(Clone, clap::Args)]
pub struct GoalArgs {
    /// End with a peg on this cell, and on no cell that is not named; may be repeated
    #[arg(long, value_name = "CELL", allow_hyphen_values = true, help_heading = "Goal")]
    #[arg(conflicts_with_all = ["at_most", "cover", "goal"])]
    finish: Vec<String>,
    /// End with at most this many pegs, anywhere [default: 1]
    #[arg(long, value_name = "K", conflicts_with_all = ["cover", "goal"], help_heading = "Goal")]
    at_most: Option<usize>,
    /// Get a peg onto this cell, whatever else remains; may be repeated
    #[arg(long, value_name = "CELL", allow_hyphen_values = true, help_heading = "Goal")]
    #[arg(conflicts_with = "goal")]
    cover: Vec<String>,
    /// End with at least this many pegs, of which none can jump (fool's solitaire)
    #[arg(long, value_name = "K", help_heading = "Goal")]
    #[arg(conflicts_with_all = ["finish", "at_most", "cover", "goal"])]
    stuck: Option<usize>,
    /// Goal JSON, or a diagram or problem whose pegs are the position to end with
    #[arg(long, value_name = "FILE", help_heading = "Goal")]
    goal: Option<PathBuf>,
    /// Allow at most this many jumps
    #[arg(long, value_name = "N", help_heading = "Goal")]
    max_jumps: Option<usize>,
    /// Allow at most this many moves; a move is a run of jumps by one peg
    #[arg(long, value_name = "N", help_heading = "Goal")]
    max_moves: Option<usize>,
    /// End with a move of at least this many jumps
    #[arg(long, value_name = "K", help_heading = "Goal")]
    final_sweep: Option<usize>,
    /// The peg on FROM is never taken, and ends on TO; may be repeated
    #[arg(long, value_name = "FROM:TO", allow_hyphen_values = true, help_heading = "Goal")]
    mark: Vec<String>,
}

fn format() -> impl TypedValueParser<Value = GraphFormat> {
    values::one_of(&[(GraphFormat::Edges, "edges", ""), (GraphFormat::Graph6, "graph6", "")])
}

fn header() -> impl TypedValueParser<Value = bool> {
    values::one_of(&[(true, "yes", ""), (false, "no", "")])
}

impl PositionArgs {
    /// Reads the position and, unless JSON is wanted, shows how it was read.
    pub fn load(&self, session: &Session) -> Result<Problem> {
        let problem = pegsat::read(&self.setup()?, &session.options())?;
        output::position(&problem).map(|()| problem)
    }

    /// The files that it reads.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.start.file.as_deref().into_iter().chain(self.goal.file())
    }

    pub fn setup(&self) -> Result<Setup> {
        let mut setup = self.start.setup(ADVICE)?;
        setup.vacate.clone_from(&self.vacate);
        Ok(self.goal.added_to(setup))
    }
}

impl StartArgs {
    /// `advice` is the message if no start is given.
    pub fn setup(&self, advice: &str) -> Result<Setup> {
        let (extent, name) = match self.board.as_deref() {
            Some("drawn") => (Some(Extent::Drawn), None),
            Some("unbounded") => (Some(Extent::Unbounded), None),
            name => (None, name),
        };
        let other = (self.file.clone().map(Source::File))
            .or(self.diagram.clone().map(Source::Diagram))
            .or(self.block.clone().map(Source::Block))
            .or(self.edges.clone().map(Source::Edges))
            .or(self.graph6.clone().map(Source::Graph6));
        let source = match (name, other) {
            (Some(name), None) => Source::Board(name.into()),
            (None, Some(source)) => source,
            (Some(name), Some(_)) => {
                let cause = format!(
                    "--board {name} cannot go with another position; drawn and unbounded can"
                );
                return Err(super::usage(cause));
            }
            (None, None) => return Err(super::usage(advice)),
        };
        let mut setup = Setup::new(source);
        (setup.format, setup.extent, setup.symbols) = (self.format, extent, self.symbols);
        (setup.lattice, setup.dimensions) = (self.lattice, self.dimensions.map(usize::from));
        setup.header = self.header;
        Ok(setup)
    }
}

impl GoalArgs {
    pub fn file(&self) -> Option<&Path> {
        self.goal.as_deref()
    }

    pub fn added_to(&self, mut setup: Setup) -> Setup {
        let Self { finish, at_most, cover, stuck, goal, max_jumps, max_moves, final_sweep, mark } =
            self.clone();
        (setup.finish, setup.at_most, setup.cover) = (finish, at_most, cover);
        (setup.goal, setup.max_jumps, setup.max_moves) = (goal, max_jumps, max_moves);
        (setup.stuck, setup.final_sweep, setup.mark) = (stuck, final_sweep, mark);
        setup
    }
}
