//! A file that is open only while it is being read, so that a merge can hold any number of them.

use std::fs::{File, Metadata};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

pub struct ClosedFile {
    path: PathBuf,
    first_seen: Metadata,
    position: u64,
}

impl ClosedFile {
    pub fn new(path: &Path) -> io::Result<Self> {
        Ok(Self { path: path.to_owned(), first_seen: path.metadata()?, position: 0 })
    }

    fn with_open<T>(&mut self, act: impl FnOnce(&mut File) -> io::Result<T>) -> io::Result<T> {
        let mut file = File::open(&self.path)?;
        // What was checked must be what is later copied into the merged certificate.
        let version = |seen: &Metadata| (seen.len(), seen.modified().ok());
        if version(&file.metadata()?) != version(&self.first_seen) {
            return Err(io::Error::other(format!("{} has changed", self.path.display())));
        }
        file.seek(SeekFrom::Start(self.position))?;
        let result = act(&mut file)?;
        self.position = file.stream_position()?;
        Ok(result)
    }
}

impl Read for ClosedFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.with_open(|file| file.read(buffer))
    }
}

impl Seek for ClosedFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.with_open(|file| file.seek(to))
    }
}
