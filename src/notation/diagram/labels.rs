//! Takes the coordinate labels off a drawing. A labelled cell keeps the name that they give it.

use itertools::Itertools;

use super::ruler::Ruler;
use super::sheet::Layer;
use super::symbols::Alphabet;
use super::words::{Row, Word, Words};
use crate::error::{Error, Result};
use crate::notation::cells::letter_index;
use crate::notation::text::{excerpt, fault};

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
    pub is_indented: bool,
    /// Whether `show` drew it, so that it has labels and a known pitch.
    pub is_captioned: bool,
}

pub fn strip(words: Words<'_>, alphabet: Alphabet, is_captioned: bool) -> Result<Drawing> {
    let Words { layers, is_table, indent } = words;
    // `0 1` may be labels or cells. It is labels in a drawing made of other symbols.
    let is_plain_cell = |c: char| alphabet.has(c) && !c.is_ascii_digit();
    let mut all_words = layers.iter().flat_map(|layer| &layer.rows).flat_map(|row| &row.words);
    let digits_are_labels = all_words.any(|word| word.text.chars().all(is_plain_cell));
    let could_be_cells = |word: &Word<'_>| {
        alphabet.spells(word.text) && !(digits_are_labels && word.text.parse::<i32>().is_ok())
    };
    let ruler_in = |row: &Row<'_>, may_be_single: bool| {
        let unspaced = Ruler::unspaced(&row.words).filter(|_| !is_captioned);
        let ruler = unspaced.or_else(|| Ruler::spaced(&row.words, is_table));
        // A single column may be labelled `o` or `x`.
        let is_sure = is_captioned && may_be_single && row.words.len() == 1;
        let ruler = ruler.filter(|_| is_sure || !row.words.iter().all(could_be_cells));
        ruler.filter(|ruler| ruler.pitch.is_some() || may_be_single)
    };

    let (is_indented, ruler, ruler_is_above) = (indent > 0, None, false);
    let mut drawing =
        Drawing { layers: Vec::new(), ruler, ruler_is_above, is_table, is_indented, is_captioned };
    let mut rows_are_lettered = false;
    for Layer { depth, mut rows } in layers {
        if let [first, _, ..] = &rows[..]
            && let Some(header) = ruler_in(first, is_captioned)
        {
            if drawing.ruler.as_ref().is_some_and(|earlier| *earlier != header) {
                return Err(fault(first.line, "these column labels differ from the first ones"));
            }
            rows.remove(0);
            (drawing.ruler, drawing.ruler_is_above) = (Some(header), true);
        }
        if let [.., _, last] = &rows[..]
            && let Some(footer) = ruler_in(last, false)
        {
            rows.pop();
            drawing.ruler.get_or_insert(footer);
        }
        let ruler = drawing.ruler.as_ref();
        let is_label = |word: &Word<'_>| {
            !could_be_cells(word) || ruler.is_some_and(|ruler| (word.slot as i64) < ruler.origin.0)
        };
        let is_lettered = |row: &Row<'_>| {
            row.words.first().is_some_and(|word| word.text.eq_ignore_ascii_case("a"))
        };
        rows_are_lettered |= rows.iter().any(is_lettered);
        let heights = take_row_labels(&mut rows, ruler, is_label);
        let marked = rows.iter().zip(heights).map(|(row, y)| {
            marks(row, alphabet, is_table, indent).map(|marks| MarkedRow {
                line: row.line,
                y,
                marks,
            })
        });
        drawing.layers.push(Layer { depth, rows: marked.try_collect()? });
    }
    // Beside lettered rows, column 1 is the first.
    if let Some(Ruler { origin: (_, first @ 1), .. }) = &mut drawing.ruler {
        *first -= i64::from(rows_are_lettered);
    }
    Ok(drawing)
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
    let numbered =
        sequence(|text| text.trim_end_matches([':', ')', '.']).parse().ok()).map(|labels| {
            // Beside letters, row 1 is the first. Beside numbers, the labels are the coordinates.
            let counts_from_one =
                ruler.is_none_or(|ruler| ruler.is_lettered) && !labels.contains(&0);
            labels.iter().map(|label| label - i64::from(counts_from_one)).collect()
        });
    let are_labels = rows.iter().filter_map(|row| row.words.first()).any(is_label);
    // Without a ruler to vouch for them, one or two odd digits are more likely slips than labels.
    let is_vouched = ruler.is_some() || rows.len() > 2;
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
        // Programs write -1 where a drawing has a dash.
        let text = if is_table && word.text == "-1" { "-" } else { word.text };
        for (offset, symbol) in text.chars().enumerate() {
            let is_overfull = is_table && text.len() > symbol.len_utf8();
            if alphabet.has(symbol) && !is_overfull {
                marks.push(((word.slot + offset) as i64, symbol));
                continue;
            }
            let shown = if symbol.is_ascii_graphic() || symbol.is_alphanumeric() {
                format!("`{symbol}`")
            } else {
                format!("`{symbol}` (U+{:04X})", u32::from(symbol))
            };
            let cause = match (symbol, alphabet.named) {
                _ if is_overfull => format!("`{}` is not one symbol", excerpt(word.text)),
                ('\t', _) => "a tab has no fixed width; use spaces".to_owned(),
                (_, Some(symbols)) => format!("{shown} is not among {symbols}"),
                (_, None) => format!(
                    "{shown} is no usual symbol for a peg, a hole or an off-board cell; \
                     if it is meant, name the three in that order with --symbols"
                ),
            };
            let column = word.slot + 1 + if is_table { 0 } else { indent + offset };
            return Err(Error::input(format!("line {}, column {column}: {cause}", row.line)));
        }
    }
    Ok(marks)
}
