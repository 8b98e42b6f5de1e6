//! The folder of a table's certificates.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use itertools::Itertools;

use super::messages::Tabling;
use super::{Board, Pair};
use crate::certificate::Certificate;
use crate::error::{Error, Result, require};
use crate::game::Cell;
use crate::job::Job;
use crate::notation::Names;
use crate::platform::lock;
use crate::study::shelf::Shelf;

pub struct Folder {
    shelf: Shelf,
    board: Board,
    found: Mutex<Found>,
}

#[derive(Default)]
struct Found {
    /// The files that would settle each pair, whatever their names.
    of_pair: BTreeMap<Pair, Vec<PathBuf>>,
    unreadable: Vec<PathBuf>,
}

impl Folder {
    pub fn open(path: &Path, board: &Board, job: &Job) -> Result<Self> {
        let shelf = Shelf::open(path)?;
        let unreadable = |cause| Error::file("read", path, cause);
        let entries = fs::read_dir(path).map_err(unreadable)?.map_ok(|entry| entry.path());
        let files: Vec<PathBuf> = entries.try_collect().map_err(unreadable)?;
        let is_candidate =
            |file: &PathBuf| file.extension().is_some_and(|it| it == "cert") && file.is_file();
        let mut found = Found::default();
        for file in files.into_iter().filter(is_candidate).sorted() {
            match Certificate::open(&file, job) {
                Ok(certificate) => {
                    if let Some(pair) = board.pair_of(&certificate) {
                        found.of_pair.entry(pair).or_default().push(file);
                    }
                }
                Err(Error::Rejected(_)) => found.unreadable.push(file),
                Err(stop @ Error::Stopped(_)) => return Err(stop),
                Err(fault) => job.warn(Tabling::PassedOver { file, fault: fault.into() }),
            }
        }
        Ok(Self { shelf, board: board.clone(), found: Mutex::new(found) })
    }

    /// `d4-to-d1`, or `3_-1-to-0_0` where cells have no letters.
    fn stem(&self, pair: Pair) -> String {
        let names = Names::of(self.board.full());
        let name = |cell: Cell| names.cell(cell).replace(['(', ')'], "").replace(',', "_");
        format!("{}-to-{}", name(pair.vacate), name(pair.finish))
    }

    /// Whether `store` could have chosen this name for the pair.
    fn is_named_for(&self, pair: Pair, file: &Path) -> bool {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let (stem, number) = stem.split_once('.').unwrap_or((&stem, "1"));
        stem == self.stem(pair) && number.parse::<usize>().is_ok()
    }

    /// A certificate of the pair that checks, with its name. Those that do not are discarded.
    pub fn resume(&self, pair: Pair, job: &Job) -> Result<Option<(String, Certificate)>> {
        while let Some(file) = self.candidate(pair) {
            let checked = Certificate::open(&file, job).and_then(|it| {
                require!(self.board.pair_of(&it) == Some(pair), Tabling::Unrelated);
                it.verify(job, None).map(|()| it)
            });
            match checked {
                Err(fault @ Error::Rejected(_)) => self.discard(pair, fault, job)?,
                checked => return Ok(Some((file.display().to_string(), checked?))),
            }
        }
        Ok(None)
    }

    fn candidate(&self, pair: Pair) -> Option<PathBuf> {
        let Found { of_pair, unreadable } = &mut *lock(&self.found);
        let files = of_pair.entry(pair).or_default();
        files.extend(unreadable.extract_if(.., |file| self.is_named_for(pair, file)));
        files.last().cloned()
    }

    /// Never offers the pair's present candidate again.
    fn discard(&self, pair: Pair, fault: Error, job: &Job) -> Result<()> {
        let file = lock(&self.found).of_pair.entry(pair).or_default().pop().unwrap_or_default();
        if self.is_named_for(pair, &file) {
            return self.shelf.set_aside(&self.stem(pair), file, fault, job);
        }
        job.warn(Tabling::PassedOver { file, fault: fault.into() });
        Ok(())
    }

    /// Returns the certificate's name.
    pub fn store(&self, pair: Pair, certificate: &Certificate) -> Result<String> {
        Ok(self.shelf.store(&self.stem(pair), certificate)?.display().to_string())
    }
}
