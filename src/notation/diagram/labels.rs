//! Takes the coordinate labels off a drawing. A labelled cell keeps the name that they give it.

use itertools::Itertools;

use super::fault;
use super::sheet::Layer;
use super::symbols::Alphabet;
use super::words::{Row, Word, Words};
use crate::error::{Error, Result};
use crate::notation::cells::letter_index;
use crate::notation::text::excerpt;

/// The labels of the columns.
#[derive(PartialEq)]
pub struct Ruler {
    /// The first label's slot and its column.
    pub origin: (i64, i64),
    /// The slots from one column to the next, if there are two labels to tell.
    pub pitch: Option<i64>,
    is_lettered: bool,
}

pub struct MarkedRow {
    pub line: usize,
    pub y: i64,
    /// Each symbol, with its slot.
    pub marks: Vec<(i64, char)>,
}

pub struct Drawing {
    pub layers: Vec<Layer<MarkedRow>>,
    pub ruler: Option<Ruler>,
    pub ruler_is_above: bool,
    pub is_table: bool,
}

pub fn strip(mut words: Words<'_>, alphabet: Alphabet) -> Result<Drawing> {
    // `0 1` may be labels or cells. It is labels only in a drawing made of other symbols.
    let is_plain_cell = |c: char| alphabet.has(c) && !c.is_ascii_digit();
    let all_words = words.layers.iter().flat_map(|layer| &layer.rows).flat_map(|row| &row.words);
    let digits_are_labels = { all_words }.any(|word| word.text.chars().all(is_plain_cell));
    let could_be_cells = |word: &Word<'_>| {
        alphabet.spells(word.text) && !(digits_are_labels && word.text.parse::<i32>().is_ok())
    };
    let ruler_in = |row: &Row<'_>| {
        Ruler::new(&row.words, words.is_table).filter(|_| !row.words.iter().all(could_be_cells))
    };

    let (mut ruler, mut ruler_is_above, mut layers) = (None::<Ruler>, false, Vec::new());
    for Layer { depth, rows } in &mut words.layers {
        if let Some(found) = rows.first().filter(|_| rows.len() > 1).and_then(ruler_in) {
            if ruler.as_ref().is_some_and(|first| *first != found) {
                return Err(fault(rows[0].line, "these column labels differ from the first ones"));
            }
            rows.remove(0);
            (ruler, ruler_is_above) = (Some(found), true);
        }
        // A lone number at the foot is the label of an empty row.
        let footer = rows.last().filter(|last| rows.len() > 1 && is_wide(last)).and_then(ruler_in);
        if let Some(found) = footer {
            rows.pop();
            ruler = ruler.or(Some(found));
        }
        let is_label = |word: &Word<'_>| match &ruler {
            Some(ruler) if (word.slot as i64) < ruler.origin.0 && ruler.is_lettered => true,
            _ => !could_be_cells(word),
        };
        let heights = take_row_labels(rows, ruler.as_ref(), is_label);
        let marked = rows.iter().zip(heights).map(|(row, y)| {
            let marks = marks(row, alphabet, words.is_table, words.indent)?;
            Ok::<_, Error>(MarkedRow { line: row.line, y, marks })
        });
        layers.push(Layer { depth: std::mem::take(depth), rows: marked.try_collect()? });
    }
    Ok(Drawing { layers, ruler, ruler_is_above, is_table: words.is_table })
}

fn is_wide(row: &Row<'_>) -> bool {
    row.words.len() > 1 || row.words.iter().any(|word| word.text.parse::<i32>().is_err())
}

impl Ruler {
    /// Letters or numbers that rise in step with their slots.
    fn new(words: &[Word<'_>], is_table: bool) -> Option<Self> {
        if let [Word { text, slot }] = words
            && text.len() > 1
            && (text.len() <= 26
                && "abcdefghijklmnopqrstuvwxyz"[..text.len()].eq_ignore_ascii_case(text))
        {
            return Some(Self { origin: (*slot as i64, 0), pitch: Some(1), is_lettered: true });
        }
        let is_lettered = letter_index(words.first()?.text).is_some();
        let value = |text: &str| if is_lettered { letter_index(text) } else { text.parse().ok() };
        // A long number stands over its column with its first digit or with its last.
        [0, usize::from(!is_table)].into_iter().find_map(|to_last| {
            let labels = words.iter().map(|word| {
                let slot = word.slot + to_last * (word.text.len() - 1);
                Some((slot as i64, i64::from(value(word.text)?)))
            });
            let labels: Vec<(i64, i64)> = labels.collect::<Option<_>>()?;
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
}

/// The row coordinates: by the labels, which are removed, or else from 0 down.
fn take_row_labels(
    rows: &mut [Row<'_>],
    ruler: Option<&Ruler>,
    is_label: impl Fn(&Word<'_>) -> bool,
) -> Vec<i64> {
    let sequence = |value: fn(&str) -> Option<i32>| {
        let labels = rows.iter().map(|row| value(row.words.first()?.text).map(i64::from));
        let labels: Vec<i64> = labels.collect::<Option<_>>()?;
        let steps = || labels.iter().tuple_windows().map(|(above, below)| below - above);
        (steps().all(|step| step == 1) || steps().all(|step| step == -1)).then_some(labels)
    };
    let lettered = sequence(letter_index).filter(|labels| labels.len() > 1 && labels.contains(&0));
    let numbered = sequence(|text| text.trim_end_matches([':', ')']).parse().ok()).map(|labels| {
        // Beside letters, row 1 is the first. Beside numbers, the labels are the coordinates.
        let counts_from_one = ruler.is_none_or(|ruler| ruler.is_lettered) && !labels.contains(&0);
        labels.iter().map(|label| label - i64::from(counts_from_one)).collect()
    });
    let are_labels = rows.iter().filter_map(|row| row.words.first()).any(is_label);
    // Without a ruler to vouch for it, one odd digit is more likely a slip than a label.
    let is_vouched = ruler.is_some() || rows.len() > 1;
    let Some(heights) = lettered.or(numbered).filter(|_| are_labels && is_vouched) else {
        return (0..rows.len() as i64).collect();
    };
    let is_repeated = |row: &Row<'_>| matches!(&row.words[..], [a, .., z] if a.text == z.text);
    let on_both_sides = rows.len() > 2 && rows.iter().all(is_repeated);
    for row in rows {
        row.words.truncate(row.words.len() - usize::from(on_both_sides));
        row.words.remove(0);
    }
    heights
}

fn marks(
    row: &Row<'_>,
    alphabet: Alphabet,
    is_table: bool,
    indent: usize,
) -> Result<Vec<(i64, char)>> {
    let mut marks = Vec::new();
    for word in &row.words {
        // The selector that makes a symbol an emoji takes no room of its own.
        let symbols = word.text.chars().enumerate().filter(|&(_, c)| c != '\u{fe0f}');
        for (offset, symbol) in symbols {
            let is_overfull = is_table && offset > 0;
            if alphabet.has(symbol) && !is_overfull {
                marks.push(((word.slot + offset) as i64, symbol));
                continue;
            }
            let cause = match (symbol, alphabet.0) {
                _ if is_overfull => format!("`{}` is not one symbol", excerpt(word.text)),
                ('\t', _) => "a tab has no fixed width; use spaces".to_owned(),
                (_, Some(symbols)) => format!("{symbol:?} is not among {symbols}"),
                (_, None) => format!(
                    "{symbol:?} is no usual symbol for a peg, a hole or an off-board cell; \
                     if it is meant, name the three in that order with --symbols"
                ),
            };
            let (line, column) =
                (row.line, word.slot + 1 + if is_table { 0 } else { indent + offset });
            return Err(Error::Input(format!("line {line}, column {column}: {cause}")));
        }
    }
    Ok(marks)
}
