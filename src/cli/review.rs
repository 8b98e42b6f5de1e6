//! `pegsat review`.

use serde_json::{Value, json};

use super::limit_flags::LimitFlags;
use super::method_flags::MethodFlags;
use super::position::PositionArgs;
use super::report::show_position;
use super::{Status, output, progress};
use crate::error::{Error, Result};
use crate::finder::symmetry;
use crate::game::{Isometry, Jump, Position, Problem};
use crate::notation::{self, Names, Record};
use crate::render::terminal;
use crate::study::review::{Review, review};

/// Replay a game and name the move that threw the win away
#[derive(clap::Args)]
#[command(after_help = "Example:
  pegsat review --board english --vacate d4 --moves 'd2-d4 d5-d3 b4-d4 d3-d5'")]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// The game so far, like 'd2-d4 f3-d3 e1-e3', '5-17, 12-10', '(3,1) down' or, on a graph,
    /// '0x1-2' from 0 over 1 to 2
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
    let problem = output::unknown_as_json(args.position.load(&limits), args.json)?;
    show_position(&problem, args.json)?;
    let Record { jumps: game, notation } = read_game(&args.moves, &problem)?;
    if !args.json && !game.is_empty() {
        output::paragraph(&format!(
            "The moves are read as {notation}: {}",
            Names::of(&problem).moves(&game).join(" ")
        ))?;
    }
    let review = progress::during(&limits, || review(&problem, &game, &settings, &limits))?;
    if args.json {
        let mut json = as_json(&review, &game);
        json["notation"] = notation.into();
        output::json(&json)?;
    } else {
        output::text(&format!("{}\n", in_words(&review, &problem, &game)?.trim_end()))?;
    }
    Ok(if matches!(review, Review::Unknown { .. }) { Status::Unknown } else { Status::Answered })
}

/// The likeliest legal reading. A rival that is not just its mirror image gets a warning.
fn read_game(text: &str, problem: &Problem) -> Result<Record> {
    let mut rivals = notation::read_game(text, problem)?;
    let taken = rivals.remove(0);
    let maps = if rivals.is_empty() { Vec::new() } else { symmetry::of_problem(problem) };
    let image = |map: &Isometry| -> Option<Vec<Jump>> {
        taken.jumps.iter().map(|jump| jump.mapped(|cell| map.apply(cell))).collect()
    };
    let images: Vec<Vec<Jump>> = maps.iter().filter_map(image).collect();
    if let Some(rival) = rivals.iter().find(|rival| !images.contains(&rival.jumps)) {
        output::warn(format!(
            "--moves is read as {}, but is also legal as {}; write cells like d4 to be sure",
            taken.notation, rival.notation
        ));
    }
    Ok(taken)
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
    let names = Names::of(problem);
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
            let (number, losing) = (sound + 1, names.jump(game[*sound]));
            let better = names.moves(instead).into_iter().next().unwrap_or_default();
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
