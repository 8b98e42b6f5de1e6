//! The questions that can be asked of one problem, as values, so that a batch can ask any of them.

use std::fmt;
use std::sync::Arc;

use serde::Serialize;

use super::analyze::{self, Count, Fewest, Optimum, Rating, Shortest, Survey};
use super::messages::Call;
use super::{Report, Review};
use crate::certificate::{Certificate, Claim};
use crate::error::{Error, Result, Stop};
use crate::game::{Cell, Jump, Problem, Question};
use crate::job::Job;
use crate::prover::{self, Answer, Method, Options};
use crate::study::analyze::Measure;
use crate::study::encode::{EncodeOptions, Formula};

/// What a [`batch`](crate::batch()) asks of each problem. Each is the call of that name.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Task {
    /// [`solve`](crate::solve)
    Solve,
    /// [`analyze::finishes`]
    Finishes,
    /// [`analyze::fewest`]
    Fewest,
    /// [`analyze::hints`]
    Hints,
    /// [`analyze::count`]
    Count,
    /// [`analyze::shortest`]
    Shortest,
    /// [`analyze::most`]
    Most,
    /// [`analyze::sweep`]
    Sweep,
    /// [`analyze::difficulty`], with the number of solutions to list
    Difficulty(Option<usize>),
    /// [`review`](crate::review()), of the `jumps` that stand beside the line's `problem`
    Review,
    /// [`encode`](crate::encode())
    Encode(EncodeOptions),
}

/// Declares [`Reply`], which is whichever report it holds.
macro_rules! replies {
    ($($name:ident($type:ty),)*) => {
        /// The result of a [`Task`]. It serialises and displays as the result that it holds.
        #[derive(Serialize)]
        #[serde(untagged)]
        #[non_exhaustive]
        pub enum Reply {
            $(#[doc = concat!("A `", stringify!($type), "`.")] $name($type),)*
        }

        impl fmt::Display for Reply {
            fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self { $(Self::$name(it) => fmt::Display::fmt(it, out),)* }
            }
        }

        impl Report for Reply {
            fn certificate(&self) -> Option<&Certificate> {
                match self { $(Self::$name(it) => Report::certificate(it),)* }
            }

            fn stopped_by(&self) -> Option<&Stop> {
                match self { $(Self::$name(it) => Report::stopped_by(it),)* }
            }
        }
    };
}

replies! {
    Answer(Answer),
    Finishes(Survey<Cell>),
    Fewest(Fewest),
    Hints(Survey<Jump>),
    Count(Count),
    Shortest(Shortest),
    Optimum(Optimum),
    Rating(Rating),
    Review(Box<Review>),
    Formula(Box<Formula>),
}

impl Task {
    /// Whether its answers have certificates, which a batch can keep.
    pub fn is_certified(self) -> bool {
        !matches!(self, Self::Count | Self::Difficulty(_) | Self::Review | Self::Encode(_))
    }

    /// Does it for one problem.
    ///
    /// # Errors
    /// Those of its call. [`Task::Review`] always fails, since only a line of a batch has its game.
    pub fn run(self, problem: &Problem, options: &Options) -> Result<Reply> {
        match self {
            Self::Solve => super::solve(problem, options).map(Reply::Answer),
            Self::Finishes => analyze::finishes(problem, options).map(Reply::Finishes),
            Self::Fewest => analyze::fewest(problem, options).map(Reply::Fewest),
            Self::Hints => analyze::hints(problem, options).map(Reply::Hints),
            Self::Count => analyze::count(problem, options).map(Reply::Count),
            Self::Shortest => analyze::shortest(problem, options).map(Reply::Shortest),
            Self::Most => analyze::most(problem, options).map(Reply::Optimum),
            Self::Sweep => analyze::sweep(problem, options).map(Reply::Optimum),
            Self::Difficulty(list) => {
                analyze::difficulty(problem, list, options).map(Reply::Rating)
            }
            Self::Review => Err(Error::input(Call::NoGame)),
            Self::Encode(wanted) => {
                super::encode(problem, &wanted, options).map(Box::new).map(Reply::Formula)
            }
        }
    }

    /// The whole answer for `problem`, if that is what the checked `certificate` states.
    pub(super) fn recall(
        self,
        problem: &Problem,
        certificate: Certificate,
        job: &Job,
    ) -> Result<Option<Reply>> {
        let problem = Arc::new(problem.clone());
        Ok(match self {
            Self::Shortest => Shortest::stated_by(certificate, &problem).map(Reply::Shortest),
            Self::Most => {
                Optimum::stated_by(certificate, problem, Measure::Most).map(Reply::Optimum)
            }
            Self::Sweep => {
                Optimum::stated_by(certificate, problem, Measure::Sweep).map(Reply::Optimum)
            }
            _ if *certificate.problem() != *problem => None,
            Self::Solve if certificate.verdict().is_some() => {
                let method = certificate.proof.loss.as_ref().map(Method::of_loss);
                let found = Ok((certificate, method.unwrap_or(Method::Search)));
                let answer = prover::conclude(&Question::new(problem), found, false, job)?;
                Some(Reply::Answer(Answer {
                    checked: true,
                    is_credited: method.is_some(),
                    ..answer
                }))
            }
            _ => match (self, certificate.claim().cloned()) {
                (Self::Finishes, Some(Claim::Finishes(found))) => {
                    Some(Reply::Finishes(Survey::whole(found, certificate)))
                }
                (Self::Hints, Some(Claim::WinningJumps(found))) => {
                    Some(Reply::Hints(Survey::whole(found, certificate)))
                }
                (Self::Fewest, Some(Claim::Fewest(pegs))) => {
                    let jumps = certificate.proof.solutions.concat();
                    Some(Reply::Fewest(Fewest {
                        jumps,
                        pegs,
                        certificate: Ok(certificate),
                        problem,
                    }))
                }
                _ => None,
            },
        })
    }
}
