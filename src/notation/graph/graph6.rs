//! graph6, which nauty's programs write: a graph on each line, six bits to a character.
//!
//! The number of vertices comes first, and then the upper half of the adjacency matrix by columns.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::network::Network;
use crate::error::{Error, Result};
use crate::game::Problem;
use crate::message::Quote;
use crate::notation::messages::{BadGraph, on_line};

const HEADER: &str = ">>graph6<<";
/// They stand for 0 to 63.
const CHARACTERS: RangeInclusive<char> = '?'..='~';
/// A word of these alone is a diagram, even if it has the length of a code.
const CELLS: &str = "XxOoPp_|";
/// How the other formats of nauty begin.
const RELATIVES: [&str; 4] = [">>sparse6<<", ">>digraph6<<", ":", "&"];

/// Whether it has the header, or every line could be a code and the first is a whole one.
pub fn is_certain(text: &str) -> bool {
    let is_whole =
        |(_, code): (usize, &str)| !code.chars().all(|c| CELLS.contains(c)) && decode(code).is_ok();
    text.trim_start().starts_with(HEADER)
        || lines(text).next().is_some_and(is_whole) && lines(text).all(|line| is_code(line.1))
}

/// Whether it seems meant as a code of nauty's, and not as a word or a row with a slip in it.
pub fn resembles(text: &str) -> bool {
    let Some((_, first)) = lines(text).next() else { return false };
    match RELATIVES.iter().find_map(|opening| first.strip_prefix(opening)) {
        Some(rest) => is_code(rest.trim_start_matches([':', '&'])),
        None => {
            first.starts_with(|c| CHARACTERS.contains(&c) && !CELLS.contains(c) && c != '[')
                && first.chars().skip(1).any(|c| CHARACTERS.contains(&c) && !c.is_lowercase())
                && lines(text).all(|(_, line)| !line.contains(char::is_whitespace))
        }
    }
}

fn is_code(word: &str) -> bool {
    word.chars().all(|c| CHARACTERS.contains(&c))
}

pub fn read(text: &str) -> Result<Problem> {
    let mut lines = lines(text);
    let (line, code) = lines.next().ok_or_else(|| Error::input(BadGraph::NoGraph))?;
    let network = decode(code).map_err(|cause| on_line(line, cause))?;
    if let Some((second, code)) = lines.next() {
        decode(code).map_err(|cause| on_line(second, cause))?;
        return Err(on_line(second, BadGraph::SeveralGraphs { count: 2 + lines.count() }));
    }
    network.full_board()
}

/// Those that hold something, with their numbers and without a header.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let codes = text.lines().map(|line| line.trim().trim_start_matches(HEADER));
    (1..).zip(codes).filter(|(_, code)| !code.is_empty())
}

fn decode(code: &str) -> Result<Network, BadGraph> {
    if RELATIVES.iter().any(|opening| code.starts_with(opening)) {
        return Err(BadGraph::Sparse6);
    }
    if let Some((index, stray)) = code.chars().find_position(|c| !CHARACTERS.contains(c)) {
        return Err(BadGraph::StrayCode { column: index + 1, stray: Quote::of(stray) });
    }
    let digits = code.bytes().map(|byte| byte - b'?').collect_vec();
    let (size, matrix) = match &digits[..] {
        [63, 63, rest @ ..] => rest.split_at_checked(6),
        [63, rest @ ..] => rest.split_at_checked(3),
        all => all.split_at_checked(1),
    }
    .ok_or(BadGraph::CodeEnds)?;
    let vertices = size.iter().fold(0, |number, &digit| number << 6 | u128::from(digit));
    let (needed, given) = ((vertices * vertices.saturating_sub(1) / 2).div_ceil(6), matrix.len());
    if needed != given as u128 {
        let needed = needed + (digits.len() - given) as u128;
        let given = digits.len();
        return Err(BadGraph::CodeLength { vertices, needed, given });
    }

    // The matrix fits in memory, so its side fits in 32 bits.
    let vertices = 0..vertices as i32;
    let mut bits = matrix.iter().flat_map(|digit| (0..6).rev().map(move |at| digit >> at & 1 == 1));
    let mut network = Network { vertices: vertices.clone().collect(), edges: Vec::new() };
    for later in vertices {
        let joined = (0..later).zip(bits.by_ref()).filter(|&(_, is_edge)| is_edge);
        network.edges.extend(joined.map(|(earlier, _)| [earlier, later]));
        network.check_size()?;
    }
    match bits.contains(&true) {
        true => Err(BadGraph::CodePadding),
        false => Ok(network),
    }
}
