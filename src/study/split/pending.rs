//! Solves the parts that have no certificate yet, so that a run can be stopped and resumed.

use std::iter;
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use itertools::Itertools;

use super::merge::stored_certificate;
use super::messages::Split;
use super::{Part, Parts};
use crate::certificate::Verdict;
use crate::error::{Error, Result};
use crate::job::Job;
use crate::platform::lock;
use crate::platform::writer::folder_of;
use crate::prover::Settings;
use crate::study::shelf;

impl Parts {
    /// Saves each certificate as it is found, and stops at a win. Merging will check them.
    pub(crate) fn solve_pending(&self, settings: &Settings, job: &Job) -> Result<()> {
        let Some(pending) = self.pending(job)? else { return Ok(()) };
        let (parts, threads) = (self.parts.len(), (job.threads() / pending.len().max(1)).max(1));
        let done = AtomicUsize::new(parts - pending.len());
        let announce = |done| job.announce(Split::Progress { done, parts });
        let shown = Mutex::new(announce(done.load(Relaxed)));
        let win = job.find_parallel(pending.len(), |index, job| {
            let (path, part) = &pending[index];
            let answer = part.prove(settings, false, &job.on_threads(threads))?;
            let Some(certificate) = answer.certificate() else { return Ok(None) };
            let saved = shelf::save(certificate, folder_of(path), iter::once(path.clone()));
            saved.map_err(|cause| Error::file("write", path, cause))?;
            *lock(&shown) = announce(done.fetch_add(1, Relaxed) + 1);
            Ok((answer.verdict() == Verdict::Winnable).then_some(()))
        });
        win.map(drop)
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
