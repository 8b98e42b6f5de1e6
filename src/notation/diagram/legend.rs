//! Holds a reading against a legend in the prose around the diagram, like `O = peg, X = hole`.

use itertools::Itertools;

use super::symbols::{Role, Symbols};
use crate::error::Result;
use crate::notation::text::fault;

/// The reading, unless a legend contradicts it.
pub fn confirm(reading: Symbols, prose: &[(usize, String)]) -> Result<Symbols> {
    for (number, line) in prose {
        for (symbol, stated) in line.split([',', ';']).flat_map(entries) {
            if reading.role(symbol).is_some_and(|role| role != stated) {
                let cause = format!("this gives `{symbol}` another meaning than usual");
                let advice = "name the peg, the hole and the off-board cell with --symbols";
                return Err(fault(*number, format!("{cause}; {advice}")));
            }
        }
    }
    Ok(reading)
}

pub fn is_one(line: &str) -> bool {
    line.split([',', ';']).any(|clause| !entries(clause).is_empty())
}

fn entries(clause: &str) -> Vec<(char, Role)> {
    let spaced = clause.replace(['=', ':'], " = ");
    let words = spaced.split_whitespace().map(|word| word.trim_matches(['"', '\'', '`', '(', ')']));
    let words = words.filter(|word| !matches!(*word, "a" | "an" | "the")).collect_vec();
    let entry =
        |symbol: &str, meaning: &str| Some((symbol.chars().exactly_one().ok()?, role(meaning)?));
    let (mut entries, mut rest) = (Vec::new(), &words[..]);
    while let [left, link, right, ..] = rest {
        let is_link = matches!(*link, "=" | "is" | "are" | "for" | "means" | "marks" | "denotes");
        let found = entry(left, right).or_else(|| entry(right, left)).filter(|_| is_link);
        entries.extend(found);
        rest = &rest[if found.is_some() { 3 } else { 1 }..];
    }
    entries
}

fn role(word: &str) -> Option<Role> {
    match word.to_lowercase().trim_end_matches(['.', 's']) {
        "peg" | "marble" | "occupied" | "filled" | "full" => Some(Role::Peg),
        "hole" | "empty" | "free" | "vacant" => Some(Role::Hole),
        "wall" | "off" | "off-board" | "outside" | "invalid" => Some(Role::Off),
        _ => None,
    }
}
