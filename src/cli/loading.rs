//! Builds a position within the limits, though the readers themselves know of none.

use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::error::{Result, Stop};
use crate::game::MAX_CELLS;
use crate::job::Job;
use crate::notation;

/// What a cell takes while a problem is built, and in the sets that every method starts from.
const BYTES_PER_CELL: usize = 240;
/// A small position is ready before the first poll, so it is always shown.
const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// Fails unless a position of this many cells fits in memory.
pub fn make_room(cells: usize, limits: &Job) -> Result<()> {
    limits.reserve(cells.saturating_mul(BYTES_PER_CELL))
}

/// Runs `build` on a thread of its own, which is abandoned if a limit runs out.
pub fn watched<T: Send + 'static>(
    limits: &Job,
    build: impl FnOnce(&Job) -> Result<T> + Send + 'static,
) -> Result<T> {
    let ((sender, built), theirs) = (mpsc::channel(), limits.clone());
    let builder = thread::Builder::new().spawn(move || drop(sender.send(build(&theirs))));
    let builder = builder.map_err(|_| Stop::Memory)?;
    loop {
        match built.recv_timeout(POLL_INTERVAL) {
            Ok(result) => return result,
            Err(RecvTimeoutError::Timeout) => limits.check()?,
            Err(RecvTimeoutError::Disconnected) => {
                let panic = builder.join().expect_err("only a panic ends it without a result");
                std::panic::resume_unwind(panic)
            }
        }
    }
}

/// The bytes of a position's file, if the position will fit in memory.
pub fn read_file(path: &Path, limits: &Job) -> Result<Vec<u8>> {
    let bytes = notation::read_file(path)?;
    let count = |counts: fn(&u8) -> bool| bytes.iter().filter(|byte| counts(byte)).count();
    let cells = match bytes.trim_ascii_start().first() {
        // A peg is listed again as a hole.
        Some(b'{') => count(|&byte| byte == b'[') / 2,
        // The bytes that begin a visible character.
        _ => count(|&byte| byte.is_ascii_graphic() && byte != b',' || byte >= 0xc0),
    };
    // A reader refuses more than that before it builds anything.
    make_room(if cells <= 2 * MAX_CELLS { cells } else { 0 }, limits)?;
    Ok(bytes)
}
