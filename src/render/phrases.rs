//! Short phrases for cells, jumps and conditions.

use itertools::Itertools;

use crate::game::{Cell, Condition, Jump};
use crate::notation::{Names, counted};

/// `last peg on d1`, `after d2-d4`.
pub fn condition(names: Names, given: &Condition) -> String {
    match given {
        Condition::Finish(among) => format!("last peg on {}", cells(names, among, "or")),
        Condition::Opening(among) => format!("after {}", jumps(names, among, "or")),
        &Condition::Postponed(jump) => format!("with {} postponed", names.jump(jump)),
    }
}

pub fn cells(names: Names, cells: &[Cell], conjunction: &str) -> String {
    some_of(cells.iter().map(|&cell| names.cell(cell)), conjunction).unwrap_or("no cell".into())
}

pub fn jumps(names: Names, jumps: &[Jump], conjunction: &str) -> String {
    some_of(jumps.iter().map(|&jump| names.jump(jump)), conjunction).unwrap_or("no jump".into())
}

/// `a, b or c`; of a long list, the first few and the number of the rest; of an empty one, `None`.
pub fn some_of(items: impl ExactSizeIterator<Item = String>, conjunction: &str) -> Option<String> {
    const MOST: usize = 12;
    let count = items.len();
    let shown = if count > MOST { MOST / 2 } else { count };
    let mut names = items.take(shown).collect_vec();
    names.extend((shown < count).then(|| counted(count - shown, "other")));
    Some(match names.split_last()? {
        (only, []) => only.clone(),
        (last, rest) => format!("{} {conjunction} {last}", rest.join(", ")),
    })
}
