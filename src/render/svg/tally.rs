//! The counts or the totals that go under a figure, and that make its point.

use super::drawing::Drawing;
use super::marks::draw_coloured;
use crate::game::{Cell, Problem};
use crate::invariant::colouring::Colouring;
use crate::message::{Language, Noun, tr};
use crate::render::figure::{COLOUR_NAMES, Figure, formula, parity_name};

const WIDTH: i32 = 420;

pub fn draw(problem: &Problem, figure: &Figure, language: Language) -> Option<Drawing> {
    let line = |text: String| Drawing::text(&text.replace('-', "−"), "title", WIDTH);
    let note = |text: String| Drawing::text(&text, "note", WIDTH);
    let (start, goal) = (tr!(language, "start", "départ"), tr!(language, "goal", "objectif"));
    Some(match figure {
        &Figure::Colours(colouring) => {
            let digits = language.grouped(problem.pegs().len()).chars().count() as i32;
            let rows = [(start, problem.pegs()), (goal, problem.goal().cells())];
            let rows = rows.iter().filter(|(_, pegs)| !pegs.is_empty());
            let rows = rows.map(|(name, pegs)| counts(name, colouring, pegs, digits, language));
            Drawing::stack([note(formula(colouring))].into_iter().chain(rows))
        }
        Figure::Weights { totals: Some([first, last]), .. } if first < last => {
            line(format!("{start} {first} < {goal} {last}"))
        }
        Figure::Weights { totals: Some([first, last]), .. } => {
            let slack = tr!(language, "slack", "marge");
            line(format!("{start} {first}, {goal} {last}, {slack} {}", first - last))
        }
        Figure::Weights { totals: None, .. } | Figure::Parts { .. } => return None,
        &Figure::Golden { total, .. } => {
            line(format!("{start} {} < {goal} 1", language.decimal(total, 6)))
        }
        &Figure::Parity { start: first, goal: last, .. } => {
            let count = |name, pegs| {
                format!("{name} {} ({})", language.grouped(pegs), parity_name(pegs, language))
            };
            let last = last.map(|pegs| format!(", {}", count(goal, pegs))).unwrap_or_default();
            let key = tr!(
                language,
                "Pegs on the squares, which mark the set:",
                "Pions sur les carrés, qui marquent l'ensemble :"
            );
            Drawing::stack([note(key), line(count(start, first) + &last)])
        }
        Figure::Window(cells) => {
            let cells = language.counted(cells.len(), Noun::CELL);
            note(tr!(language, "The window: {cells}", "La fenêtre : {cells}"))
        }
    })
}

fn counts(
    name: &str,
    colouring: Colouring,
    pegs: &[Cell],
    digits: i32,
    language: Language,
) -> Drawing {
    let name_width = match language {
        Language::English => 60,
        Language::French => 76,
    };
    let column = 92 + 9 * (digits - 3).max(0);
    let mut row = Drawing::new(name_width + 3 * column, 42);
    row.write((8, 20), "note left", name);
    for (colour, count) in colouring.counts(pegs).into_iter().enumerate() {
        let x = name_width + 12 + column * colour as i32;
        draw_coloured(&mut row, (x, 20), colour, &COLOUR_NAMES[colour].to_string(), true);
        row.write((x + 22, 12), "title left", &language.grouped(count));
        row.write((x + 22, 28), "axis left", &parity_name(count, language));
    }
    row
}
