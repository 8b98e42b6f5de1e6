//! The boards of an argument, and the whole of one as a sheet of panels.

use itertools::Itertools;

use super::chart::search_chart;
use super::drawing::Drawing;
use super::scene::Scene;
use crate::message::{Language, tr};
use crate::notation::Names;
use crate::render::argument::{Argument, Passage, Picture, Step};

const PANEL_WIDTH: i32 = 520;

/// The board under its title, with a key to its rings.
pub fn picture(picture: &Picture, names: Names, language: Language) -> Drawing {
    let Picture { rings, arrows, figure, title, ringed, .. } = picture;
    let (problem, pegs) = (picture.problem(), picture.pegs());
    // Other pegs than those of the start bear no marks.
    let marked = if pegs == problem.pegs() { problem.marked() } else { &[] };
    let board =
        Scene { problem, names, language, pegs, marked, rings, arrows, figure: figure.as_ref() }
            .draw();
    let width = board.width.max(240);
    let title = (!title.is_empty()).then(|| Drawing::text(title, "title", width));
    let key = tr!(language, "Ringed: {ringed}", "Entouré : {ringed}");
    let key = (!rings.is_empty()).then(|| Drawing::text(&key, "note", width));
    Drawing::stack(title.into_iter().chain([board]).chain(key))
}

/// The definitions, and then a panel for each step, to be read row by row.
pub fn sheet(argument: &Argument, across: Option<usize>) -> Drawing {
    let Argument { names, language, .. } = *argument;
    let (mut panels, mut heading) = (Vec::new(), None);
    for passage in argument.proof.in_order() {
        match passage {
            Passage::Heading(text) => heading = Some(Drawing::text(text, "title", PANEL_WIDTH)),
            Passage::Step(step) => panels.push(panel(heading.take(), step, names, language)),
            Passage::Omission(note) => panels.push(Drawing::text(note, "note", PANEL_WIDTH)),
        }
    }
    let across = across.unwrap_or_else(|| panels.len().isqrt().clamp(1, 3));
    let width = PANEL_WIDTH * across.min(2) as i32;
    let definitions = argument.definitions.iter().map(|text| Drawing::text(text, "note", width));
    let rows = panels.chunks(across).map(|row| Drawing::grid(row, across));
    let ending = tr!(
        language,
        "This proof is too long for a still. Its page has far more room.",
        "Cette preuve est trop longue pour une image. Sa page offre bien plus de place."
    );
    let ending = (!argument.is_whole).then(|| Drawing::text(&ending, "title", width));
    Drawing::stack(definitions.chain(rows).chain(ending))
}

fn panel(heading: Option<Drawing>, step: &Step, names: Names, language: Language) -> Drawing {
    let words = step.paragraphs.iter().map(|text| Drawing::text(text, "note", PANEL_WIDTH));
    let boards = step.pictures.iter().map(|it| picture(it, names, language)).collect_vec();
    let below = [Drawing::grid(&boards, 2)].into_iter().chain(search_chart(&step.layers, language));
    let margin = Drawing::new(PANEL_WIDTH + 24, 16);
    Drawing::stack([margin].into_iter().chain(heading).chain(words).chain(below))
}
