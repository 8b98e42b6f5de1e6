//! `pegsat compare`.

use std::path::PathBuf;

use clap::ArgGroup;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use pegsat::compare::{self, Approach, CompareOptions, Comparison};
use pegsat::{Encoding, Extent, Language, Listed, Options, Problem, Setup, Solver, Source};

use super::destination::Destination;
use super::kind::Kind;
use super::method_flags::{encoding, methods, solver};
use super::position::GoalArgs;
use super::session::SessionFlags;
use super::{Result, Status, output, target, values};

#[derive(clap::Args)]
#[command(group(ArgGroup::new("source").required(true).args(["file", "random", "all"])))]
#[command(
    after_help = "--timeout is for each run of a method on a problem, and is 10 seconds unless given.

Examples:
  pegsat compare problems.jsonl --plot cactus.svg
  pegsat compare --random 20 --seed 1 --board english --pegs 14 --encoding parallel,event
  pegsat compare --all --board rectangle:4x3 --method colouring,search
  pegsat compare problems.jsonl --no-invariants --outside 'cadical -q' --seeds 5"
)]
#[command(mut_arg("json", |it| it.help("Print a line of JSON for each problem")))]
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
        value_parser = method(),
        value_delimiter = ',',
        default_value = "colouring,pagoda,sat,search",
        help_heading = "Method"
    )]
    method: Vec<Approach>,
    /// The encodings that `sat` stands for; the first problem settles what `auto` is
    #[arg(
        long,
        value_parser = encoding(),
        value_delimiter = ',',
        default_value = "auto",
        help_heading = "Method"
    )]
    encoding: Vec<Encoding>,
    /// The solvers that `sat` stands for [default: cadical, where the build has it]
    #[arg(long, value_parser = solver(), value_delimiter = ',', help_heading = "Method")]
    solver: Vec<Solver>,
    /// Also give each encoding to this solver: a shell command, in which {formula}, {proof} and
    /// {seed} are filled in; without {formula}, that file comes last; may be repeated
    #[arg(long, value_name = "COMMAND", value_parser = command, help_heading = "Method")]
    outside: Vec<String>,
    /// Let no colouring or pagoda help another method
    #[arg(long, help_heading = "Method")]
    no_invariants: bool,
    /// Chooses the random positions, and varies the methods' random choices
    #[arg(long, value_name = "N", default_value_t = 0, help_heading = "Method")]
    seed: u64,
    /// Run each method with this many seeds, counting up from --seed
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..), help_heading = "Method")]
    seeds: u16,
    #[command(flatten)]
    session: SessionFlags,
    /// Draw a cactus plot
    #[arg(long, value_name = "FILE.svg", help_heading = "Output")]
    plot: Option<PathBuf>,
    /// The language of the plot
    #[arg(long, value_parser = values::language(), default_value = "en", requires = "plot", help_heading = "Output")]
    language: Language,
    /// Write each method's totals and PAR-2 score as JSON
    #[arg(long, value_name = "FILE.json", help_heading = "Output")]
    summary: Option<PathBuf>,
}

fn method() -> impl TypedValueParser<Value = Approach> {
    let auto = PossibleValue::new("auto").help("What solve does");
    PossibleValuesParser::new(methods().chain([auto])).map(|name| match name.as_str() {
        "colouring" => Approach::Colouring,
        "pagoda" => Approach::Pagoda,
        "sat" => Approach::Sat,
        "search" => Approach::Search,
        name => {
            let known = Options::known_methods().find(|(known, _)| *known == name);
            known.map_or(Approach::Auto, |(name, _)| Approach::Named(name))
        }
    })
}

fn command(text: &str) -> Result<String, &'static str> {
    let command = Some(text.trim()).filter(|text| !text.is_empty());
    command.map(String::from).ok_or("expected a command, like 'cadical -q'")
}

pub fn run(args: Args) -> Result<Status> {
    let (mut options, mut wanted) = (Options::default(), CompareOptions::default());
    (options.seed, options.invariants) = (args.seed, !args.no_invariants);
    (wanted.methods, wanted.encodings) = (args.method, args.encoding);
    (wanted.outside, wanted.seeds) = (args.outside, args.seeds);
    if !args.solver.is_empty() {
        wanted.solvers = args.solver;
    }
    let session = args.session.start(options);
    let mut comparison = Comparison::new(&wanted, session.for_each())?;
    target::keep_apart(
        args.file.as_deref().into_iter().chain(args.goal.file()),
        [&args.plot, &args.summary].into_iter().filter_map(Option::as_deref),
    )?;
    let plot = Destination::optional(args.plot.as_deref(), Kind::Picture)?;
    let summary_file = Destination::optional(args.summary.as_deref(), Kind::Summary)?;
    let source = args.file.clone().map_or(Source::Board(args.board), Source::File);
    let mut setup = args.goal.added_to(Setup::new(source));
    let full;
    let problems: Box<dyn Iterator<Item = Result<Problem>>> = if args.file.is_some() {
        Box::new(pegsat::read_each(&setup, session.for_each())?.map(Listed::named))
    } else {
        setup.extent = args.unbounded.then_some(Extent::Unbounded);
        full = pegsat::read_region(&setup, session.for_each())?;
        let pegs = args.pegs.map(|pegs| pegs as usize);
        match args.random {
            Some(count) => Box::new(compare::random(&full, count, pegs, args.seed)?),
            None => Box::new(compare::every(&full)?),
        }
    };
    let (mut has_bad_line, mut has_disagreement) = (false, false);
    for problem in problems.take_while(|_| !output::is_closed()) {
        match problem {
            Ok(problem) => {
                let compared = session.run(|_| comparison.add(problem))?;
                has_disagreement |= compared.disagreement().is_some();
                output::report(&compared)?;
            }
            Err(error) => {
                has_bad_line = true;
                output::complain(&error);
            }
        }
    }
    let summary = comparison.summary();
    if !output::wants_json() {
        output::report(summary)?;
    }
    plot.map(|file| file.write(|out| out.write_all(summary.plot_in(args.language).as_bytes())))
        .transpose()?;
    if let Some(file) = summary_file {
        file.write(|out| writeln!(out, "{}", serde_json::to_string(summary)?))?;
    }
    Ok(match (has_disagreement, has_bad_line) {
        (true, _) => Status::Rejected,
        (false, true) => Status::BadInput,
        (false, false) => Status::Answered,
    })
}
