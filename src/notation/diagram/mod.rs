//! Diagrams. A misread proves a theorem about the wrong position, so no stage guesses.
//!
//! `sheet` finds the drawing among the `prose`, `lists` and `tables` line up the cells of programs
//! and spreadsheets, `labels` takes off the coordinates, and `layout` gives each character a cell.
//! Then `meaning` asks what the characters stand for, `outline` what board they make, and
//! `remarks` what the words around them add.

mod labels;
mod layout;
mod lists;
mod meaning;
mod outline;
mod prose;
mod remarks;
mod sheet;
pub(super) mod symbols;
mod tables;

use itertools::Itertools;

use super::caption::Caption;
use super::choices::{Choice, Choices, Purpose};
use super::messages::{Doubt, Undrawn, on_line};
use super::readings::{Attempt, Halt, ask};
use crate::error::Error;
use crate::game::{MAX_CELLS, MAX_DIMENSIONS, Problem};
use layout::Grid;
use sheet::Sheet;
use symbols::Alphabet;

const MAX_MEBIBYTES: usize = 64;

pub fn read(text: &str, choices: &Choices) -> Attempt<Problem> {
    let inked = text.chars().filter(|c| !c.is_whitespace() && !matches!(c, ',' | ';'));
    if text.len() > MAX_MEBIBYTES << 20 || inked.count().max(text.lines().count()) > MAX_CELLS {
        return Err(too_large().into());
    }
    // Rarer line endings and spaces, the end-of-file mark of DOS, and the selector of an emoji.
    let text = text.replace(['\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
    let text = text.replace(['\u{a0}', '\u{202f}', '\u{2007}', '\u{2009}'], " ");
    let text = &text.trim_end_matches('\u{1a}').replace('\u{fe0f}', "");
    let caption = text.lines().filter_map(Caption::recognise).min_by_key(|found| !found.is_whole);
    let choices = &caption.as_ref().map_or(Ok(*choices), |caption| caption.complete(choices))?;
    if let Some(count) = choices.dimensions.filter(|it| !(1..=MAX_DIMENSIONS).contains(it)) {
        return Err(Error::input(Undrawn::Dimensions { count }).into());
    }
    let is_captioned = caption.is_some_and(|caption| caption.is_whole);
    let alphabet = Alphabet::of(text, choices.symbols, is_captioned);

    let (sheet, mut grid) = below_size_line(text, alphabet, choices)?;
    let rings = meaning::take_rings(&mut grid, alphabet);
    let symbols = meaning::symbols(&grid, &sheet, alphabet, choices)?;
    remarks::mind_diagonals(&sheet.prose, choices)?;
    let problem = outline::position(&grid, symbols, choices)?;
    Ok(match choices.purpose {
        Purpose::Goal | Purpose::Board => problem,
        _ => remarks::with_goal(problem, rings, &sheet.prose, choices.has_goal)?,
    })
}

fn too_large() -> Error {
    Error::input(Undrawn::TooLarge { mebibytes: MAX_MEBIBYTES, cells: MAX_CELLS })
}

/// A line like `7 7`, `7x7` or `7` gives the size if the rest has that size. Otherwise it is a row.
fn below_size_line(text: &str, alphabet: Alphabet, choices: &Choices) -> Attempt<(Sheet, Grid)> {
    let dimensions = choices.dimensions.unwrap_or(2);
    let lay_out = |text: &str| -> Attempt<_> {
        let rows = lists::as_rows(text, alphabet)?;
        let sheet =
            Sheet::new(rows.as_deref().unwrap_or(text), rows.is_some(), alphabet, dimensions)?;
        let grid = layout::place(&labels::strip(&sheet, alphabet)?, alphabet, choices)?;
        Ok((sheet, grid))
    };
    let size = prose::size_line(text, alphabet).filter(|_| choices.header != Some(false));
    let Some((number, sides)) = size else { return lay_out(text) };
    let others = (1..).zip(text.lines()).map(|(at, line)| if at == number { "" } else { line });
    let below = lay_out(&{ others }.join("\n")).and_then(|(sheet, grid)| {
        let [width, height] = [0, 1].map(|axis| grid.side(axis));
        let fits = sides == [width, height] || sides == [height, width];
        if fits || sides == [width] && (height == width || height == 1) {
            return Ok((sheet, grid));
        }
        Err(on_line(number, Undrawn::WrongSize { stated: sides.iter().join("x"), width, height })
            .into())
    });
    match (below, choices.header) {
        (Err(Halt::Fault(fault)), None) => lay_out(text).map_err(|_| fault.into()),
        (Ok((_, grid)), None)
            if lay_out(text).is_ok_and(|(_, whole)| whole.adds_a_row_to(&grid)) =>
        {
            ask(Doubt::SizeOrRow, [true, false].map(Choice::Header))
        }
        (below, _) => below,
    }
}
