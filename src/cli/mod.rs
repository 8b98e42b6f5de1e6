//! The command line: a file for each command, and what they share. It uses only the public library.

mod analyze;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod arenas;
mod army;
mod batch;
mod check;
mod compare;
mod decode;
mod design;
mod destination;
mod encode;
mod enumerate;
mod expect;
mod kind;
mod manual;
mod merge;
mod method_flags;
mod output;
mod position;
mod progress;
mod render;
mod report;
mod review;
mod session;
mod show;
#[cfg(unix)]
mod signals;
mod solve;
mod split;
mod table;
mod target;
mod theorems;
mod values;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use pegsat::{Error, Report};

type Result<T, E = Error> = std::result::Result<T, E>;

/// A certifying prover for peg solitaire: a checked solution, or a checked proof that none exists.
#[derive(Parser)]
#[command(name = "pegsat", version, max_term_width = 100)]
#[command(after_help = "Examples:
  pegsat solve --block 5x5
  pegsat solve --board french --vacate d4 --certificate french.cert
  pegsat check french.cert

Exit status: 0 answered, 1 certificate rejected or not as expected, 2 bad usage or input,
3 unknown.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

// To build the flags of every command would take longer than to solve an easy position.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Decide a position or a folder of parts, with a checked proof either way
    Solve(solve::Args),
    /// Verify certificates from the rules of the game
    Check(check::Args),
    /// Show how a position is read, or convert it to problem JSON
    Show(show::Args),
    /// Ask where, how few, which jump, how many, how short, or how hard
    Analyze(analyze::Args),
    /// Replay a game and name the move that threw the win away
    Review(review::Args),
    /// Have the solver choose a winnable start, or prove that there is none
    Design(design::Args),
    /// Decide every problem of a board that starts with one vacancy and ends on a given hole
    Table(table::Args),
    /// Write a position as DIMACS, for any SAT solver
    Encode(encode::Args),
    /// Turn an outside solver's answer into a checked verdict
    Decode(decode::Args),
    /// List or count the patterns of N pegs that reduce to one peg on the unbounded board
    Enumerate(enumerate::Args),
    /// Prove, check or correct each statement of the article on rows, squares and colourings
    Theorems(theorems::Args),
    /// Conway's soldiers: the least army in a half-plane that gets a peg N rows out of it
    Army(army::Args),
    /// Check a certificate and draw it, as a page for the browser or as a still in SVG or TikZ
    Render(render::Args),
    /// Run the colouring, pagodas, SAT and search side by side
    Compare(compare::Args),
    /// Cut a problem, or a part, into parts that `solve` settles independently
    Split(split::Args),
    /// Join the certificates of a split's parts into one
    Merge(merge::Args),
    /// Print a completion script for a shell
    Completions(manual::CompletionsArgs),
    /// Print the manual page of pegsat, or of one command
    Man(manual::ManArgs),
}

/// How a command ends. The numbers are the exit statuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Answered = 0,
    Rejected = 1,
    BadInput = 2,
    Unknown = 3,
}

impl Status {
    fn of(result: &impl Report) -> Self {
        if result.stopped_by().is_some() { Self::Unknown } else { Self::Answered }
    }

    /// A defect comes before bad input, and that before an unknown verdict.
    fn or_worse(self, other: Self) -> Self {
        let by_urgency = [Self::Rejected, Self::BadInput, Self::Unknown];
        by_urgency.into_iter().find(|it| [self, other].contains(it)).unwrap_or(Self::Answered)
    }

    fn after(error: &Error) -> Self {
        match error {
            Error::Rejected(_) | Error::Disagreement(_) => Self::Rejected,
            Error::Stopped(_) => Self::Unknown,
            _ => Self::BadInput,
        }
    }
}

/// A complaint about the flags. The command line speaks English alone.
fn usage(complaint: impl Into<String>) -> Error {
    Error::Input(pegsat::Message::verbatim(complaint))
}

impl Command {
    fn run(self) -> Result<Status> {
        match self {
            Self::Solve(args) => solve::run(args),
            Self::Check(args) => check::run(args),
            Self::Analyze(args) => analyze::run(args),
            Self::Review(args) => review::run(args),
            Self::Design(args) => design::run(args),
            Self::Table(args) => table::run(args),
            Self::Encode(args) => encode::run(args),
            Self::Decode(args) => decode::run(args),
            Self::Compare(args) => compare::run(args),
            Self::Split(args) => split::run(args),
            Self::Merge(args) => merge::run(args),
            Self::Completions(args) => manual::completions(&args),
            Self::Man(args) => manual::man(&args),
            Self::Show(args) => show::run(args),
            Self::Enumerate(args) => enumerate::run(args),
            Self::Theorems(args) => theorems::run(args),
            Self::Army(args) => army::run(args),
            Self::Render(args) => render::run(args),
        }
    }
}

/// Runs the command line. It serves the `pegsat` binary and is no part of the library's API.
pub fn run() -> ExitCode {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    arenas::restrain();
    #[cfg(unix)]
    signals::watch();
    let status = Cli::parse().command.run().unwrap_or_else(|error| output::fail(&error));
    ExitCode::from(status as u8)
}
