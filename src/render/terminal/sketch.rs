//! A small graph in characters. Its edges are Braille dots, of which a character has 2 by 4.

use itertools::Itertools;

use crate::game::{Cell, Problem};
use crate::notation::Names;
use crate::render::embedding::{self, bounds};
use crate::render::text_grid::{FAINT, Glyph};

/// More would be a tangle.
const MOST_HOLES: usize = 40;
const MOST_LINKS: usize = 50;
/// The characters along the shortest edge: as many as fit, within this range.
const UNITS: std::ops::RangeInclusive<usize> = 6..=9;
const ROOM: [usize; 2] = [76, 24];
/// The bit of each dot in a Braille character, by column and row.
const DOTS: [[u8; 4]; 2] = [[0, 1, 2, 6], [3, 4, 5, 7]];

/// Each hole is its glyph and then its name. `None` if there is no room for that.
pub fn draw(problem: &Problem, names: Names, glyph: impl Fn(Cell) -> Glyph) -> Option<String> {
    let holes = problem.holes().filter(|holes| holes.len() <= MOST_HOLES)?;
    let links = Some(embedding::links(problem)).filter(|links| links.len() <= MOST_LINKS)?;
    let label_width =
        holes.iter().map(|&hole| names.cell(hole).len()).max().filter(|&it| it <= 3)?;
    let spots = embedding::of(problem)?;
    // A character is twice as high as it is wide.
    let place = |spot: [f64; 2], unit: usize| {
        [spot[0], spot[1] / 2.0].map(|value| (value * unit as f64).round() as usize)
    };
    let fits =
        |&unit: &usize| place(bounds(&spots)[1], unit).iter().zip(ROOM).all(|(&a, b)| a <= b);
    let unit = UNITS.rev().find(fits)?;
    let places = spots.iter().map(|&spot| place(spot, unit)).collect_vec();

    let mut dots = vec![vec![0_u8; ROOM[0] + label_width + 2]; ROOM[1] + 1];
    for link in links {
        let [a, b] = link.map(|hole| holes.binary_search(&hole).ok().map(|index| places[index]));
        let [a, b] = [a?, b?].map(|[x, y]| [2.0 * x as f64 + 1.0, 4.0 * y as f64 + 2.0]);
        let steps = (a[0] - b[0]).abs().max((a[1] - b[1]).abs());
        for step in 0..=steps as usize {
            let [x, y] = [0, 1].map(|it| (a[it] + (b[it] - a[it]) * step as f64 / steps) as usize);
            dots[y / 4][x / 2] |= 1 << DOTS[x % 2][y % 4];
        }
    }
    let character = |&bits: &u8| match char::from_u32(0x2800 + u32::from(bits)) {
        Some(dots) if bits > 0 => format!("{FAINT}{dots}{FAINT:#}"),
        _ => " ".to_owned(),
    };
    let mut rows = dots.iter().map(|row| row.iter().map(character).collect_vec()).collect_vec();
    for (&hole, &[x, y]) in holes.iter().zip(&places) {
        let (symbol, style) = glyph(hole)?;
        rows[y][x] = format!("{style}{symbol}{style:#}");
        for (slot, letter) in rows[y][x + 1..].iter_mut().zip(names.cell(hole).chars()) {
            *slot = letter.to_string();
        }
    }
    Some(
        rows.iter().map(|row| row.concat().trim_end().to_owned()).join("\n").trim_end().to_owned()
            + "\n",
    )
}
