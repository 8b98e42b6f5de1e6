//! A folder that keeps certificates under given stems. No file in it is ever replaced or removed.

use std::path::{Path, PathBuf};
use std::{fs, io, iter};

use super::messages::Study;
use crate::certificate::Certificate;
use crate::error::{Error, Result};
use crate::job::Job;
use crate::platform::writer::Staged;

/// Writes the certificate under the first of the `paths` in the folder that no other file has.
pub fn save(
    certificate: &Certificate,
    folder: &Path,
    paths: impl Iterator<Item = PathBuf>,
) -> io::Result<PathBuf> {
    Staged::in_folder(folder)?.with(|out| certificate.write(out))?.create(paths)
}

pub struct Shelf(PathBuf);

impl Shelf {
    /// Makes the folder if it is missing, and fails now if nothing can be written there.
    pub fn open(path: &Path) -> Result<Self> {
        fs::create_dir_all(path).map_err(|cause| Error::file("create", path, cause))?;
        Staged::in_folder(path).map_err(|cause| Error::file("write in", path, cause))?;
        Ok(Self(path.to_owned()))
    }

    /// `stem.cert`, and then `stem.2.cert` and so on.
    pub fn paths(&self, stem: &str, extension: &str) -> impl Iterator<Item = PathBuf> {
        let numbers = iter::once(String::new()).chain((2..).map(|number| format!(".{number}")));
        numbers.map(move |number| self.0.join(format!("{stem}{number}.{extension}")))
    }

    pub fn store(&self, stem: &str, certificate: &Certificate) -> Result<PathBuf> {
        let file = save(certificate, &self.0, self.paths(stem, "cert"));
        file.map_err(|cause| Error::file("write in", &self.0, cause))
    }

    /// Renames a file that has the name of a certificate but is none, and says so.
    pub fn set_aside(&self, stem: &str, file: PathBuf, fault: Error, job: &Job) -> Result<()> {
        // Even a dangling link takes up its name.
        let free = self.paths(stem, "rejected").find(|path| path.symlink_metadata().is_err());
        let aside = free.expect("the names never run out");
        fs::rename(&file, &aside).map_err(|cause| Error::file("rename", &file, cause))?;
        job.warn(Study::SetAside { file, fault: fault.into(), aside });
        Ok(())
    }
}
