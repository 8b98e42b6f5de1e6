//! Joins the parts' certificates into one tree of cases.
//!
//! The tree is rebuilt from the conditions in the files, so a part that was split again needs no
//! bookkeeping. That the cases cover everything is established by the checker, not here.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use itertools::Itertools;

use super::closed_file::ClosedFile;
use super::messages::Split;
use super::{Part, finder_of};
use crate::certificate::rules::{check_cover, instance_of};
use crate::certificate::{Branch, Certificate, Claim, End, Loss, Statement};
use crate::error::{Error, Result};
use crate::finder::{Draft, Outcome};
use crate::game::{Condition, Problem, Question};
use crate::job::Job;
use crate::message::{Message, Origin};
use crate::notation::read_file;
use crate::platform::writer::HIDDEN;
use crate::prover::{Answer, Method, certificate_of, conclude};

pub struct Merged {
    pub answer: Answer,
    /// A complaint about each part that lacks a certificate and matters, or has a faulty one.
    pub missing: Vec<Message>,
}

struct Piece<'a> {
    path: &'a Path,
    part: &'a Part,
    /// Otherwise what is wrong with its file, if there is one.
    certificate: Result<Certificate, Option<Message>>,
}

/// The parts in a folder and its subfolders, with the certificates beside them.
#[derive(Clone)]
pub struct Parts {
    pub(crate) problem: Arc<Problem>,
    /// The conditions of what was split: none, unless that was a part itself.
    pub(crate) root: Vec<Condition>,
    pub(super) parts: Arc<[(PathBuf, Part)]>,
}

pub fn parts_in(folder: &Path) -> Result<Parts> {
    let mut parts = Vec::new();
    for path in part_files(folder)? {
        let not_a_part = || Err(Error::input(Split::NotAPart));
        let part = Part::read(&read_file(&path)?).unwrap_or_else(not_a_part);
        let part = part.map_err(|cause| Error::input(in_file(cause, &path)))?;
        parts.push((path, part));
    }
    let Some((first_path, first)) = parts.iter().min_by_key(|(_, part)| part.inherited) else {
        return Err(Error::input(Split::NoParts { folder: folder.to_owned() }));
    };
    let root = first.given[..first.inherited].to_vec();
    let is_foreign =
        |(_, part): &&(_, Part)| part.problem != first.problem || !part.given.starts_with(&root);
    if let Some((path, _)) = parts.iter().find(is_foreign) {
        let (one, other) = (first_path.clone(), path.clone());
        return Err(Error::input(Split::DifferentSplits { one, other }));
    }
    Ok(Parts { problem: Arc::new(first.problem.clone()), root, parts: parts.into() })
}

fn part_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let unreadable = |cause| Error::file("read", folder, cause);
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).map_err(unreadable)? {
        let entry = entry.map_err(unreadable)?;
        if entry.file_name().to_string_lossy().starts_with(HIDDEN) {
            continue;
        }
        if entry.file_type().map_err(unreadable)?.is_dir() {
            files.extend(part_files(&entry.path())?);
        } else if entry.path().extension().is_some_and(|extension| extension == "part") {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}

impl Parts {
    /// Each part, and the place of its certificate.
    pub fn files(&self) -> Vec<PathBuf> {
        self.parts
            .iter()
            .flat_map(|(path, _)| [path.clone(), path.with_extension("cert")])
            .collect()
    }

    pub(crate) fn merge(&self, job: &Job) -> Result<Merged> {
        let whole = Question::new(self.problem.clone());
        let attempt = |checks_each: bool| {
            let mut missing = Vec::new();
            let found = self.join(&whole, checks_each, &mut missing, job);
            let is_credited = matches!(found, Ok((_, Some(_))));
            let found = found.map(|(found, method)| (found, method.unwrap_or(Method::Search)));
            conclude(&whole, found, true, job)
                .map(|answer| Merged { answer: Answer { is_credited, ..answer }, missing })
        };
        // Parts are checked one by one only to find the culprit when the joined proof fails.
        match attempt(false) {
            Ok(merged) if merged.answer.certificate().is_some() => Ok(merged),
            _ => attempt(true),
        }
    }

    fn join(
        &self,
        whole: &Question,
        checks_each: bool,
        missing: &mut Vec<Message>,
        job: &Job,
    ) -> Result<(Certificate, Option<Method>)> {
        let mut pieces = Vec::new();
        for (path, part) in self.parts.iter() {
            let certificate =
                stored_certificate(&path.with_extension("cert"), part, checks_each, job)?;
            if let Err(Some(fault)) = &certificate {
                missing.push(fault.clone());
            }
            pieces.push(Piece { path, part, certificate });
        }
        let mut usable = pieces.iter().filter_map(|piece| piece.certificate.as_ref().ok());
        let win = usable.find_map(|found| Some((found.proof.solutions.first()?, finder_of(found))));
        let (outcome, method) = if let Some((game, finder)) = win {
            (Outcome::Win(game.clone()), finder)
        } else {
            let mut absent = Vec::new();
            let loss = tree(
                &whole.given_all(&self.root)?,
                self.root.len(),
                &pieces.iter().collect_vec(),
                &mut absent,
                job,
            )?;
            missing.extend(absent.into_iter().map(|part| Split::Unsolved { part }.into()));
            let loss = loss.ok_or_else(|| Error::gave_up(Split::Incomplete))?;
            let method = Some(Method::of_loss(&loss));
            (Outcome::Loss(loss), method)
        };
        Ok((certificate_of(self.problem.clone(), &self.root, outcome, method), method))
    }
}

pub(super) fn stored_certificate(
    path: &Path,
    part: &Part,
    check: bool,
    job: &Job,
) -> Result<Result<Certificate, Option<Message>>> {
    if !path.is_file() {
        return Ok(Err(None));
    }
    let file = ClosedFile::new(path).map_err(|cause| Error::io("read it", cause));
    let read = file.and_then(|file| Certificate::from_seekable(file, job));
    let checked = read.and_then(|certificate| {
        let is_of_part = matches!(&certificate.statement, Statement::Claim(Claim::Part { given, .. }) if *given == part.given);
        if *certificate.problem != part.problem || !is_of_part {
            return Err(Error::rejected(Split::Foreign));
        }
        if check {
            certificate.verify(job, None)?;
        }
        Ok(certificate)
    });
    match checked {
        Err(Error::Stopped(stop)) => Err(stop.into()),
        other => Ok(other.map_err(|fault| Some(in_file(fault, path)))),
    }
}

fn in_file(fault: Error, path: &Path) -> Message {
    Message::from(fault).within(Origin::File(path.to_owned()))
}

/// The loss of `question`, from the pieces whose first `depth` conditions lead to it.
fn tree(
    question: &Question,
    depth: usize,
    pieces: &[&Piece<'_>],
    absent: &mut Vec<PathBuf>,
    job: &Job,
) -> Result<Option<Loss>> {
    let (here, below): (Vec<&Piece<'_>>, Vec<&Piece<'_>>) =
        pieces.iter().partition(|piece| piece.part.given.len() == depth);
    if let Some(loss) =
        here.iter().find_map(|piece| piece.certificate.as_ref().ok()?.proof.loss.clone())
    {
        return Ok(Some(loss));
    }
    if below.is_empty() {
        absent.extend(
            here.iter()
                .filter(|piece| matches!(piece.certificate, Err(None)))
                .map(|piece| piece.path.to_owned()),
        );
        return Ok(None);
    }
    let (mut conditions, mut branches) = (Vec::new(), Vec::new());
    for given in below.iter().map(|piece| &piece.part.given[depth]) {
        if !conditions.contains(&given) {
            conditions.push(given);
            let within = below
                .iter()
                .copied()
                .filter(|piece| piece.part.given[depth] == *given)
                .collect_vec();
            let loss = tree(&question.given(given)?, depth + 1, &within, absent, job)?;
            branches.extend(loss.map(|loss| Branch { given: given.clone(), loss }));
        }
    }
    let by_finish = branches.iter().any(|branch| matches!(branch.given, Condition::Finish(_)));
    let node = if by_finish {
        Draft::new(question, job)?.coloured(job)?.close(End::NoFinish)
    } else {
        End::NoFinish.into()
    };
    match check_cover(question, &branches, || instance_of(question, &node, job)) {
        Ok(()) => Ok(Some(Loss { end: End::Cases(branches), ..node })),
        Err(Error::Rejected(_)) if branches.len() < conditions.len() => Ok(None),
        Err(Error::Rejected(gap)) => Err(Error::gave_up(Split::PartMissing { gap })),
        Err(other) => Err(other),
    }
}
