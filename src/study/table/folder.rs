//! The folder of a table's certificates. No file in it is ever replaced or removed.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use itertools::Itertools;
use tempfile::NamedTempFile;

use super::{Archive, Board, Pair};
use crate::certificate::Certificate;
use crate::error::{Error, Result};
use crate::game::Cell;
use crate::job::Job;
use crate::notation::Names;
use crate::platform::lock;

pub struct Folder {
    path: PathBuf,
    names: Names,
    found: Mutex<Found>,
}

#[derive(Default)]
struct Found {
    /// The files that state a verdict on each pair, whatever their names.
    of_pair: BTreeMap<Pair, Vec<PathBuf>>,
    unreadable: Vec<PathBuf>,
}

impl Folder {
    pub fn open(path: &Path, board: &Board, job: &Job) -> Result<Self> {
        fs::create_dir_all(path).map_err(|cause| Error::file("create", path, cause))?;
        staged(path).map_err(|cause| Error::file("write in", path, cause))?;
        let unreadable = |cause| Error::file("read", path, cause);
        let entries = fs::read_dir(path).map_err(unreadable)?.map_ok(|entry| entry.path());
        let files: Vec<PathBuf> = entries.try_collect().map_err(unreadable)?;
        let is_candidate =
            |file: &PathBuf| file.extension().is_some_and(|it| it == "cert") && file.is_file();
        let mut found = Found::default();
        for file in files.into_iter().filter(is_candidate).sorted() {
            match Certificate::open(&file, job) {
                Ok(certificate) => {
                    if let Some(pair) =
                        certificate.verdict().and(board.pair_of(certificate.problem()))
                    {
                        found.of_pair.entry(pair).or_default().push(file);
                    }
                }
                Err(Error::Rejected(_)) => found.unreadable.push(file),
                Err(stop @ Error::Stopped(_)) => return Err(stop),
                Err(fault) => job.warn(format!("{} is passed over: {fault}", file.display())),
            }
        }
        Ok(Self { path: path.to_owned(), names: Names::of(board.full()), found: Mutex::new(found) })
    }

    /// `d4-to-d1`, or `3_-1-to-0_0` where cells have no letters.
    fn stem(&self, pair: Pair) -> String {
        let name = |cell: Cell| self.names.cell(cell).replace(['(', ')'], "").replace(',', "_");
        format!("{}-to-{}", name(pair.vacate), name(pair.finish))
    }

    /// Whether `store` could have chosen this name for the pair.
    fn is_named_for(&self, pair: Pair, file: &Path) -> bool {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let (stem, number) = stem.split_once('.').unwrap_or((&stem, "1"));
        stem == self.stem(pair) && number.parse::<usize>().is_ok()
    }
}

impl Archive for Folder {
    fn fetch(&self, pair: Pair, job: &Job) -> Result<Option<(String, Certificate)>> {
        let file = {
            let Found { of_pair, unreadable } = &mut *lock(&self.found);
            let files = of_pair.entry(pair).or_default();
            files.extend(unreadable.extract_if(.., |file| self.is_named_for(pair, file)));
            files.last().cloned()
        };
        file.map(|file| Ok((file.display().to_string(), Certificate::open(&file, job)?)))
            .transpose()
    }

    fn discard(&self, pair: Pair, fault: &Error, job: &Job) -> Result<()> {
        let file = lock(&self.found).of_pair.entry(pair).or_default().pop().unwrap_or_default();
        let mut fate = "it is passed over".to_owned();
        if self.is_named_for(pair, &file) {
            let aside = free_path(&self.path, &self.stem(pair), "rejected");
            let unmoved = |cause| Error::file("rename", &file, cause);
            fs::rename(&file, &aside).map_err(unmoved)?;
            fate = format!("it is kept as {}", aside.display());
        }
        job.warn(format!("{}: {fault}; {fate}", file.display()));
        Ok(())
    }

    fn store(&self, pair: Pair, certificate: &Certificate) -> Result<String> {
        let file = free_path(&self.path, &self.stem(pair), "cert");
        let write = || {
            let staged = staged(&self.path)?;
            certificate.write(staged.as_file())?;
            // Otherwise a crash could keep the rename and lose the content.
            staged.as_file().sync_all()?;
            Ok(staged.persist(&file)?)
        };
        write().map_err(|cause| Error::file("write", &file, cause))?;
        Ok(file.display().to_string())
    }
}

/// `stem.extension`, or else `stem.2.extension` and so on. Even a dangling link takes up its name.
fn free_path(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    let (mut path, mut number) = (folder.join(format!("{stem}.{extension}")), 1);
    while path.symlink_metadata().is_ok() {
        number += 1;
        path = folder.join(format!("{stem}.{number}.{extension}"));
    }
    path
}

/// A hidden file that is removed unless it is renamed, so that no certificate is ever half written.
fn staged(folder: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().prefix(".pegsat-").make_in(folder, |path| File::create_new(path))
}
