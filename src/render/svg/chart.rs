//! The parts of a proof that are not on the board: a search's layers, and the tree of cases.

use super::Drawing;
use crate::certificate::{Loss, Search};
use crate::notation::{counted, grouped};
use crate::render::argument::branches;
use crate::render::phrases::{condition, gist};

const MOST_BARS: usize = 120;
const MOST_BRANCHES: usize = 12;
const DEEPEST_BRANCH: i32 = 2;

/// A bar for each layer; `None` if there are too few or too many for a chart.
pub fn search_chart(search: &Search) -> Option<Drawing> {
    const HEIGHT: f64 = 110.0;
    let forward = search.forward.layers.iter().map(|&size| (size, "bar"));
    let backward = search.backward.layers.iter().rev().map(|&size| (size, "bar backward"));
    let bars: Vec<(usize, &str)> = forward.chain(backward).collect();
    let (peak, largest) = bars.iter().map(|bar| bar.0).enumerate().max_by_key(|&(_, size)| size)?;
    if !(3..=MOST_BARS).contains(&bars.len()) || largest == 0 {
        return None;
    }
    let pitch = (400 / bars.len() as i32).min(28);
    let mut chart =
        Drawing { width: pitch * bars.len() as i32 + 60, height: 146, body: String::new() };
    for (index, &(size, class)) in (0..).zip(&bars) {
        let height = (HEIGHT * size as f64 / largest as f64).max(1.0);
        chart.add(format_args!(
            "<rect class='{class}' x='{}' y='{:.1}' width='{}' height='{height:.1}' rx='1'/>",
            30 + index * pitch,
            30.0 + HEIGHT - height,
            pitch - 1 - pitch / 8
        ));
    }
    chart.write((30 + peak as i32 * pitch + pitch / 2, 18), "axis", &grouped(largest));
    let key = match (search.forward.layers.is_empty(), search.backward.layers.is_empty()) {
        (false, true) => "Positions after each jump",
        (true, _) => "Positions before each jump, back from the goal",
        (false, false) => "Positions after each jump from the start, then back from the goal",
    };
    Some(Drawing::stack([chart, Drawing::text(key, "note", 400)]))
}

/// The first branches, two levels deep; `None` if the proof does not split.
pub fn case_tree(loss: &Loss) -> Option<Drawing> {
    let mut tree = Drawing { height: 8, ..Drawing::default() };
    add_branches(loss, 1, &mut tree);
    (!tree.body.is_empty()).then_some(tree)
}

fn add_branches(loss: &Loss, depth: i32, tree: &mut Drawing) {
    let branches = branches(loss);
    let (x, top) = (24 * depth - 4, tree.height);
    let add_line = |tree: &mut Drawing, text: &str| {
        let y = tree.height + 12;
        tree.add(format_args!("<path class='branch' d='M{x} {top}V{y}h12'/>"));
        tree.write((x + 18, y), "left", text);
        tree.width = tree.width.max(x + 30 + 15 * text.chars().count() as i32 / 2);
        tree.height += 24;
    };
    let shown = MOST_BRANCHES / (depth * depth) as usize;
    for branch in branches.iter().take(shown) {
        add_line(tree, &format!("{}: {}", condition(&branch.given), gist(&branch.loss)));
        if depth < DEEPEST_BRANCH {
            add_branches(&branch.loss, depth + 1, tree);
        }
    }
    if branches.len() > shown {
        add_line(tree, &format!("and {}", counted(branches.len() - shown, "more case")));
    }
}
