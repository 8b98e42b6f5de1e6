//! A game as people write it down. Its numbers may mean many things, and legality chooses.

mod listed;
mod naming;
mod plan;
#[cfg(test)]
mod tests;
mod tokens;

use itertools::Itertools;

use super::Names;
use super::messages::{BadGame, Notation};
use crate::error::{Error, Result};
use crate::game::{Cell, Jump, Position, Problem};
use crate::message::{Message, Numbered};
use naming::Naming;
use tokens::{Atom, Link, Token, not_a_move};

/// One reading of a written game.
pub struct Record {
    pub jumps: Vec<Jump>,
    /// How its cells were understood.
    pub notation: Message,
    /// Whether it names cells as pegsat does, which no other reading then rivals.
    pub is_own: bool,
}

impl Record {
    pub fn in_own_cells(jumps: Vec<Jump>) -> Self {
        Self { jumps, notation: Notation::Own.into(), is_own: true }
    }
}

/// The different legal games that the text can mean, the likeliest first. There is at least one.
pub fn read_game(text: &str, problem: &Problem) -> Result<Vec<Record>> {
    let (records, has_numbers) = match plan::read(text, problem) {
        Some(records) => (records?, false),
        None => written_games(text, problem)?,
    };
    let records = records.into_iter().unique_by(|record| record.jumps.clone());
    let judged = records.map(|record| match first_fault(problem, &record.jumps) {
        None => Ok(record),
        Some((number, cause)) => Err((number, cause, record.notation)),
    });
    let (legal, illegal): (Vec<_>, Vec<_>) = judged.partition_result();
    // The reading that gets furthest is most likely the one meant, with a slip in it.
    match illegal.into_iter().rev().max_by_key(|(number, ..)| *number).filter(|_| legal.is_empty())
    {
        None => Ok(legal),
        Some((_, cause, notation)) if has_numbers => {
            Err(Error::input(BadGame::BestFit { cause, notation }))
        }
        Some((_, cause, _)) => Err(Error::input(cause)),
    }
}

/// At least one game, legal or not, and whether its numbers could be read in several ways.
fn written_games(text: &str, problem: &Problem) -> Result<(Vec<Record>, bool)> {
    let tokens = tokens::split(text, problem.lattice())?;
    if problem.listing().is_some() {
        return Ok((vec![Record::in_own_cells(listed::jumps(&tokens, problem)?)], false));
    }
    let read = |naming: Naming<'_>| {
        let (jumps, is_own) =
            (jumps(&tokens, naming, problem.dimensions())?, matches!(naming, Naming::Own { .. }));
        Ok(Record { jumps, notation: naming.into(), is_own })
    };
    let (records, faults): (Vec<Record>, Vec<Error>) =
        Naming::all(problem).into_iter().map(read).partition_result();
    match faults.into_iter().next().filter(|_| records.is_empty()) {
        Some(fault) => Err(fault),
        None => Ok((records, tokens.iter().any(|token| matches!(token.atom, Atom::Number(_))))),
    }
}

/// The number of the first illegal jump and its fault, with cells named as on the board.
fn first_fault(problem: &Problem, jumps: &[Jump]) -> Option<(usize, Message)> {
    let (names, mut position) = (Names::of(problem), Position::start(problem));
    let (at, jump, cause) =
        (1..).zip(jumps).find_map(|(at, &jump)| Some((at, jump, position.play(jump).err()?)))?;
    let number = Numbered(at);
    let fault = match names == Names::Letters && Names::covering(jump.cells()) != names {
        true => BadGame::OffTheBoard { number },
        false => {
            BadGame::Illegal { number, jump: names.jump(jump), cause: cause.naming_cells(names) }
        }
    };
    Some((at, fault.into()))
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
