//! `pegsat analyze`.

use std::path::PathBuf;

use clap::Arg;
use pegsat::{Report, Task, analyze};

use super::batch::BatchFlag;
use super::destination::{Destination, save_or_warn};
use super::kind::Kind;
use super::method_flags::MethodFlags;
use super::position::PositionArgs;
use super::session::{Session, SessionFlags};
use super::{Result, Status, output, target};

const GOAL: &[&str] = &["finish", "at_most", "cover", "stuck", "goal"];
const SWEEP_AND_MARKS: &[&str] = &["final_sweep", "mark"];
const METHODS: &[&str] =
    &["engine", "method", "solver", "encoding", "no_invariants", "simplest", "seed"];
const CERTIFICATES: &[&str] = &["certificate", "certificates"];
const LIST: &[&str] = &["list"];

#[derive(clap::Args)]
#[command(
    subcommand_value_name = "WORD",
    subcommand_help_heading = "Words",
    disable_help_subcommand = true
)]
#[command(after_help = "Each word has a --help of its own.

Example:
  pegsat analyze finishes --board english --vacate d4")]
pub struct Args {
    #[command(subcommand)]
    word: Word,
}

#[derive(clap::Subcommand)]
enum Word {
    /// Every cell on which a last peg can stand
    #[command(mut_args(hiding(&[GOAL, LIST])), after_help = "Example:
  pegsat analyze finishes --board english --vacate d4")]
    Finishes(Flags),
    /// The least number of pegs that can remain
    #[command(mut_args(hiding(&[GOAL, SWEEP_AND_MARKS, LIST])), after_help = "Example:
  pegsat analyze fewest --block 6x6 --certificate fewest.cert")]
    Fewest(Flags),
    /// The first jumps after which the goal can still be met
    #[command(mut_args(hiding(&[LIST])), after_help = "Examples:
  pegsat analyze hints --diagram XXOXX/OXXXO
  pegsat enumerate --pegs 4 | pegsat analyze hints --batch - --json")]
    Hints(Flags),
    /// The number of solutions
    #[command(mut_args(hiding(&[METHODS, CERTIFICATES, LIST])), after_help = "Example:
  pegsat analyze count --board triangle:5 --vacate a1 --finish a1")]
    Count(Flags),
    /// A solution in the fewest moves
    #[command(mut_args(hiding(&[&["max_moves"], LIST])), after_help = "Example:
  pegsat analyze shortest --board triangle:5 --vacate a1 --finish a1")]
    Shortest(Flags),
    /// The most pegs that can remain with no legal jump
    #[command(mut_args(hiding(&[GOAL, SWEEP_AND_MARKS, LIST])), after_help = "Example:
  pegsat analyze most --board english --vacate d4")]
    Most(Flags),
    /// The longest last move of any solution
    #[command(mut_args(hiding(&[&["cover", "stuck", "final_sweep"], LIST])), after_help = "Example:
  pegsat analyze sweep --board triangle:6 --vacate c5 --finish a1")]
    Sweep(Flags),
    /// How many solutions really differ, and the chance of a win by random jumps
    #[command(mut_args(hiding(&[&["max_moves"], SWEEP_AND_MARKS, METHODS, CERTIFICATES])), after_help = "Example:
  pegsat analyze difficulty --diagram XXOXX/OXXXO --list 5")]
    Difficulty(Flags),
    /// The puzzles of a JSON Lines file, from easy to hard
    #[command(mut_args(hiding(&[&["max_moves", "batch"], SWEEP_AND_MARKS, METHODS, CERTIFICATES, LIST])), after_help = "Example:
  pegsat analyze order puzzles.jsonl")]
    Order(Flags),
}

/// Leaves the flags that mean nothing to a word out of its help.
fn hiding(groups: &[&[&str]]) -> impl Fn(Arg) -> Arg {
    move |flag| {
        let is_idle = groups.iter().any(|group| group.contains(&flag.get_id().as_str()));
        if is_idle { flag.hide(true) } else { flag }
    }
}

#[derive(clap::Args)]
struct Flags {
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    batch: BatchFlag,
    #[command(flatten)]
    method: MethodFlags,
    #[command(flatten)]
    session: SessionFlags,
    /// List up to N of the distinct solutions
    #[arg(long, value_name = "N", help_heading = "Output")]
    list: Option<usize>,
    /// Write one certificate of the whole answer
    #[arg(long, value_name = "FILE", conflicts_with = "batch", help_heading = "Output")]
    certificate: Option<PathBuf>,
    /// With --batch: keep each certificate in this folder, and resume from those that are there
    #[arg(long, value_name = "DIR", requires = "batch", help_heading = "Output")]
    certificates: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<Status> {
    let (task, flags) = match args.word {
        Word::Finishes(flags) => (Some(Task::Finishes), flags),
        Word::Fewest(flags) => (Some(Task::Fewest), flags),
        Word::Hints(flags) => (Some(Task::Hints), flags),
        Word::Count(flags) => (Some(Task::Count), flags),
        Word::Shortest(flags) => (Some(Task::Shortest), flags),
        Word::Most(flags) => (Some(Task::Most), flags),
        Word::Sweep(flags) => (Some(Task::Sweep), flags),
        Word::Difficulty(flags) => (Some(Task::Difficulty(flags.list)), flags),
        Word::Order(flags) => (None, flags),
    };
    if flags.certificate.is_some() && !task.is_some_and(Task::is_certified) {
        return Err(super::usage("--certificate: a count or a rating has no certificate"));
    }
    if flags.list.is_some() && !matches!(task, Some(Task::Difficulty(_))) {
        return Err(super::usage("--list goes only with `analyze difficulty`"));
    }
    let session = flags.session.start(flags.method.options());
    target::keep_apart(flags.position.files(), flags.certificate.as_deref())?;
    match (task, flags.batch.of(&flags.position, &session)) {
        (Some(task), Some(batch)) => {
            batch.run(task, flags.certificates.as_deref(), |_| Status::Answered)
        }
        (Some(task), None) => ask(task, &flags, &session),
        (None, Some(_)) => Err(super::usage("--batch: `order` takes its file without this flag")),
        (None, None) => order(&flags, &session),
    }
}

fn ask(task: Task, flags: &Flags, session: &Session) -> Result<Status> {
    let file = Destination::optional(flags.certificate.as_deref(), Kind::Certificate)?;
    let problem = flags.position.load(session)?;
    let found = session.run(|options| task.run(&problem, options))?;
    save_or_warn(found.certificate(), file.as_ref())?;
    output::report(&found)
}

fn order(flags: &Flags, session: &Session) -> Result<Status> {
    let problems = pegsat::read_all(&flags.position.setup()?, &session.options())?;
    output::report_lines(&session.run(|options| analyze::order(problems, options))?)
}
