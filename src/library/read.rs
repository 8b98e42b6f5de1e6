//! `show`, and the position of every other command.

use std::str::FromStr;

use super::Setup;
use super::report::displayed;
use crate::error::{Error, Result};
use crate::game::Problem;
use crate::job::Job;
use crate::notation::{self, Choices, Purpose};
use crate::platform;
use crate::prover::Options;
use crate::render::terminal;

displayed!(Problem, terminal::position);

/// Reads any text that a file could hold, by the same rules as [`read`].
impl FromStr for Problem {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = notation::decode_text(text.as_bytes())?;
        Ok(notation::read(&text, &Choices::default(), terminal::reading)?.problem)
    }
}

/// Reads a position. A text with several readings is an error, whose
/// [`remedies`](crate::Message::remedies) are those readings.
///
/// ```
/// use pegsat::{Options, Setup, Source};
///
/// let mut setup = Setup::new(Source::Board("english".into()));
/// setup.vacate = vec!["d4".into()];
/// assert_eq!(pegsat::read(&setup, &Options::default())?.pegs().len(), 32);
/// # Ok::<(), pegsat::Error>(())
/// ```
///
/// # Errors
/// [`Error::Input`](crate::Error) with the place and the cause, `Error::File`, or `Error::Stopped`.
pub fn read(setup: &Setup, options: &Options) -> Result<Problem> {
    watched(setup, options, |setup, job| setup.problem(setup.bytes(job)?.as_deref(), job))
}

/// Reads the region for [`design`](crate::design): a position that may have a peg on every hole.
///
/// # Errors
/// As [`read`].
pub fn read_region(setup: &Setup, options: &Options) -> Result<Problem> {
    watched(setup, options, |setup, job| {
        let start = setup.start(setup.bytes(job)?.as_deref(), Purpose::ToVacate, job)?;
        setup.with_goal(setup.vacated(start)?)
    })
}

/// Reads some position on the board for [`table`](crate::table). A diagram is the board as drawn.
///
/// # Errors
/// As [`read`].
pub fn read_board(setup: &Setup, options: &Options) -> Result<Problem> {
    watched(setup, options, |setup, job| {
        let board = setup.start(setup.bytes(job)?.as_deref(), Purpose::Board, job)?;
        let max_moves = setup.max_moves.or(board.max_moves());
        Ok(board.with_max_moves(max_moves))
    })
}

/// The readers know of no limit, so `build` runs on a thread that is abandoned if one runs out.
pub(super) fn watched<T: Send + 'static>(
    setup: &Setup,
    options: &Options,
    build: fn(&Setup, &Job) -> Result<T>,
) -> Result<T> {
    let job = options.start();
    let (setup, theirs) = (setup.clone(), job.clone());
    platform::abandoning(move || build(&setup, &theirs), || job.check())?
}
