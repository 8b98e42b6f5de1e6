//! Diagrams. A misread proves a theorem about the wrong position, so each stage refuses to guess.
//!
//! `sheet` finds the drawing among the prose, `words` splits its lines, `labels` takes off the
//! coordinates, `layout` gives each character a cell, and `convention` says what it stands for.

mod convention;
mod labels;
mod layout;
mod legend;
mod prose;
mod ruler;
mod sheet;
mod symbols;
mod words;

use super::caption::Caption;
use super::{Extent, Reading};
use crate::error::{Error, Result};
use crate::game::{MAX_CELLS, MAX_DIMENSIONS, Problem};
use sheet::Sheet;
pub use symbols::Symbols;
use symbols::{Alphabet, Role};

const MAX_MEBIBYTES: usize = 64;

/// A start with a single peg is implausible, and a goal with a single peg is the usual one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Start,
    Goal,
}

pub fn read(text: &str, reading: &Reading, purpose: Purpose) -> Result<Problem> {
    let inked = text.chars().filter(|c| !c.is_whitespace() && !matches!(c, ',' | ';'));
    if text.len() > MAX_MEBIBYTES << 20 || inked.count().max(text.lines().count()) > MAX_CELLS {
        let limits = format!("{MAX_MEBIBYTES} MiB and {MAX_CELLS} symbols or lines");
        return Err(Error::Input(format!("a diagram is limited to {limits}")));
    }
    // Rarer line endings, the end-of-file mark of DOS, and the selector that makes a symbol an emoji.
    let text = text.replace(['\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
    let text = &text.trim_end_matches('\u{1a}').replace('\u{fe0f}', "");
    let caption = text.lines().find_map(Caption::recognise);
    let reading = caption.as_ref().map_or(Ok(*reading), |caption| caption.complete(reading))?;
    let dimensions = reading.dimensions.unwrap_or(2);
    if !(1..=MAX_DIMENSIONS).contains(&dimensions) {
        return Err(Error::Input(format!("a board has 1 to 6 dimensions, not {dimensions}")));
    }

    let alphabet = Alphabet(reading.symbols);
    let sheet = Sheet::new(text, alphabet, dimensions)?;
    let drawing =
        labels::strip(words::split(&sheet.layers, alphabet), alphabet, caption.is_some())?;
    let grid = layout::place(&drawing, &reading)?;
    let symbols = match reading.symbols {
        Some(symbols) => symbols,
        None => legend::confirm(convention::infer(&grid, purpose)?, &sheet.prose)?,
    };

    let cells_of = |role| {
        let drawn =
            grid.cells.iter().filter(move |(_, symbol)| symbols.role(*symbol) == Some(role));
        drawn.map(|&(cell, _)| cell)
    };
    let is_bounded = grid.has_blanks || cells_of(Role::Off).next().is_some();
    let is_finite = match reading.extent {
        Some(extent) => extent == Extent::Drawn,
        None => is_bounded && cells_of(Role::Hole).next().is_some(),
    };
    let holes = is_finite.then(|| cells_of(Role::Peg).chain(cells_of(Role::Hole)).collect());
    let pegs: Vec<_> = cells_of(Role::Peg).collect();
    if pegs.is_empty() {
        return Err(Error::Input(format!("the diagram has no peg, `{}`", symbols.peg)));
    }
    let problem = Problem::new(reading.lattice.unwrap_or_default(), holes, pegs)?;
    match caption {
        Some(caption) if purpose == Purpose::Start => caption.set_goal(problem),
        _ => Ok(problem),
    }
}

fn fault(line: usize, cause: impl std::fmt::Display) -> Error {
    Error::Input(format!("line {line}: {cause}"))
}
