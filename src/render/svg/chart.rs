//! The sizes of a search's layers, as a bar chart.

use super::drawing::Drawing;
use crate::message::{Language, tr};

const MOST_BARS: usize = 120;

/// A bar for each layer of the two sides; `None` if there are too few or too many for a chart.
pub fn search_chart([ahead, behind]: &[Vec<usize>; 2], language: Language) -> Option<Drawing> {
    const HEIGHT: f64 = 110.0;
    let forward = ahead.iter().map(|&size| (size, "bar"));
    let backward = behind.iter().rev().map(|&size| (size, "bar backward"));
    let bars: Vec<(usize, &str)> = forward.chain(backward).collect();
    let (peak, largest) = bars.iter().map(|bar| bar.0).enumerate().max_by_key(|&(_, size)| size)?;
    if !(3..=MOST_BARS).contains(&bars.len()) || largest == 0 {
        return None;
    }
    let pitch = (400 / bars.len() as i32).min(28);
    let mut chart = Drawing::new(pitch * bars.len() as i32 + 60, 146);
    for (index, &(size, class)) in (0..).zip(&bars) {
        let height = (HEIGHT * size as f64 / largest as f64).round().max(1.0) as i32;
        let (x, y, width) =
            (30 + index * pitch, 30 + HEIGHT as i32 - height, pitch - 1 - pitch / 8);
        chart.rectangle((x, y), (width, height), 1, class);
    }
    chart.write((30 + peak as i32 * pitch + pitch / 2, 18), "axis", &language.grouped(largest));
    let keys = [
        (
            ahead,
            "bar",
            tr!(
                language,
                "Positions 1, 2, … jumps after the start, from the left",
                "De gauche à droite : à 1, 2, … sauts du départ"
            ),
        ),
        (
            behind,
            "bar backward",
            tr!(
                language,
                "Positions 1, 2, … jumps before the goal, from the right",
                "De droite à gauche : à 1, 2, … sauts de l'objectif"
            ),
        ),
    ];
    let keys = keys.into_iter().filter(|(layers, ..)| !layers.is_empty());
    Some(Drawing::stack([chart].into_iter().chain(keys.map(|(_, class, text)| key(class, &text)))))
}

/// One line of the key: a bar's colour, and what it counts.
fn key(class: &str, meaning: &str) -> Drawing {
    let mut line = Drawing::new(400, 22);
    line.rectangle((8, 5), (12, 12), 1, class);
    line.write((28, 11), "note left", meaning);
    line
}
