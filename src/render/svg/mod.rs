//! Drawings in SVG. Their colours are classes, which `board.css` sets and the page's dark theme resets.

mod chart;
mod layout;
mod overview;
mod proof;
mod scene;
mod still;
mod tally;

use std::fmt::Write;

use html_escape::encode_quoted_attribute;

use super::terminal::{printable, wrap};
pub use chart::search_chart;
pub use layout::Layout;
pub use overview::Overview;
pub use proof::picture;
pub use scene::Scene;
pub use still::{Still, still};

pub const STYLE: &str = include_str!("board.css");

/// SVG elements that fit a rectangle whose top left is the origin.
#[derive(Default)]
pub struct Drawing {
    pub width: i32,
    pub height: i32,
    body: String,
}

impl Drawing {
    /// An `svg` element for a page. `description` is for a reader who cannot see it.
    pub fn inline(&self, description: &str) -> String {
        let Self { width, height, body } = self;
        format!(
            "<svg viewBox='0 0 {width} {height}' role='img' aria-label='{}' \
             style='--width:{width};--height:{height}'>{body}</svg>",
            escaped(description)
        )
    }

    /// Lines of text, centred, at most about `width` wide.
    fn text(text: &str, class: &str, width: i32) -> Self {
        const LETTER: i32 = 8;
        const LINE: i32 = 21;
        let lines = wrap(text, (width / LETTER) as usize);
        let longest = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0) as i32;
        let mut drawing = Self { width: longest * LETTER + 24, height: 6, body: String::new() };
        for line in lines {
            drawing.write((drawing.width / 2, drawing.height + LINE / 2), class, &line);
            drawing.height += LINE;
        }
        drawing.height += 6;
        drawing
    }

    /// One below the other, centred.
    fn stack(parts: impl IntoIterator<Item = Self>) -> Self {
        let parts: Vec<Self> = parts.into_iter().collect();
        let width = parts.iter().map(|part| part.width).max().unwrap_or(0);
        let mut whole = Self { width, ..Self::default() };
        for part in parts {
            whole.place(&part, ((width - part.width) / 2, whole.height));
        }
        whole
    }

    /// In rows of `across`, each part centred in a box of the same size.
    fn grid(parts: &[Self], across: usize) -> Self {
        let width = parts.iter().map(|part| part.width).max().unwrap_or(0);
        let height = parts.iter().map(|part| part.height).max().unwrap_or(0);
        let mut whole = Self { width: width * across.min(parts.len()) as i32, ..Self::default() };
        for (index, part) in parts.iter().enumerate() {
            let (column, row) = ((index % across) as i32, (index / across) as i32);
            whole.place(part, (column * width + (width - part.width) / 2, row * height));
        }
        whole
    }

    fn place(&mut self, part: &Self, (x, y): Point) {
        self.add(format_args!("<g transform='translate({x} {y})'>{}</g>", part.body));
        self.width = self.width.max(x + part.width);
        self.height = self.height.max(y + part.height);
    }

    fn add(&mut self, element: std::fmt::Arguments<'_>) {
        // Writing to a string cannot fail.
        let _ = self.body.write_fmt(element);
    }

    fn circle(&mut self, (x, y): Point, radius: i32, class: &str) {
        self.add(format_args!("<circle class='{class}' cx='{x}' cy='{y}' r='{radius}'/>"));
    }

    /// Text whose middle is at the point.
    fn write(&mut self, (x, y): Point, class: &str, text: &str) {
        let text = escaped(text);
        self.add(format_args!("<text class='{class}' x='{x}' y='{y}' dy='.35em'>{text}</text>"));
    }
}

pub type Point = (i32, i32);

/// Text that stays text, in an element or an attribute, in HTML or XML.
pub fn escaped(text: &str) -> String {
    encode_quoted_attribute(&printable(text)).into_owned()
}
