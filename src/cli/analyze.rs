//! `pegsat analyze`.

use std::path::PathBuf;

use pegsat::{Options, Problem, Report, analyze};

use super::destination::{Destination, save_or_warn};
use super::kind::Kind;
use super::limit_flags::{LimitFlags, Session};
use super::method_flags::MethodFlags;
use super::position::PositionArgs;
use super::{Result, Status, output, target};

/// Ask where, how few, which jump, how many, how short, or how hard
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pegsat analyze finishes --board english --vacate d4
  pegsat analyze fewest --block 6x6 --certificate fewest.cert
  pegsat analyze hints --diagram XXOXX/OXXXO
  pegsat analyze count --board triangle:5 --vacate a1 --finish a1
  pegsat analyze shortest --board triangle:5 --vacate a1 --finish a1
  pegsat analyze most --board english --vacate d4
  pegsat analyze sweep --board triangle:6 --vacate c5 --finish a1
  pegsat analyze difficulty --diagram XXOXX/OXXXO --list 5
  pegsat analyze order puzzles.jsonl")]
pub struct Args {
    #[arg(value_enum)]
    question: Topic,
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    method: MethodFlags,
    #[command(flatten)]
    limits: LimitFlags,
    /// For difficulty: list up to N of the distinct solutions
    #[arg(long, value_name = "N", help_heading = "Output")]
    list: Option<usize>,
    /// Write one certificate of the whole answer; a count or a rating has none
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    certificate: Option<PathBuf>,
    /// Print JSON alone
    #[arg(long, help_heading = "Output")]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Topic {
    /// Every cell on which a last peg can stand
    Finishes,
    /// The least number of pegs that can remain
    Fewest,
    /// The first jumps after which the goal can still be met
    Hints,
    /// The number of solutions
    Count,
    /// A solution in the fewest moves
    Shortest,
    /// The most pegs that can remain with no legal jump
    Most,
    /// The longest last move of any solution
    Sweep,
    /// How many solutions really differ, and the chance of a win by random jumps
    Difficulty,
    /// The puzzles of a JSON Lines file, from easy to hard
    Order,
}

pub fn run(args: Args) -> Result<Status> {
    if args.certificate.is_some()
        && matches!(args.question, Topic::Count | Topic::Difficulty | Topic::Order)
    {
        return Err(super::usage("--certificate: a count or a rating has no certificate"));
    }
    if args.list.is_some() && args.question != Topic::Difficulty {
        return Err(super::usage("--list goes only with `analyze difficulty`"));
    }
    let session = args.limits.start(args.method.options());
    target::keep_apart(args.position.files(), args.certificate.as_deref())?;
    match args.question {
        Topic::Finishes => ask(&args, &session, analyze::finishes),
        Topic::Fewest => ask(&args, &session, analyze::fewest),
        Topic::Hints => ask(&args, &session, analyze::hints),
        Topic::Count => ask(&args, &session, analyze::count),
        Topic::Shortest => ask(&args, &session, analyze::shortest),
        Topic::Most => ask(&args, &session, analyze::most),
        Topic::Sweep => ask(&args, &session, analyze::sweep),
        Topic::Difficulty => ask(&args, &session, |problem, options| {
            analyze::difficulty(problem, args.list, options)
        }),
        Topic::Order => {
            let problems = pegsat::read_all(&args.position.setup()?, &session.options());
            let problems = output::unknown_as_json(problems, args.json)?;
            output::report_lines(
                &session.run(|options| analyze::order(problems, options))?,
                args.json,
            )
        }
    }
}

fn ask<R: Report>(
    args: &Args,
    session: &Session,
    question: impl Fn(&Problem, &Options) -> Result<R>,
) -> Result<Status> {
    let file = Destination::optional(args.certificate.as_deref(), Kind::Certificate)?;
    let problem = args.position.load(session, args.json)?;
    let found = session.run(|options| question(&problem, options));
    let found = output::unknown_as_json(found, args.json)?;
    save_or_warn(found.certificate(), file.as_ref())?;
    output::report(&found, args.json)
}
