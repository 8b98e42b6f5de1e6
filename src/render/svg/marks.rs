//! What stands on one cell: a peg, a colour, a weight, or the mark of a set.

use super::drawing::{Drawing, Form, Point};

pub const PEG_RADIUS: i32 = 15;

/// The ring of a marked peg is a part of it, so that it moves along.
pub fn draw_peg(drawing: &mut Drawing, point: Point, is_marked: bool) {
    let mut peg = Drawing::default();
    peg.circle((0, 0), PEG_RADIUS, "ball");
    peg.circle((-5, -5), 4, "shine");
    if is_marked {
        peg.circle((0, 0), PEG_RADIUS - 5, "marked");
    }
    drawing.add("peg", point, Form::Group(peg.shapes));
}

/// A square behind the cell, which shows without its colour too.
pub fn draw_member(drawing: &mut Drawing, (x, y): Point) {
    const HALF: i32 = PEG_RADIUS + 4;
    drawing.rectangle((x - HALF, y - HALF), (2 * HALF, 2 * HALF), 5, "member");
}

pub fn draw_coloured(
    drawing: &mut Drawing,
    point: Point,
    colour: usize,
    letter: &str,
    has_peg: bool,
) {
    let (radius, disc, text) =
        if has_peg { (PEG_RADIUS, "solid", "on-colour") } else { (9, "faded", "off-colour") };
    drawing.circle(point, radius, &format!("colour{colour} {disc}"));
    drawing.write(point, text, letter);
}

pub fn draw_weight(drawing: &mut Drawing, (x, y): Point, weight: &str, has_peg: bool) {
    if has_peg {
        drawing.circle((x, y), PEG_RADIUS + 1, "ball");
    }
    let class = if has_peg { "on-ball" } else { "weight" };
    let (size, text) = (Some((50 / weight.len()).clamp(5, 15)), weight.replace('-', "−"));
    drawing.add(class, (x, y), Form::Text { text, size });
}
