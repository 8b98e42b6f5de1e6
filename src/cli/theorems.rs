//! `pegsat theorems`: the article's statements, each put to the test.

use pegsat::{Options, Standing};

use super::limit_flags::LimitFlags;
use super::{Result, Status, output};

const EXAMPLES: &str = "\
The article is \"Le Solitaire : il n'en restera qu'un !\", by Adrien Josse and Hector Letellier.
X is a peg and O a vacancy. The exit status is 1 if a statement is false and has no correction.

Examples:
  pegsat theorems
  pegsat theorems --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Print a JSON list
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: LimitFlags,
}

pub fn run(args: Args) -> Result<Status> {
    let theorems = args.limits.start(Options::default()).run(pegsat::theorems)?;
    output::report(&theorems, args.json)?;
    let any_is_false = theorems.statements.iter().any(|it| it.status == Standing::False);
    Ok(if any_is_false { Status::Rejected } else { Status::Answered })
}
