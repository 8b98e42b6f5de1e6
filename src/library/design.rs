//! `design`.

use serde::{Serialize, Serializer};
use serde_json::json;

use super::Report;
use super::messages::Call;
use super::punctual::punctually;
use super::report::displayed;
use crate::certificate::Certificate;
use crate::error::{Error, Result, Stop};
use crate::game::Problem;
use crate::prover::Options;
use crate::render::puzzles;
use crate::study::design::{self, DesignOptions, Designs, Ending};

/// Chooses winnable starts among the pegs of `region`, or proves that there is none.
///
/// The designs keep the region's board and goal.
///
/// # Errors
/// [`Error::Input`] if the region lacks the symmetry, and [`Error::Stopped`] if a limit runs out
/// before the first design.
pub fn design(region: &Problem, wanted: &DesignOptions, options: &Options) -> Result<Designs> {
    if wanted.pegs == 0 || wanted.count == 0 {
        return Err(Error::input(Call::EmptyDesign));
    }
    let is_chance = |(least, most): (f64, f64)| 0.0 <= least && least <= most && most <= 1.0;
    if wanted.most_pegs.is_some_and(|most| most < wanted.pegs)
        || !wanted.chance.is_none_or(is_chance)
    {
        return Err(Error::input(Call::EmptyRange));
    }
    let (wanted, settings) = (*wanted, options.settings()?);
    let designs = punctually(region, &options.start(), move |region, job| {
        design::design(&region, &wanted, &settings, job)
    })?;
    match designs.stopped_by() {
        Some(stop) if designs.puzzles.is_empty() => Err(stop.clone().into()),
        _ => Ok(designs),
    }
}

impl Designs {
    /// Why there are fewer puzzles than were asked for, if there are, in words.
    pub fn shortfall(&self) -> Option<String> {
        puzzles::shortfall(self)
    }
}

displayed!(Designs, puzzles::designs);

impl Report for Designs {
    /// That of the first puzzle, or of there being no design.
    fn certificate(&self) -> Option<&Certificate> {
        match &self.ending {
            Ending::NoDesign(certificate) => Some(certificate),
            _ => self.puzzles.first().map(|puzzle| &puzzle.certificate),
        }
    }

    fn stopped_by(&self) -> Option<&Stop> {
        if let Ending::Stopped(stop) = &self.ending { Some(stop) } else { None }
    }
}

/// As the list of the command's lines: the puzzles, or else one line whose `problem` is null.
impl Serialize for Designs {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.puzzles.is_empty() {
            let checked = self.certificate().is_some();
            let mut line = json!({ "problem": null, "jumps": null, "checked": checked });
            if !checked {
                line["uncertified"] = json!(["problem"]);
            }
            return [line].serialize(serializer);
        }
        self.puzzles.serialize(serializer)
    }
}
