//! The fields of a spreadsheet's rows.

use csv::{ReaderBuilder, StringRecord, Trim};

/// The fields of each line, without quotes or padding.
pub fn split<'a>(lines: impl Iterator<Item = &'a str>, delimiter: char) -> Vec<StringRecord> {
    // Each line gives one record: an empty one gets a field, and an open quote is closed.
    let ending = |line: &str| match line.matches('"').count() % 2 {
        _ if line.is_empty() => " \n",
        0 => "\n",
        _ => "\"\n",
    };
    let text: String = lines.flat_map(|line| [line, ending(line)]).collect();
    let mut reader = ReaderBuilder::new();
    reader.delimiter(delimiter as u8).has_headers(false).flexible(true).trim(Trim::All);
    // Text in memory, with rows of any length, gives no error.
    reader.from_reader(text.as_bytes()).into_records().flatten().collect()
}

/// The field, but `1` for a whole number that a spreadsheet has written as `1.0` or `1E+00`.
pub fn plain(field: &str) -> String {
    let is_padded = field.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit())
        && field.contains(['.', '+']);
    let number =
        field.parse::<f64>().ok().filter(|it| is_padded && it.fract() == 0.0 && it.abs() < 1e15);
    number.map_or_else(|| field.to_owned(), |number| number.to_string())
}
