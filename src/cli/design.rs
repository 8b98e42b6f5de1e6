//! `pegsat design`.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::builder::TypedValueParser;
use pegsat::{DesignOptions, Extent, Lattice, Report, Setup, Source, Symbols, Symmetry};

use super::destination::{Destination, save_or_warn};
use super::kind::Kind;
use super::method_flags::SolverFlags;
use super::position::GoalArgs;
use super::session::SessionFlags;
use super::{Result, Status, output, target, values};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegsat design --pegs 12 --within english --finish d4 --symmetry mirror --seed 7
  pegsat design --pegs 8 --within XXXXX/XXXXX/XXXXX --board unbounded --finish 2,-3
  pegsat design --pegs 20 --within rectangle:9x5 --board unbounded --finish 4,-4
  pegsat design --pegs 10 --within english --count 20 --max-distinct 1
  pegsat design --pegs 6..12 --within english --count 20 --chance 0.01..0.2")]
pub struct Args {
    /// How many pegs to place, or a range like 6..12
    #[arg(long, value_name = "N", value_parser = values::range::<u32>)]
    pegs: RangeInclusive<u32>,
    /// Where pegs may start: on a named board, or on the pegs of a position, as text or a file
    #[arg(long, value_name = "DIAGRAM|BOARD", allow_hyphen_values = true)]
    within: String,
    /// Whether play stays on the cells drawn [default: as for any diagram or named board]
    #[arg(long, value_parser = extent())]
    board: Option<Extent>,
    /// The diagram's characters for a peg, a vacancy and, if there is one, an off-board cell
    #[arg(long, value_name = "PHO", allow_hyphen_values = true)]
    symbols: Option<Symbols>,
    /// The lattice of the diagram or the named board
    #[arg(long, value_parser = values::lattice())]
    lattice: Option<Lattice>,
    /// A symmetry of the region that the pegs must have
    #[arg(long, value_parser = symmetry(), default_value = "none")]
    symmetry: Symmetry,
    /// How many puzzles to design, no two alike under symmetry
    #[arg(long, value_name = "K", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// Keep only puzzles with at most this many distinct solutions; implies --rate
    #[arg(long, value_name = "S", value_parser = clap::value_parser!(u64).range(1..))]
    max_distinct: Option<u64>,
    /// Keep only puzzles that random jumps win with a chance in this range; implies --rate
    #[arg(long, value_name = "A..B", value_parser = values::range::<f64>)]
    chance: Option<RangeInclusive<f64>>,
    /// Rate the puzzles as `analyze difficulty` does, and order them from easy to hard
    #[arg(long)]
    rate: bool,
    #[command(flatten)]
    goal: GoalArgs,
    #[command(flatten)]
    solver: SolverFlags,
    #[command(flatten)]
    session: SessionFlags,
    /// Write the certificate of the win, or of there being no such position
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    certificate: Option<PathBuf>,
}

fn extent() -> impl TypedValueParser<Value = Extent> {
    values::one_of(&[(Extent::Drawn, "drawn", ""), (Extent::Unbounded, "unbounded", "")])
}

fn symmetry() -> impl TypedValueParser<Value = Symmetry> {
    values::one_of(&[
        (Symmetry::None, "none", "No symmetry is required"),
        (Symmetry::Mirror, "mirror", "Left to right"),
        (Symmetry::Flip, "flip", "Top to bottom"),
        (Symmetry::Diagonal, "diagonal", "Rows and columns exchanged"),
        (Symmetry::HalfTurn, "half-turn", "A turn by 180 degrees"),
        (Symmetry::Rotation, "rotation", "Every turn in the plane that the region allows"),
        (Symmetry::Full, "full", "Every symmetry of the region"),
    ])
}

pub fn run(args: Args) -> Result<Status> {
    if args.certificate.is_some() && args.count > 1 {
        return Err(super::usage("--certificate: a file holds one design, not --count of them"));
    }
    let (session, path) = (args.session.start(args.solver.options()), Path::new(&args.within));
    target::keep_apart(args.goal.file().into_iter().chain([path]), args.certificate.as_deref())?;
    let file = Destination::optional(args.certificate.as_deref(), Kind::Certificate)?;
    let is_file = args.within == "-" || path.exists() && !path.is_dir();
    let mut setup = args.goal.added_to(Setup::new(match is_file {
        true => Source::File(path.into()),
        false => Source::Text(args.within.clone()),
    }));
    (setup.extent, setup.symbols, setup.lattice) = (args.board, args.symbols, args.lattice);
    let region = pegsat::read_region(&setup, &session.options())?;
    if !output::wants_json() {
        output::text("Pegs may start on the pegs of this position.\n")?;
    }
    output::position(&region)?;
    let (least, most) = args.pegs.into_inner();
    let mut wanted = DesignOptions::new(least as usize);
    wanted.most_pegs = (most > least).then_some(most as usize);
    wanted.chance = args.chance.map(RangeInclusive::into_inner);
    (wanted.symmetry, wanted.count) = (args.symmetry, args.count as usize);
    (wanted.max_distinct, wanted.is_rated) = (args.max_distinct, args.rate);
    let designs = session.run(|options| pegsat::design(&region, &wanted, options))?;
    save_or_warn(designs.certificate(), file.as_ref())?;
    // Where there are puzzles, the JSON has nothing else, so that each line is a position.
    if let Some(why) =
        designs.shortfall().filter(|_| output::wants_json() && !designs.puzzles.is_empty())
    {
        output::warn(why);
    }
    output::report_lines(&designs)
}
