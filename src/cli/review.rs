//! `pegsat review`.

use pegsat::Task;

use super::batch::BatchFlag;
use super::method_flags::MethodFlags;
use super::position::PositionArgs;
use super::session::SessionFlags;
use super::{Result, Status, output};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegsat review --board english --vacate d4 --moves 'd2-d4 d5-d3 b4-d4 d3-d5'
  pegsat design --pegs 8 --within english --count 3 --json | pegsat review --batch -

Each line of a batch is an object with a `problem` and its `jumps`.")]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// The game so far, like 'd2-d4 f3-d3 e1-e3', '5-17, 12-10', '(3,1) down' or, on a graph,
    /// '0x1-2' from 0 over 1 to 2
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true, help_heading = "Game")]
    #[arg(required_unless_present = "batch", conflicts_with = "batch")]
    moves: Option<String>,
    #[command(flatten)]
    batch: BatchFlag,
    #[command(flatten)]
    method: MethodFlags,
    #[command(flatten)]
    session: SessionFlags,
}

pub fn run(args: Args) -> Result<Status> {
    let session = args.session.start(args.method.options());
    if let Some(batch) = args.batch.of(&args.position, &session) {
        return batch.run(Task::Review, None, |_| Status::Answered);
    }
    let moves = args.moves.unwrap_or_default();
    let problem = args.position.load(&session)?;
    output::report(&session.run(|options| pegsat::review(&problem, &moves, options))?)
}
