//! A picture as shapes, with its size, and the ways to put pieces together.

use crate::render::embedding::Spot;
use crate::render::terminal::{printable, wrap};

/// Its classes give it its look, by the rules of `board.css`.
#[derive(Clone)]
pub struct Shape {
    pub class: String,
    pub at: Point,
    pub form: Form,
}

#[derive(Clone)]
pub enum Form {
    Circle {
        radius: i32,
    },
    /// The opacity is in hundredths.
    Rectangle {
        size: Point,
        rounding: i32,
        opacity: Option<u32>,
    },
    /// Each stroke goes straight from corner to corner.
    Path(Vec<Vec<Spot>>),
    Text {
        text: String,
        size: Option<usize>,
    },
    Group(Vec<Shape>),
}

/// Shapes that fit a rectangle whose top left is the origin.
#[derive(Default)]
pub struct Drawing {
    pub width: i32,
    pub height: i32,
    pub shapes: Vec<Shape>,
}

impl Drawing {
    pub fn new(width: i32, height: i32) -> Self {
        Self { width, height, ..Self::default() }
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
        self.add("", (x, y), Form::Group(part.shapes.clone()));
        self.width = self.width.max(x + part.width);
        self.height = self.height.max(y + part.height);
    }

    pub fn add(&mut self, class: &str, at: Point, form: Form) {
        self.shapes.push(Shape { class: class.into(), at, form });
    }

    pub fn circle(&mut self, centre: Point, radius: i32, class: &str) {
        self.add(class, centre, Form::Circle { radius });
    }

    pub fn rectangle(&mut self, corner: Point, size: Point, rounding: i32, class: &str) {
        self.add(class, corner, Form::Rectangle { size, rounding, opacity: None });
    }

    /// Nothing if there are no `strokes`.
    pub fn path(&mut self, class: &str, strokes: Vec<Vec<Spot>>) {
        if !strokes.is_empty() {
            self.add(class, (0, 0), Form::Path(strokes));
        }
    }

    /// Text whose middle is at the point.
    pub fn write(&mut self, middle: Point, class: &str, text: &str) {
        self.add(class, middle, Form::Text { text: printable(text), size: None });
    }
}

pub type Point = (i32, i32);

pub fn spot((x, y): Point) -> Spot {
    [x.into(), y.into()]
}
