//! `show`, and the position of every other command.

use super::Setup;
use super::report::displayed;
use crate::error::Result;
use crate::game::Problem;
use crate::job::Job;
use crate::notation::{Extent, Reading};
use crate::platform;
use crate::prover::Options;
use crate::render::terminal;

displayed!(Problem, terminal::position);

/// Reads a position. Each doubt about a diagram goes to the options' monitor as a warning.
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
        let start = setup.start(setup.bytes(job)?.as_deref(), setup.reading(), job)?;
        setup.with_goal(setup.vacated(start.problem)?)
    })
}

/// Reads some position on the board for [`table`](crate::table). A diagram is the board as drawn.
///
/// # Errors
/// As [`read`].
pub fn read_board(setup: &Setup, options: &Options) -> Result<Problem> {
    watched(setup, options, |setup, job| {
        let (bytes, as_written) = (setup.bytes(job)?, setup.reading());
        let drawn = Reading { extent: Some(Extent::Drawn), is_vacated: true, ..as_written };
        let start = |reading| setup.start(bytes.as_deref(), reading, job).map(|it| it.problem);
        // A graph has no drawing for an extent to apply to.
        start(drawn).or_else(|fault| start(as_written).map_err(|_| fault))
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
