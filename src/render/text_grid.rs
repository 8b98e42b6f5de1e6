//! A labelled board in characters, in the form that `notation` reads back.

use std::fmt::Write;

use anstyle::Style;

use super::view::View;
use crate::game::Cell;
use crate::message::Language::English;

const MOST_CHARACTERS_ACROSS: usize = 160;
const MOST_LINES: usize = 160;
pub const FAINT: Style = Style::new().dimmed();

/// What stands on a cell; `None` leaves it blank.
pub type Glyph = Option<(String, Style)>;

/// `None` if the view is too large for a terminal. No glyph is wider than `glyph_width`.
/// Wide ones end in a bracket or a blank, which the labels of the columns keep clear of.
pub fn draw(view: &View, glyph_width: usize, glyph: impl Fn(Cell) -> Glyph) -> Option<String> {
    let [first, last] = [view.columns.start(), view.columns.end()].map(|&x| view.column_label(x));
    let label_width = first.len().max(last.len());
    let labels_fit = label_width <= 3 && (2..=80 / (label_width + 1)).contains(&view.width());
    let pitch = 1 + if labels_fit { glyph_width.max(label_width) } else { glyph_width };
    let pitch = if view.is_triangular { pitch.next_multiple_of(2) } else { pitch };
    let slant = if view.is_triangular { pitch / 2 } else { 0 };
    if view.width().saturating_mul(pitch) > MOST_CHARACTERS_ACROSS
        || view.height().saturating_mul(view.layers.len()) > MOST_LINES
    {
        return None;
    }

    // Each row of the triangular lattice starts half a cell to the left of the one above.
    let indent = |y: i32| slant * view.rows.end().abs_diff(y) as usize;
    let row = |layer: Cell, y: i32| {
        let (mut text, mut blanks) = (String::new(), indent(y));
        for x in view.columns.clone() {
            blanks += pitch;
            if let Some((symbol, style)) = glyph(View::cell(layer, x, y)) {
                let padding = blanks.saturating_sub(symbol.chars().count());
                let visible = symbol.trim_end();
                let _ = write!(text, "{:padding$}{style}{visible}{style:#}", "");
                blanks = symbol.len() - visible.len();
            }
        }
        text
    };
    let [top, bottom] = [view.rows.start(), view.rows.end()].map(|&y| view.row_label(y));
    let gutter = if view.dimensions() == 1 { 0 } else { top.len().max(bottom.len()) };
    let lead = gutter + indent(*view.rows.start()) + slant;
    let ruler = ruler(view, lead, pitch, label_width);
    let ruler = ruler.strip_prefix(' ').filter(|_| glyph_width > 1).unwrap_or(&ruler);

    let mut text = String::new();
    for &layer in &view.layers {
        if let Some(heading) = View::layer_label(layer, English) {
            let _ = writeln!(text, "{}{heading}", if text.is_empty() { "" } else { "\n" });
        }
        let _ = writeln!(text, "{FAINT}{ruler}{FAINT:#}");
        for y in view.rows.clone() {
            let label = if gutter == 0 { String::new() } else { view.row_label(y) };
            let line = format!("{FAINT}{label:>gutter$}{FAINT:#}{}", row(layer, y));
            let _ = writeln!(text, "{}", line.trim_end());
        }
    }
    Some(text)
}

/// A label that fits its column ends where the glyphs do. Longer ones begin there, and skip columns.
fn ruler(view: &View, lead: usize, pitch: usize, label_width: usize) -> String {
    let stride = (label_width + 1).div_ceil(pitch);
    let labels = view.columns.clone().step_by(stride).map(|x| view.column_label(x));
    let mut ruler = " ".repeat(if stride == 1 { lead } else { lead + pitch - 1 });
    for label in labels {
        let _ = match stride * pitch {
            width if stride == 1 => write!(ruler, "{label:>width$}"),
            width => write!(ruler, "{label:<width$}"),
        };
    }
    ruler.trim_end().to_owned()
}
