//! Diagrams. A misread proves a theorem about the wrong position, so each stage refuses to guess.
//!
//! `lists` turns a program's array into rows, `sheet` finds the drawing among the prose, `words`
//! splits its lines, `labels` takes off the coordinates, `layout` gives each character a cell, and
//! `convention` says what it stands for. `outline` and `rivals` then look for signs of a misreading.

mod convention;
mod goal;
mod labels;
mod layout;
mod legend;
mod lists;
mod outline;
mod prose;
mod rivals;
mod ruler;
mod sheet;
mod size_line;
pub(super) mod symbols;
mod words;

use super::caption::Caption;
use super::reading::{Extent, Interpretation, Reading};
use crate::error::{Error, Result};
use crate::game::{Cell, MAX_CELLS, MAX_DIMENSIONS, Problem};
pub use convention::Purpose;
use layout::Grid;
use sheet::Sheet;
use size_line::SizeLine;
use symbols::{Alphabet, Role, Symbols};

const MAX_MEBIBYTES: usize = 64;

/// The drawing's characters on their cells, and the numbered lines of prose around it.
struct Page {
    grid: Grid,
    prose: Vec<(usize, String)>,
    alphabet: Alphabet,
}

pub fn read(text: &str, reading: &Reading, purpose: Purpose) -> Result<Interpretation> {
    let inked = text.chars().filter(|c| !c.is_whitespace() && !matches!(c, ',' | ';'));
    if text.len() > MAX_MEBIBYTES << 20 || inked.count().max(text.lines().count()) > MAX_CELLS {
        let limits = format!("{MAX_MEBIBYTES} MiB and {MAX_CELLS} symbols or lines");
        return Err(Error::input(format!("a diagram is limited to {limits}")));
    }
    // Rarer line endings, the end-of-file mark of DOS, and the selector that makes a symbol an emoji.
    let text = text.replace(['\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
    let text = &text.trim_end_matches('\u{1a}').replace('\u{fe0f}', "");
    let caption = text.lines().filter_map(Caption::recognise).min_by_key(|found| !found.is_whole);
    let reading = caption.as_ref().map_or(Ok(*reading), |caption| caption.complete(reading))?;
    let dimensions = reading.dimensions.unwrap_or(2);
    if !(1..=MAX_DIMENSIONS).contains(&dimensions) {
        return Err(Error::input(format!("a board has 1 to 6 dimensions, not {dimensions}")));
    }
    let is_captioned = caption.is_some_and(|caption| caption.is_whole);

    let Page { mut grid, prose, alphabet } = Page::read(text, &reading, is_captioned)?;
    let rings = goal::take_rings(&mut grid, alphabet);
    let symbols = match reading.symbols {
        Some(symbols) => symbols,
        None => legend::confirm(convention::infer(&grid, purpose)?, &prose)?,
    };
    let problem = position(&grid, symbols, &reading)?;
    let mut doubts = Vec::new();
    if !is_captioned {
        doubts.extend(outline::examine(&grid, symbols, &problem, &reading)?);
    }
    if purpose == Purpose::Goal {
        return Ok(Interpretation { problem, doubts, is_guessed: false });
    }
    let is_guessed = reading.symbols.is_none() && !is_captioned;
    if is_guessed {
        doubts.extend(rivals::examine(&grid, symbols, &reading)?);
    }
    let problem = goal::set(problem, rings, &prose, &mut doubts)?;
    Ok(Interpretation { problem, doubts, is_guessed })
}

impl Page {
    /// `P` is a peg only where nothing else makes sense, because titles are full of it.
    fn read(text: &str, reading: &Reading, is_captioned: bool) -> Result<Self> {
        let read_in = |has_p| {
            let alphabet = Alphabet { named: reading.symbols, has_p };
            Self::below_size_line(text, alphabet, reading, is_captioned)
        };
        read_in(false).or_else(|fault| match symbols::draws_with_p(text) {
            true => read_in(true),
            false => Err(fault),
        })
    }

    /// A line of numbers gives the size if the rest has that size. Otherwise it may be a row.
    fn below_size_line(
        text: &str,
        alphabet: Alphabet,
        reading: &Reading,
        is_captioned: bool,
    ) -> Result<Self> {
        let lay_out = |text: &str| Self::lay_out(text, alphabet, reading, is_captioned);
        let Some(size) = SizeLine::find(text, alphabet).filter(|_| !is_captioned) else {
            return lay_out(text);
        };
        let below = lay_out(&size.blanked_in(text));
        let fitting = below.and_then(|page| size.confirm(&page.grid).map(|()| page));
        fitting.or_else(|fault| lay_out(text).map_err(|_| fault))
    }

    fn lay_out(
        text: &str,
        alphabet: Alphabet,
        reading: &Reading,
        is_captioned: bool,
    ) -> Result<Self> {
        let rows = lists::as_rows(text, alphabet)?;
        let dimensions = reading.dimensions.unwrap_or(2);
        let sheet = Sheet::new(rows.as_deref().unwrap_or(text), alphabet, dimensions)?;
        let drawing = labels::strip(words::split(&sheet.layers, alphabet), alphabet, is_captioned)?;
        let prose = sheet.prose.iter().filter(|line| !line.text.starts_with("Name: "));
        let prose = prose.map(|line| (line.number, line.text.to_owned())).collect();
        Ok(Self { grid: layout::place(&drawing, reading)?, prose, alphabet })
    }
}

fn position(grid: &Grid, symbols: Symbols, reading: &Reading) -> Result<Problem> {
    let cells_of = |role| grid.cells_of(symbols, role);
    let is_finite = match reading.extent {
        Some(extent) => extent == Extent::Drawn,
        None => grid.has_margin(symbols) && cells_of(Role::Hole).next().is_some(),
    };
    let holes = is_finite.then(|| cells_of(Role::Peg).chain(cells_of(Role::Hole)).collect());
    let pegs: Vec<Cell> = cells_of(Role::Peg).collect();
    if pegs.is_empty() {
        return Err(Error::input(format!("the diagram has no peg, `{}`", symbols.peg)));
    }
    Problem::new(reading.lattice.unwrap_or_default(), holes, pegs)
}
