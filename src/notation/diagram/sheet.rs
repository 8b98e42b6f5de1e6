//! Finds the drawing among the titles, fences and rules around it, and divides it into layers.

use itertools::Itertools;

use super::prose::{ProseTest, is_rule, is_separator};
use super::symbols::Alphabet;
use super::tables;
use crate::error::{Error, Result};
use crate::message::Quote;
use crate::notation::messages::Undrawn;

#[derive(Clone)]
pub struct Line {
    pub number: usize,
    pub text: String,
}

/// Rows that follow one another.
pub struct Layer {
    /// The third and further coordinates.
    pub depth: Vec<i32>,
    pub rows: Vec<Line>,
}

#[derive(Default)]
pub struct Sheet {
    pub layers: Vec<Layer>,
    pub prose: Vec<Line>,
    /// For a table, the characters that each field now takes.
    pub pitch: Option<i64>,
}

#[derive(PartialEq)]
enum Kind {
    Blank,
    Prose,
    /// A row, or a stroke of a frame.
    Drawn,
}

impl Sheet {
    /// With `is_listed`, the text comes from a program's lists, where a blank line ends a board.
    pub fn new(text: &str, is_listed: bool, alphabet: Alphabet, dimensions: usize) -> Result<Self> {
        let test = ProseTest::new(text, alphabet);
        let lines = (1..).zip(text.lines()).zip(kinds(text, &test, alphabet)).collect_vec();
        let drawn =
            lines.iter().filter(|(_, kind)| *kind == Kind::Drawn).map(|((_, text), _)| *text);
        let is_decoration = decorations(drawn, alphabet);
        let (mut sheet, mut heading, mut follows_row) = (Self::default(), None, false);
        for &((number, text), ref kind) in &lines {
            let line = Line { number, text: text.into() };
            let title =
                sheet.prose.last().filter(|it| it.number + 1 == number && !test.is_fence(&it.text));
            match (kind, layer_heading(text).filter(|_| dimensions > 2)) {
                (Kind::Blank, _) => follows_row = false,
                (_, Some(depth)) => (heading, follows_row) = (Some(depth), false),
                (Kind::Prose, _) => sheet.prose.push(line),
                _ if is_decoration(number, text, title.is_some())? => {}
                _ => {
                    if !std::mem::replace(&mut follows_row, true) {
                        sheet.open_layer(heading.take(), number, dimensions)?;
                    }
                    sheet.layers.last_mut().expect("one is open").rows.push(line);
                }
            }
        }
        let rows = sheet.rows().map(|row| row.number).minmax().into_option();
        let is_inside =
            |number: usize| rows.is_some_and(|(first, last)| (first..last).contains(&number));
        if let Some(Line { number, text }) = sheet.prose.iter().find(|line| is_inside(line.number))
        {
            return Err(Undrawn::Interrupted { words: Quote::of(text.trim()) }.on_line(*number));
        }
        // A spreadsheet passes over an empty line, but not over a row of empty fields.
        let is_empty_row = |((number, text), kind): &((usize, &str), Kind)| {
            *kind == Kind::Blank && is_inside(*number) && !text.trim().is_empty()
        };
        let is_table =
            tables::align(&mut sheet, alphabet)? && !is_listed && !lines.iter().any(is_empty_row);
        sheet.with_one_board(dimensions, is_table)
    }

    pub fn rows(&self) -> impl Iterator<Item = &Line> + Clone {
        self.layers.iter().flat_map(|layer| &layer.rows)
    }

    fn open_layer(
        &mut self,
        heading: Option<Vec<i32>>,
        line: usize,
        dimensions: usize,
    ) -> Result<()> {
        let depth = heading.unwrap_or_else(|| vec![self.layers.len() as i32]);
        if dimensions > 2 && depth.len() != dimensions - 2 {
            let example = Quote::of(format!("layer {}", vec!["0"; dimensions - 2].join(",")));
            return Err(Undrawn::NeedsHeading { example }.on_line(line));
        }
        self.layers.push(Layer { depth, rows: Vec::new() });
        Ok(())
    }

    fn with_one_board(mut self, dimensions: usize, is_table: bool) -> Result<Self> {
        // Uneven gaps would be empty rows, and parts of a table that have one height would be boards.
        let gaps = self.rows().tuple_windows().map(|(above, below)| below.number - above.number);
        let heights = self.layers.iter().map(|layer| layer.rows.len()).all_equal_value();
        let is_double_spaced = { gaps }.all_equal() && self.layers.len() > 2 && heights == Ok(1);
        match (&self.layers[..], self.prose.first()) {
            ([], None) => Err(Error::input(Undrawn::Empty)),
            ([], Some(line)) => Err(Undrawn::NoForm.on_line(line.number)),
            _ if dimensions == 2 && (is_double_spaced || is_table && heights.is_err()) => {
                let rows = self.rows().cloned().collect();
                self.layers = vec![Layer { depth: Vec::new(), rows }];
                Ok(self)
            }
            ([_, second, ..], _) if dimensions <= 2 => {
                Err(Undrawn::SecondBoard.on_line(second.rows[0].number))
            }
            _ => Ok(self),
        }
    }
}

/// The drawing reaches from the break before its first sure row to the one after its last. Outside
/// that, less is needed to be prose.
fn kinds(text: &str, test: &ProseTest, alphabet: Alphabet) -> Vec<Kind> {
    let is_blank = |line: &str| line.chars().all(|c| is_separator(c) && !alphabet.has(c));
    let sure = text.lines().positions(|line| test.is_surely_drawn(line));
    let (first, last) = sure.minmax().into_option().unwrap_or((0, usize::MAX));
    let mut breaks = text.lines().positions(|line| is_blank(line) || test.is_fence(line));
    let top = breaks.take_while_ref(|&index| index < first).last().unwrap_or(0);
    let drawing = top..breaks.find(|&index| index > last).unwrap_or(usize::MAX);
    let kind = |(index, line)| match is_blank(line) {
        true => Kind::Blank,
        _ if test.is_prose(line) || !drawing.contains(&index) && test.is_heading(line) => {
            Kind::Prose
        }
        _ => Kind::Drawn,
    };
    text.lines().enumerate().map(kind).collect()
}

/// Lines of `-` and `+` draw frames and underlines, but also holes and pegs. The test that this
/// returns takes a line's number, its text, and whether a title stands just above it.
fn decorations<'a>(
    drawn: impl Iterator<Item = &'a str> + Clone,
    alphabet: Alphabet,
) -> impl Fn(usize, &str, bool) -> Result<bool> {
    let rows = drawn.filter(|line| !is_rule(line));
    let is_framed = rows.clone().any(|line| line.contains(|c| alphabet.is_border(c)));
    // A dash before a digit is the sign of a label.
    let is_stroke = |(c, next): (char, char)| {
        c == '+' || c == '-' && (!next.is_ascii_digit() || alphabet.has(next))
    };
    let strokes_are_cells =
        { rows }.any(|line| line.chars().chain([' ']).tuple_windows().any(is_stroke));
    move |number, text, is_under_title| {
        let text = text.trim();
        let could_underline = is_under_title && text.len() >= 3 && text.chars().all_equal();
        if !is_rule(text) || !text.contains(|c| alphabet.has(c)) {
            Ok(is_rule(text))
        } else if is_framed {
            // Between a frame's sides it is a row, unless it reaches from side to side of a table.
            Ok(!text.starts_with(|c| alphabet.is_border(c))
                || text.matches('|').count() > 2 && text.contains("--"))
        } else if could_underline && strokes_are_cells {
            Err(Undrawn::RuleOrRow.on_line(number))
        } else {
            Ok(could_underline)
        }
    }
}

/// The coordinates in `layer 2`, `z = 2` or `layer 2,0`.
fn layer_heading(line: &str) -> Option<Vec<i32>> {
    let lowered = line.trim_matches(|c| is_separator(c) || c == ':').to_lowercase();
    let numbers = ["layer", "couche", "z"].iter().find_map(|word| lowered.strip_prefix(word))?;
    numbers
        .trim_start_matches([' ', '='])
        .split(',')
        .map(|number| number.trim().parse().ok())
        .collect()
}
