//! Solves the parts that have no certificate yet, so that a run can be stopped and resumed.

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use itertools::Itertools;

use super::merge::stored_certificate;
use super::messages::Split;
use super::{Part, Parts};
use crate::certificate::{Certificate, Verdict};
use crate::error::{Error, Result};
use crate::job::{Job, Racer};
use crate::platform::lock;
use crate::platform::writer::{Staged, folder_of};
use crate::prover::Settings;

impl Parts {
    /// Saves each certificate as it is found, and stops at a win. Merging will check them.
    pub(crate) fn solve_pending(&self, settings: &Settings, job: &Job) -> Result<()> {
        let Some(pending) = self.pending(job)? else { return Ok(()) };
        let (parts, threads) = (self.parts.len(), (job.threads() / pending.len().max(1)).max(1));
        let done = AtomicUsize::new(parts - pending.len());
        let announce = |done| job.announce(Split::Progress { done, parts });
        let (shown, waiting) =
            (Mutex::new(announce(done.load(Relaxed))), Mutex::new(pending.iter()));
        let work = |job: &Job| loop {
            let Some((path, part)) = lock(&waiting).next() else { return Ok(None) };
            let answer = part.prove(settings, false, &job.on_threads(threads))?;
            let Some(certificate) = answer.certificate() else { continue };
            save(certificate, path)?;
            *lock(&shown) = announce(done.fetch_add(1, Relaxed) + 1);
            if answer.verdict() == Verdict::Winnable {
                return Ok(Some(()));
            }
        };
        let workers = (0..job.threads().min(pending.len())).map(|_| Racer::new(1, work));
        job.race(workers.collect()).map(drop)
    }

    /// Each part that lacks a certificate and was not split again; `None` if some part is won.
    fn pending(&self, job: &Job) -> Result<Option<Vec<(PathBuf, &Part)>>> {
        let (mut pending, mut lost) = (Vec::new(), Vec::new());
        for (path, part) in self.parts.iter() {
            let path = path.with_extension("cert");
            match stored_certificate(&path, part, false, job)? {
                Ok(certificate) if certificate.proof.loss.is_none() => return Ok(None),
                Ok(_) => lost.push(&part.given),
                Err(None) => pending.push((path, part)),
                Err(Some(_)) => {}
            }
        }
        let is_needed = |(_, part): &(PathBuf, &Part)| {
            let is_finer = |it: &Part| it.given != part.given && it.given.starts_with(&part.given);
            !self.parts.iter().any(|(_, other)| is_finer(other))
                && !lost.iter().any(|given| part.given.starts_with(given))
        };
        Ok(Some(pending.into_iter().filter(is_needed).collect_vec()))
    }
}

/// It never takes the place of another file.
fn save(certificate: &Certificate, path: &Path) -> Result<()> {
    let staged =
        Staged::in_folder(folder_of(path)).and_then(|it| it.with(|out| certificate.write(out)));
    let saved = staged.and_then(|it| it.create(std::iter::once(path.to_owned())));
    saved.map(drop).map_err(|cause| Error::file("write", path, cause))
}
