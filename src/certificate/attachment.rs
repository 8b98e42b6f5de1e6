//! Bulky proof data: a compressed stream of unsigned numbers, kept on disk once it is large.

use std::fmt;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::sync::{Arc, Mutex, OnceLock};

use lz4_flex::frame::FrameDecoder;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::platform::{lock, scratch_place};

pub const BLOCK_BYTES: usize = 1 << 16;

pub trait Seekable: Read + Seek + Send {}
impl<T: Read + Seek + Send> Seekable for T {}

pub type Store = Arc<Mutex<dyn Seekable>>;

/// The first line of a certificate holds only the length; the data follows that line.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attachment {
    pub bytes: u64,
    #[serde(skip)]
    pub(super) place: OnceLock<(Store, u64)>,
}

impl fmt::Debug for Attachment {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Attachment({} bytes)", self.bytes)
    }
}

impl Attachment {
    pub(super) fn locate(&self, store: Store, offset: u64) {
        self.place.get_or_init(|| (store, offset));
    }

    pub(super) fn compressed(&self) -> io::Take<Section> {
        Section(self.place.get().cloned()).take(self.bytes)
    }

    pub fn numbers(&self) -> Numbers {
        Numbers(FrameDecoder::new(BufReader::with_capacity(BLOCK_BYTES, self.compressed())))
    }
}

/// Reads a shared store from an offset of its own.
pub struct Section(Option<(Store, u64)>);

impl Read for Section {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some((store, offset)) = &mut self.0 else { return Ok(0) };
        let mut store = lock(store);
        store.seek(SeekFrom::Start(*offset))?;
        let count = store.read(buffer)?;
        *offset += count as u64;
        Ok(count)
    }
}

pub struct Numbers(FrameDecoder<BufReader<io::Take<Section>>>);

impl Numbers {
    /// The next number, in LEB128.
    #[inline]
    pub fn read(&mut self) -> Result<usize> {
        let buffered = self.0.fill_buf().map_err(damaged)?;
        let mut rest = buffered;
        // Decoding from the buffer is much faster, but the number may straddle its end.
        let number = match leb128::read::unsigned(&mut rest) {
            Ok(number) => {
                let length = buffered.len() - rest.len();
                self.0.consume(length);
                number
            }
            Err(_) => leb128::read::unsigned(&mut self.0).map_err(damaged)?,
        };
        usize::try_from(number).map_err(damaged)
    }
}

#[cold]
fn damaged(cause: impl fmt::Display) -> Error {
    Error::rejected(format!("the proof data is damaged or ends early: {cause}"))
}

#[cold]
pub fn unwritable(cause: impl fmt::Display) -> Error {
    Error::io(format!("write proof data in {}", scratch_place()), cause)
}
