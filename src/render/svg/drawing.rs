//! A piece of SVG with its size, and the ways to put pieces together.

use maud::{Markup, PreEscaped, Render, html};

use crate::render::terminal::{printable, wrap};

pub const STYLE: PreEscaped<&str> = PreEscaped(include_str!("board.css"));

/// SVG elements that fit a rectangle whose top left is the origin.
#[derive(Default)]
pub struct Drawing {
    pub width: i32,
    pub height: i32,
    pub body: Markup,
}

impl Drawing {
    pub fn new(width: i32, height: i32) -> Self {
        Self { width, height, ..Self::default() }
    }

    /// An `svg` element for a page. `description` is for a reader who cannot see it.
    pub fn inline(&self, description: &str) -> Markup {
        let Self { width, height, body } = self;
        html! {
            svg viewBox={ "0 0 " (width) " " (height) } role="img" aria-label=(description)
                style={ "--width:" (width) ";--height:" (height) } { (body) }
        }
    }

    /// Lines of text, centred, at most about `width` wide.
    pub fn text(text: &str, class: &str, width: i32) -> Self {
        const LETTER: i32 = 8;
        const LINE: i32 = 21;
        let lines = wrap(text, (width / LETTER) as usize);
        let longest = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0) as i32;
        let mut drawing = Self::new(longest * LETTER + 24, 6);
        for line in lines {
            drawing.write((drawing.width / 2, drawing.height + LINE / 2), class, &line);
            drawing.height += LINE;
        }
        drawing.height += 6;
        drawing
    }

    /// One below the other, centred.
    pub fn stack(parts: impl IntoIterator<Item = Self>) -> Self {
        let parts: Vec<Self> = parts.into_iter().collect();
        let width = parts.iter().map(|part| part.width).max().unwrap_or(0);
        let mut whole = Self { width, ..Self::default() };
        for part in parts {
            whole.place(&part, ((width - part.width) / 2, whole.height));
        }
        whole
    }

    /// In rows of `across`, each part centred in a box of the same size.
    pub fn grid(parts: &[Self], across: usize) -> Self {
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
        self.add(html! { g transform={ "translate(" (x) " " (y) ")" } { (part.body) } });
        self.width = self.width.max(x + part.width);
        self.height = self.height.max(y + part.height);
    }

    pub fn add(&mut self, elements: Markup) {
        elements.render_to(&mut self.body.0);
    }

    pub fn circle(&mut self, (x, y): Point, radius: i32, class: &str) {
        self.add(html! { circle class=(class) cx=(x) cy=(y) r=(radius) {} });
    }

    /// Nothing if `steps` is empty.
    pub fn path(&mut self, class: &str, steps: &str) {
        self.add(html! { @if !steps.is_empty() { path class=(class) d=(steps) {} } });
    }

    /// Text whose middle is at the point.
    pub fn write(&mut self, (x, y): Point, class: &str, text: &str) {
        self.add(html! { text class=(class) x=(x) y=(y) dy=".35em" { (printable(text)) } });
    }
}

pub type Point = (i32, i32);
