//! `pegsat army`.

use std::path::PathBuf;

use pegsat::{Lattice, Options, Report};

use super::destination::{Destination, save};
use super::kind::Kind;
use super::session::SessionFlags;
use super::{Result, Status, output, values};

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
    #[arg(long, value_parser = values::lattice(), default_value = "square")]
    lattice: Lattice,
    #[command(flatten)]
    session: SessionFlags,
    /// Write the certificate that this army is least, or that there is none
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    certificate: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<Status> {
    let session = args.session.start(Options::default());
    let file = Destination::optional(args.certificate.as_deref(), Kind::Certificate)?;
    let army = session.run(|options| pegsat::army(args.lattice, args.row, options))?;
    save(army.certificate(), file.as_ref())?;
    output::report(&army)
}
