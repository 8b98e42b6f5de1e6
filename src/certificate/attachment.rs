//! Bulky proof data: a compressed stream of unsigned numbers, kept on disk once it is large.

use std::fmt;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::sync::{Arc, Mutex, OnceLock};

use lz4_flex::frame::FrameDecoder;
use serde::{Deserialize, Serialize};

use crate::certificate::messages::FileFlaw;
use crate::error::{Error, Result};
use crate::platform::{lock, scratch_place};

pub const BLOCK_BYTES: usize = 1 << 16;
const FRAME_MAGIC: [u8; 4] = 0x184D_2204_u32.to_le_bytes();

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
        let compressed = BufReader::with_capacity(BLOCK_BYTES, self.compressed());
        Numbers(Frame { decoder: FrameDecoder::new(compressed), progress: Progress::Unread })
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

/// The content of one LZ4 frame. The library alone would also read a legacy frame, or a second one.
struct Frame {
    decoder: FrameDecoder<BufReader<io::Take<Section>>>,
    progress: Progress,
}

#[derive(PartialEq)]
enum Progress {
    Unread,
    Reading,
    Ended,
}

impl Frame {
    /// Empty once the content has ended.
    #[inline]
    fn buffer(&mut self) -> io::Result<&[u8]> {
        if self.progress == Progress::Unread {
            let is_frame = self.decoder.get_mut().fill_buf()?.starts_with(&FRAME_MAGIC);
            self.progress = if is_frame { Progress::Reading } else { Progress::Ended };
        }
        if self.progress == Progress::Ended {
            return Ok(&[]);
        }
        let buffered = self.decoder.fill_buf()?;
        if buffered.is_empty() {
            self.progress = Progress::Ended;
        }
        Ok(buffered)
    }
}

impl Read for Frame {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let count = self.buffer()?.read(out)?;
        self.decoder.consume(count);
        Ok(count)
    }
}

/// Numbers in LEB128.
pub struct Numbers(Frame);

impl Numbers {
    #[inline]
    pub fn read_u64(&mut self) -> Result<u64> {
        let buffered = self.0.buffer().map_err(damaged)?;
        let mut rest = buffered;
        // Decoding from the buffer is much faster, but the number may straddle its end.
        match leb128::read::unsigned(&mut rest) {
            Ok(number) => {
                let length = buffered.len() - rest.len();
                self.0.decoder.consume(length);
                Ok(number)
            }
            Err(_) => leb128::read::unsigned(&mut self.0).map_err(damaged),
        }
    }

    #[inline]
    pub fn read_u32(&mut self) -> Result<u32> {
        u32::try_from(self.read_u64()?).map_err(|_| Error::rejected(FileFlaw::WideNumber))
    }

    /// A cell, a count or a literal. None that is right needs over 32 bits, whatever the word size.
    #[inline]
    pub fn read(&mut self) -> Result<usize> {
        Ok(self.read_u32()? as usize)
    }
}

#[cold]
fn damaged<E>(_: E) -> Error {
    Error::rejected(FileFlaw::Damaged)
}

#[cold]
pub fn unwritable(cause: impl fmt::Display) -> Error {
    Error::io(format!("write proof data in {}", scratch_place()), cause)
}
