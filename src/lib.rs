//! A certifying prover for peg solitaire.
#![allow(dead_code, unused_imports)]

mod certificate;
mod cli;
mod encode;
mod error;
mod finder;
mod game;
mod invariant;
mod limits;
mod notation;
mod prover;
mod render;
mod solver;
mod study;

pub use certificate::{Certificate, Verdict};
#[doc(hidden)]
pub use cli::run as run_command_line;
pub use error::{Error, Stop};
pub use game::{Cell, Goal, Jump, Lattice, Problem};
