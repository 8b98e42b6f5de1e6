//! `pegsat design`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::json;

use super::limit_flags::LimitFlags;
use super::method_flags::SolverFlags;
use super::position::{GoalArgs, lattice_parser};
use super::report::{headline, save, show_position};
use super::staged_file::Destination;
use super::{Status, output, progress};
use crate::certificate::Verdict;
use crate::error::Result;
use crate::game::{Lattice, Problem};
use crate::notation::{self, Extent, Reading};
use crate::render::terminal;
use crate::study::design::{Symmetry, design};

/// Have the solver choose a winnable start, or prove that there is none
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegsat design --pegs 12 --within english --finish d4 --symmetry mirror --seed 7
  pegsat design --pegs 8 --within XXXXX/XXXXX/XXXXX --finish 2,-3
  pegsat design --pegs 20 --within rectangle:9x5 --board unbounded --finish 4,-4")]
pub struct Args {
    /// How many pegs to place
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pegs: u32,
    /// Where pegs may start: on a named board, or on the pegs of a diagram or a file
    #[arg(long, value_name = "DIAGRAM|BOARD", allow_hyphen_values = true)]
    within: String,
    /// Whether play stays on the cells drawn [default: as for any diagram or named board]
    #[arg(long, value_parser = extent_parser())]
    board: Option<Extent>,
    /// The lattice that a diagram draws
    #[arg(long, value_parser = lattice_parser())]
    lattice: Option<Lattice>,
    /// A symmetry of the region that the pegs must have
    #[arg(long, value_enum, default_value = "none")]
    symmetry: Symmetry,
    #[command(flatten)]
    goal: GoalArgs,
    #[command(flatten)]
    solver: SolverFlags,
    #[command(flatten)]
    limits: LimitFlags,
    /// Write the certificate of the win, or of there being no such position
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    certificate: Option<PathBuf>,
    /// Print JSON alone
    #[arg(long, help_heading = "Output")]
    json: bool,
}

fn extent_parser() -> impl TypedValueParser<Value = Extent> {
    let extent = |name: String| if name == "drawn" { Extent::Drawn } else { Extent::Unbounded };
    PossibleValuesParser::new(["drawn", "unbounded"]).map(extent)
}

pub fn run(args: Args) -> Result<Status> {
    let (settings, limits) = (args.solver.settings()?, args.limits.start());
    let region = Arc::new(args.goal.apply(region(&args)?)?);
    let file = Destination::optional(args.certificate.as_deref())?;
    if !args.json {
        output::text("Pegs may start on the pegs of this position.\n")?;
    }
    show_position(&region, args.json)?;
    let designed = progress::during(&limits, || {
        design(region, args.pegs as usize, args.symmetry, &settings, &limits)
    });
    let certificate = output::unknown_as_json(designed, args.json)?;
    save(&certificate, file.as_ref())?;
    let (problem, jumps) = (certificate.problem(), certificate.proof.solutions.first());
    if args.json {
        output::json(
            &json!({ "problem": jumps.map(|_| problem), "jumps": jumps, "checked": true }),
        )?;
    } else if let Some(jumps) = jumps {
        output::text(&format!("{}\n", headline("Designed:", Verdict::Winnable)))?;
        show_position(problem, false)?;
        output::text(&format!(
            "{}\nCertificate checked.\n",
            terminal::solution(problem, jumps, false).trim_end()
        ))?;
    } else {
        let none = headline("None.", Verdict::Unwinnable);
        output::text(&format!(
            "{none} No such position of {} pegs is winnable. Certificate checked.\n",
            args.pegs
        ))?;
    }
    Ok(Status::Answered)
}

fn region(args: &Args) -> Result<Problem> {
    let is_name =
        args.within.bytes().take_while(u8::is_ascii_alphabetic).any(|b| !b"xXoO".contains(&b));
    let path = Path::new(&args.within);
    let is_file = path.is_file() || args.within == "-";
    if is_name && !is_file {
        let (lattice, holes) = notation::named_board(&args.within)?;
        return Problem::new(
            lattice,
            (args.board != Some(Extent::Unbounded)).then(|| holes.clone()),
            holes,
        );
    }
    let bytes = if is_file {
        notation::read_file(path)?
    } else {
        args.within.replace('/', "\n").into_bytes()
    };
    notation::read_position(
        &bytes,
        &Reading { extent: args.board, lattice: args.lattice, ..Reading::default() },
    )
}
