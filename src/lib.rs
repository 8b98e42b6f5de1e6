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
//!
//! Every command of the `pegsat` program is a call here, under the same name. Each takes
//! [`Options`], whose [`Monitor`] reports progress and can cancel, and most return a [`Report`],
//! which serialises to that command's JSON. [`read`] takes a position in any form that the program
//! does.

// The command line names the library as any other program does.
extern crate self as pegsat;

mod certificate;
#[cfg(not(target_os = "unknown"))]
mod cli;
mod encode;
mod error;
mod finder;
#[cfg(fuzzing)]
pub mod fuzzing;
mod game;
mod invariant;
mod job;
mod library;
mod limits;
mod message;
mod notation;
mod platform;
mod prover;
mod render;
mod solver;
mod study;
#[cfg(test)]
mod testing;

pub use certificate::{Certificate, Claim, Verdict};
#[cfg(not(target_os = "unknown"))]
#[doc(hidden)]
pub use cli::run as run_command_line;
pub use error::{Error, FileError, Stop};
pub use game::{Cell, Condition, FreeStart, Goal, Isometry, Jump, Lattice, Mark, Problem};
pub use job::{Ending, Event, MethodStatistics, Monitor};
pub use library::{
    BatchLine, CheckOptions, Checked, Drawing, Listed, OutputFile, Refutation, Reply, Report,
    Review, Setup, Source, Task, Theorems, analyze, army, batch, check, check_file, compare,
    decode, decode_file, design, encode, enumerate, merge, read, read_all, read_board, read_each,
    read_part, read_parts, read_region, render, review, review_jumps, shortest_table, solve,
    solve_each, solve_part, solve_parts, split, table, theorems,
};
pub use message::{FrontEnd, Language, Message, Place, Remedy, Setting};
pub use notation::{Extent, GraphFormat, Symbols};
pub use prover::{Answer, Engine, Method, Options};
pub use render::{Still, StillOptions};
pub use solver::Solver;
pub use solver::outside::dimacs::Encoding;
pub use study::army::Army;
pub use study::design::{DesignOptions, Designs, Puzzle, Symmetry};
pub use study::encode::{EncodeOptions, Formula};
pub use study::review::Judgement;
pub use study::split::{Part, PartFolder, Parts};
pub use study::table::{Pair, Row, Table};
pub use study::theorems::{Correction, Standing, Theorem};

/// Runs the README's example as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

/// Runs the examples of the library's page as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryPage;
