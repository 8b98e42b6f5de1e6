//! The counts or the totals that go under a figure, and that make its point.

use super::drawing::Drawing;
use super::marks::draw_coloured;
use crate::game::{Cell, Problem};
use crate::invariant::colouring::Colouring;
use crate::notation::{counted, grouped};
use crate::render::figure::{COLOUR_NAMES, Figure, formula, parity_name};

const WIDTH: i32 = 420;

pub fn draw(problem: &Problem, figure: &Figure) -> Option<Drawing> {
    let line = |text: String| Drawing::text(&text.replace('-', "−"), "title", WIDTH);
    Some(match figure {
        &Figure::Colours(colouring) => {
            let digits = grouped(problem.pegs().len()).len() as i32;
            let goal = problem.goal().cells();
            let goal = (!goal.is_empty()).then(|| counts("goal", colouring, goal, digits));
            let key = Drawing::text(&formula(colouring), "note", WIDTH);
            Drawing::stack(
                [key, counts("start", colouring, problem.pegs(), digits)].into_iter().chain(goal),
            )
        }
        Figure::Weights { totals: Some([start, goal]), .. } if start < goal => {
            line(format!("start {start} < goal {goal}"))
        }
        Figure::Weights { totals: Some([start, goal]), .. } => {
            line(format!("start {start}, goal {goal}, slack {}", start - goal))
        }
        Figure::Weights { totals: None, .. } | Figure::Parts { .. } => return None,
        Figure::Golden { total, .. } => line(format!("start {total:.6} < goal 1")),
        &Figure::Parity { start, goal, .. } => {
            let count = |name, pegs| format!("{name} {} ({})", grouped(pegs), parity_name(pegs));
            let goal = goal.map(|pegs| format!(", {}", count("goal", pegs))).unwrap_or_default();
            let key = Drawing::text("Pegs on the squares, which mark the set:", "note", WIDTH);
            Drawing::stack([key, line(count("start", start) + &goal)])
        }
        Figure::Window(cells) => {
            Drawing::text(&format!("The window: {}", counted(cells.len(), "cell")), "note", WIDTH)
        }
    })
}

fn counts(name: &str, colouring: Colouring, pegs: &[Cell], digits: i32) -> Drawing {
    let column = 92 + 9 * (digits - 3).max(0);
    let mut row = Drawing::new(60 + 3 * column, 42);
    row.write((8, 20), "note left", name);
    for (colour, count) in colouring.counts(pegs).into_iter().enumerate() {
        let x = 72 + column * colour as i32;
        draw_coloured(&mut row, (x, 20), colour, &COLOUR_NAMES[colour].to_string(), true);
        row.write((x + 22, 12), "title left", &grouped(count));
        row.write((x + 22, 28), "axis left", parity_name(count));
    }
    row
}
