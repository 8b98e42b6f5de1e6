//! `pegsat theorems`: the article's statements, each put to the test.

use pegsat::{Options, Standing};

use super::session::SessionFlags;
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
    #[command(flatten)]
    session: SessionFlags,
}

pub fn run(args: Args) -> Result<Status> {
    let theorems = args.session.start(Options::default()).run(pegsat::theorems)?;
    output::report(&theorems)?;
    let any_is_false = theorems.statements.iter().any(|it| it.status == Standing::False);
    Ok(if any_is_false { Status::Rejected } else { Status::Answered })
}
