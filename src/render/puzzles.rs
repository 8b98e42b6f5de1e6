//! What is said about ratings and designs. Each string ends in a newline.

use itertools::Itertools;
use num_bigint::BigUint;

use super::answer::emphasised;
use super::terminal;
use crate::certificate::Verdict;
use crate::game::Problem;
use crate::message::grouped;
use crate::study::analyze::Difficulty;
use crate::study::design::{Designs, Ending, Puzzle};

pub const UNCERTIFIED: &str = "This rests on exhaustive search and has no certificate.";
const UNCERTIFIED_RATING: &str = "The rating rests on exhaustive search and has no certificate.";

/// The probability as "1 in N".
pub fn odds(rated: &Difficulty) -> String {
    match rated.chance.recip() {
        _ if rated.distinct == BigUint::ZERO => "0".to_owned(),
        f64::INFINITY => "below 1 in 1e308".to_owned(),
        tries @ ..100.0 => format!("1 in {}", (tries * 100.0).round() / 100.0),
        tries @ ..1e12 => format!("1 in {}", grouped(tries.round() as u64)),
        tries => format!("1 in {tries:.2e}"),
    }
}

pub fn difficulty(problem: &Problem, rated: &Difficulty) -> String {
    let listed = rated.listed.iter().flatten().zip(1..).map(|(game, number)| {
        format!("Solution {number}. {}", terminal::solution(problem, game, false))
    });
    let (distinct, odds) = (grouped(&rated.distinct), odds(rated));
    format!("Distinct solutions: {distinct}\nChance of a win by random jumps: {odds}\n")
        + &listed.collect::<String>()
}

pub fn designs(designs: &Designs) -> String {
    let told = |(design, number): (&Puzzle, usize)| {
        let title = if designs.wanted.count == 1 {
            "Designed:".into()
        } else {
            format!("Puzzle {number}:")
        };
        format!("{}\n{}", emphasised(&title, Verdict::Winnable), puzzle(design))
    };
    let none = shortfall(designs).map(|why| match designs.puzzles.is_empty() {
        true => format!("{} {why}\n", emphasised("None.", Verdict::Unwinnable)),
        false => why + "\n",
    });
    designs.puzzles.iter().zip(1..).map(told).chain(none).join("\n")
}

/// The position, its solution and its rating.
fn puzzle(puzzle: &Puzzle) -> String {
    let problem = puzzle.certificate.problem();
    let ending = puzzle.difficulty.as_ref().map_or("Certificate checked.\n".to_owned(), |rated| {
        format!("The solution is checked.\n{}{UNCERTIFIED_RATING}\n", difficulty(problem, rated))
    });
    format!(
        "{}\n\n{}\n{ending}",
        terminal::position(problem).trim_end(),
        terminal::solution(problem, puzzle.jumps(), false).trim_end()
    )
}

/// Why there are fewer puzzles than were asked for, without a newline.
pub fn shortfall(designs: &Designs) -> Option<String> {
    let wanted = &designs.wanted;
    let (found, pegs) = (designs.puzzles.len(), wanted.pegs);
    Some(match &designs.ending {
        Ending::Fulfilled => return None,
        Ending::NoDesign(_) => {
            format!("No such position of {pegs} pegs is winnable. Certificate checked.")
        }
        Ending::NoMore if found == 0 && wanted.most_pegs.is_none() && wanted.chance.is_none() => {
            format!(
                "Every such position of {pegs} pegs that is winnable has too many solutions. {UNCERTIFIED}"
            )
        }
        Ending::NoMore if found == 0 => {
            format!("No winnable position is within these ranges. {UNCERTIFIED}")
        }
        Ending::NoMore => {
            format!(
                "Found {found} of {} puzzles, and there is no other. {UNCERTIFIED}",
                wanted.count
            )
        }
        Ending::Stopped(stop) => format!("Found {found} of {} puzzles: {stop}.", wanted.count),
    })
}
