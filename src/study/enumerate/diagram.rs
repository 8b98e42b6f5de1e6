//! A pattern as one line of text, in the form that `--diagram` reads.

use itertools::Itertools;

use crate::game::{Cell, Problem};

/// `X` is a peg and `O` a hole, with `/` between rows. No coordinate may be negative.
pub fn diagram(pattern: &Problem) -> String {
    let (pegs, dimensions) = (pattern.pegs(), pattern.dimensions());
    let span = |axis: usize| 0..=pegs.iter().map(|peg| peg.along(axis)).max().unwrap_or(0);
    // A rectangle with one vacancy could be a whole board, and one more column shows that it is not.
    let is_nearly_full =
        (0..dimensions).map(|axis| span(axis).count()).product::<usize>() == pegs.len() + 1;
    let columns =
        0..=span(0).end() + i32::from(is_nearly_full && span(0).count().min(span(1).count()) >= 3);
    let layer = |depth: &[i32]| {
        let cell = |x, y| {
            Cell::from_fn(dimensions, |axis| {
                [x, y].get(axis).copied().unwrap_or_else(|| depth[axis - 2])
            })
        };
        let row = |y| {
            columns
                .clone()
                .map(|x| if pattern.has_peg(cell(x, y)) { 'X' } else { 'O' })
                .collect::<String>()
        };
        span(1).map(row).join("/")
    };
    match dimensions {
        ..=2 => layer(&[]),
        3 => span(2).map(|depth| layer(&[depth])).join("//"),
        _ => (pegs.iter().map(|peg| &peg.coordinates()[2..]).dedup())
            .map(|depth| format!("layer {}/{}", depth.iter().join(","), layer(depth)))
            .join("//"),
    }
}
