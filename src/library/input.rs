//! Input that may be a pipe, whose writer must not keep a call past its limits.

use std::io::{self, Cursor, Read};
use std::iter;
use std::path::Path;

use super::{Listed, Setup, read_each};
use crate::error::Result;
use crate::game::Problem;
use crate::limits::Limits;
use crate::notation;
use crate::platform::{self, Relay};
use crate::prover::Options;

const PIECE_BYTES: usize = 1 << 16;

/// All the problems of [`read_each`], each with its name, within one time limit.
///
/// # Errors
/// As `read_each`, what is wrong with the first bad line, or [`Error::Stopped`](crate::Error).
pub fn read_all(setup: &Setup, options: &Options) -> Result<Vec<Problem>> {
    let (job, setup, options) = (options.start(), setup.clone(), options.clone());
    let read = move || read_each(&setup, &options)?.map(Listed::named).collect();
    platform::abandoning(read, || job.check())?
}

pub(super) fn is_regular(path: &Path) -> bool {
    path != Path::new("-") && path.is_file()
}

/// A file, or standard input for `-`. A read that outlasts the limits fails: see `stop_behind`.
pub(super) fn open(path: &Path, limits: &Limits) -> Result<Box<dyn Read>> {
    if is_regular(path) {
        return Ok(notation::open_file(path)?);
    }
    // Opening a named pipe waits for its writer.
    let path = path.to_owned();
    let mut source = platform::abandoning(move || notation::open_file(&path), || limits.check())??;
    let pieces = iter::from_fn(move || {
        let mut piece = vec![0; PIECE_BYTES];
        let read = source.read(&mut piece).map(|count| piece.truncate(count));
        (read.is_err() || !piece.is_empty()).then(|| read.map(|()| piece))
    });
    let (pieces, limits) = (Relay::start(pieces)?, limits.clone());
    Ok(Box::new(Pipe { pieces, piece: Cursor::default(), limits }))
}

struct Pipe {
    pieces: Relay<io::Result<Vec<u8>>>,
    piece: Cursor<Vec<u8>>,
    limits: Limits,
}

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.piece.position() == self.piece.get_ref().len() as u64 {
            let poll = || self.limits.check();
            let next = poll().and_then(|()| self.pieces.next(poll)).map_err(io::Error::other)?;
            self.piece = Cursor::new(next.transpose()?.unwrap_or_default());
        }
        self.piece.read(buffer)
    }
}
