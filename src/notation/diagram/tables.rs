//! Rewrites the rows of a spreadsheet, a matrix or a frame as cells with blanks between them.

use csv::StringRecord;
use itertools::Itertools;

use super::sheet::Sheet;
use super::symbols::Alphabet;
use crate::error::Result;
use crate::message::Quote;
use crate::notation::fields::{self, plain};
use crate::notation::messages::Undrawn;

/// Returns whether it is a table with as many fields in every row.
pub fn align(sheet: &mut Sheet, alphabet: Alphabet) -> Result<bool> {
    let indent = common_indent(sheet.rows().map(|row| row.text.as_str()));
    let lines = || sheet.rows().map(|row| &row.text[indent..]);
    let Some(table) = table(lines(), alphabet) else {
        // The sides of a frame, or of boxes, run down most lines. Any other bar is a stray character.
        let barred = lines().filter(|line| line.contains(|c| alphabet.is_border(c))).count();
        let is_framed = barred > lines().count().max(2) / 2;
        for row in sheet.layers.iter_mut().flat_map(|layer| &mut layer.rows) {
            let cells =
                row.text[indent..].trim_end().replace(|c| is_framed && alphabet.is_border(c), " ");
            row.text = " ".repeat(indent) + &cells;
        }
        return Ok(false);
    };
    let mut widest = 1;
    for (row, record) in sheet.rows().zip(&table) {
        for (column, field) in (1..).zip(record.iter().map(plain)) {
            if !is_short(&field) {
                return Err(
                    Undrawn::Overfull { field: Quote::of(field) }.at(row.number, Some(column))
                );
            }
            widest = widest.max(field.chars().count());
        }
    }
    let pitch = widest + 1;
    if table.iter().map(StringRecord::len).sum::<usize>() > (super::MAX_MEBIBYTES << 20) / pitch {
        return Err(super::too_large());
    }
    for (row, record) in sheet.layers.iter_mut().flat_map(|layer| &mut layer.rows).zip(&table) {
        row.text = record.iter().map(|field| format!("{:>pitch$}", plain(field))).collect();
    }
    sheet.pitch = Some(pitch as i64);
    Ok(table.iter().map(StringRecord::len).all_equal())
}

/// A symbol or a label.
fn is_short(field: &str) -> bool {
    field.chars().nth(1).is_none() || field.len() <= 11 && field.parse::<i32>().is_ok()
}

fn table<'a>(
    lines: impl Iterator<Item = &'a str> + Clone,
    alphabet: Alphabet,
) -> Option<Vec<StringRecord>> {
    // A tab may be mere indentation, and a bar a mere side of a frame or of an indented box.
    let first_bar = |line: &str| line.trim_start().starts_with('|').then(|| line.find('|'));
    let has_columns = lines.clone().any(|line| line.matches('|').count() > 2)
        && lines.clone().map(first_bar).all_equal();
    let split_at = |mark: char| {
        let is_used = !alphabet.has(mark) && lines.clone().any(|it| it.trim_end().contains(mark));
        let rows = (is_used && (mark != '|' || has_columns))
            .then(|| fields::split(lines.clone(), mark))?;
        (",;".contains(mark) || rows.iter().flatten().all(|field| is_short(&plain(field))))
            .then_some(rows)
    };
    // The columns of a matrix with -1 in it need not line up.
    let words = lines.clone().map(str::split_whitespace);
    let is_entry = |word: &str| matches!(word.as_bytes(), b"-1" | [b'0'..=b'9']);
    let is_matrix = words.clone().flatten().all(is_entry)
        && words.clone().flatten().contains(&"-1")
        && words.clone().map(Iterator::count).all_equal_value().is_ok_and(|count| count > 1);
    let matrix = || is_matrix.then(|| words.map(Iterator::collect).collect());
    ['\t', ';', ',', '|'].into_iter().find_map(split_at).or_else(matrix)
}

/// The length of the blanks, and the `>` of a quoted message, that all lines begin with.
fn common_indent<'a>(lines: impl Iterator<Item = &'a str>) -> usize {
    let indents =
        lines.map(|line| &line[..line.len() - line.trim_start_matches([' ', '\t', '>']).len()]);
    let shared = |a: &'a str, b: &'a str| {
        &a[..a.bytes().zip(b.bytes()).take_while(|(ours, theirs)| ours == theirs).count()]
    };
    indents.reduce(shared).map_or(0, str::len)
}
