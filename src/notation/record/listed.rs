//! A game on a board that lists its lines, where two holes need not settle the one between.

use itertools::Itertools;

use super::naming::Naming;
use super::tokens::{Atom, Link, Token};
use crate::error::{Error, Result};
use crate::game::{Cell, Jump, Position, Problem};
use crate::notation::Names;
use crate::notation::text::excerpt;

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
        let illegal = |cause| Error::input(format!("jump {} {cause}", jumps.len() + 1));
        let jump = complete(problem, &position, from, over, to).map_err(illegal)?;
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
    over: Option<Cell>,
    to: Option<Cell>,
) -> Result<Jump, String> {
    if let Some((over, to)) = over.zip(to) {
        return Ok(Jump::along(from, over, to));
    }
    let names = Names::of(problem);
    let fitting =
        problem.jumps_from([from]).filter(|it| Some(it.to) == to || Some(it.over()) == over);
    let (legal, illegal): (Vec<_>, Vec<_>) = fitting.partition(|&jump| position.is_legal(jump));
    match (&legal[..], illegal.first()) {
        (&[jump], _) | ([], Some(&jump)) => Ok(jump),
        ([], None) => {
            let over = over.map(|cell| format!(" over {}", names.cell(cell)));
            let mut way =
                over.into_iter().chain(to.map(|cell| format!(" to {}", names.cell(cell))));
            Err(format!("is illegal: no line leads from {}{}", names.cell(from), way.join("")))
        }
        _ => {
            let jumps = legal.iter().map(|&jump| names.jump(jump)).join(" or ");
            Err(format!("is ambiguous; write {jumps}"))
        }
    }
}

fn not_a_move(word: &str) -> Error {
    Error::input(format!("`{}` is not a move, like 0x1-2 from 0 over 1 to 2", excerpt(word)))
}
