//! `pegsat design`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::json;

use super::limit_flags::LimitFlags;
use super::method_flags::SolverFlags;
use super::position::{GoalArgs, interpret, lattice_parser};
use super::report::{headline, save, show_position};
use super::staged_file::Destination;
use super::{Status, loading, output, progress, target};
use crate::certificate::Verdict;
use crate::error::Result;
use crate::game::{Lattice, Problem};
use crate::job::Job;
use crate::notation::{self, Extent, Reading, Symbols};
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
    /// The diagram's characters for a peg, a hole and, if there is one, an off-board cell
    #[arg(long, value_name = "PHO", allow_hyphen_values = true)]
    symbols: Option<Symbols>,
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
    let inputs = args.goal.file().into_iter().chain([Path::new(&args.within)]);
    target::keep_apart(inputs, args.certificate.as_deref())?;
    let reading = Reading {
        extent: args.board,
        symbols: args.symbols,
        lattice: args.lattice,
        ..Reading::default()
    };
    let within = args.within.clone();
    let region = loading::watched(&limits, move |limits| region(&within, &reading, limits));
    let region = Arc::new(args.goal.apply(output::unknown_as_json(region, args.json)?)?);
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

fn region(within: &str, reading: &Reading, limits: &Job) -> Result<Problem> {
    let is_name = reading.symbols.is_none()
        && within.bytes().take_while(u8::is_ascii_alphabetic).any(|b| !b"xXoOP".contains(&b));
    let path = Path::new(within);
    let bytes = if path.is_file() || within == "-" {
        loading::read_file(path, limits)?
    } else if is_name {
        loading::make_room(notation::cells_in(within), limits)?;
        let (lattice, holes) = notation::named_board(within)?;
        let board = (reading.extent != Some(Extent::Unbounded)).then(|| holes.clone());
        return Problem::new(lattice, board, holes);
    } else {
        within.replace('/', "\n").into_bytes()
    };
    interpret(&bytes, reading, "--within").map(|read| read.problem)
}
