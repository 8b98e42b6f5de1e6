//! A game on a board that lists its lines, where two holes need not settle the one between.

use super::naming::Naming;
use super::tokens::{Atom, Link, Token};
use crate::error::{Error, Result};
use crate::game::{Cell, Jump, Position, Problem};
use crate::message::{Numbered, Quote};
use crate::notation::Names;
use crate::notation::messages::BadGame;

/// A hole as it is written, with what ties it to the one before.
type Stop = (Link, Cell);

/// The jumps up to the first illegal one, if there is one.
pub fn jumps(mut tokens: &[Token<'_>], problem: &Problem) -> Result<Vec<Jump>> {
    let (dimensions, last_word) = (problem.dimensions(), tokens.last().map_or("", |it| it.word));
    let mut stops: Vec<Stop> = Vec::new();
    while let Some(first) = tokens.first() {
        if Names::of(problem) == Names::Numbers && !matches!(first.atom, Atom::Number(_)) {
            return Err(not_a_move(first.word));
        }
        let cell;
        (cell, tokens) = Naming::Own { dimensions }.take_cell(tokens, dimensions)?;
        stops.push((first.link, cell));
    }
    let (mut position, mut jumps, mut rest) = (Position::start(problem), Vec::new(), &stops[..]);
    while let Some((&(link, cell), after)) = rest.split_first() {
        let (from, onwards) = match (link, jumps.last()) {
            (Link::None, _) | (_, None) => (cell, after),
            (_, Some(&Jump { to, .. })) => (to, rest),
        };
        let (over, to);
        (over, to, rest) = split_jump(onwards, &position).ok_or_else(|| not_a_move(last_word))?;
        let jump = complete(problem, &position, from, [over, to], Numbered(jumps.len() + 1))
            .map_err(Error::input)?;
        jumps.push(jump);
        if position.play(jump).is_err() {
            break;
        }
    }
    Ok(jumps)
}

/// The hole that is jumped over and the landing, as far as they are written, and the stops after.
fn split_jump<'a>(
    stops: &'a [Stop],
    position: &Position<'_>,
) -> Option<(Option<Cell>, Option<Cell>, &'a [Stop])> {
    Some(match *stops {
        [(Link::Over | Link::Takes, over), (Link::To, to), ..] => {
            (Some(over), Some(to), &stops[2..])
        }
        [(Link::Over, over), ..] => (Some(over), None, &stops[1..]),
        // No jump lands on a peg, so `0-1-2` is one jump if there is a peg on 1.
        [(link, over), (next, to), ..] if link == next && position.has_peg(over) => {
            (Some(over), Some(to), &stops[2..])
        }
        [(_, to), (Link::Over, over), ..] => (Some(over), Some(to), &stops[2..]),
        [(_, to), ..] => (None, Some(to), &stops[1..]),
        [] => return None,
    })
}

/// The one jump that fits what is written, or else the one legal jump that does.
fn complete(
    problem: &Problem,
    position: &Position<'_>,
    from: Cell,
    [over, to]: [Option<Cell>; 2],
    number: Numbered,
) -> Result<Jump, BadGame> {
    if let Some((over, to)) = over.zip(to) {
        return Ok(Jump::along(from, over, to));
    }
    let names = Names::of(problem);
    let fitting =
        problem.jumps_from([from]).filter(|it| Some(it.to) == to || Some(it.over()) == over);
    let (legal, illegal): (Vec<_>, Vec<_>) = fitting.partition(|&jump| position.is_legal(jump));
    match (&legal[..], illegal.first()) {
        (&[jump], _) | ([], Some(&jump)) => Ok(jump),
        ([], None) => Err(match (names.cell(from), over) {
            (from, Some(over)) => BadGame::NoLineOver { number, from, over: names.cell(over) },
            (from, None) => BadGame::NoLineTo {
                number,
                from,
                to: to.map(|it| names.cell(it)).unwrap_or_default(),
            },
        }),
        (&[one, other, ..], _) => {
            Err(BadGame::Ambiguous { number, one: names.jump(one), other: names.jump(other) })
        }
    }
}

fn not_a_move(word: &str) -> Error {
    Error::input(BadGame::NoListedMove { word: Quote::of(word) })
}
