//! A game as people write it down. Its numbers may mean many things, and legality chooses.

mod listed;
mod naming;
#[cfg(test)]
mod tests;
mod tokens;

use itertools::Itertools;

use super::Names;
use crate::error::{Error, Result};
use crate::game::{Cell, Jump, Position, Problem};
use naming::Naming;
use tokens::{Atom, Link, Token, not_a_move};

/// One reading of a written game.
pub struct Record {
    pub jumps: Vec<Jump>,
    /// How its cells were understood, in words.
    pub notation: String,
}

impl Record {
    pub fn in_own_cells(problem: &Problem, jumps: Vec<Jump>) -> Self {
        Self { jumps, notation: Naming::Own { dimensions: problem.dimensions() }.to_string() }
    }
}

/// The different legal games that the text can mean, the likeliest first. There is at least one.
pub fn read_game(text: &str, problem: &Problem) -> Result<Vec<Record>> {
    let tokens = tokens::split(text, problem.lattice())?;
    if problem.listing().is_some() {
        let jumps = listed::jumps(&tokens, problem)?;
        return match first_fault(problem, &jumps) {
            Some(cause) => Err(Error::input(cause)),
            None => Ok(vec![Record::in_own_cells(problem, jumps)]),
        };
    }
    let read = |naming: Naming<'_>| {
        let jumps = jumps(&tokens, naming, problem.dimensions())?;
        Ok(Record { jumps, notation: naming.to_string() })
    };
    let (records, faults): (Vec<Record>, Vec<Error>) =
        Naming::all(problem).into_iter().map(read).partition_result();
    let records = records.into_iter().unique_by(|record| record.jumps.clone()).collect_vec();
    let has_numbers = tokens.iter().any(|token| matches!(token.atom, Atom::Number(_)));
    let legal_jumps = |record: &Record| {
        let mut position = Position::start(problem);
        record.jumps.iter().take_while(|&&jump| position.play(jump).is_ok()).count()
    };
    let (legal, illegal): (Vec<_>, Vec<_>) =
        records.into_iter().partition(|record| legal_jumps(record) == record.jumps.len());
    if !legal.is_empty() {
        return Ok(legal);
    }
    // The reading that gets furthest is most likely the one meant, with a slip in it.
    let Some(best) = illegal.iter().rev().max_by_key(|record| legal_jumps(record)) else {
        return Err(faults.into_iter().next().unwrap_or_else(|| not_a_move(text)));
    };
    let cause = first_fault(problem, &best.jumps).unwrap_or_default();
    Err(Error::input(match has_numbers {
        true => format!("{cause}; the numbers fit best as {}", best.notation),
        false => cause,
    }))
}

/// Which jump is illegal and why, with cells named as on the board.
fn first_fault(problem: &Problem, jumps: &[Jump]) -> Option<String> {
    let (names, mut position) = (Names::of(problem), Position::start(problem));
    let mut played = (1..).zip(jumps);
    let (number, jump, cause) =
        played.find_map(|(number, &jump)| Some((number, jump, position.play(jump).err()?)))?;
    if names == Names::Letters && Names::covering(jump.cells()) != names {
        return Some(format!("jump {number} is illegal: it goes off the board"));
    }
    let renamed = |word: &str| {
        let named = jump.cells().into_iter().find(|cell| cell.to_string() == word);
        named.map_or(word.to_owned(), |cell| names.cell(cell))
    };
    let cause = cause.split(' ').map(renamed).join(" ");
    Some(format!("jump {number} ({}) is illegal: {cause}", names.jump(jump)))
}

/// Reads moves between the board's own cells, whether they are legal or not.
#[cfg(any(test, fuzzing))]
pub fn parse_moves(text: &str, dimensions: usize) -> Result<Vec<Jump>> {
    jumps(
        &tokens::split(text, crate::game::Lattice::Square)?,
        Naming::Own { dimensions },
        dimensions,
    )
}

/// The peg that is moving.
#[derive(Clone, Copy)]
enum Mover {
    None,
    /// It is named, and has yet to jump.
    On(Cell),
    /// It has made this jump, and may make another.
    Landed(Jump),
}

fn jumps(tokens: &[Token<'_>], naming: Naming<'_>, dimensions: usize) -> Result<Vec<Jump>> {
    let (mut jumps, mut mover, mut rest) = (Vec::new(), Mover::None, tokens);
    while let Some(&Token { atom, link, word }) = rest.first() {
        let from = match mover {
            Mover::On(cell) => Some(cell),
            Mover::Landed(jump) if link != Link::None || matches!(atom, Atom::Direction(_)) => {
                Some(jump.to)
            }
            _ => None,
        };
        let cell;
        (cell, rest) = match atom {
            Atom::Direction(step) => {
                let step = Cell::from_fn(dimensions, |axis| *step.get(axis).unwrap_or(&0));
                (Jump::towards(from.ok_or_else(|| not_a_move(word))?, step).to, &rest[1..])
            }
            _ => naming.take_cell(rest, dimensions)?,
        };
        mover = match (mover, from) {
            // `d2 down to d4` and `d2 to d4 over d3` say the same jump twice.
            (Mover::Landed(jump), Some(_)) if cell == jump.to => mover,
            (Mover::Landed(jump), _) if link == Link::Over && cell == jump.over() => mover,
            (_, None) if link != Link::None => return Err(not_a_move(word)),
            (_, None) => Mover::On(cell),
            (_, Some(from)) => {
                let jump = match (from_over(from, cell), naming.take_cell(rest, dimensions)) {
                    (Some(jump), Ok((landing, after))) if landing == jump.to => {
                        rest = after;
                        jump
                    }
                    (Some(jump), _) if link == Link::Over => jump,
                    _ => Jump::new(from, cell),
                };
                jumps.push(jump);
                Mover::Landed(jump)
            }
        };
    }
    match (mover, tokens.last()) {
        (Mover::On(_), Some(last)) => Err(not_a_move(last.word)),
        _ => Ok(jumps),
    }
}

/// The jump over `over`, if the two cells touch.
fn from_over(from: Cell, over: Cell) -> Option<Jump> {
    let touch = (0..from.dimensions()).all(|axis| from.along(axis).abs_diff(over.along(axis)) <= 1);
    (touch && from != over).then(|| Jump::towards(from, over.minus(from)))
}
