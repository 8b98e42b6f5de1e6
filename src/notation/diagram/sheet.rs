//! Tells a drawing from the titles, fences and rules around it, and divides it into layers.

use super::fault;
use super::symbols::Alphabet;
use crate::error::{Error, Result};
use crate::notation::text::excerpt;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

/// Rows that follow one another, in the form that the stage at hand works on.
pub struct Layer<Row> {
    /// The third and further coordinates.
    pub depth: Vec<i32>,
    pub rows: Vec<Row>,
}

pub struct Sheet<'a> {
    pub layers: Vec<Layer<Line<'a>>>,
    pub prose: Vec<Line<'a>>,
}

impl<'a> Sheet<'a> {
    pub fn new(text: &'a str, alphabet: Alphabet, dimensions: usize) -> Result<Self> {
        let lines = || (1..).zip(text.lines()).map(|(number, text)| Line { number, text });
        let is_drawn = |line: &Line<'_>| !is_prose(line.text, alphabet) && !is_rule(line.text);
        // Where rows use `-` or `+`, a line of them is a row too, unless it meets a table's sides.
        let strokes_are_cells = lines().filter(is_drawn).any(|line| line.text.contains(['-', '+']));
        let is_framed = lines().filter(is_drawn).any(|line| line.text.contains('|'));

        let mut sheet = Self { layers: Vec::new(), prose: Vec::new() };
        let (mut heading, mut interruption, mut follows_row) = (None, None, false);
        for line in lines() {
            let underlines = sheet.prose.last().is_some_and(|title| {
                title.number + 1 == line.number && !is_fence(title.text) && sheet.layers.is_empty()
            });
            let is_frame = is_framed && (!strokes_are_cells || line.text.contains("+-"));
            if line.text.chars().all(|c| is_separator(c) && !alphabet.has(c)) {
                follows_row = false;
            } else if let Some(depth) = layer_heading(line.text).filter(|_| dimensions > 2) {
                (heading, follows_row) = (Some(depth), false);
            } else if is_prose(line.text, alphabet) {
                sheet.prose.push(line);
                interruption = Some(line).filter(|_| !sheet.layers.is_empty());
            } else if is_rule(line.text) && (is_frame || !line.text.contains(['-', '+'])) {
            } else if is_rule(line.text) && underlines && !line.text.contains('+') {
                if strokes_are_cells && line.text.trim().len() >= 3 && alphabet.0.is_none() {
                    let advice = "put a blank line above a row; remove an underline";
                    return Err(fault(line.number, format!("is this a row of holes? {advice}")));
                }
                if strokes_are_cells || alphabet.0.is_some() && alphabet.has('-') {
                    sheet.add(line, &mut heading, &mut follows_row, dimensions)?;
                }
            } else if let Some(Line { number, text }) = interruption {
                let text = excerpt(text.trim());
                return Err(fault(number, format!("`{text}` stands in the middle of the diagram")));
            } else {
                sheet.add(line, &mut heading, &mut follows_row, dimensions)?;
            }
        }
        sheet.settle_layers(dimensions)
    }

    fn add(
        &mut self,
        line: Line<'a>,
        heading: &mut Option<Vec<i32>>,
        follows_row: &mut bool,
        dimensions: usize,
    ) -> Result<()> {
        match self.layers.last_mut().filter(|_| *follows_row) {
            Some(layer) => layer.rows.push(line),
            None => {
                let next = || vec![self.layers.len() as i32];
                let depth = heading.take().unwrap_or_else(next);
                if dimensions > 2 && depth.len() != dimensions - 2 {
                    let example = vec!["0"; dimensions - 2].join(",");
                    let cause = format!("this layer needs a heading like `layer {example}`");
                    return Err(fault(line.number, cause));
                }
                self.layers.push(Layer { depth, rows: vec![line] });
            }
        }
        *follows_row = true;
        Ok(())
    }

    fn settle_layers(mut self, dimensions: usize) -> Result<Self> {
        let is_double_spaced = self.layers.iter().all(|layer| layer.rows.len() == 1);
        match &self.layers[..] {
            [] if self.prose.is_empty() => Err(Error::Input("there is no position in it".into())),
            [] => Err(fault(
                self.prose[0].number,
                "expected problem JSON, a game id, PDDL or a diagram; \
                 for a diagram in other symbols than the usual, pass --symbols",
            )),
            [_, _, _, ..] if dimensions == 2 && is_double_spaced => {
                let rows = self.layers.iter().map(|layer| layer.rows[0]).collect();
                self.layers = vec![Layer { depth: Vec::new(), rows }];
                Ok(self)
            }
            [_, second, ..] if dimensions <= 2 => Err(fault(
                second.rows[0].number,
                "the diagram goes on after a blank line; \
                 remove that line, or pass --dimensions 3 if these are layers",
            )),
            _ => Ok(self),
        }
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"')
}

fn is_fence(line: &str) -> bool {
    line.trim_start().starts_with("```")
}

/// A row with a slip of the finger in it must not pass for prose, and be dropped.
fn is_prose(line: &str, alphabet: Alphabet) -> bool {
    let is_foreign = |c: &char| c.is_alphabetic() && !alphabet.has(*c);
    let is_word = |word: &str| word.chars().filter(is_foreign).nth(1).is_some();
    let letters = || line.chars().filter(|c| c.is_alphabetic());
    let is_ruler = line.trim_start().to_lowercase().starts_with("abc")
        && letters().zip('a'..='z').all(|(letter, due)| letter.eq_ignore_ascii_case(&due));
    let foreign = line.chars().filter(is_foreign).count();
    let symbols = line.chars().filter(|&c| alphabet.has(c) && !c.is_ascii_digit()).count();
    let digits = line.chars().filter(|&c| alphabet.has(c) && c.is_ascii_digit()).count();
    let has_words = line.split(|c: char| !c.is_alphabetic()).any(is_word);
    is_fence(line)
        || line.trim_start().starts_with("Name: ")
        || line.contains(". Goal: ")
        || has_words && !is_ruler && foreign >= 3 && foreign > symbols + digits / 2
}

/// A horizontal line of a frame or a table, or an underline.
fn is_rule(line: &str) -> bool {
    let is_stroke = |c: char| matches!(c, '-' | '=' | '─' | '━' | '═');
    let is_joint = |c: char| matches!(c, '+' | '|' | ':' | ' ' | '─'..='╿');
    line.contains(is_stroke) && line.chars().all(|c| is_stroke(c) || is_joint(c))
}

/// The coordinates in `layer 2`, `z = 2` or `layer 2,0`.
fn layer_heading(line: &str) -> Option<Vec<i32>> {
    let lowered = line.trim_matches(|c| is_separator(c) || c == ':').to_lowercase();
    let numbers = lowered.strip_prefix("layer").or_else(|| lowered.strip_prefix('z'))?;
    let numbers = numbers.trim_start_matches([' ', '=']).split(',');
    numbers.map(|number| number.trim().parse().ok()).collect()
}
