//! Bulky proof data: a compressed stream of unsigned numbers, kept on disk once it is large.

use std::fmt;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::sync::{Arc, Mutex, OnceLock};

use lz4_flex::frame::{BlockSize, FrameDecoder, FrameEncoder, FrameInfo};
use serde::{Deserialize, Serialize};
use tempfile::SpooledTempFile;

use crate::error::{Error, Result};
use crate::limits::lock;

const BLOCK_BYTES: usize = 1 << 16;
const MOST_BYTES_IN_MEMORY: usize = 4 << 20;

pub trait Seekable: Read + Seek + Send {}
impl<T: Read + Seek + Send> Seekable for T {}

pub type Store = Arc<Mutex<dyn Seekable>>;

/// In memory while small, then in a temporary file that has no name and so cannot be left behind.
pub fn scratch_file() -> SpooledTempFile {
    SpooledTempFile::new(MOST_BYTES_IN_MEMORY)
}

/// The first line of a certificate holds only the length; the data follows that line.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attachment {
    pub bytes: u64,
    #[serde(skip)]
    place: OnceLock<(Store, u64)>,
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
    Error::Rejected(format!("the proof data is damaged or ends early: {cause}"))
}

pub struct AttachmentWriter {
    pending: Vec<u8>,
    encoder: FrameEncoder<SpooledTempFile>,
}

impl Default for AttachmentWriter {
    fn default() -> Self {
        let format = FrameInfo::new().block_size(BlockSize::Max64KB);
        Self { pending: Vec::new(), encoder: FrameEncoder::with_frame_info(format, scratch_file()) }
    }
}

impl AttachmentWriter {
    #[inline]
    pub fn write(&mut self, number: usize) -> Result<()> {
        match u8::try_from(number) {
            Ok(byte @ ..0x80) => self.pending.push(byte),
            _ => drop(
                leb128::write::unsigned(&mut self.pending, number as u64).map_err(unwritable)?,
            ),
        }
        if self.pending.len() >= BLOCK_BYTES {
            self.encoder.write_all(&self.pending).map_err(unwritable)?;
            self.pending.clear();
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Attachment> {
        self.encoder.write_all(&self.pending).map_err(unwritable)?;
        let mut file = self.encoder.finish().map_err(unwritable)?;
        let bytes = file.stream_position().map_err(unwritable)?;
        let store: Store = Arc::new(Mutex::new(file));
        Ok(Attachment { bytes, place: OnceLock::from((store, 0)) })
    }
}

#[cold]
pub fn unwritable(cause: impl fmt::Display) -> Error {
    Error::io(format!("write proof data in {}", std::env::temp_dir().display()), cause)
}
