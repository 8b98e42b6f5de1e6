//! `pegsat table`.

mod folder;

use std::path::PathBuf;
use std::sync::Mutex;

use super::limit_flags::LimitFlags;
use super::method_flags::MethodFlags;
use super::position::{interpret, lattice_parser};
use super::{Status, loading, output, progress};
use crate::error::{Error, Result};
use crate::game::{Cell, Lattice, Problem};
use crate::job::Job;
use crate::notation::{self, Extent, Reading, Symbols};
use crate::platform::lock;
use crate::render;
use crate::study::table::{Archive, Board, Progress, table};
use folder::Folder;

/// Decide every problem of a board that starts with one vacancy and ends on a given hole
#[derive(clap::Args)]
#[command(after_help = "--timeout is for the whole table.

Examples:
  pegsat table --board english
  pegsat table --board diamond41 --certificates diamond --timeout 60
  pegsat table --diagram XXXX/XXXX/XXXX --lattice diagonal --json")]
pub struct Args {
    #[command(flatten)]
    board: BoardArgs,
    /// Keep each certificate in this folder, and resume from those that are there
    #[arg(long, value_name = "DIR", help_heading = "Output")]
    certificates: Option<PathBuf>,
    /// Print JSON alone
    #[arg(long, help_heading = "Output")]
    json: bool,
    #[command(flatten)]
    method: MethodFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

#[derive(Clone, clap::Args)]
struct BoardArgs {
    /// A file, or - for standard input, with any position on a finite board; only the board counts
    #[arg(value_name = "POSITION", conflicts_with_all = ["diagram", "block"])]
    file: Option<PathBuf>,
    /// english, french (or european), diamond41, wiegleb, triangle:N or rectangle:WxH
    #[arg(long, value_name = "NAME", help_heading = "Board")]
    board: Option<String>,
    /// The board as a diagram like XXX/XXX, with / between rows
    #[arg(long, value_name = "ROWS", allow_hyphen_values = true, help_heading = "Board")]
    diagram: Option<String>,
    /// A block of holes like 4x5, 6 or 2x3x4
    #[arg(long, value_name = "SIZE", conflicts_with = "diagram", help_heading = "Board")]
    block: Option<String>,
    /// The diagram's characters for a peg, a hole and, if there is one, an off-board cell
    #[arg(long, value_name = "PHO", allow_hyphen_values = true, help_heading = "Board")]
    symbols: Option<Symbols>,
    /// The directions in which pegs jump [default: square]
    #[arg(long, value_parser = lattice_parser(), help_heading = "Board")]
    lattice: Option<Lattice>,
    /// The diagram's dimensions; 3 reads layers with blank lines between [default: 2]
    #[arg(long, value_name = "D", value_parser = clap::value_parser!(u8).range(1..=6))]
    #[arg(help_heading = "Board")]
    dimensions: Option<u8>,
}

pub fn run(args: Args) -> Result<Status> {
    let (settings, limits) = (args.method.settings()?, args.limits.start());
    let board = loading::watched(&limits, move |limits| Board::of(&args.board.load(limits)?));
    let board = output::unknown_as_json(board, args.json)?;
    if !args.json {
        output::paragraph(&render::table::board(&board))?;
    }
    // The line shows the table's progress alone. That of each row's methods would crowd it out.
    let line = Job::default();
    let shown = Mutex::new(line.announce("listing the problems"));
    let report = |progress: &Progress| {
        *lock(&shown) = line.announce(render::table::progress(&board, progress))
    };
    let table = progress::during(&line, || {
        let folder = args.certificates.map(|path| Folder::open(&path, &board, &limits));
        let folder = folder.transpose()?;
        table(&board, &settings, folder.as_ref().map(|it| it as &dyn Archive), &report, &limits)
    });
    let table = output::unknown_as_json(table, args.json)?;
    if args.json {
        output::json(&table)?;
    } else {
        output::text(&render::table::verdicts(&board, &table))?;
    }
    Ok(if table.complete { Status::Answered } else { Status::Unknown })
}

impl BoardArgs {
    /// Some position on the board.
    fn load(&self, limits: &Job) -> Result<Problem> {
        let (symbols, lattice, dimensions) =
            (self.symbols, self.lattice, self.dimensions.map(usize::from));
        let reading = Reading {
            extent: Some(Extent::Drawn),
            symbols,
            lattice,
            dimensions,
            is_vacated: true,
            ..Reading::default()
        };
        let full = |own: Lattice, holes: Vec<Cell>| {
            let lattice = lattice.filter(|_| own == Lattice::Square).unwrap_or(own);
            reading.impose_on(Problem::new(lattice, Some(holes.clone()), holes)?)
        };
        let name = self.board.as_deref().filter(|&name| name != "drawn");
        loading::make_room(self.block.as_deref().or(name).map_or(0, notation::cells_in), limits)?;
        let (bytes, place) = match (name, &self.file, &self.diagram, &self.block) {
            (Some(name), None, None, None) => {
                return notation::named_board(name).and_then(|(own, holes)| full(own, holes));
            }
            (Some(name), ..) => {
                return Err(Error::Input(format!("--board {name} cannot go with another board")));
            }
            (_, Some(file), ..) => (loading::read_file(file, limits)?, file.display().to_string()),
            (_, _, Some(rows), _) => (rows.replace('/', "\n").into_bytes(), "--diagram".into()),
            (.., Some(size)) => return full(Lattice::Square, notation::block(size)?),
            _ => {
                let cause =
                    "give a board: a file, --board english, --block 4x5 or --diagram XXX/XXX";
                return Err(Error::Input(cause.into()));
            }
        };
        // A position that has no holes to draw is passed on, and refused as unbounded.
        let as_written = || notation::read_position(&bytes, &Reading { extent: None, ..reading });
        let read = interpret(&bytes, &reading, &place).map(|read| read.problem);
        read.or_else(|fault| as_written().map_err(|_| fault))
    }
}
