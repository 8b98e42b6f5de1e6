//! A certifying prover for peg solitaire.
//!
//! [`solve`] decides a [`Problem`] and returns a [`Certificate`] that [`check`] has accepted: a
//! solution, or a proof that there is none. If a limit runs out, the verdict is
//! [`Verdict::Unknown`].
//!
//! ```
//! let problem: pegsat::Problem = "XXXX\nXXXX".parse()?;
//! let answer = pegsat::solve(&problem, &pegsat::Options::default())?;
//! assert_eq!(answer.verdict(), pegsat::Verdict::Winnable);
//! assert_eq!(answer.jumps().map(<[_]>::len), Some(7));
//! answer.certificate().expect("a verdict has one").write(std::io::sink())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod certificate;
mod cli;
mod encode;
mod error;
mod finder;
#[cfg(fuzzing)]
pub mod fuzzing;
mod game;
mod invariant;
mod job;
mod limits;
mod notation;
mod platform;
mod prover;
mod render;
mod solver;
mod study;
#[cfg(test)]
mod testing;

use std::io::{BufReader, Read};
use std::str::FromStr;
use std::sync::Arc;

pub use certificate::{Certificate, Verdict};
#[doc(hidden)]
pub use cli::run as run_command_line;
pub use error::{Error, Stop};
pub use game::{Cell, Goal, Jump, Lattice, Problem};
pub use job::{Ending, MethodStatistics, Monitor};
pub use prover::{Answer, Engine, Method, Options};
pub use solver::Solver;

/// Decides the problem, and checks the certificate before it answers.
///
/// # Errors
/// If the chosen solver is not in this build, proof data cannot be written to the temporary folder,
/// or pegsat catches itself in a mistake. A limit that runs out is no error but an unknown verdict.
pub fn solve(problem: &Problem, options: &Options) -> Result<Answer, Error> {
    options.solver.require_available()?;
    prover::prove(Arc::new(problem.clone()), &options.settings(), true, &options.start())
}

/// Reads a certificate, and proves what it states from the rules of the game.
///
/// Compare [`Certificate::problem`] with the problem that you care about. Of the options, only the
/// limits matter.
///
/// # Errors
/// [`Error::Rejected`] if it is malformed or proves less than it states, and [`Error::Stopped`] if a
/// limit runs out.
pub fn check(certificate: impl Read, options: &Options) -> Result<Certificate, Error> {
    let job = options.start();
    let certificate = Certificate::from_stream(BufReader::new(certificate), &job)?;
    certificate.verify(&job, None).map(|()| certificate)
}

/// Reads problem JSON, a diagram, a Simon Tatham game id or a `pegsol` PDDL problem.
impl FromStr for Problem {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        notation::read_position(text.as_bytes(), &notation::Reading::default())
    }
}

/// Runs the README's example as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
