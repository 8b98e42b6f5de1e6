//! `pegsat compare`.

use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgGroup, ValueEnum};
use itertools::Itertools;

use super::limit_flags::LimitFlags;
use super::method_flags::{EncodingName, SolverName};
use super::position::GoalArgs;
use super::staged_file::Destination;
use super::{Status, loading, output, progress, target};
use crate::error::Result;
use crate::game::Problem;
use crate::notation;
use crate::render::{cactus, comparison, terminal};
use crate::solver::Solver;
use crate::solver::outside::program::Program;
use crate::study::compare::{Backend, Compared, Comparison, Contender, Summary, source};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

/// Run the colouring, pagodas, SAT and search side by side
#[derive(clap::Args)]
#[command(group(ArgGroup::new("source").required(true).args(["file", "random", "all"])))]
#[command(
    after_help = "--timeout is for each run of a method on a problem, and is 10 seconds unless given.

Examples:
  pegsat compare problems.jsonl --plot cactus.svg
  pegsat compare --random 20 --seed 1 --board english --pegs 14 --encoding parallel,event
  pegsat compare --all --board rectangle:4x3 --method colouring,search
  pegsat compare problems.jsonl --no-invariants --outside 'kissat -q' --seeds 5"
)]
pub struct Args {
    /// Problem JSON, one on each line, or - for standard input
    #[arg(value_name = "FILE.jsonl", conflicts_with_all = ["board", "pegs", "unbounded"])]
    file: Option<PathBuf>,
    /// This many random positions on the board
    #[arg(long, value_name = "N")]
    random: Option<usize>,
    /// Every position of the board
    #[arg(long, conflicts_with = "pegs")]
    all: bool,
    /// The named board for --random and --all
    #[arg(long, value_name = "NAME", default_value = "rectangle:4x4")]
    board: String,
    /// Start on the board's cells, but play on the whole lattice
    #[arg(long)]
    unbounded: bool,
    /// Pegs in each random position [default: a quarter to a half of the holes]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pegs: Option<u32>,
    #[command(flatten)]
    goal: GoalArgs,
    /// The methods to run
    #[arg(
        long,
        value_enum,
        value_delimiter = ',',
        default_value = "colouring,pagoda,sat,search",
        help_heading = "Method"
    )]
    method: Vec<MethodName>,
    /// The encodings that `sat` stands for
    #[arg(
        long,
        value_enum,
        value_delimiter = ',',
        default_value = "parallel",
        help_heading = "Method"
    )]
    encoding: Vec<EncodingName>,
    /// The solvers that `sat` stands for [default: cadical, where the build has it]
    #[arg(long, value_enum, value_delimiter = ',', help_heading = "Method")]
    solver: Vec<SolverName>,
    /// Also give each encoding to this solver: a shell command, in which {formula}, {proof} and
    /// {seed} are filled in; without {formula}, that file comes last; may be repeated
    #[arg(long, value_name = "COMMAND", value_parser = command, help_heading = "Method")]
    outside: Vec<Program>,
    /// Let no colouring or pagoda help SAT or search
    #[arg(long, help_heading = "Method")]
    no_invariants: bool,
    /// Chooses the random positions, and varies the methods' random choices
    #[arg(long, value_name = "N", default_value_t = 0, help_heading = "Method")]
    seed: u64,
    /// Run each method with this many seeds, counting up from --seed
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..), help_heading = "Method")]
    seeds: u16,
    #[command(flatten)]
    limits: LimitFlags,
    /// Draw a cactus plot
    #[arg(long, value_name = "FILE.svg", help_heading = "Output")]
    plot: Option<PathBuf>,
    /// Write each method's totals and PAR-2 score as JSON
    #[arg(long, value_name = "FILE.json", help_heading = "Output")]
    summary: Option<PathBuf>,
    /// Print a line of JSON for each problem
    #[arg(long, help_heading = "Output")]
    json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum MethodName {
    Colouring,
    Pagoda,
    Sat,
    Search,
    Auto,
}

fn command(text: &str) -> Result<Program, &'static str> {
    let command = Some(text.trim()).filter(|text| !text.is_empty());
    command.map(|text| Program(text.into())).ok_or("expected a command, like 'cadical -q'")
}

pub fn run(args: Args) -> Result<Status> {
    let timeout = args.limits.timeout.unwrap_or(DEFAULT_TIMEOUT);
    let seeds = (0..args.seeds).map(|later| args.seed.wrapping_add(later.into())).collect();
    let comparison = Comparison { contenders: contenders(&args)?, seeds, timeout };
    let limits = LimitFlags { timeout: None, ..args.limits }.start();
    target::keep_apart(
        args.file.as_deref().into_iter().chain(args.goal.file()),
        [&args.plot, &args.summary].into_iter().filter_map(Option::as_deref),
    )?;
    let plot = Destination::optional(args.plot.as_deref())?;
    let summary_file = Destination::optional(args.summary.as_deref())?;
    let (bytes, text, full);
    let problems: Box<dyn Iterator<Item = Result<Problem>>> = if let Some(file) = &args.file {
        bytes = notation::read_file(file)?;
        text = notation::decode_text(&bytes)?;
        Box::new(source::json_lines(&text).map(|problem| args.goal.apply(problem?)))
    } else {
        loading::make_room(notation::cells_in(&args.board), &limits)?;
        let (lattice, holes) = notation::named_board(&args.board)?;
        full = args.goal.apply(Problem::new(
            lattice,
            (!args.unbounded).then(|| holes.clone()),
            holes,
        )?)?;
        match args.random {
            Some(count) => {
                Box::new(source::random(&full, count, args.pegs.map(|n| n as usize), args.seed)?)
            }
            None => Box::new(source::every(&full)?),
        }
    };
    let mut summary = Summary::new(&comparison);
    let (mut has_bad_line, mut has_disagreement) = (false, false);
    for problem in problems.take_while(|_| !output::is_closed()) {
        match problem {
            Ok(problem) => {
                let compared = progress::during(&limits, || comparison.compare(problem, &limits))?;
                has_disagreement |= !compared.agree;
                summary.add(&compared.methods);
                print(&compared, &summary, args.json)?;
            }
            Err(error) => {
                has_bad_line = true;
                output::complain(&error);
            }
        }
    }
    if !args.json {
        output::text(&comparison::summary(&summary))?;
    }
    if let Some(plot) = plot {
        let times = summary.methods.iter().map(|it| (it.method.as_str(), it.times.as_slice()));
        plot.write(|out| out.write_all(cactus::plot(&times.collect_vec()).as_bytes()))?;
    }
    if let Some(file) = summary_file {
        file.write(|out| writeln!(out, "{}", serde_json::to_string(&summary)?))?;
    }
    Ok(match (has_disagreement, has_bad_line) {
        (true, _) => Status::Rejected,
        (false, true) => Status::BadInput,
        (false, false) => Status::Answered,
    })
}

fn contenders(args: &Args) -> Result<Vec<Contender>> {
    let mut solvers: Vec<Solver> = args.solver.iter().map(|name| name.solver()).try_collect()?;
    solvers.resize(solvers.len().max(1), Solver::default());
    let invariants = !args.no_invariants;
    let sat = |solvers: Vec<Backend>| {
        let pairs = args.encoding.iter().cartesian_product(solvers);
        pairs
            .map(|(&name, solver)| Contender::Sat { encoding: name.into(), solver, invariants })
            .collect_vec()
    };
    let of_method = |method: &MethodName| match method {
        MethodName::Colouring => vec![Contender::Colouring],
        MethodName::Pagoda => vec![Contender::Pagoda],
        MethodName::Search => vec![Contender::Search { invariants }],
        MethodName::Auto => vec![Contender::Auto],
        MethodName::Sat => sat(solvers.iter().copied().map(Backend::Embedded).collect()),
    };
    let outside = (1..).zip(args.outside.iter().cloned());
    let outside = outside.map(|(number, program)| Backend::Outside { number, program });
    Ok(args.method.iter().flat_map(of_method).chain(sat(outside.collect())).collect())
}

fn print(compared: &Compared, summary: &Summary, json: bool) -> Result<()> {
    if json {
        return output::json(compared);
    }
    output::text(&comparison::rows(summary, &compared.name, &compared.methods))?;
    if let Some(smallest) = &compared.smallest {
        let (drawn, as_json) = (terminal::position(smallest), serde_json::json!(smallest));
        output::paragraph(&format!(
            "\nThe methods disagree. A smallest such position:\n{drawn}\n{as_json}"
        ))?;
    }
    Ok(())
}
