//! Files for proof data, which have no name and so cannot be left behind.

use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use tempfile::SpooledTempFile;

use super::IS_BROWSER;

const MOST_BYTES_IN_MEMORY: usize = if IS_BROWSER { usize::MAX } else { 4 << 20 };

static IS_ON_TMPFS: LazyLock<bool> = LazyLock::new(is_on_tmpfs);
static BYTES_ON_TMPFS: AtomicUsize = AtomicUsize::new(0);

/// In memory while small, then in the temporary folder. It is written once, from start to end.
pub struct ScratchFile {
    file: SpooledTempFile,
    length: usize,
    /// Its share of `BYTES_ON_TMPFS`.
    counted: usize,
}

pub fn scratch_file() -> ScratchFile {
    ScratchFile { file: SpooledTempFile::new(MOST_BYTES_IN_MEMORY), length: 0, counted: 0 }
}

/// Where scratch files are, for a message.
pub fn scratch_place() -> String {
    if IS_BROWSER { "memory".to_owned() } else { std::env::temp_dir().display().to_string() }
}

/// A tmpfs keeps its files in memory, but they are no part of the process's resident size.
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn bytes_on_tmpfs() -> usize {
    BYTES_ON_TMPFS.load(Relaxed)
}

#[cfg(target_os = "linux")]
fn is_on_tmpfs() -> bool {
    const TMPFS_MAGIC: rustix::fs::FsWord = 0x0102_1994;
    rustix::fs::statfs(std::env::temp_dir()).is_ok_and(|system| system.f_type == TMPFS_MAGIC)
}

#[cfg(not(target_os = "linux"))]
fn is_on_tmpfs() -> bool {
    false
}

impl Write for ScratchFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let count = self.file.write(bytes)?;
        self.length = self.length.checked_add(count).ok_or(io::ErrorKind::FileTooLarge)?;
        if self.file.is_rolled() && *IS_ON_TMPFS {
            BYTES_ON_TMPFS.fetch_add(self.length - self.counted, Relaxed);
            self.counted = self.length;
        }
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

impl Read for ScratchFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file.read(buffer)
    }
}

impl Seek for ScratchFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}

impl Drop for ScratchFile {
    fn drop(&mut self) {
        BYTES_ON_TMPFS.fetch_sub(self.counted, Relaxed);
    }
}
