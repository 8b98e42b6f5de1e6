//! The one rule of reading: a text with one reading is taken, and one with several is refused.
//!
//! A reader never guesses. Where the text leaves a choice open, it [asks](ask), and is run again
//! with each answer. So every reading that an error offers is exactly what its options give.

use itertools::Itertools;

use super::caption::Summary;
use super::choices::{Choice, Choices};
use crate::error::{Error, Result};
use crate::game::Problem;
use crate::message::{Message, Remedy};

/// A position as it was read.
pub struct Reading {
    pub problem: Problem,
    /// For a graph with named vertices, the number that each has got.
    pub key: Option<Message>,
}

impl From<Problem> for Reading {
    fn from(problem: Problem) -> Self {
        Self { problem, key: None }
    }
}

/// Why a reader has no result yet.
pub enum Halt {
    Fault(Error),
    /// What is unclear, and each plausible answer.
    Doubt(Message, Vec<Choice>),
}

impl From<Error> for Halt {
    fn from(fault: Error) -> Self {
        Self::Fault(fault)
    }
}

pub type Attempt<T> = Result<T, Halt>;

/// The reader must not ask again once it has one of the `answers`.
pub fn ask<T>(doubt: impl Into<Message>, answers: impl IntoIterator<Item = Choice>) -> Attempt<T> {
    Err(Halt::Doubt(doubt.into(), answers.into_iter().collect()))
}

type Reader<'a> = &'a dyn Fn(&Choices) -> Attempt<Reading>;

/// The reading on which all answers agree, or else an error with each one and its picture.
pub fn certain(
    read: Reader<'_>,
    choices: &Choices,
    draw: fn(&Problem) -> String,
) -> Result<Reading> {
    let (doubt, answers) = match read(choices) {
        Ok(reading) => return Ok(reading),
        Err(Halt::Fault(fault)) => return Err(fault),
        Err(Halt::Doubt(doubt, answers)) => (doubt, answers),
    };
    let mut pending = answers.into_iter().rev().map(|answer| vec![answer]).collect_vec();
    let (mut readings, mut first_fault) = (Vec::<(Vec<Choice>, Reading)>::new(), None);
    while let Some(path) = pending.pop() {
        match read(&path.iter().copied().fold(*choices, Choices::with)) {
            Ok(new) if readings.iter().any(|(_, old)| old.problem == new.problem) => {}
            Ok(new) => readings.push((path, new)),
            Err(Halt::Fault(fault)) => first_fault = first_fault.or(Some(fault)),
            Err(Halt::Doubt(_, answers)) => {
                pending.extend(answers.into_iter().rev().map(|it| [&path[..], &[it]].concat()));
            }
        }
    }
    // An answer that fails may be the one that was meant, with a slip in it.
    match (readings.len(), first_fault) {
        (0, Some(fault)) => Err(fault),
        (1, None) => Ok(readings.remove(0).1),
        _ => Err(Error::input(doubt.offering(readings.into_iter().map(|(path, reading)| {
            let settings = path.into_iter().map(Choice::setting).collect();
            let picture = Some(draw(&reading.problem));
            Remedy { picture, ..Remedy::new(Summary(reading.problem), settings) }
        })))),
    }
}
