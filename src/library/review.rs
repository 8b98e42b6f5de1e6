//! `review`.

use itertools::Itertools;
use serde::{Serialize, Serializer};
use serde_json::json;

use super::Report;
use super::report::displayed;
use crate::error::{Error, Result, Stop};
use crate::finder::symmetry;
use crate::game::{Isometry, Jump, Problem};
use crate::message::{Language, Message, Remedy, Setting};
use crate::notation::messages::BadGame;
use crate::notation::{self, Names, Record};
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
    notation: Message,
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
/// # Errors
/// [`Error::Input`](crate::Error) if the moves cannot be read, are legal in two notations or hold an
/// illegal jump, and those of
/// [`solve`](crate::solve).
pub fn review(problem: &Problem, moves: &str, options: &Options) -> Result<Review> {
    judge(problem, read_game(moves, problem)?, options)
}

/// As [`review`], for a game that is given as jumps.
///
/// # Errors
/// [`Error::Input`](crate::Error) if a jump is illegal, and those of [`solve`](crate::solve).
pub fn review_jumps(problem: &Problem, jumps: &[Jump], options: &Options) -> Result<Review> {
    judge(problem, Record::in_own_cells(jumps.to_vec()), options)
}

fn judge(problem: &Problem, game: Record, options: &Options) -> Result<Review> {
    let Record { jumps, notation, .. } = game;
    let judgement = review::review(problem, &jumps, &options.settings()?, &options.start())?;
    Ok(Review { jumps, judgement, notation, problem: problem.clone() })
}

/// The one legal reading. Its mirror images are no rivals, since they are judged alike.
fn read_game(text: &str, problem: &Problem) -> Result<Record> {
    let mut games = notation::read_game(text, problem)?;
    if games.len() > 1 && !games[0].is_own {
        let maps = symmetry::of_problem(problem);
        let images = |game: &Record| -> Vec<Vec<Jump>> {
            let image = |map: &Isometry| {
                game.jumps.iter().map(|jump| jump.mapped(|it| map.apply(it))).collect()
            };
            maps.iter().filter_map(image).chain([game.jumps.clone()]).collect()
        };
        games = games.into_iter().unique_by(|game| images(game).into_iter().min()).collect();
        if games.len() > 1 {
            let written = |game: &Record| {
                Setting::new("moves", Names::of(problem).moves(&game.jumps).join(" "))
            };
            let readings =
                games.iter().map(|game| Remedy::new(game.notation.clone(), vec![written(game)]));
            return Err(Error::input(Message::from(BadGame::SeveralGames).offering(readings)));
        }
    }
    Ok(games.remove(0))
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
        json["notation"] = self.notation.to_string().into();
        json.serialize(serializer)
    }
}
