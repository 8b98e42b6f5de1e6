//! `pegsat review`.

use serde_json::{Value, json};

use super::limit_flags::LimitFlags;
use super::method_flags::MethodFlags;
use super::position::PositionArgs;
use super::report::show_position;
use super::{Status, output, progress};
use crate::error::{Error, Result};
use crate::game::{Jump, Position, Problem};
use crate::notation;
use crate::render::terminal;
use crate::study::review::{Review, review};

/// Replay a game and name the move that threw the win away
#[derive(clap::Args)]
#[command(after_help = "Example:
  pegsat review --board english --vacate d4 --moves 'd2-d4 d5-d3 b4-d4 d3-d5'")]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// The game so far, like 'd2-d4 f3-d3 e1-e3'
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true, help_heading = "Game")]
    moves: String,
    #[command(flatten)]
    method: MethodFlags,
    #[command(flatten)]
    limits: LimitFlags,
    /// Print JSON alone
    #[arg(long, help_heading = "Output")]
    json: bool,
}

pub fn run(args: Args) -> Result<Status> {
    let (settings, limits) = (args.method.settings()?, args.limits.start());
    let problem = args.position.load()?;
    let game = notation::parse_moves(&args.moves, problem.dimensions())?;
    show_position(&problem, args.json)?;
    let review = progress::during(&limits, || review(&problem, &game, &settings, &limits))?;
    if args.json {
        output::json(&as_json(&review, &game))?;
    } else {
        output::text(&format!("{}\n", in_words(&review, &problem, &game)?.trim_end()))?;
    }
    Ok(if matches!(review, Review::Unknown { .. }) { Status::Unknown } else { Status::Answered })
}

fn as_json(review: &Review, game: &[Jump]) -> Value {
    match review {
        Review::Won { after } => json!({ "status": "won", "after": after }),
        Review::StillWinnable { continuation } => {
            json!({ "status": "winnable", "jumps": continuation })
        }
        Review::LostFromTheStart => json!({ "status": "lost_from_the_start" }),
        Review::ThrownAway { sound, instead } => json!({
            "status": "thrown_away",
            "number": sound + 1,
            "losing_jump": game[*sound],
            "better_jump": instead.first(),
            "jumps": instead,
        }),
        Review::Unknown { winnable_after, lost_after, stop } => json!({
            "status": "unknown",
            "winnable_after": winnable_after,
            "lost_after": lost_after,
            "reason": stop.to_string(),
        }),
    }
}

fn in_words(review: &Review, problem: &Problem, game: &[Jump]) -> Result<String> {
    let continued = |played: usize, jumps: &[Jump]| -> Result<String> {
        let rest =
            Position::after(problem, &game[..played]).map_err(Error::Input)?.remaining_problem();
        Ok(format!(
            "{}\n\n{}",
            terminal::position(&rest).trim_end(),
            terminal::solution(&rest, jumps, false)
        ))
    };
    Ok(match review {
        Review::Won { after } => format!("The game is won: it meets the goal after {after} jumps."),
        Review::LostFromTheStart => {
            "No move is to blame: the position was lost from the start.".into()
        }
        Review::StillWinnable { continuation } => {
            format!("The game can still be won.\n\n{}", continued(game.len(), continuation)?)
        }
        Review::ThrownAway { sound, instead } => {
            let (number, losing) = (sound + 1, game[*sound]);
            let better = notation::moves(instead).into_iter().next().unwrap_or_default();
            format!(
                "Jump {number}, {losing}, threw the win away. {better} would have kept it.\n\n{}",
                continued(*sound, instead)?
            )
        }
        Review::Unknown { winnable_after, lost_after, stop } => {
            let winnable =
                winnable_after.map(|jumps| format!("After {jumps} jumps it was still winnable.\n"));
            let lost = lost_after.map(|jumps| format!("After {jumps} jumps it was lost.\n"));
            format!(
                "{}{}The rest is unknown: {stop}.",
                winnable.unwrap_or_default(),
                lost.unwrap_or_default()
            )
        }
    })
}
