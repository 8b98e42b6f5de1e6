//! Where the problems of a comparison come from.

use fastrand::Rng;
use itertools::Itertools;

use super::Fault;
use crate::error::{Error, Result};
use crate::game::{Cell, Problem};
use crate::message::{Message, Origin};
use crate::notation::rearranged;

const MOST_HOLES_TO_EXHAUST: usize = 24;

/// Random subsets of the pegs of `full`: of `pegs` pegs, or of a quarter to a half of them.
///
/// # Errors
/// If `full` has fewer pegs than that.
pub fn random(
    full: &Problem,
    count: usize,
    pegs: Option<usize>,
    seed: u64,
) -> Result<impl Iterator<Item = Result<Problem>>> {
    let cells = full.pegs().len();
    if pegs > Some(cells) {
        return Err(refusal("pegs", Fault::TooFewHoles { holes: cells }));
    }
    let mut dice = Rng::with_seed(seed);
    Ok((1..=count).map(move |number| {
        let pegs = pegs.unwrap_or_else(|| dice.usize(cells.div_ceil(4)..=cells.div_ceil(2)));
        subset(
            full,
            dice.choose_multiple(full.pegs().iter().copied(), pegs),
            format!("random {number}"),
        )
    }))
}

/// Every subset of the pegs of `full` but the empty one.
///
/// # Errors
/// If it has over 24.
pub fn every(full: &Problem) -> Result<impl Iterator<Item = Result<Problem>>> {
    let cells = full.pegs();
    if cells.len() > MOST_HOLES_TO_EXHAUST {
        let (holes, most) = (cells.len(), MOST_HOLES_TO_EXHAUST);
        return Err(refusal("all", Fault::TooManyHoles { holes, most }));
    }
    Ok((1..1_u32 << cells.len()).map(move |mask| {
        let pegs =
            cells.iter().zip(0..).filter(|(_, bit)| mask >> bit & 1 == 1).map(|(&cell, _)| cell);
        subset(full, pegs.collect_vec(), format!("position {mask}"))
    }))
}

fn refusal(option: &'static str, fault: Fault) -> Error {
    Error::input(Message::from(fault).within(Origin::Option(option)))
}

fn subset(full: &Problem, pegs: Vec<Cell>, name: String) -> Result<Problem> {
    Ok(rearranged(full, full.holes().map(<[_]>::to_vec), pegs)?.with_name(name))
}
