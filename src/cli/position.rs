//! The flags that give a position and its goal.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use itertools::Itertools;

use super::{loading, output};
use crate::error::{Error, Result};
use crate::game::{Cell, Goal, Lattice, Position, Problem};
use crate::job::Job;
use crate::notation::{self, Extent, GraphFormat, Interpretation, Names, Reading, Symbols};

#[derive(Clone, clap::Args)]
pub struct PositionArgs {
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
    #[arg(long, value_parser = format_parser(), help_heading = "Position")]
    #[arg(conflicts_with_all = ["diagram", "block", "edges", "graph6", "board"])]
    format: Option<GraphFormat>,
    /// english, french (or european), diamond41, wiegleb, triangle:N or rectangle:WxH; or, with a
    /// diagram, drawn or unbounded
    #[arg(long, value_name = "NAME", help_heading = "Position")]
    board: Option<String>,
    /// Start without the peg on this cell, like d4, 3,3 or the vertex 3; may be repeated
    #[arg(long, value_name = "CELL", allow_hyphen_values = true, help_heading = "Position")]
    vacate: Vec<String>,
    /// The diagram's characters for a peg, a hole and, if there is one, an off-board cell
    #[arg(long, value_name = "PHO", allow_hyphen_values = true, help_heading = "Position")]
    symbols: Option<Symbols>,
    /// The lattice of the diagram, the block or the named board [default: square]
    #[arg(long, value_parser = lattice_parser(), help_heading = "Position")]
    lattice: Option<Lattice>,
    /// The diagram's dimensions; 3 reads layers with blank lines between [default: 2]
    #[arg(long, value_name = "D", value_parser = clap::value_parser!(u8).range(1..=6))]
    #[arg(help_heading = "Position")]
    dimensions: Option<u8>,
    #[command(flatten)]
    goal: GoalArgs,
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
    /// Goal JSON, or a diagram or problem whose pegs are the position to end with
    #[arg(long, value_name = "FILE", help_heading = "Goal")]
    goal: Option<PathBuf>,
    /// Allow at most this many jumps
    #[arg(long, value_name = "N", help_heading = "Goal")]
    max_jumps: Option<usize>,
}

pub fn lattice_parser() -> impl TypedValueParser<Value = Lattice> {
    one_of(notation::LATTICES, Lattice::name)
}

fn format_parser() -> impl TypedValueParser<Value = GraphFormat> {
    one_of([GraphFormat::Edges, GraphFormat::Graph6], GraphFormat::name)
}

/// Reads a value of a type that knows nothing of the command line. `spelling` gives its name.
pub fn one_of<T: Copy + Send + Sync + 'static, S: Into<PossibleValue> + 'static, const N: usize>(
    values: [T; N],
    spelling: fn(T) -> S,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.map(spelling)).try_map(move |name| {
        let is_named = |&value: &T| spelling(value).into().matches(&name, false);
        values.into_iter().find(is_named).ok_or("there is no such value")
    })
}

impl PositionArgs {
    pub fn load(&self, limits: &Job) -> Result<Problem> {
        let args = self.clone();
        loading::watched(limits, move |limits| {
            args.load_from(args.read(limits)?.as_deref(), limits)
        })
    }

    /// The files that it reads.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.file.as_deref().into_iter().chain(self.goal.file())
    }

    /// The bytes of the file or of standard input, if that is where the position is.
    pub fn read(&self, limits: &Job) -> Result<Option<Vec<u8>>> {
        if self.file.as_deref() == Some(Path::new("-")) && self.file == self.goal.goal {
            return Err(Error::Input("only one of POSITION and --goal can be `-`".into()));
        }
        self.file.as_deref().map(|path| loading::read_file(path, limits)).transpose()
    }

    /// The problem, given what `read` returned.
    pub fn load_from(&self, bytes: Option<&[u8]>, limits: &Job) -> Result<Problem> {
        let size = self.block.as_deref().or(self.board.as_deref());
        loading::make_room(size.map_or(0, notation::cells_in), limits)?;
        let Interpretation { problem, doubts, is_guessed } = self.start(bytes)?;
        let problem = self.goal.apply_reading(self.vacated(problem)?, self.symbols)?;
        if is_guessed && doubts.is_empty() && Position::start(&problem).meets_goal() {
            output::warn(
                "the start already meets the goal; if the diagram is misread, name its peg and \
                 its hole with --symbols",
            );
        }
        if let Some(holes) = problem.holes().filter(|_| problem.listing().is_some())
            && holes.len() == problem.pegs().len()
        {
            let example = Names::of(&problem).cell(holes[0]);
            output::warn(format!(
                "the board is full, so no peg can jump; try --vacate '{example}'"
            ));
        }
        Ok(problem)
    }

    fn start(&self, bytes: Option<&[u8]>) -> Result<Interpretation> {
        let (extent, name) = match self.board.as_deref() {
            Some("drawn") => (Some(Extent::Drawn), None),
            Some("unbounded") => (Some(Extent::Unbounded), None),
            name => (None, name),
        };
        let dimensions = self.dimensions.map(usize::from);
        let (symbols, lattice, is_vacated) = (self.symbols, self.lattice, !self.vacate.is_empty());
        let mut cells = self.vacate.iter().chain(&self.goal.finish).chain(&self.goal.cover);
        let has_numbered_cell = cells.any(|cell| cell.parse::<u32>().is_ok());
        let format = self.format;
        let reading =
            Reading { format, extent, symbols, lattice, dimensions, is_vacated, has_numbered_cell };
        let edges = self.edges.as_ref().map(|text| (text, GraphFormat::Edges));
        let graph = edges.or(self.graph6.as_ref().map(|text| (text, GraphFormat::Graph6)));
        if let Some((text, format)) = graph.filter(|_| name.is_none()) {
            let reading = Reading { format: Some(format), ..reading };
            return interpret(text.as_bytes(), &reading, &format!("--{}", format.name()));
        }
        match (name, bytes, &self.diagram, &self.block) {
            (Some(name), None, None, None) if graph.is_none() => {
                reading.impose_on(self.full_board(name)?).map(Into::into)
            }
            (Some(name), ..) => Err(Error::Input(format!(
                "--board {name} cannot go with another position; drawn and unbounded can"
            ))),
            (_, Some(bytes), ..) => interpret(
                bytes,
                &reading,
                &self.file.as_deref().map(source_name).unwrap_or_default(),
            ),
            (_, _, Some(rows), _) => {
                interpret(rows.replace('/', "\n").as_bytes(), &reading, "--diagram")
            }
            (.., Some(size)) => {
                let pegs = notation::block(size).map_err(within("--block"))?;
                let holes = (extent == Some(Extent::Drawn)).then(|| pegs.clone());
                reading
                    .impose_on(Problem::new(self.lattice.unwrap_or_default(), holes, pegs)?)
                    .map(Into::into)
            }
            _ => Err(Error::Input(
                "give a position: a file, --diagram XXOX, --block 5x5, \
                 --edges '0-1 1-2' --vacate 0, or --board english --vacate d4"
                    .into(),
            )),
        }
    }

    fn full_board(&self, name: &str) -> Result<Problem> {
        let (own, holes) = notation::named_board(name).map_err(within("--board"))?;
        if self.vacate.is_empty() {
            let example = holes[holes.len() / 2];
            let cause =
                format!("--board {name} starts full; empty a cell, as in --vacate {example}");
            return Err(Error::Input(cause));
        }
        let lattice = match own {
            Lattice::Square => self.lattice.unwrap_or(own),
            Lattice::Triangular | Lattice::Diagonal | Lattice::Listed => own,
        };
        Problem::new(lattice, Some(holes.clone()), holes)
    }

    fn vacated(&self, problem: Problem) -> Result<Problem> {
        if self.vacate.is_empty() {
            return Ok(problem);
        }
        let vacant = cells_on(&problem, &self.vacate).map_err(within("--vacate"))?;
        if let Some(cell) = vacant.iter().find(|&&cell| !problem.has_peg(cell)) {
            let cell = cell_name(&problem, *cell);
            return Err(Error::Input(format!("--vacate: there is no peg on {cell}")));
        }
        let pegs = problem.pegs().iter().filter(|peg| vacant.binary_search(peg).is_err());
        notation::rearranged(&problem, problem.holes().map(Vec::from), pegs.copied().collect())
    }
}

impl GoalArgs {
    pub fn file(&self) -> Option<&Path> {
        self.goal.as_deref()
    }

    /// The problem with the goal and the bound that the flags give, where they give one.
    pub fn apply(&self, problem: Problem) -> Result<Problem> {
        self.apply_reading(problem, None)
    }

    fn apply_reading(&self, problem: Problem, symbols: Option<Symbols>) -> Result<Problem> {
        let max_jumps = self.max_jumps.or(problem.max_jumps());
        let problem = problem.with_max_jumps(max_jumps);
        let (place, goal) = if let Some(path) = &self.goal {
            let bytes = notation::read_file(path)?;
            (source_name(path), notation::read_goal(&bytes, &problem, symbols))
        } else if let Some(most) = self.at_most {
            ("--at-most".into(), Ok(Goal::AtMost(most)))
        } else if !self.finish.is_empty() {
            ("--finish".into(), cells_on(&problem, &self.finish).map(Goal::Exactly))
        } else if !self.cover.is_empty() {
            ("--cover".into(), cells_on(&problem, &self.cover).map(Goal::Cover))
        } else {
            return Ok(problem);
        };
        goal.and_then(|goal| problem.with_goal(goal)).map_err(within(place))
    }
}

/// In reading order.
fn cells_on(problem: &Problem, names: &[String]) -> Result<Vec<Cell>> {
    let parse = |name: &String| match notation::parse_cell(name, problem.dimensions()) {
        Ok(cell) if !name.contains(char::is_alphabetic) => Ok(cell),
        _ if Names::of(problem) == Names::Numbers => {
            Err(Error::Input(format!("`{name}` is not the number of a vertex")))
        }
        other => other,
    };
    let cells: Vec<Cell> = names.iter().map(parse).try_collect()?;
    let fault = |cell, cause| Err(Error::Input(format!("{} {cause}", cell_name(problem, cell))));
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

/// Reads a position, and warns of each doubt about it.
pub fn interpret(bytes: &[u8], reading: &Reading, place: &str) -> Result<Interpretation> {
    let read = notation::interpret(bytes, reading).map_err(within(place))?;
    read.doubts.iter().for_each(|doubt| output::warn(format!("{place}: {doubt}")));
    Ok(read)
}

/// Puts the file or the flag before a complaint about its content.
fn within(place: impl std::fmt::Display) -> impl FnOnce(Error) -> Error {
    move |error| match error {
        Error::Input(cause) => Error::Input(format!("{place}: {cause}")),
        other => other,
    }
}
