//! `pegsat split`.

use std::path::PathBuf;

use itertools::Itertools;
use pegsat::{Options, PartFolder};
use serde_json::json;

use super::position::PositionArgs;
use super::session::SessionFlags;
use super::{Result, Status, output, target};

#[derive(clap::Args)]
#[command(after_help = "Example:
  pegsat split puzzle.txt --parts 8 -o parts
  parallel -j 4 pegsat solve {} --threads 1 --memory 2G --certificate {.}.cert ::: parts/*.part
  pegsat merge parts --certificate puzzle.cert")]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// How many parts to aim for
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(2..=1000), help_heading = "Output")]
    parts: u16,
    /// The folder for the .part files
    #[arg(short, long, value_name = "DIR", help_heading = "Output")]
    output: PathBuf,
    #[command(flatten)]
    session: SessionFlags,
}

pub fn run(args: Args) -> Result<Status> {
    let session = args.session.start(Options::default());
    target::keep_apart(args.position.files(), [])?;
    let whole = pegsat::read_part(&args.position.setup()?, &session.options())?;
    let parent = args.position.start.file.as_deref().filter(|_| !whole.is_whole());
    let stem = parent
        .and_then(|file| file.file_stem())
        .map_or("part".into(), |stem| stem.to_string_lossy());
    let folder = PartFolder::new(&args.output, &stem)?;
    output::position(&whole.problem())?;
    let parts = session.run(|options| pegsat::split(&whole, args.parts.into(), options))?;
    let paths = folder.write(&parts)?;
    if output::wants_json() {
        output::json(
            &json!({ "parts": paths.iter().map(|path| path.display().to_string()).collect_vec() }),
        )?;
    } else {
        output::text(&format!(
            "Wrote {} parts in {}, the costliest first.\n",
            parts.len(),
            args.output.display()
        ))?;
    }
    Ok(Status::Answered)
}
