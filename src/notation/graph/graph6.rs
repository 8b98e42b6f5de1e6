//! graph6, which nauty's programs write: a graph on each line, six bits to a character.
//!
//! The number of vertices comes first, and then the upper half of the adjacency matrix by columns.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::network::Network;
use crate::error::{Error, Result};
use crate::game::Problem;
use crate::message::counted;
use crate::notation::text::fault;

const HEADER: &str = ">>graph6<<";
/// They stand for 0 to 63.
const CHARACTERS: RangeInclusive<char> = '?'..='~';
/// A word that begins with one of these is likelier a diagram or JSON, unless it is whole graph6.
const RIVAL_OPENINGS: &str = "XxOoPp_[{|`";
/// How the other formats of nauty begin.
const RELATIVES: [&str; 4] = [">>sparse6<<", ">>digraph6<<", ":", "&"];

/// Whether the text is graph6, or seems meant to be.
pub fn resembles(text: &str) -> bool {
    let Some((_, first)) = lines(text).next() else { return false };
    let is_code = |word: &str| word.chars().all(|c| CHARACTERS.contains(&c));
    let is_drawn = |c| RIVAL_OPENINGS.contains(c);
    if text.trim_start().starts_with(HEADER) {
        true
    } else if let Some(rest) = RELATIVES.iter().find_map(|opening| first.strip_prefix(opening)) {
        is_code(rest.trim_start_matches([':', '&']))
    } else if first.starts_with(is_drawn) {
        is_code(first) && (first.contains('?') || !first.chars().all(is_drawn) && is_whole(first))
    } else {
        first.starts_with(|c| CHARACTERS.contains(&c))
            && lines(text).all(|(_, line)| !line.contains(char::is_whitespace))
    }
}

pub fn read(text: &str) -> Result<Problem> {
    let mut lines = lines(text);
    let (line, code) = lines.next().ok_or_else(|| Error::input("there is no graph"))?;
    let network = decode(code).map_err(|cause| fault(line, cause))?;
    if let Some((second, code)) = lines.next() {
        decode(code).map_err(|cause| fault(second, cause))?;
        let graphs = counted(2 + lines.count(), "graph");
        let advice = "give one at a time, or all to `pegsat solve --batch`";
        return Err(fault(second, format!("there are {graphs}, one on each line; {advice}")));
    }
    network.full_board(&format!("line {line}"))
}

/// Those that hold something, with their numbers and without a header.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let codes = text.lines().map(|line| line.trim().trim_start_matches(HEADER));
    (1..).zip(codes).filter(|(_, code)| !code.is_empty())
}

fn is_whole(code: &str) -> bool {
    decode(code).is_ok()
}

fn decode(code: &str) -> Result<Network, String> {
    if RELATIVES.iter().any(|opening| code.starts_with(opening)) {
        return Err(
            "this is sparse6 or digraph6; nauty's `copyg -g` turns sparse6 into graph6".into()
        );
    }
    if let Some((index, stray)) = code.chars().find_position(|c| !CHARACTERS.contains(c)) {
        let (column, stray) = (index + 1, stray.escape_debug());
        return Err(format!("character {column}, `{stray}`, is not one of `?` to `~`"));
    }
    let digits = code.bytes().map(|byte| byte - b'?').collect_vec();
    let (size, matrix) = match &digits[..] {
        [63, 63, rest @ ..] => rest.split_at_checked(6),
        [63, rest @ ..] => rest.split_at_checked(3),
        all => all.split_at_checked(1),
    }
    .ok_or("it ends within its number of vertices")?;
    let vertices = size.iter().fold(0, |number, &digit| number << 6 | u128::from(digit));
    let (needed, given) = ((vertices * vertices.saturating_sub(1) / 2).div_ceil(6), matrix.len());
    if needed != given as u128 {
        let needed = needed + (digits.len() - given) as u128;
        let given = digits.len();
        return Err(format!(
            "a graph of {vertices} vertices takes {needed} characters, not {given}"
        ));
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
        true => Err("the last character has an edge beyond the last vertex".into()),
        false => Ok(network),
    }
}
