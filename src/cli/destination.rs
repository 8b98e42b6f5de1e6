//! Where a command writes a file of its own.

use std::cell::Cell;
use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use pegsat::{Certificate, Error, OutputFile};

use super::Result;
use super::kind::Kind;
use super::output::{self, buffered, failure};
use super::target::Target;

/// Writes the certificate, if there is one and a file was named for it.
pub fn save(certificate: Option<&Certificate>, file: Option<&Destination>) -> Result<()> {
    certificate
        .zip(file)
        .map_or(Ok(()), |(certificate, file)| file.write(|out| certificate.write(out)))
}

/// Like [`save`], for a result that may be whole and yet have no certificate.
pub fn save_or_warn(certificate: Option<&Certificate>, file: Option<&Destination>) -> Result<()> {
    if file.is_some() && certificate.is_none() {
        output::warn("this answer has no certificate to write");
    }
    save(certificate, file)
}

/// A path that has been found writable and free. Make it before the long work, and write it after.
pub struct Destination {
    shown: PathBuf,
    target: Target,
    kind: Kind,
    /// Whether an older file has the path, which someone could take for this command's.
    is_stale: Cell<bool>,
}

impl Destination {
    pub fn new(path: &Path, kind: Kind) -> Result<Self> {
        let (target, mut is_stale) = (Target::of(path), false);
        match &target {
            Target::StandardOutput => output::divert(),
            Target::File(_) if path.to_string_lossy().ends_with('/') => {
                return Err(unwritable(path)(io::ErrorKind::IsADirectory.into()));
            }
            Target::File(file) => {
                OutputFile::new(file).map_err(unwritable(path))?;
                is_stale = has_older(path, kind)?;
            }
            // Opening a pipe would wait for its reader.
            Target::Stream(stream) => fs::metadata(stream).map(drop).map_err(unwritable(path))?,
            Target::StandardError => {}
        }
        Ok(Self { shown: path.to_owned(), target, kind, is_stale: is_stale.into() })
    }

    pub fn optional(path: Option<&Path>, kind: Kind) -> Result<Option<Self>> {
        path.map(|path| Self::new(path, kind)).transpose()
    }

    pub fn path(&self) -> &Path {
        &self.shown
    }

    pub fn write(&self, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let written = match &self.target {
            Target::StandardOutput => return output::stream(content),
            Target::StandardError => buffered(io::stderr().lock(), content),
            Target::Stream(stream) => {
                OpenOptions::new().append(true).open(stream).and_then(|out| buffered(out, content))
            }
            Target::File(file) => {
                // Something else may have taken the name during the work.
                has_older(&self.shown, self.kind)?;
                OutputFile::new(file).and_then(|file| file.write(content))
            }
        };
        written.map(|()| self.is_stale.set(false)).map_err(unwritable(&self.shown))
    }
}

impl Drop for Destination {
    fn drop(&mut self) {
        if self.is_stale.get() {
            let path = self.shown.display();
            output::warn(format!("{path} was not written; the file there is from an earlier run"));
        }
    }
}

/// Whether a file of this kind has the path. Any other that is not empty is an error.
fn has_older(path: &Path, kind: Kind) -> Result<bool> {
    if !path.metadata().is_ok_and(|file| file.len() > 0) {
        return Ok(false);
    }
    let shown = path.display();
    match kind.is_that_of(path).map_err(|cause| failure(format!("read {shown}"), cause))? {
        true => Ok(true),
        false => Err(super::usage(format!(
            "{shown} is not {kind} that pegsat wrote, and would be lost; remove it, or choose \
             another name"
        ))),
    }
}

fn unwritable(path: &Path) -> impl FnOnce(io::Error) -> Error {
    move |cause| failure(format!("write {}", path.display()), cause)
}
