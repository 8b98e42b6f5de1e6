//! What stands on one cell: a peg, a colour, a weight, or the mark of a set.

use maud::html;

use super::drawing::{Drawing, Point};

pub const PEG_RADIUS: i32 = 15;

/// The ring of a marked peg is a part of it, so that it moves along.
pub fn draw_peg(drawing: &mut Drawing, (x, y): Point, is_marked: bool) {
    drawing.add(html! {
        g.peg transform={ "translate(" (x) " " (y) ")" } {
            circle.ball r=(PEG_RADIUS) {}
            circle.shine cx="-5" cy="-5" r="4" {}
            @if is_marked { circle.marked r=(PEG_RADIUS - 5) {} }
        }
    });
}

/// A square behind the cell, which shows without its colour too.
pub fn draw_member(drawing: &mut Drawing, (x, y): Point) {
    const HALF: i32 = PEG_RADIUS + 4;
    let side = 2 * HALF;
    drawing
        .add(html! { rect.member x=(x - HALF) y=(y - HALF) width=(side) height=(side) rx="5" {} });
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
    let (size, weight) = ((50 / weight.len()).clamp(5, 15), weight.replace('-', "−"));
    drawing.add(html! {
        text class=(class) x=(x) y=(y) dy=".35em" style={ "font-size:" (size) "px" } { (weight) }
    });
}
