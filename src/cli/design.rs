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
use crate::error::{Error, Result};
use crate::game::{Lattice, Problem};
use crate::job::Job;
use crate::notation::{self, Extent, Reading, Symbols};
use crate::render::puzzles;
use crate::study::design::{DesignOptions, Designs, Ending, Symmetry, design};

/// Have the solver choose a winnable start, or prove that there is none
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegsat design --pegs 12 --within english --finish d4 --symmetry mirror --seed 7
  pegsat design --pegs 8 --within XXXXX/XXXXX/XXXXX --finish 2,-3
  pegsat design --pegs 20 --within rectangle:9x5 --board unbounded --finish 4,-4
  pegsat design --pegs 10 --within english --count 20 --max-distinct 1")]
pub struct Args {
    /// How many pegs to place
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pegs: u32,
    /// Where pegs may start: on a named board, or on the pegs of a position, as text or a file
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
    /// How many puzzles to design, no two alike under symmetry
    #[arg(long, value_name = "K", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// Keep only puzzles with at most this many distinct solutions; implies --rate
    #[arg(long, value_name = "S", value_parser = clap::value_parser!(u64).range(1..))]
    max_distinct: Option<u64>,
    /// Rate the puzzles as `analyze difficulty` does, and order them from easy to hard
    #[arg(long)]
    rate: bool,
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
    if args.certificate.is_some() && args.count > 1 {
        return Err(Error::Input(
            "--certificate: a file holds one design, not --count of them".into(),
        ));
    }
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
    let wanted = DesignOptions {
        pegs: args.pegs as usize,
        symmetry: args.symmetry,
        count: args.count as usize,
        max_distinct: args.max_distinct,
        is_rated: args.rate,
    };
    let designs = progress::during(&limits, || design(&region, &wanted, &settings, &limits))?;
    if let (Ending::Stopped(stop), []) = (&designs.ending, designs.puzzles.as_slice()) {
        return output::unknown_as_json(Err(stop.clone().into()), args.json);
    }
    match designs.certificate() {
        Some(certificate) => save(certificate, file.as_ref())?,
        None if file.is_some() => output::warn("this answer has no certificate to write"),
        None => {}
    }
    if args.json { print_json(&designs, &wanted) } else { print_text(&designs, &wanted) }?;
    Ok(if matches!(designs.ending, Ending::Stopped(_)) {
        Status::Unknown
    } else {
        Status::Answered
    })
}

/// Where there are puzzles, standard output has nothing else, so that each line is a position.
fn print_json(designs: &Designs, wanted: &DesignOptions) -> Result<()> {
    if designs.puzzles.is_empty() {
        let checked = matches!(designs.ending, Ending::NoDesign(_));
        return output::json(&json!({ "problem": null, "jumps": null, "checked": checked }));
    }
    designs.puzzles.iter().try_for_each(output::json)?;
    puzzles::shortfall(designs, wanted).inspect(|why| output::warn(why));
    Ok(())
}

fn print_text(designs: &Designs, wanted: &DesignOptions) -> Result<()> {
    let mut parts = Vec::new();
    for (puzzle, number) in designs.puzzles.iter().zip(1..) {
        let title =
            if wanted.count == 1 { "Designed:".into() } else { format!("Puzzle {number}:") };
        parts.push(format!("{}\n{}", headline(&title, Verdict::Winnable), puzzles::puzzle(puzzle)));
    }
    parts.extend(puzzles::shortfall(designs, wanted).map(|why| match designs.puzzles.is_empty() {
        true => format!("{} {why}\n", headline("None.", Verdict::Unwinnable)),
        false => why + "\n",
    }));
    output::text(&parts.join("\n"))
}

fn region(within: &str, reading: &Reading, limits: &Job) -> Result<Problem> {
    let is_name = reading.symbols.is_none()
        && within.bytes().take_while(u8::is_ascii_alphabetic).any(|b| !b"xXoOP".contains(&b));
    let path = Path::new(within);
    let bytes = if path.is_file() || within == "-" {
        loading::read_file(path, limits)?
    } else if is_name {
        loading::make_room(notation::cells_in(within), limits)?;
        let (lattice, holes) = match notation::named_board(within) {
            Ok(board) => board,
            // A graph's text can begin with letters too, but a misspelt name is no diagram.
            Err(unknown) => {
                let read = notation::read_position(within.as_bytes(), reading).ok();
                return read.filter(|problem| problem.lattice().is_listed()).ok_or(unknown);
            }
        };
        let board = (reading.extent != Some(Extent::Unbounded)).then(|| holes.clone());
        return Problem::new(lattice, board, holes);
    } else if within.starts_with('{') {
        within.into()
    } else {
        within.replace('/', "\n").into_bytes()
    };
    interpret(&bytes, reading, "--within").map(|read| read.problem)
}
