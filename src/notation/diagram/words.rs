//! Splits the lines of a drawing at blanks or, for a spreadsheet, at its delimiter.

use itertools::Itertools;

use super::sheet::{Layer, TextLine};
use super::symbols::Alphabet;

pub struct Word<'a> {
    pub text: &'a str,
    /// The characters before it in its line or, in a table, the fields.
    pub slot: usize,
}

pub struct Row<'a> {
    pub line: usize,
    pub words: Vec<Word<'a>>,
}

pub struct Words<'a> {
    pub layers: Vec<Layer<Row<'a>>>,
    pub is_table: bool,
    /// The characters of indentation that every line has, which no slot counts.
    pub indent: usize,
}

pub fn split<'a>(layers: &[Layer<TextLine<'a>>], alphabet: Alphabet) -> Words<'a> {
    let lines = || layers.iter().flat_map(|layer| &layer.rows).map(|line| line.text);
    let indent = common_indent(lines());
    let is_short =
        |field: &Word<'_>| field.text.chars().nth(1).is_none() || field.text.parse::<i32>().is_ok();
    let divides = |&delimiter: &char| {
        let lines = || lines().map(|line| line[indent.len()..].trim_end());
        let all_short = |line| fields(line, delimiter).iter().all(is_short);
        // A bar may be a mere side of a frame, and a tab mere indentation.
        let is_sure = matches!(delimiter, ',' | ';');
        !alphabet.has(delimiter)
            && lines().any(|line| line.contains(delimiter))
            && (is_sure || lines().all(all_short))
    };
    let is_frame = |line: &str| line.matches('|').count() <= 2;
    let is_candidate = |&delimiter: &char| delimiter != '|' || !lines().all(is_frame);
    let delimiter = ['\t', ';', ',', '|'].into_iter().filter(is_candidate).find(divides);
    // The sides of a frame run straight down most lines. Any other bar is a stray character.
    let sides = |line: &str| line.chars().positions(|c| alphabet.is_border(c)).collect_vec();
    let barred = || lines().map(sides).filter(|sides| !sides.is_empty());
    let is_framed = barred().count() > lines().count().max(2) / 2 && barred().all_equal();
    let is_gap = |c: char| c.is_whitespace() && c != '\t' || is_framed && alphabet.is_border(c);
    let is_matrix = delimiter.is_none() && is_matrix(lines);
    let row = |line: &TextLine<'a>| {
        let text = line.text[indent.len()..].trim_end();
        let words = match delimiter {
            Some(mark) => fields(text, mark),
            None if is_matrix => {
                text.split_whitespace().zip(0..).map(|(text, slot)| Word { text, slot }).collect()
            }
            None => spaced(text, is_gap),
        };
        Row { line: line.number, words }
    };
    let layer = |layer: &Layer<TextLine<'a>>| Layer {
        depth: layer.depth.clone(),
        rows: layer.rows.iter().map(row).collect(),
    };
    let (is_table, indent) = (delimiter.is_some() || is_matrix, indent.chars().count());
    Words { layers: layers.iter().map(layer).collect(), is_table, indent }
}

/// Whether it is a table of digits and -1, whose columns need not line up.
fn is_matrix<'a, Lines: Iterator<Item = &'a str>>(lines: impl Fn() -> Lines) -> bool {
    let words = || lines().flat_map(str::split_whitespace);
    words().all(|word| matches!(word.as_bytes(), b"-1" | [b'0'..=b'9']))
        && words().contains(&"-1")
        && lines()
            .map(|line| line.split_whitespace().count())
            .all_equal_value()
            .is_ok_and(|count| count > 1)
}

/// Blanks, and the `>` of a quoted message.
fn common_indent<'a>(lines: impl Iterator<Item = &'a str>) -> &'a str {
    let indents = lines.map(|line| {
        let content = line.trim_start_matches([' ', '\t', '>']);
        &line[..line.len() - content.len()]
    });
    let shared = |a: &'a str, b: &'a str| {
        &a[..a.bytes().zip(b.bytes()).take_while(|(ours, theirs)| ours == theirs).count()]
    };
    indents.reduce(shared).unwrap_or_default()
}

/// A tab stays in its word, to be refused later: nothing says how wide it was meant to be.
fn spaced(line: &str, is_gap: impl Fn(char) -> bool) -> Vec<Word<'_>> {
    let mut slot = 0;
    let words = line.split(is_gap).map(|piece| {
        let word = Word { text: piece, slot };
        slot += piece.chars().count() + 1;
        word
    });
    words.filter(|word| !word.text.is_empty()).collect()
}

/// The fields that are not empty. A cell is one symbol, so none holds a quoted delimiter.
fn fields(line: &str, delimiter: char) -> Vec<Word<'_>> {
    let words = line.split(delimiter).enumerate().map(|(slot, field)| {
        let field = field.trim();
        let unquoted = field.strip_prefix('"').and_then(|field| field.strip_suffix('"'));
        let text = unquoted.map_or(field, str::trim);
        // A spreadsheet may write 1 as 1.0 or 1E+00.
        let length = 1 + usize::from(text.starts_with("-1"));
        let is_padded = matches!(text.get(length..), Some(".0" | ".00" | "E+00" | ".00E+00"));
        Word { text: if is_padded && delimiter != '|' { &text[..length] } else { text }, slot }
    });
    words.filter(|word| !word.text.is_empty()).collect()
}
