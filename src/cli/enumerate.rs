//! `pegsat enumerate`: every winnable pattern of a number of pegs.

use super::limit_flags::LimitFlags;
use super::{Status, output, position, progress};
use crate::error::Result;
use crate::game::Lattice;
use crate::job::Job;
use crate::study::enumerate::{Census, diagram};

const EXAMPLES: &str = "\
Examples:
  pegsat enumerate --pegs 4                          a problem per line, as JSON
  pegsat enumerate --pegs 6 --dimensions 1 --diagrams
  pegsat enumerate --pegs 9 --count
  pegsat enumerate --pegs 40 --dimensions 1 --count
  pegsat enumerate --pegs 5 --lattice triangular --count --json";

/// List or count the patterns of N pegs that reduce to one peg on the unbounded board
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The number of pegs: up to 16, or a million on a line
    #[arg(long, value_name = "N")]
    pegs: usize,
    /// The number of coordinates, from 1 to 6
    #[arg(long, value_name = "D", default_value_t = 2)]
    dimensions: usize,
    /// The directions in which pegs jump
    #[arg(long, default_value = "square", value_parser = position::lattice_parser())]
    lattice: Lattice,
    /// Count the patterns, and their placements up to translation
    #[arg(long)]
    count: bool,
    /// List diagrams like XXOX, which --diagram reads with the same --lattice and --dimensions
    #[arg(long, conflicts_with_all = ["count", "json"])]
    diagrams: bool,
    /// Print the counts as JSON; a list is JSON by default
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: LimitFlags,
}

pub fn run(args: Args) -> Result<Status> {
    let census = Census::new(args.lattice, args.dimensions, args.pegs)?;
    let limits = args.limits.start();
    if !args.count {
        return list(census, args.diagrams, &limits).map(|()| Status::Answered);
    }
    let counts = progress::during(&limits, || census.count(&limits))?;
    if args.json {
        output::json(&counts)?;
    } else {
        output::text(&format!(
            "Winnable patterns, up to rotation and reflection: {}\n\
             Placements, up to translation: {}\n",
            counts.patterns, counts.placements
        ))?;
    }
    Ok(Status::Answered)
}

fn list(census: Census, as_diagrams: bool, limits: &Job) -> Result<()> {
    let problems = progress::during(limits, || census.list(limits))?;
    let mut outcome = Ok(());
    output::stream(|out| {
        for problem in problems {
            match limits.check().and(problem) {
                Ok(problem) if as_diagrams => out.write_all(diagram(&problem).as_bytes())?,
                Ok(problem) => serde_json::to_writer(&mut *out, &problem)?,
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
