//! What `analyze` and `design` say about solutions and puzzles. Each string ends in a newline.

use itertools::Itertools;
use num_bigint::BigUint;

use super::terminal;
use crate::game::Problem;
use crate::notation::counted;
use crate::study::analyze::{Difficulty, Ranked, Shortest};
use crate::study::design::{DesignOptions, Designs, Ending, Puzzle};

pub const UNCERTIFIED: &str = "This rests on exhaustive search and has no certificate.";

/// The digits in groups of three.
pub fn large(number: &BigUint) -> String {
    number.to_string().as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",")
}

/// The probability as "1 in N".
fn odds(chance: f64) -> String {
    match chance.recip() {
        f64::INFINITY => "0".to_owned(),
        tries @ ..100.0 => format!("1 in {}", (tries * 100.0).round() / 100.0),
        tries @ ..1e12 => format!("1 in {}", large(&(tries.round() as u64).into())),
        tries => format!("1 in {tries:.2e}"),
    }
}

pub fn difficulty(problem: &Problem, rated: &Difficulty) -> String {
    let listed = rated.listed.iter().flatten().zip(1..).map(|(game, number)| {
        format!("Solution {number}. {}", terminal::solution(problem, game, false))
    });
    let (distinct, odds) = (large(&rated.distinct), odds(rated.chance));
    format!("Distinct solutions: {distinct}\nChance of a win by random jumps: {odds}\n")
        + &listed.collect::<String>()
}

pub fn order(puzzles: &[Ranked]) -> String {
    let row = |puzzle: &Ranked| {
        let name = terminal::printable(puzzle.problem.name().unwrap_or_default());
        let (chance, distinct) = match &puzzle.difficulty {
            Some(rated) => (odds(rated.chance), large(&rated.distinct)),
            None => ("unknown".to_owned(), "unknown".to_owned()),
        };
        [chance, distinct, puzzle.problem.pegs().len().to_string(), name]
    };
    let heading = ["Chance", "Distinct", "Pegs", "Puzzle"].map(str::to_owned);
    let rows = [heading].into_iter().chain(puzzles.iter().map(row)).collect_vec();
    let [a, b, c] = [0, 1, 2].map(|at| rows.iter().map(|row| row[at].len()).max().unwrap_or(0));
    let line = |[chance, distinct, pegs, name]: &[String; 4]| {
        format!("{chance:>a$}  {distinct:>b$}  {pegs:>c$}  {name}\n")
    };
    let ending = match puzzles.iter().find_map(|puzzle| puzzle.reason.as_ref()) {
        Some(reason) => format!("Incomplete: {reason}."),
        None => UNCERTIFIED.to_owned(),
    };
    format!("{}{ending}\n", rows.iter().map(line).join(""))
}

pub fn shortest(problem: &Problem, found: &Shortest) -> String {
    let game = found.jumps().map(|jumps| terminal::solution(problem, jumps, false));
    match (game.zip(found.moves()), &found.stop) {
        (Some((game, moves)), None) => format!(
            "Fewest moves: {moves}\n{game}The game is checked. That none is shorter rests on \
             exhaustive search and has no certificate.\n"
        ),
        (Some((game, moves)), Some(stop)) => {
            let moves = counted(moves, "move");
            format!("Best so far: {moves}; fewer is unknown\n{game}Incomplete: {stop}.\n")
        }
        (None, None) => format!("There is no solution.\n{UNCERTIFIED}\n"),
        (None, Some(stop)) => format!("Unknown.\nIncomplete: {stop}.\n"),
    }
}

/// The position, its solution and its rating.
pub fn puzzle(puzzle: &Puzzle) -> String {
    let problem = puzzle.certificate.problem();
    let rating = puzzle.difficulty.as_ref().map(|rated| difficulty(problem, rated));
    format!(
        "{}\n\n{}\nCertificate checked.\n{}",
        terminal::position(problem).trim_end(),
        terminal::solution(problem, puzzle.jumps(), false).trim_end(),
        rating.unwrap_or_default()
    )
}

/// Why there are fewer puzzles than were asked for, without a newline.
pub fn shortfall(designs: &Designs, wanted: &DesignOptions) -> Option<String> {
    let (found, pegs) = (designs.puzzles.len(), wanted.pegs);
    Some(match &designs.ending {
        Ending::Fulfilled => return None,
        Ending::NoDesign(_) => {
            format!("No such position of {pegs} pegs is winnable. Certificate checked.")
        }
        Ending::NoMore if found == 0 => format!(
            "Every such position of {pegs} pegs that is winnable has too many solutions. {UNCERTIFIED}"
        ),
        Ending::NoMore => {
            format!(
                "Found {found} of {} puzzles, and there is no other. {UNCERTIFIED}",
                wanted.count
            )
        }
        Ending::Stopped(stop) => format!("Found {found} of {} puzzles: {stop}.", wanted.count),
    })
}
