//! Takes the coordinate labels off a drawing. A labelled cell keeps the name that they give it.

use itertools::Itertools;

use super::prose::is_ruler;
use super::sheet::{Line, Sheet};
use super::symbols::Alphabet;
use crate::error::Result;
use crate::message::Quote;
use crate::notation::cells::letter_index;
use crate::notation::messages::{Undrawn, on_line};

pub struct Row<'a> {
    pub line: usize,
    pub y: i64,
    /// The third and further coordinates.
    pub depth: &'a [i32],
    /// Each symbol, with its slot: the number of characters before it in its line.
    pub marks: Vec<(i64, char)>,
}

#[derive(Default)]
pub struct Drawing<'a> {
    pub rows: Vec<Row<'a>>,
    pub ruler: Option<Ruler>,
    pub ruler_is_above: bool,
    /// The slots from one column to the next, where labels or a table tell.
    pub pitch: Option<i64>,
}

/// A line of column labels.
#[derive(Clone, Copy, PartialEq)]
pub struct Ruler {
    /// The first label's slot, and its column.
    pub origin: (i64, i64),
    pitch: Option<i64>,
    is_lettered: bool,
}

/// A run of characters, with the slot of its first.
type Word<'a> = (i64, &'a str);

pub fn strip(sheet: &Sheet, alphabet: Alphabet) -> Result<Drawing<'_>> {
    // `0 1` may be labels or cells. It is labels in a drawing made of other symbols.
    let is_plain =
        |(_, word): Word<'_>| word.chars().all(|c| alphabet.has(c) && !c.is_ascii_digit());
    let digits_are_labels = sheet.rows().any(|row| words(row).into_iter().any(is_plain));
    let could_be_cells = |&(_, word): &Word<'_>| {
        alphabet.spells(word) && !(digits_are_labels && word.parse::<i32>().is_ok())
    };
    let ruler_in = |words: &[Word<'_>], may_be_single: bool| {
        let ruler = Ruler::unspaced(words)
            .filter(|_| !alphabet.is_captioned)
            .or_else(|| Ruler::spaced(words))?;
        // A single column may be labelled `o` or `x`.
        let is_single = ruler.pitch.is_none();
        (if is_single { may_be_single } else { !words.iter().all(could_be_cells) }).then_some(ruler)
    };

    let (mut drawing, mut rows_are_lettered) = (Drawing::default(), false);
    for layer in &sheet.layers {
        let mut rows = layer.rows.iter().map(|row| (row.number, words(row))).collect_vec();
        if let [(line, first), _, ..] = &rows[..]
            && let Some(header) = ruler_in(first, alphabet.is_captioned)
        {
            if drawing.ruler.replace(header).is_some_and(|earlier| earlier != header) {
                return Err(on_line(*line, Undrawn::OtherLabels));
            }
            rows.remove(0);
            drawing.ruler_is_above = true;
        }
        if let [.., _, (_, last)] = &rows[..]
            && let Some(footer) = ruler_in(last, false)
        {
            rows.pop();
            drawing.ruler.get_or_insert(footer);
        }
        let ruler = drawing.ruler;
        let firsts = rows.iter().map_while(|(_, words)| words.first().copied()).collect_vec();
        rows_are_lettered |= firsts.iter().any(|(_, word)| word.eq_ignore_ascii_case("a"));
        let is_label = |word: &Word<'_>| {
            !could_be_cells(word)
                || ruler.is_some_and(|it| word.0 + (word.1.len() as i64) <= it.origin.0)
        };
        // Without a ruler to vouch for them, one or two odd digits are more likely slips than labels.
        let are_labels = firsts.len() == rows.len()
            && firsts.iter().any(is_label)
            && (ruler.is_some() || rows.len() > 2);
        let heights = heights(&firsts, ruler).filter(|_| are_labels);
        let is_repeated =
            |(_, words): &(usize, Vec<Word<'_>>)| matches!(words[..], [a, .., z] if a.1 == z.1);
        let on_the_right = usize::from(rows.len() > 2 && rows.iter().all(is_repeated));
        for (index, (line, words)) in rows.iter().enumerate() {
            let (y, cells) = match &heights {
                Some(heights) => (heights[index], &words[1..words.len() - on_the_right]),
                None => (index as i64, &words[..]),
            };
            let marks = marks(*line, cells, alphabet, sheet.pitch)?;
            drawing.rows.push(Row { line: *line, y, depth: &layer.depth, marks });
        }
    }
    // Beside lettered rows, column 1 is the first.
    if let Some(Ruler { origin: (_, first @ 1), .. }) = &mut drawing.ruler {
        *first -= i64::from(rows_are_lettered);
    }
    Ok(Drawing { pitch: drawing.ruler.and_then(|ruler| ruler.pitch).or(sheet.pitch), ..drawing })
}

/// A tab stays in its word, to be refused later: nothing says how wide it was meant to be.
fn words(line: &Line) -> Vec<Word<'_>> {
    let pieces = line.text.split(|c: char| c.is_whitespace() && c != '\t');
    let placed = pieces.scan(0, |slot, piece| {
        Some((std::mem::replace(slot, *slot + piece.chars().count() as i64 + 1), piece))
    });
    placed.filter(|(_, piece)| !piece.is_empty()).collect()
}

/// The rows' coordinates, if their first words count up or down.
fn heights(firsts: &[Word<'_>], ruler: Option<Ruler>) -> Option<Vec<i64>> {
    let sequence = |value: fn(&str) -> Option<i32>| {
        let labels: Vec<i64> =
            firsts.iter().map(|word| value(word.1).map(i64::from)).collect::<Option<_>>()?;
        let steps = || labels.iter().tuple_windows().map(|(above, below)| below - above);
        (steps().all(|step| step == 1) || steps().all(|step| step == -1)).then_some(labels)
    };
    sequence(letter_index).filter(|labels| labels.len() > 1 && labels.contains(&0)).or_else(|| {
        let labels = sequence(|text| text.trim_end_matches([':', ')', '.']).parse().ok())?;
        // Beside letters, row 1 is the first. Beside numbers, the labels are the coordinates.
        let counts_from_one = ruler.is_none_or(|ruler| ruler.is_lettered) && !labels.contains(&0);
        Some(labels.iter().map(|label| label - i64::from(counts_from_one)).collect())
    })
}

/// `field` is the width of a table's fields.
fn marks(
    line: usize,
    words: &[Word<'_>],
    alphabet: Alphabet,
    field: Option<i64>,
) -> Result<Vec<(i64, char)>> {
    // Programs write -1 where a drawing has a dash.
    let words = words.iter().map(|&(slot, word)| {
        if field.is_some() && word == "-1" { (slot + 1, "-") } else { (slot, word) }
    });
    let mut marks = Vec::new();
    for (first, word) in words {
        for (slot, symbol) in (first..).zip(word.chars()) {
            let cause = match symbol {
                _ if field.is_some() && word.len() > symbol.len_utf8() => {
                    Undrawn::Overfull { field: Quote::of(word) }
                }
                _ if alphabet.has(symbol) => {
                    marks.push((slot, symbol));
                    continue;
                }
                '\t' => Undrawn::Tab,
                _ if word.ends_with(['>', '→', '⇒', '⟶']) || "→⇒⟶>".contains(symbol) => {
                    Undrawn::Arrow
                }
                _ => Undrawn::stray(symbol),
            };
            return Err(cause.at(line, Some(1 + (slot / field.unwrap_or(1)) as usize)));
        }
    }
    Ok(marks)
}

impl Ruler {
    /// Letters or numbers that rise in step with their slots.
    fn spaced(words: &[Word<'_>]) -> Option<Self> {
        let is_lettered = letter_index(words.first()?.1).is_some();
        let value = |text: &str| if is_lettered { letter_index(text) } else { text.parse().ok() };
        let columns: Vec<i64> =
            words.iter().map(|word| value(word.1).map(i64::from)).collect::<Option<_>>()?;
        // A long number stands over its column with its last digit or, always where the labels
        // skip columns, with its first.
        let skips = columns.get(1).is_none_or(|second| second.abs_diff(columns[0]) > 1);
        [i64::from(!skips), 0].into_iter().find_map(|to_last| {
            let slots = words.iter().map(|&(slot, word)| slot + to_last * (word.len() as i64 - 1));
            let labels = slots.zip(columns.iter().copied()).collect_vec();
            let pitches = labels.iter().tuple_windows().map(|(left, right)| {
                let (slots, columns) = (right.0 - left.0, right.1 - left.1);
                (columns > 0 && slots % columns == 0).then(|| slots / columns)
            });
            let pitch =
                pitches.dedup().at_most_one().ok()?.map_or(Some(None), |pitch| pitch.map(Some))?;
            Some(Self { origin: labels[0], pitch, is_lettered })
        })
    }

    /// `abcdefg` or `0123456`.
    fn unspaced(words: &[Word<'_>]) -> Option<Self> {
        let &[(slot, word)] = words else { return None };
        let counts_from = |first: &usize| {
            let due = "0123456789".chars().cycle().skip(*first);
            word.len() > 2 && word.chars().zip(due).all(|(digit, due)| digit == due)
        };
        let first = if is_ruler(word) { 0 } else { (0..2).find(counts_from)? };
        Some(Self { origin: (slot, first as i64), pitch: Some(1), is_lettered: is_ruler(word) })
    }
}
