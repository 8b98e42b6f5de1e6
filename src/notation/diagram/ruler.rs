//! A line of column labels.

use itertools::Itertools;

use super::prose::is_ruler;
use super::words::Word;
use crate::notation::cells::letter_index;

#[derive(PartialEq)]
pub struct Ruler {
    /// The first label's slot and its column.
    pub origin: (i64, i64),
    /// The slots from one column to the next, if there are two labels to tell.
    pub pitch: Option<i64>,
    pub is_lettered: bool,
}

impl Ruler {
    /// Letters or numbers that rise in step with their slots.
    pub fn spaced(words: &[Word<'_>], is_table: bool) -> Option<Self> {
        let first = words.first()?;
        let is_lettered = letter_index(first.text).is_some();
        let value = |text: &str| if is_lettered { letter_index(text) } else { text.parse().ok() };
        let columns: Vec<i32> = words.iter().map(|word| value(word.text)).collect::<Option<_>>()?;
        // A long number stands over its column with its last digit or, always where the labels
        // skip columns, with its first.
        let skips = columns.get(1).is_none_or(|second| second.abs_diff(columns[0]) > 1);
        let orders = if is_table || skips { [0, 0] } else { [1, 0] };
        orders.into_iter().find_map(|to_last| {
            let slots =
                words.iter().map(|word| (word.slot + to_last * (word.text.len() - 1)) as i64);
            let labels = slots.zip(columns.iter().copied().map(i64::from)).collect_vec();
            let pitches = labels.iter().tuple_windows().map(|(left, right)| {
                let (slots, columns) = (right.0 - left.0, right.1 - left.1);
                (columns > 0 && slots % columns == 0).then(|| slots / columns)
            });
            let pitch = match pitches.dedup().at_most_one().ok()? {
                Some(pitch) => Some(pitch?),
                None => None,
            };
            Some(Self { origin: labels[0], pitch, is_lettered })
        })
    }

    /// `abcdefg` or `0123456`.
    pub fn unspaced(words: &[Word<'_>]) -> Option<Self> {
        let [word] = words else { return None };
        let counts_from = |first: &usize| {
            let due = "0123456789".chars().cycle().skip(*first);
            word.text.len() > 2 && word.text.chars().zip(due).all(|(digit, due)| digit == due)
        };
        let is_lettered = is_ruler(word.text);
        let first = if is_lettered { 0 } else { (0..2).find(counts_from)? };
        Some(Self { origin: (word.slot as i64, first as i64), pitch: Some(1), is_lettered })
    }
}
