//! Writes the parts of a split: all of them or none, and never over those of another split.
//!
//! The parts are written in a hidden folder. If their own folder is new, that one is renamed to it,
//! which is one step. Otherwise they are moved one by one. A locked journal keeps other splits out
//! meanwhile, and tells the next one if this one was killed half way.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::Part;
use super::messages::Split;
use crate::error::{Error, Result};
use crate::platform::writer::{HIDDEN, Staged, Unfinished, fill, folder_of, uninterrupted};

/// A folder that has been found free for the parts `STEM-001.part`, `STEM-002.part` and so on.
#[derive(Clone, Debug)]
pub struct PartFolder {
    path: PathBuf,
    stem: String,
}

/// Where a split keeps its unfinished work.
struct Site {
    /// Not empty from the first part that is written until the last is in its place.
    journal: PathBuf,
    staging: PathBuf,
    /// Whether that is in the parts' own folder, and not beside a folder that is yet to be made.
    is_inside: bool,
}

impl PartFolder {
    /// Call it before [`split`](crate::split), so as to fail before the long work.
    ///
    /// # Errors
    /// [`Error::Input`] if parts with this stem are there, and [`Error::File`].
    pub fn new(path: &Path, stem: &str) -> Result<Self> {
        let folder = Self { path: path.components().collect(), stem: stem.to_owned() };
        let journal = folder.site().journal;
        let home = folder_of(&journal);
        fs::create_dir_all(home).map_err(|cause| Error::file("create", path, cause))?;
        Staged::in_folder(home).map_err(|cause| Error::file("write in", path, cause))?;
        if !journal.metadata().is_ok_and(|journal| journal.len() > 0) {
            folder.require_free()?;
        }
        Ok(folder)
    }

    /// Writes all the parts or none, and returns their files.
    ///
    /// # Errors
    /// [`Error::Input`] if another split has come first, and [`Error::File`].
    pub fn write(&self, parts: &[Part]) -> Result<Vec<PathBuf>> {
        let (site, unwritable) = (self.site(), |cause| Error::file("write in", &self.path, cause));
        let names = (1..=parts.len()).map(|number| format!("{}-{number:03}.part", self.stem));
        let names = names.collect_vec();
        let claim = uninterrupted(|| self.claim(&site))?;
        for (name, part) in names.iter().zip(parts) {
            uninterrupted(|| File::create_new(site.staging.join(name)))
                .and_then(|file| fill(&file, |out| part.write(out)))
                .map_err(|cause| Error::file("write", &self.path.join(name), cause))?;
        }
        let published = uninterrupted(|| match site.is_inside {
            true => self.move_in(&site, &names).and_then(|()| claim.journal.set_len(0)),
            false => fs::rename(&site.staging, &self.path),
        });
        match published {
            Ok(()) => Ok(names.iter().map(|name| self.path.join(name)).collect()),
            // Something else has made the folder meanwhile.
            Err(_) if !site.is_inside && self.path.is_dir() => self.write(parts),
            Err(cause) => Err(unwritable(cause)),
        }
    }

    fn site(&self) -> Site {
        let new_name = self.path.file_name().filter(|_| self.path.symlink_metadata().is_err());
        let (home, name) = match new_name {
            Some(name) => (folder_of(&self.path), format!("{}.{}", name.display(), self.stem)),
            None => (self.path.as_path(), self.stem.clone()),
        };
        let hidden = |ending| home.join(format!("{HIDDEN}{name}.{ending}"));
        Site { journal: hidden("lock"), staging: hidden("new"), is_inside: new_name.is_none() }
    }

    /// Locks the journal, clears away what a killed split has left, and makes the hidden folder.
    fn claim(&self, site: &Site) -> Result<Claim> {
        let unwritable = |cause| Error::file("write in", &self.path, cause);
        let journal = File::options().write(true).create(true).truncate(false).open(&site.journal);
        let journal = journal.map_err(unwritable)?;
        journal.try_lock().map_err(|refusal| match refusal {
            TryLockError::WouldBlock => Error::input(Split::Busy { folder: self.path.clone() }),
            TryLockError::Error(cause) => unwritable(cause),
        })?;
        if journal.metadata().map_err(unwritable)?.len() > 0 {
            if site.is_inside {
                self.parts()?.iter().try_for_each(fs::remove_file).map_err(unwritable)?;
            }
            drop(Unfinished::new(&site.staging));
        }
        let _journal_file = Unfinished::new(&site.journal);
        self.require_free()?;
        journal.set_len(1).and_then(|()| fs::create_dir(&site.staging)).map_err(unwritable)?;
        Ok(Claim { _staging: Unfinished::new(&site.staging), _journal_file, journal })
    }

    fn move_in(&self, site: &Site, names: &[String]) -> io::Result<()> {
        for (moved, name) in names.iter().enumerate() {
            fs::rename(site.staging.join(name), self.path.join(name)).inspect_err(|_| {
                names[..moved].iter().for_each(|name| drop(fs::remove_file(self.path.join(name))));
            })?;
        }
        Ok(())
    }

    fn require_free(&self) -> Result<()> {
        let earlier = self.parts()?.into_iter().min();
        earlier.map_or(Ok(()), |part| Err(Error::input(Split::Earlier { part })))
    }

    /// The files that are named like the parts of this stem.
    fn parts(&self) -> Result<Vec<PathBuf>> {
        let unreadable = |cause| Error::file("read", &self.path, cause);
        let entries = match fs::read_dir(&self.path) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.map_err(unreadable)?,
        };
        let number = |file: &Path| -> Option<usize> {
            let rest = file.file_name()?.to_str()?.strip_prefix(&self.stem)?;
            let digits = rest.strip_prefix('-')?.strip_suffix(".part")?;
            digits.parse().ok().filter(|number| format!("{number:03}") == digits)
        };
        let files = entries.map_ok(|entry| entry.path());
        files.filter_ok(|file| number(file).is_some()).try_collect().map_err(unreadable)
    }
}

/// The right to write at a site. It is dropped in this order, so the lock goes last.
struct Claim {
    _staging: Unfinished,
    _journal_file: Unfinished,
    journal: File,
}
