//! `pegsat show`.

use pegsat::Options;

use super::position::PositionArgs;
use super::session::SessionFlags;
use super::{Result, Status, output};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegsat show puzzle.txt
  pegsat show --board english --vacate d4 --finish d4
  pegsat show --edges '0-1 1-2 2-3 3-0' --vacate 0
  pegsat show --diagram '@@~/~@@' --symbols '@~' --json")]
pub struct Args {
    /// Print the problem JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    position: PositionArgs,
}

pub fn run(args: Args) -> Result<Status> {
    let options = SessionFlags::default().start(Options::default()).options();
    let problem = pegsat::read(&args.position.setup()?, &options)?;
    if args.json { output::json(&problem) } else { output::text(&format!("{problem:#}")) }?;
    Ok(Status::Answered)
}
