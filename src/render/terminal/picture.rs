//! The boards of an argument in characters, each under its key.

use anstream::adapter::strip_str;
use anstyle::{AnsiColor, Style};
use itertools::Itertools;

use super::{BOLD, MARK, WIDTH, board, plain};
use crate::game::Cell;
use crate::message::Language::English;
use crate::notation::Names;
use crate::render::argument::Picture;
use crate::render::figure::{Figure, formula};
use crate::render::text_grid::{FAINT, Glyph};

const COLOURS: [AnsiColor; 3] = [AnsiColor::Cyan, AnsiColor::Yellow, AnsiColor::Magenta];
const GAP: usize = 4;

/// `None` if it is too large for a terminal.
pub fn draw(picture: &Picture, names: Names) -> Option<String> {
    let figured = picture.figure.iter().flat_map(Figure::cells);
    let cells = figured.chain(&picture.rings).chain(picture.pegs()).copied();
    let width = match &picture.figure {
        Some(Figure::Weights { weights, .. }) => 2 + widest(weights),
        Some(Figure::Parts { numbers, .. }) => 2 + widest(numbers),
        Some(Figure::Golden { .. }) => 5,
        Some(Figure::Parity { .. }) => 3,
        _ if picture.rings.is_empty() => 1,
        _ => 3,
    };
    let board = board::draw(picture.problem(), names, cells, width, |cell| {
        let (symbol, style) = glyph(picture, cell)?;
        let is_ringed = picture.rings.binary_search(&cell).is_ok();
        Some(match (is_bracketed(picture, cell), is_ringed) {
            (true, true) => (format!("{{{symbol}}}"), MARK),
            (true, false) => (format!("[{symbol}]"), BOLD),
            (false, true) => (format!("({symbol})"), MARK),
            (false, false) if width == 1 => (symbol, style),
            (false, false) => (symbol + " ", style),
        })
    })?;
    Some(key(picture).iter().map(|line| format!("{FAINT}{line}{FAINT:#}\n")).join("") + &board)
}

/// As many in a row as fit the terminal, with a blank line before each row.
pub fn side_by_side(boards: &[String]) -> String {
    let length = |line: &str| strip_str(line).to_string().chars().count();
    let column = GAP + boards.iter().flat_map(|board| board.lines()).map(length).max().unwrap_or(0);
    let mut text = String::new();
    for row in boards.chunks(((WIDTH + GAP) / column).max(1)) {
        let row = row.iter().map(|board| board.lines().collect_vec()).collect_vec();
        text.push('\n');
        for index in 0..row.iter().map(Vec::len).max().unwrap_or(0) {
            let pieces = row.iter().map(|lines| lines.get(index).copied().unwrap_or_default());
            let mut padded = pieces.map(|it| format!("{it}{}", " ".repeat(column - length(it))));
            text.extend([padded.join("").trim_end(), "\n"]);
        }
    }
    text
}

fn widest(numbers: &[impl ToString]) -> usize {
    numbers.iter().map(|number| number.to_string().len()).max().unwrap_or(1)
}

fn has_weights(picture: &Picture) -> bool {
    matches!(picture.figure, Some(Figure::Weights { .. } | Figure::Golden { .. }))
}

/// Square brackets mark a parity set, or the pegs among weights.
fn is_bracketed(picture: &Picture, cell: Cell) -> bool {
    match &picture.figure {
        Some(Figure::Parity { set, .. }) => set.binary_search(&cell).is_ok(),
        _ => has_weights(picture) && picture.has_peg(cell),
    }
}

fn glyph(picture: &Picture, cell: Cell) -> Glyph {
    let (problem, has_peg) = (picture.problem(), picture.has_peg(cell));
    let bare = plain(problem, cell, has_peg)?;
    let Some(figure) = &picture.figure else { return Some(bare) };
    let tint = |index: usize| COLOURS[index % COLOURS.len()].on_default();
    let is_covered = figure.cells().binary_search(&cell).is_ok();
    Some(match (figure, figure.label(problem, cell, English), figure.part(cell)) {
        (Figure::Colours(by), Some(letter), _) if has_peg => (letter, tint(by.colour(cell)).bold()),
        (Figure::Colours(by), Some(letter), _) => {
            (letter.to_lowercase(), tint(by.colour(cell)).dimmed())
        }
        (_, Some(weight), _) => (weight, Style::new()),
        (_, _, Some(number)) if has_peg => (number.to_string(), tint(number).bold()),
        (Figure::Parity { .. }, ..) => bare,
        _ if has_peg => bare,
        (Figure::Parts { .. }, ..) => (if is_covered { "○" } else { "·" }.to_owned(), FAINT),
        _ => is_covered.then(|| ("·".to_owned(), FAINT))?,
    })
}

fn key(picture: &Picture) -> Vec<String> {
    let figure = match &picture.figure {
        Some(Figure::Colours(colouring)) => format!("{}; capitals are pegs", formula(*colouring)),
        Some(Figure::Window(_)) if picture.title.is_empty() => "the cells of the window".to_owned(),
        Some(Figure::Parity { .. }) => "[ ] the parity set".to_owned(),
        _ if has_weights(picture) => "weights; [ ] a peg".to_owned(),
        _ => String::new(),
    };
    let has_both = picture.rings.iter().any(|&it| is_bracketed(picture, it));
    let rings = match (picture.rings.is_empty(), has_both) {
        (true, _) => String::new(),
        (false, false) => format!("( ) {}", picture.ringed),
        (false, true) => format!("( ) {}; {{ }} both", picture.ringed),
    };
    [picture.title.clone(), figure, rings].into_iter().filter(|line| !line.is_empty()).collect()
}
