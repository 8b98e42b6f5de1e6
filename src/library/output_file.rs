//! Output files that appear whole or not at all.

use std::fs::OpenOptions;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::platform::writer::{self, Staged, folder_of};

/// A path that has been found writable. Make it before the long work, and write it after.
///
/// ```
/// # let folder = tempfile::tempdir()?;
/// let file = pegsat::OutputFile::new(&folder.path().join("pair.cert"))?;
/// let answer = pegsat::solve(&"XXOX".parse()?, &pegsat::Options::default())?;
/// file.write(|out| answer.certificate().expect("a verdict has one").write(out))?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct OutputFile(PathBuf);

impl OutputFile {
    /// Changes nothing on the disk.
    ///
    /// # Errors
    /// If the file, or a new one in its folder, cannot be written.
    pub fn new(path: &Path) -> io::Result<Self> {
        match OpenOptions::new().write(true).open(path) {
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(cause),
            _ if path.as_os_str().is_empty() => Err(io::ErrorKind::InvalidFilename.into()),
            _ => Staged::in_folder(folder_of(path)).map(|_| Self(path.to_owned())),
        }
    }

    /// Replaces whatever has the path, once all the content is on the disk.
    ///
    /// # Errors
    /// Those of `content` and of the disk. An older file is then as it was.
    pub fn write(&self, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        Staged::in_folder(folder_of(&self.0))?.with(content)?.replace(&self.0)
    }

    /// Removes the hidden files of every unfinished write, those of [`table`](crate::table) and
    /// [`PartFolder`](crate::PartFolder) too.
    ///
    /// It is for a program that is about to end on a signal: from then on, no write returns.
    pub fn abandon_all() {
        writer::abandon();
    }
}
