//! `pegsat encode`.

use std::fs;
use std::path::{Path, PathBuf};

use pegsat::{EncodeOptions, Encoding, Options, Reply, Task};

use super::batch::{Batch, BatchFlag};
use super::destination::Destination;
use super::kind::Kind;
use super::method_flags::encoding;
use super::position::PositionArgs;
use super::session::SessionFlags;
use super::{Result, Status, output, target};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegsat encode --block 4x4 -o block.cnf --map block.jsonl
  pegsat encode --board triangle:5 --vacate a1 --encoding sweep --steps 6 -o triangle.cnf
  pegsat encode --batch puzzles.jsonl -o formulas")]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    batch: BatchFlag,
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
    /// The DIMACS file, or - for standard output; with --batch, a folder for a file each
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: PathBuf,
    /// Write what each variable means, as a line of JSON
    #[arg(long, value_name = "FILE", conflicts_with = "batch", help_heading = "Output")]
    map: Option<PathBuf>,
    #[command(flatten)]
    session: SessionFlags,
}

pub fn run(args: Args) -> Result<Status> {
    let session = args.session.start(Options::default());
    let mut wanted = EncodeOptions::default();
    (wanted.encoding, wanted.steps) = (args.encoding, args.steps);
    (wanted.invariants, wanted.map) = (args.invariants, args.map.is_some());
    if let Some(batch) = args.batch.of(&args.position, &session) {
        return into_folder(&batch, wanted, &args.output);
    }
    target::keep_apart(
        args.position.files(),
        [args.output.as_path()].into_iter().chain(args.map.as_deref()),
    )?;
    let file = Destination::new(&args.output, Kind::Formula)?;
    let map_file = Destination::optional(args.map.as_deref(), Kind::Map)?;
    let is_piped = args.output == Path::new("-");
    let problem = pegsat::read(&args.position.setup()?, &session.options())?;
    if !is_piped {
        output::position(&problem)?;
    }
    let formula = session.run(|options| pegsat::encode(&problem, &wanted, options))?;
    file.write(|out| formula.write(out))?;
    map_file.map(|file| file.write(|out| formula.write_map(out))).transpose()?;
    match (is_piped, output::wants_json()) {
        (true, _) => Ok(()),
        (_, true) => output::json(&formula),
        (_, false) => output::text(&format!("Wrote {}: {formula:#}", file.path().display())),
    }?;
    Ok(Status::Answered)
}

fn into_folder(batch: &Batch<'_>, wanted: EncodeOptions, folder: &Path) -> Result<Status> {
    if folder == Path::new("-") {
        return Err(super::usage("--output: the formulas of a batch need a folder"));
    }
    fs::create_dir_all(folder)
        .map_err(|cause| output::failure(format!("create {}", folder.display()), cause))?;
    batch.run(Task::Encode(wanted), None, |line| {
        if let Ok(Reply::Formula(formula)) = &line.answer {
            let path = folder.join(format!("{}.cnf", line.stem));
            match Destination::new(&path, Kind::Formula)
                .and_then(|it| it.write(|out| formula.write(out)))
            {
                Ok(()) => line.file = Some(path),
                Err(fault) => line.answer = Err(fault),
            }
        }
        Status::Answered
    })
}
