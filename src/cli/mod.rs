//! The command line: a file for each command, and what they share.

mod enumerate;
mod limit_flags;
mod output;
mod position;
mod progress;
mod render;
mod show;
mod staged_file;
mod theorems;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::error::{Error, Result};

/// A certifying prover for peg solitaire: a checked solution, or a checked proof that none exists.
#[derive(Parser)]
#[command(name = "pegsat", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Show(show::Args),
    Enumerate(enumerate::Args),
    Theorems(theorems::Args),
    Render(render::Args),
}

/// How a command ends. The numbers are the exit statuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Answered = 0,
    Rejected = 1,
    BadInput = 2,
    Unknown = 3,
}

impl Command {
    fn run(self) -> Result<Status> {
        match self {
            Self::Show(args) => show::run(args),
            Self::Enumerate(args) => enumerate::run(args),
            Self::Theorems(args) => theorems::run(args),
            Self::Render(args) => render::run(args),
        }
    }
}

/// Runs the command line. It serves the `pegsat` binary and is no part of the library's API.
pub fn run() -> ExitCode {
    let status = Cli::parse().command.run().unwrap_or_else(|error| {
        output::complain(&error);
        match error {
            Error::Rejected(_) | Error::Disagreement(_) => Status::Rejected,
            Error::Input(_) | Error::Io(_) => Status::BadInput,
            Error::Stopped(_) => Status::Unknown,
        }
    });
    ExitCode::from(status as u8)
}
