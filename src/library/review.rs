//! `review`.

use serde::{Serialize, Serializer};
use serde_json::json;

use super::Report;
use super::report::displayed;
use crate::error::{Result, Stop};
use crate::finder::symmetry;
use crate::game::{Isometry, Jump, Problem};
use crate::job::Job;
use crate::message::Language;
use crate::notation::{self, Record};
use crate::prover::Options;
use crate::render::{judgement, reports};
use crate::study::review::{self, Judgement};

/// A game, and what became of the win in it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Review {
    /// The game as it was read.
    pub jumps: Vec<Jump>,
    /// What became of the win.
    pub judgement: Judgement,
    notation: String,
    problem: Problem,
}

impl Review {
    /// The judgement in a few sentences of plain text, which name the jump that threw the win away.
    pub fn headline(&self, language: Language) -> String {
        judgement::sentences(&self.problem, &self.jumps, &self.judgement, language).join(" ")
    }
}

/// Replays a game that is written like `d2-d4 f3-d3`, and finds the jump that threw the win away.
///
/// If the text is legal in two notations, the monitor gets a warning.
///
/// # Errors
/// [`Error::Input`](crate::Error) if the moves cannot be read or one is illegal, and those of
/// [`solve`](crate::solve).
pub fn review(problem: &Problem, moves: &str, options: &Options) -> Result<Review> {
    let job = options.start();
    judge(problem, read_game(moves, problem, &job)?, options, &job)
}

/// As [`review`], for a game that is given as jumps.
///
/// # Errors
/// [`Error::Input`](crate::Error) if a jump is illegal, and those of [`solve`](crate::solve).
pub fn review_jumps(problem: &Problem, jumps: &[Jump], options: &Options) -> Result<Review> {
    judge(problem, Record::in_own_cells(problem, jumps.to_vec()), options, &options.start())
}

fn judge(problem: &Problem, game: Record, options: &Options, job: &Job) -> Result<Review> {
    let Record { jumps, notation } = game;
    let judgement = review::review(problem, &jumps, &options.settings()?, job)?;
    Ok(Review { jumps, judgement, notation, problem: problem.clone() })
}

/// The likeliest legal reading. A rival that is not just its mirror image gets a warning.
fn read_game(text: &str, problem: &Problem, job: &Job) -> Result<Record> {
    let mut rivals = notation::read_game(text, problem)?;
    let taken = rivals.remove(0);
    let maps = if rivals.is_empty() { Vec::new() } else { symmetry::of_problem(problem) };
    let image = |map: &Isometry| -> Option<Vec<Jump>> {
        taken.jumps.iter().map(|jump| jump.mapped(|cell| map.apply(cell))).collect()
    };
    let images: Vec<Vec<Jump>> = maps.iter().filter_map(image).collect();
    if let Some(rival) = rivals.iter().find(|rival| !images.contains(&rival.jumps)) {
        job.warn(format!(
            "--moves is read as {}, but is also legal as {}; write cells like d4 to be sure",
            taken.notation, rival.notation
        ));
    }
    Ok(taken)
}

displayed!(Review, |it| reports::review(&it.problem, &it.jumps, &it.notation, &it.judgement));

impl Report for Review {
    fn stopped_by(&self) -> Option<&Stop> {
        if let Judgement::Unknown { stop, .. } = &self.judgement { Some(stop) } else { None }
    }
}

impl Serialize for Review {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut json = match &self.judgement {
            Judgement::Won { after } => json!({ "status": "won", "after": after }),
            Judgement::StillWinnable { continuation } => {
                json!({ "status": "winnable", "jumps": continuation })
            }
            Judgement::LostFromTheStart => json!({ "status": "lost_from_the_start" }),
            Judgement::ThrownAway { sound, instead } => json!({
                "status": "thrown_away",
                "number": sound + 1,
                "losing_jump": self.jumps.get(*sound),
                "better_jump": instead.first(),
                "jumps": instead,
            }),
            Judgement::Unknown { winnable_after, lost_after, stop } => json!({
                "status": "unknown",
                "winnable_after": winnable_after,
                "lost_after": lost_after,
                "reason": stop.to_string(),
            }),
        };
        json["notation"] = self.notation.as_str().into();
        json.serialize(serializer)
    }
}
