//! Finds the drawing among the titles, fences and rules around it, and divides it into layers.

use itertools::Itertools;

use super::prose::{ProseTest, is_rule, is_separator};
use super::symbols::Alphabet;
use crate::error::{Error, Result};
use crate::notation::text::{excerpt, fault};

#[derive(Clone, Copy)]
pub struct TextLine<'a> {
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
    pub layers: Vec<Layer<TextLine<'a>>>,
    pub prose: Vec<TextLine<'a>>,
}

impl<'a> Sheet<'a> {
    pub fn new(text: &'a str, alphabet: Alphabet, dimensions: usize) -> Result<Self> {
        let lines = || (1..).zip(text.lines()).map(|(number, text)| TextLine { number, text });
        let test = ProseTest::new(text, alphabet);
        let is_blank =
            |line: &TextLine<'_>| line.text.chars().all(|c| is_separator(c) && !alphabet.has(c));
        // The drawing reaches from the break before its first sure row to the one after its last.
        let sure = lines().filter(|line| test.is_surely_drawn(line.text)).map(|line| line.number);
        let (first, last) = sure.minmax().into_option().unwrap_or((0, usize::MAX));
        let breaks = || lines().filter(|line| is_blank(line) || test.is_fence(line.text));
        let top = breaks().map(|line| line.number).take_while(|&number| number < first).last();
        let bottom = breaks().map(|line| line.number).find(|&number| number > last);
        let drawing = top.unwrap_or(0)..bottom.unwrap_or(usize::MAX);
        let is_prose = |line: &TextLine<'_>| {
            test.is_prose(line.text)
                || !drawing.contains(&line.number) && test.is_heading(line.text)
        };
        let rules = Rules::new(lines().filter(|line| !is_blank(line) && !is_prose(line)), alphabet);

        let mut sheet = Self { layers: Vec::new(), prose: Vec::new() };
        let (mut heading, mut interruption, mut follows_row) = (None, None, false);
        for line in lines() {
            let above = sheet.prose.last().filter(|above| above.number + 1 == line.number);
            let is_under_title = above.is_some_and(|above| !test.is_fence(above.text));
            if is_blank(&line) {
                follows_row = false;
            } else if let Some(depth) = layer_heading(line.text).filter(|_| dimensions > 2) {
                (heading, follows_row) = (Some(depth), false);
            } else if is_prose(&line) {
                sheet.prose.push(line);
                interruption = Some(line).filter(|_| !sheet.layers.is_empty());
            } else if !rules.is_decoration(line, is_under_title)? {
                if let Some(TextLine { number, text }) = interruption {
                    let cause = "stands in the middle of the diagram, or before a second board; \
                                 give one board, with no words between its rows";
                    return Err(fault(number, format!("`{}` {cause}", excerpt(text.trim()))));
                }
                if !std::mem::replace(&mut follows_row, true) {
                    sheet.open_layer(heading.take(), line, dimensions)?;
                } else if let Some(layer) = sheet.layers.last_mut() {
                    layer.rows.push(line);
                }
            }
        }
        sheet.settle_layers(dimensions)
    }

    fn open_layer(
        &mut self,
        heading: Option<Vec<i32>>,
        row: TextLine<'a>,
        dimensions: usize,
    ) -> Result<()> {
        let depth = heading.unwrap_or_else(|| vec![self.layers.len() as i32]);
        if dimensions > 2 && depth.len() != dimensions - 2 {
            let example = vec!["0"; dimensions - 2].join(",");
            return Err(fault(
                row.number,
                format!("this layer needs a heading like `layer {example}`"),
            ));
        }
        self.layers.push(Layer { depth, rows: vec![row] });
        Ok(())
    }

    fn settle_layers(mut self, dimensions: usize) -> Result<Self> {
        // Uneven gaps would be empty rows, which are refused like any other.
        let gaps =
            self.layers.windows(2).map(|pair| pair[1].rows[0].number - pair[0].rows[0].number);
        let is_double_spaced =
            self.layers.iter().all(|layer| layer.rows.len() == 1) && { gaps }.all_equal();
        match &self.layers[..] {
            [] if self.prose.is_empty() => Err(Error::input("there is no position in it")),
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
                "a second board seems to begin here; give one board at a time, remove the blank \
                 line or fill it with holes, or pass --dimensions 3 if these are layers",
            )),
            _ => Ok(self),
        }
    }
}

/// Decides about lines of `-` and `+`, which draw frames and underlines, but also holes and pegs.
struct Rules {
    alphabet: Alphabet,
    strokes_are_cells: bool,
    is_framed: bool,
}

impl Rules {
    fn new<'a>(lines: impl Iterator<Item = TextLine<'a>>, alphabet: Alphabet) -> Self {
        let mut rules = Self { alphabet, strokes_are_cells: false, is_framed: false };
        for line in lines.filter(|line| !is_rule(line.text)) {
            // A dash before a digit is the sign of a label.
            let mut pairs = line.text.chars().chain([' ']).tuple_windows();
            rules.strokes_are_cells |= pairs.any(|(c, next)| {
                c == '+' || c == '-' && (!next.is_ascii_digit() || alphabet.has(next))
            });
            rules.is_framed |= line.text.contains(|c| alphabet.is_border(c));
        }
        rules
    }

    fn is_decoration(&self, line: TextLine<'_>, is_under_title: bool) -> Result<bool> {
        let text = line.text.trim();
        if !is_rule(text) || !text.contains(|c| self.alphabet.has(c)) {
            return Ok(is_rule(text));
        }
        if self.is_framed {
            // Between a frame's sides it is a row, unless it reaches from side to side of a table.
            return Ok(!text.starts_with(|c| self.alphabet.is_border(c))
                || text.matches('|').count() > 2 && text.contains("--"));
        }
        let could_underline = is_under_title && text.len() >= 3 && text.chars().all_equal();
        if could_underline && self.strokes_are_cells {
            let advice = "put a blank line above it if so, and otherwise remove it";
            return Err(fault(line.number, format!("is this a row of holes? {advice}")));
        }
        Ok(could_underline)
    }
}

/// The coordinates in `layer 2`, `z = 2` or `layer 2,0`.
fn layer_heading(line: &str) -> Option<Vec<i32>> {
    let lowered = line.trim_matches(|c| is_separator(c) || c == ':').to_lowercase();
    let numbers = lowered.strip_prefix("layer").or_else(|| lowered.strip_prefix('z'))?;
    let numbers = numbers.trim_start_matches([' ', '=']).split(',');
    numbers.map(|number| number.trim().parse().ok()).collect()
}
