//! `pegsat table`.

use std::path::{Path, PathBuf};

use pegsat::Table;

use super::destination::Destination;
use super::kind::Kind;
use super::method_flags::MethodFlags;
use super::position::StartArgs;
use super::session::SessionFlags;
use super::{Result, Status, output, target};

const ADVICE: &str = "give a board: a file, --board english, --block 4x5 or --diagram XXX/XXX";

#[derive(clap::Args)]
#[command(
    after_help = "Of the position, only the board and a bound on moves count, and a diagram is the
board as drawn. --timeout is for the whole table.

Examples:
  pegsat table --board english
  pegsat table --board triangle:5 --shortest -o triangle.csv
  pegsat table --board diamond41 --certificates diamond --timeout 60
  pegsat table --diagram XXXX/XXXX/XXXX --lattice diagonal --json"
)]
pub struct Args {
    #[command(flatten)]
    board: StartArgs,
    /// Prove the fewest moves of each win; a move is a run of jumps by one peg
    #[arg(long, help_heading = "Goal")]
    shortest: bool,
    /// Allow at most this many moves
    #[arg(long, value_name = "N", conflicts_with = "shortest", help_heading = "Goal")]
    max_moves: Option<usize>,
    /// Keep each certificate in this folder, and resume from those that are there
    #[arg(long, value_name = "DIR", help_heading = "Output")]
    certificates: Option<PathBuf>,
    /// Also write the table to this file, whose name ends in .csv or .tex
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
    #[command(flatten)]
    method: MethodFlags,
    #[command(flatten)]
    session: SessionFlags,
}

pub fn run(args: Args) -> Result<Status> {
    let (session, mut setup) =
        (args.session.start(args.method.options()), args.board.setup(ADVICE)?);
    setup.max_moves = args.max_moves;
    let tabulate = if args.shortest { pegsat::shortest_table } else { pegsat::table };
    target::keep_apart(args.board.file.as_deref(), args.output.as_deref())?;
    let format = args.output.as_deref().map(format_of).transpose()?;
    let file = args
        .output
        .as_deref()
        .zip(format)
        .map(|(path, (kind, _))| Destination::new(path, kind))
        .transpose()?;
    let table = pegsat::read_board(&setup, &session.options()).and_then(|board| {
        session.run(|options| tabulate(&board, args.certificates.as_deref(), options))
    })?;
    if let Some((file, (_, text))) = file.zip(format) {
        file.write(|out| out.write_all(text(&table).as_bytes()))?;
    }
    output::report(&table)
}

type Format = (Kind, fn(&Table) -> String);

fn format_of(path: &Path) -> Result<Format> {
    match target::extension(path).as_deref() {
        Some("csv") => Ok((Kind::CsvTable, Table::csv)),
        Some("tex") => Ok((Kind::TexTable, Table::latex)),
        _ => Err(super::usage(format!("--output: {} must end in .csv or .tex", path.display()))),
    }
}
