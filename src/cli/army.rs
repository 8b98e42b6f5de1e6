//! `pegsat army`.

use std::path::PathBuf;

use super::limit_flags::LimitFlags;
use super::position::lattice_parser;
use super::report::{headline, save, show_position};
use super::staged_file::Destination;
use super::{Status, output, progress};
use crate::certificate::Verdict;
use crate::error::Result;
use crate::game::Lattice;
use crate::notation::counted;
use crate::render::terminal;
use crate::study::army::least_army;

/// Conway's soldiers: the least army behind a line that gets a peg N rows past it
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegsat army --row 4
  pegsat army --row 5 --certificate row5.cert
  pegsat army --row 6 --lattice diagonal")]
pub struct Args {
    /// The soldiers start on cells with y >= 0, and one must reach the cell 0,-N
    #[arg(long, value_name = "N")]
    row: u32,
    /// The directions in which they jump
    #[arg(long, value_parser = lattice_parser(), default_value = "square")]
    lattice: Lattice,
    #[command(flatten)]
    limits: LimitFlags,
    /// Write the certificate that this army is least, or that there is none
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    certificate: Option<PathBuf>,
    /// Print JSON alone
    #[arg(long, help_heading = "Output")]
    json: bool,
}

pub fn run(args: Args) -> Result<Status> {
    let (limits, row) = (args.limits.start(), args.row);
    let file = Destination::optional(args.certificate.as_deref())?;
    let found = progress::during(&limits, || least_army(args.lattice, row, &limits));
    let army = output::unknown_as_json(found, args.json)?;
    save(&army.certificate, file.as_ref())?;
    let problem = army.certificate.problem();
    if args.json {
        return output::json(&army).map(|()| Status::Answered);
    } else if let Some(jumps) = army.jumps() {
        show_position(problem, false)?;
        let size = counted(problem.pegs().len(), "soldier");
        let title = headline(&format!("Row {row} takes {size}."), Verdict::Winnable);
        output::paragraph(&format!("{title}\n{}", terminal::solution(problem, jumps, false)))?;
    } else {
        let title = headline(&format!("No army reaches row {row}."), Verdict::Unwinnable);
        output::text(&format!("{title}\n"))?;
    }
    output::paragraph(&terminal::reason(&army.certificate)?)?;
    output::text("Certificate checked.\n").map(|()| Status::Answered)
}
