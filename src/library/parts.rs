//! `split` and `merge`: one problem on many machines.

use std::path::Path;
use std::sync::Arc;

use super::Setup;
use super::messages::Call;
use super::punctual::punctually_about;
use super::read::watched;
use super::solve::answer_of;
use crate::error::{Error, Result};
use crate::game::{Condition, Problem};
use crate::job::Job;
use crate::message::{Language, Message, Origin};
use crate::notation::Names;
use crate::platform;
use crate::prover::{Answer, Options};
use crate::render::headline;
use crate::study::split::{self, Merged, Part, Parts};

/// Reads a part that [`Part::write`] wrote, or any other position as the part that is all of it.
///
/// # Errors
/// As [`read`](crate::read), or [`Error::Input`] if the setup would change a part's problem.
pub fn read_part(setup: &Setup, options: &Options) -> Result<Part> {
    watched(setup, options, |setup, job| {
        let bytes = setup.bytes(job)?;
        let Some(part) = bytes.as_deref().and_then(Part::read).transpose()? else {
            return setup.problem(bytes.as_deref(), job).map(Part::whole);
        };
        let as_json = serde_json::to_vec(&part.problem)
            .map_err(|cause| Error::io("write the problem", cause))?;
        if setup.problem(Some(&as_json), job)? != part.problem {
            return Err(Error::input(Call::PartChanged));
        }
        Ok(part)
    })
}

/// Cuts a part into at least two, and about `count`, that can be solved apart. The costliest is first.
///
/// # Errors
/// [`Error::Input`] unless `count` is from 2 to 1,000, and [`Error::Stopped`] if a limit runs out.
pub fn split(whole: &Part, count: usize, options: &Options) -> Result<Vec<Part>> {
    if !(2..=1_000).contains(&count) {
        return Err(Error::input(
            Message::from(Call::PartCount { count }).within(Origin::Option("parts")),
        ));
    }
    let part = whole.clone();
    punctually_about(&whole.problem, &options.start(), move |job| split::split(&part, count, job))
}

/// Like [`solve`](crate::solve), for one part. Its certificate states a [`Claim`](crate::Claim).
///
/// # Errors
/// As `solve`.
pub fn solve_part(part: &Part, options: &Options) -> Result<Answer> {
    if part.given.is_empty() {
        return super::solve(&part.problem, options);
    }
    let named = Part { problem: part.problem(), ..part.clone() };
    let (settings, check) = (options.settings()?, options.check);
    answer_of(&part.problem, options, move |job| named.prove(&settings, check, job))
}

/// [`Parts::open`] within the limits of the options.
///
/// # Errors
/// As `Parts::open`, or [`Error::Stopped`].
pub fn read_parts(folder: &Path, options: &Options) -> Result<Parts> {
    let (job, folder) = (options.start(), folder.to_owned());
    platform::abandoning(move || Parts::open(&folder), || job.check())?
}

/// Joins the certificates that lie beside the parts.
///
/// The verdict is unknown while a part that matters has no valid certificate, and the monitor gets
/// a warning for each such part.
///
/// # Errors
/// If a file cannot be read, or pegsat catches itself in a mistake.
pub fn merge(parts: &Parts, options: &Options) -> Result<Answer> {
    let copy = parts.clone();
    answer_of(parts.problem(), options, move |job| merged(&copy, job))
}

/// Solves the parts that have no certificate on all cores, saves each beside its part, and merges.
///
/// A call that was cut short can be repeated, and goes on with the parts that are left.
///
/// # Errors
/// As [`merge`], or if a certificate cannot be written.
pub fn solve_parts(parts: &Parts, options: &Options) -> Result<Answer> {
    let (copy, settings) = (parts.clone(), options.settings()?);
    answer_of(parts.problem(), options, move |job| {
        copy.solve_pending(&settings, job).and_then(|()| merged(&copy, job))
    })
}

fn merged(parts: &Parts, job: &Job) -> Result<Answer> {
    let Merged { answer, missing } = parts.merge(job)?;
    missing.into_iter().for_each(|complaint| job.warn(complaint));
    Ok(answer)
}

impl Part {
    /// The whole problem, under a name that says which part of it is meant.
    pub fn problem(&self) -> Problem {
        named_as_part(self.problem.clone(), &self.given)
    }

    /// Whether it is all of its problem.
    pub fn is_whole(&self) -> bool {
        self.given.is_empty()
    }
}

impl Parts {
    /// Reads each `X.part` in the folder and its subfolders.
    ///
    /// # Errors
    /// If there is none, one cannot be read, or they come from different splits.
    pub fn open(folder: &Path) -> Result<Self> {
        let mut parts = split::parts_in(folder)?;
        parts.problem = Arc::new(named_as_part(Arc::unwrap_or_clone(parts.problem), &parts.root));
        Ok(parts)
    }

    /// The problem that was split.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }
}

/// The name keeps anyone from taking a part for the whole.
fn named_as_part(problem: Problem, given: &[Condition]) -> Problem {
    if given.is_empty() {
        return problem;
    }
    let whole = problem.name().unwrap_or("a problem");
    let conditions = headline::conditions(Names::of(&problem), given, Language::English);
    let name = format!("one part of {whole} ({conditions})");
    problem.with_name(name)
}
