//! What `analyze` says. Each string ends in a newline.

use itertools::Itertools;

use super::puzzles::{self, UNCERTIFIED, odds};
use super::terminal;
use crate::error::Stop;
use crate::game::{Cell, Jump, Lattice};
use crate::message::{counted, grouped};
use crate::notation::Names;
use crate::study::analyze::{Count, Fewest, Measure, Optimum, Ranking, Rating, Shortest, Survey};

const CHECKED: &str = "Certificate checked.";

/// `whole` is the last line, unless a limit ran out.
fn ended(text: &str, stop: Option<&Stop>, whole: &str) -> String {
    let ending = stop.map_or_else(|| whole.to_owned(), |stop| format!("Incomplete: {stop}."));
    format!("{}\n{ending}\n", text.trim_end())
}

pub fn finishes(survey: &Survey<Cell>) -> String {
    listed(survey, "A last peg can stand on", Names::cell, |&cell| (cell, 'F'))
}

pub fn hints(survey: &Survey<Jump>) -> String {
    let arrow =
        |jump: &Jump| match (survey.problem.lattice(), jump.to.minus(jump.from).coordinates()) {
            (Lattice::Listed, _) => '!',
            (_, [2] | [2, 0, ..]) => '→',
            (_, [-2] | [-2, 0, ..]) => '←',
            (Lattice::Square | Lattice::Diagonal, [0, 2, ..]) => '↓',
            (Lattice::Square | Lattice::Diagonal, [0, -2, ..]) => '↑',
            (Lattice::Square | Lattice::Diagonal | Lattice::Triangular, _) => '!',
        };
    listed(survey, "Winning first jumps", Names::jump, |jump| (jump.from, arrow(jump)))
}

fn listed<T: Copy>(
    survey: &Survey<T>,
    heading: &str,
    name: fn(Names, T) -> String,
    mark: impl Fn(&T) -> (Cell, char),
) -> String {
    let Survey { problem, found, undecided, certificate } = survey;
    let naming = Names::of(problem);
    let names = |items: &[T]| match items {
        [] => "none".to_owned(),
        _ => items.iter().map(|&item| name(naming, item)).join(" "),
    };
    let open = undecided.iter().flatten().map(|item| (mark(item).0, '?'));
    // A peg with several winning jumps gets one mark that points nowhere.
    let by_cell = found.iter().map(&mark).into_grouping_map().reduce(|_, _, _| '!');
    let marks = by_cell.into_iter().chain(open).unique_by(|(cell, _)| *cell).sorted().collect_vec();
    let board = (!marks.is_empty())
        .then(|| terminal::marked(problem, &marks).trim_end().to_owned() + "\n\n");
    let list = match certificate {
        Ok(_) => format!("{heading}: {}", names(found)),
        Err(_) => {
            let rest = undecided.as_deref().map_or("all others".to_owned(), names);
            format!("{heading}, so far: {}\nUnknown: {rest}", names(found))
        }
    };
    ended(&(board.unwrap_or_default() + &list), certificate.as_ref().err(), CHECKED)
}

pub fn fewest(Fewest { problem, jumps, pegs, certificate }: &Fewest) -> String {
    let headline = match certificate {
        Ok(_) => format!("Fewest pegs that can remain: {pegs}"),
        Err(_) => format!("Best so far: {}; fewer is unknown", counted(*pegs, "peg")),
    };
    // This game is no solution, so having no jump does not mean that the start meets the goal.
    let game = match jumps.is_empty() {
        true => "That is the start, with no jump played.".to_owned(),
        false => terminal::solution(problem, jumps, false),
    };
    ended(&format!("{headline}\n{game}"), certificate.as_ref().err(), CHECKED)
}

pub fn optimum(found: &Optimum) -> String {
    let (heading, none) = match found.measure {
        Measure::Most => {
            ("Most pegs that can be left stuck", "No game within the bounds gets stuck.")
        }
        Measure::Sweep => ("Most jumps in the last move", "There is no solution."),
    };
    let headline = match (found.best, found.at_most(), &found.certificate) {
        (Some(best), _, Ok(_)) => format!("{heading}: {best}"),
        (Some(best), Some(most), Err(_)) => format!("{heading}: {best} to {most}"),
        (_, _, Ok(_)) => none.into(),
        (_, _, Err(_)) => "Unknown.".into(),
    };
    let solved = found.best.and_then(|_| found.solved().ok());
    let game = solved.map(|problem| terminal::solution(&problem, &found.jumps, false));
    ended(
        &format!("{headline}\n{}", game.unwrap_or_default()),
        found.certificate.as_ref().err(),
        CHECKED,
    )
}

pub fn count(Count(solutions): &Count) -> String {
    let text =
        solutions.as_ref().map_or("Unknown.".into(), |it| format!("Solutions: {}", grouped(it)));
    ended(&text, solutions.as_ref().err(), UNCERTIFIED)
}

pub fn shortest(found: &Shortest) -> String {
    let headline = match (found.at_least(), found.moves(), &found.stop) {
        (None, ..) => "There is no solution.".into(),
        (Some(least), _, None) => format!("Fewest moves: {least}"),
        (Some(least), Some(most), _) => format!("Fewest moves: proved to be {least} to {most}"),
        (Some(_), None, _) => "Unknown.".into(),
    };
    let problem = found.certificate.problem().clone().with_max_moves(found.moves());
    let game = found.jumps().map(|jumps| terminal::solution(&problem, jumps, false));
    ended(&format!("{headline}\n{}", game.unwrap_or_default()), found.stop.as_ref(), CHECKED)
}

pub fn rating(Rating { problem, difficulty }: &Rating) -> String {
    let text = difficulty.as_ref().map_or("Unknown.".into(), |it| puzzles::difficulty(problem, it));
    ended(&text, difficulty.as_ref().err(), UNCERTIFIED)
}

pub fn ranking(Ranking { puzzles }: &Ranking) -> String {
    let row = |puzzle: &Rating| {
        let name = terminal::printable(puzzle.problem.name().unwrap_or_default());
        let (chance, distinct) = match &puzzle.difficulty {
            Ok(rated) => (odds(rated), grouped(&rated.distinct)),
            Err(_) => ("unknown".to_owned(), "unknown".to_owned()),
        };
        [chance, distinct, puzzle.problem.pegs().len().to_string(), name]
    };
    let heading = ["Chance", "Distinct", "Pegs", "Puzzle"].map(str::to_owned);
    let rows = [heading].into_iter().chain(puzzles.iter().map(row)).collect_vec();
    let [a, b, c] = [0, 1, 2].map(|at| rows.iter().map(|row| row[at].len()).max().unwrap_or(0));
    let line = |[chance, distinct, pegs, name]: &[String; 4]| {
        format!("{chance:>a$}  {distinct:>b$}  {pegs:>c$}  {name}\n")
    };
    let stop = puzzles.iter().find_map(|puzzle| puzzle.difficulty.as_ref().err());
    ended(&rows.iter().map(line).join(""), stop, UNCERTIFIED)
}
