//! `pegsat encode`.

use std::path::{Path, PathBuf};

use pegsat::{EncodeOptions, Encoding, Options};

use super::destination::Destination;
use super::kind::Kind;
use super::limit_flags::LimitFlags;
use super::method_flags::encoding;
use super::position::PositionArgs;
use super::{Result, Status, output, target};

/// Write a position as DIMACS, for any SAT solver
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegsat encode --block 4x4 -o block.cnf --map block.jsonl
  pegsat encode --board english --vacate d4 --encoding sweep --steps 4 -o english.cnf")]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    #[arg(
        long,
        value_parser = encoding(),
        default_value = "auto",
        help = "The encoding",
        help_heading = "Formula"
    )]
    encoding: Encoding,
    /// Steps, or rounds of a sweep [default: enough for every solution]
    #[arg(long, value_name = "N", help_heading = "Formula")]
    steps: Option<usize>,
    /// Narrow the formula by the colouring and by pagodas, as `event` always does
    #[arg(long, help_heading = "Formula")]
    invariants: bool,
    /// The DIMACS file, or - for standard output
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: PathBuf,
    /// Write what each variable means, as a line of JSON
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    map: Option<PathBuf>,
    /// Print JSON alone
    #[arg(long, help_heading = "Output")]
    json: bool,
    #[command(flatten)]
    limits: LimitFlags,
}

pub fn run(args: Args) -> Result<Status> {
    let session = args.limits.start(Options::default());
    target::keep_apart(
        args.position.files(),
        [args.output.as_path()].into_iter().chain(args.map.as_deref()),
    )?;
    let file = Destination::new(&args.output, Kind::Formula)?;
    let map_file = Destination::optional(args.map.as_deref(), Kind::Map)?;
    let is_piped = args.output == Path::new("-");
    let problem = pegsat::read(&args.position.setup()?, &session.options());
    let problem = output::unknown_as_json(problem, args.json)?;
    output::position(&problem, args.json || is_piped)?;
    let mut wanted = EncodeOptions::default();
    (wanted.encoding, wanted.steps) = (args.encoding, args.steps);
    (wanted.invariants, wanted.map) = (args.invariants, map_file.is_some());
    let formula = session.run(|options| pegsat::encode(&problem, &wanted, options));
    let formula = output::unknown_as_json(formula, args.json)?;
    file.write(|out| formula.write(out))?;
    map_file.map(|file| file.write(|out| formula.write_map(out))).transpose()?;
    match (is_piped, args.json) {
        (true, _) => Ok(()),
        (_, true) => output::json(&formula),
        (_, false) => output::text(&format!("Wrote {}: {formula:#}", file.path().display())),
    }?;
    Ok(Status::Answered)
}
