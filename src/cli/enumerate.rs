//! `pegsat enumerate`: every winnable pattern of a number of pegs.

use pegsat::{Lattice, Options, enumerate};

use super::session::SessionFlags;
use super::{Result, Status, output, values};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegsat enumerate --pegs 4
  pegsat enumerate --pegs 6 --dimensions 1 --diagrams
  pegsat enumerate --pegs 9 --count
  pegsat enumerate --pegs 40 --dimensions 1 --count
  pegsat enumerate --pegs 5 --lattice triangular --count --json")]
#[command(mut_arg("json", |it| it.help("Print the counts as JSON; a list is JSON by default")))]
pub struct Args {
    /// The number of pegs: up to 16, or a million in one dimension
    #[arg(long, value_name = "N")]
    pegs: usize,
    /// The number of coordinates, from 1 to 6
    #[arg(long, value_name = "D", default_value_t = 2)]
    dimensions: usize,
    /// The directions in which pegs jump
    #[arg(long, default_value = "square", value_parser = values::lattice())]
    lattice: Lattice,
    /// Count the patterns, and their placements up to translation
    #[arg(long)]
    count: bool,
    /// List diagrams like XXOX, which --diagram reads with the same --lattice and --dimensions
    #[arg(long, conflicts_with_all = ["count", "json"])]
    diagrams: bool,
    #[command(flatten)]
    session: SessionFlags,
}

pub fn run(args: Args) -> Result<Status> {
    let (session, Args { lattice, dimensions, pegs, .. }) =
        (args.session.start(Options::default()), &args);
    if args.count {
        let counts =
            session.run(|options| enumerate::count(*lattice, *dimensions, *pegs, options))?;
        return output::report(&counts);
    }
    // A list that is cut short holds only patterns all the same.
    output::choose_json(false);
    let patterns = session.run(|options| enumerate::list(*lattice, *dimensions, *pegs, options))?;
    let mut outcome = Ok(Status::Answered);
    output::stream(|out| {
        for pattern in patterns {
            match pattern {
                Ok(pattern) if args.diagrams => write!(out, "{pattern}")?,
                Ok(pattern) => serde_json::to_writer(&mut *out, &pattern)?,
                Err(error) => {
                    outcome = Err(error);
                    break;
                }
            }
            out.write_all(b"\n")?;
        }
        Ok(())
    })?;
    outcome
}
