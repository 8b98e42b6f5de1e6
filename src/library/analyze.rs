//! The questions of `pegsat analyze`: where, how few, which jump, how many, how short, how hard.
//!
//! If a limit runs out, each result keeps what was found and says so in [`Report::stopped_by`].
//! The errors are those of [`solve`](crate::solve), and [`Error::Stopped`](crate::Error) on a board
//! so large that what was found cannot be handed over in time.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::Report;
use super::punctual::punctually;
use super::report::displayed;
use crate::certificate::Certificate;
use crate::error::{Result, Stop};
use crate::game::{Cell, Jump, Problem};
use crate::prover::Options;
use crate::render::analyses;
use crate::study::analyze::{self, Measure, RATINGS};
pub use crate::study::analyze::{
    Count, Difficulty, Fewest, Optimum, Ranking, Rating, Shortest, Survey,
};

/// Every cell on which a last peg can stand, whatever the problem's goal.
pub fn finishes(problem: &Problem, options: &Options) -> Result<Survey<Cell>> {
    let settings = options.settings()?;
    punctually(problem, &options.start(), move |it, job| analyze::finishes(&it, &settings, job))
}

/// The first jumps after which the goal can still be met.
pub fn hints(problem: &Problem, options: &Options) -> Result<Survey<Jump>> {
    let settings = options.settings()?;
    punctually(problem, &options.start(), move |it, job| analyze::hints(&it, &settings, job))
}

/// The least number of pegs that can remain, whatever the problem's goal.
pub fn fewest(problem: &Problem, options: &Options) -> Result<Fewest> {
    let settings = options.settings()?;
    punctually(problem, &options.start(), move |it, job| analyze::fewest(&it, &settings, job))
}

/// The most pegs that can remain with no legal jump, whatever the problem's goal.
pub fn most(problem: &Problem, options: &Options) -> Result<Optimum> {
    optimum(Measure::Most, problem, options)
}

/// The most jumps in the last move of a solution, whatever the problem's own final sweep.
pub fn sweep(problem: &Problem, options: &Options) -> Result<Optimum> {
    optimum(Measure::Sweep, problem, options)
}

fn optimum(measure: Measure, problem: &Problem, options: &Options) -> Result<Optimum> {
    let settings = options.settings()?;
    punctually(problem, &options.start(), move |it, job| {
        analyze::optimum(measure, &it, &settings, job)
    })
}

/// The number of solutions. It has no certificate.
pub fn count(problem: &Problem, options: &Options) -> Result<Count> {
    let counted = punctually(problem, &options.start(), |it, job| analyze::count(&it, job));
    analyze::unless_stopped(counted).map(Count)
}

/// A solution in the fewest moves, whatever the problem's bound on them.
pub fn shortest(problem: &Problem, options: &Options) -> Result<Shortest> {
    let settings = options.settings()?;
    punctually(problem, &options.start(), move |it, job| analyze::shortest(&it, &settings, job))
}

/// How hard the puzzle is, with up to `list` of its distinct solutions. It has no certificate.
pub fn difficulty(problem: &Problem, list: Option<usize>, options: &Options) -> Result<Rating> {
    punctually(problem, &options.start(), move |it, job| analyze::rate(it, list, job))
}

/// The puzzles from easy to hard.
pub fn order(problems: Vec<Problem>, options: &Options) -> Result<Ranking> {
    analyze::order(problems, &options.start())
}

displayed!(Survey<Cell>, analyses::finishes);
displayed!(Survey<Jump>, analyses::hints);
displayed!(Fewest, analyses::fewest);
displayed!(Optimum, analyses::optimum);
displayed!(Count, analyses::count);
displayed!(Shortest, analyses::shortest);
displayed!(Rating, analyses::rating);
displayed!(Ranking, analyses::ranking);

/// Implements [`Report`] for results that hold their certificate, or else the limit that ran out.
macro_rules! certified {
    ($($type:ty),*) => {$(
        impl Report for $type {
            fn certificate(&self) -> Option<&Certificate> {
                self.certificate.as_ref().ok()
            }

            fn stopped_by(&self) -> Option<&Stop> {
                self.certificate.as_ref().err()
            }
        }
    )*};
}
certified!(Survey<Cell>, Survey<Jump>, Fewest, Optimum);

impl Report for Count {
    fn stopped_by(&self) -> Option<&Stop> {
        self.0.as_ref().err()
    }
}

impl Report for Shortest {
    /// If a limit ran out, that of the bounds.
    fn certificate(&self) -> Option<&Certificate> {
        Some(&self.certificate)
    }

    fn stopped_by(&self) -> Option<&Stop> {
        self.stop.as_ref()
    }
}

impl Report for Rating {
    fn stopped_by(&self) -> Option<&Stop> {
        self.difficulty.as_ref().err()
    }
}

impl Report for Ranking {
    fn stopped_by(&self) -> Option<&Stop> {
        self.puzzles.iter().find_map(Rating::stopped_by)
    }
}

/// The fields that every analysis ends with. A partial answer never fills the field of a whole one.
///
/// `uncertified` names the fields that no certificate covers.
fn end<M: SerializeMap>(
    mut map: M,
    stop: Option<&Stop>,
    uncertified: &[&str],
) -> Result<M::Ok, M::Error> {
    map.serialize_entry("complete", &stop.is_none())?;
    map.serialize_entry("checked", &(stop.is_none() && uncertified.is_empty()))?;
    if !uncertified.is_empty() {
        map.serialize_entry("uncertified", uncertified)?;
    }
    stop.map(|stop| map.serialize_entry("reason", &stop.to_string())).transpose()?;
    map.end()
}

fn survey<T: Serialize, S: Serializer>(
    survey: &Survey<T>,
    field: &str,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let (mut map, stop) = (serializer.serialize_map(None)?, survey.certificate.as_ref().err());
    map.serialize_entry(if stop.is_none() { field } else { "found" }, &survey.found)?;
    stop.map(|_| map.serialize_entry("unknown", &survey.undecided)).transpose()?;
    end(map, stop, if stop.is_none() { &[] } else { &["found", "unknown"] })
}

impl Serialize for Survey<Cell> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        survey(self, "finishes", serializer)
    }
}

impl Serialize for Survey<Jump> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        survey(self, "winning_jumps", serializer)
    }
}

impl Serialize for Fewest {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (mut map, stop) = (serializer.serialize_map(None)?, self.stopped_by());
        map.serialize_entry(if stop.is_none() { "fewest" } else { "at_most" }, &self.pegs)?;
        map.serialize_entry("jumps", &self.jumps)?;
        end(map, stop, if stop.is_none() { &[] } else { &["at_most"] })
    }
}

impl Serialize for Optimum {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (mut map, stop) = (serializer.serialize_map(None)?, self.stopped_by());
        if stop.is_none() {
            let field = if self.measure == Measure::Most { "most" } else { "sweep" };
            map.serialize_entry(field, &self.best)?;
        } else {
            self.best.map(|best| map.serialize_entry("at_least", &best)).transpose()?;
            map.serialize_entry("at_most", &self.at_most())?;
        }
        if self.best.is_some() {
            map.serialize_entry("jumps", &self.jumps)?;
            map.serialize_entry("game_checked", &true)?;
        }
        end(map, stop, if stop.is_none() { &[] } else { &["at_least", "at_most"] })
    }
}

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        self.solutions().map(|number| map.serialize_entry("solutions", &number)).transpose()?;
        end(map, self.stopped_by(), if self.0.is_ok() { &["solutions"] } else { &[] })
    }
}

impl Serialize for Shortest {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        if self.stop.is_none() {
            map.serialize_entry("moves", &self.moves())?;
        } else {
            map.serialize_entry("at_least", &self.at_least())?;
            self.moves().map(|moves| map.serialize_entry("at_most", &moves)).transpose()?;
        }
        if let Some(jumps) = self.jumps() {
            map.serialize_entry("jumps", jumps)?;
            map.serialize_entry("game_checked", &true)?;
        }
        // Even the bounds of an incomplete answer have a certificate.
        map.serialize_entry("complete", &self.stop.is_none())?;
        map.serialize_entry("checked", &true)?;
        self.stop.iter().try_for_each(|stop| map.serialize_entry("reason", &stop.to_string()))?;
        map.end()
    }
}

impl Serialize for Rating {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("problem", self.problem())?;
        if let Ok(rated) = &self.difficulty {
            map.serialize_entry("distinct", &rated.distinct())?;
            map.serialize_entry("chance", &rated.chance)?;
            rated.listed.as_ref().map(|games| map.serialize_entry("listed", games)).transpose()?;
        }
        end(map, self.stopped_by(), if self.difficulty.is_ok() { &RATINGS } else { &[] })
    }
}

/// As the list of the command's lines.
impl Serialize for Ranking {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.puzzles.serialize(serializer)
    }
}
