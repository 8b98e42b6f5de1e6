//! Game ids of Pegs, from Simon Tatham's puzzle collection: `7x7:OOPPPOO...`.

use super::boards::planar;
use super::messages::Unreadable;
use crate::error::{Error, Result};
use crate::game::{Lattice, MAX_CELLS, Problem};
use crate::message::Quote;

/// `None` unless the text is a word that begins like an id or a link that ends in one, or several.
pub fn read(text: &str) -> Option<Result<Problem>> {
    let mut ids = text.split_whitespace().map(read_id);
    let first = ids.next()??;
    match ids.next() {
        None => Some(first),
        Some(second) => second.map(|_| Err(Error::input(Unreadable::SeveralIds))),
    }
}

fn read_id(word: &str) -> Option<Result<Problem>> {
    let id = word.split_once(".html#").map_or(word, |(_, id)| id);
    let (parameters, rest) = id.split_at(id.find([':', '#', '%'])?);
    let (width, height) = parameters.trim_end_matches(char::is_alphabetic).split_once('x')?;
    let (width, height) = (width.parse().ok()?, height.parse().ok()?);
    Some(match rest.strip_prefix(':').or_else(|| rest.strip_prefix("%3A")) {
        Some(letters) => board(width, height, letters),
        None => Err(Error::input(Unreadable::RandomSeed)),
    })
}

fn board(width: usize, height: usize, letters: &str) -> Result<Problem> {
    let given = letters.chars().count();
    if given > MAX_CELLS {
        return Err(Error::input(Unreadable::TooManyCells { most: MAX_CELLS }));
    }
    if width.checked_mul(height) != Some(given) {
        return Err(Error::input(Unreadable::IdLength { given, width, height }));
    }
    let (mut holes, mut pegs) = (Vec::new(), Vec::new());
    for (index, letter) in letters.chars().enumerate() {
        let cell = planar((index % width) as i32, (index / width) as i32);
        match letter.to_ascii_uppercase() {
            'P' => pegs.push(cell),
            'H' => holes.push(cell),
            'O' => {}
            _ => {
                let cause = Unreadable::IdLetter { letter: Quote::of(letter), cell };
                return Err(Error::input(cause));
            }
        }
    }
    holes.extend(&pegs);
    Problem::new(Lattice::Square, Some(holes), pegs)
}
