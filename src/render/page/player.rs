//! A game as a board with controls. `player.js` plays the steps that are worked out here.

use itertools::Itertools;
use maud::{Markup, html};
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::controls;
use crate::error::{Error, Result};
use crate::game::{Cell, Jump, Problem};
use crate::message::{Language, Noun, tr};
use crate::notation;
use crate::render::argument::Term;
use crate::render::messages::Undrawable;
use crate::render::purges::{self, Purges};
use crate::render::svg::{Drawing, Layout, Overview, Scene};

const MOST_STEPS_OF_AN_OVERVIEW: usize = 120;

/// One press of "next". Pegs and tiles go by their order in the drawing.
#[derive(Default, Serialize)]
struct Step {
    /// How many jumps have been played once it is over.
    played: usize,
    /// The peg that jumps, the peg that it removes, and where it lands.
    #[serde(skip_serializing_if = "Option::is_none")]
    jump: Option<(usize, usize, i32, i32)>,
    #[serde(skip_serializing_if = "String::is_empty")]
    name: String,
    /// Each tile that changes, with its opacity in hundredths.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tiles: Vec<(usize, u32)>,
}

pub fn section(start: Scene<'_>, jumps: &[Jump], title: &str) -> Result<Markup> {
    let (problem, language) = (start.problem, start.language);
    let cells = jumps.iter().map(|jump| jump.to).chain(start.rings.iter().copied());
    let layout = Layout::of(&start, cells);
    let purges = Purges::of(jumps);
    let tiling = purges.as_ref().map(Purges::tiling);
    let start = Scene { figure: tiling.as_ref(), ..start };
    let corner = tr!(language, "The purges in one corner", "Les purges dans un coin");
    let moves = match &layout {
        Some(_) => controls::move_list(start.names, jumps, purges.as_ref()),
        None => html! {
            (controls::no_move_list(language))
            @if tiling.is_some() { (start.draw().inline(&corner)) }
        },
    };
    let (board, steps) = match &layout {
        Some(layout) => peg_by_peg(start, layout, jumps),
        None => Some(tile_by_tile(problem, jumps, language)),
    }
    .ok_or_else(|| Error::rejected(Undrawable::IllegalJump))?;
    let board = board.inline(&tr!(language, "The board", "Le plateau"));
    if jumps.is_empty() {
        let note = tr!(language, "It takes no jump.", "Aucun saut n'est nécessaire.");
        return Ok(html! {
            section.panel { figure { (board) } div { h2 { (title) } p { (note) } } }
        });
    }
    let data = serde_json::to_string(&steps).map_err(|cause| Error::io("write the game", cause))?;
    let size = tr!(
        language,
        "{jumps} in {moves}.",
        "{jumps} en {moves}.",
        jumps = language.counted(jumps.len(), Noun::JUMP),
        moves = language.counted(notation::runs(jumps).count(), Noun::MOVE),
    );
    let words = controls::words(language);
    Ok(html! {
        section.panel.player data-pegs=(problem.pegs().len()) data-steps=(data) data-words=(words) {
            div.table { figure { (board) } (controls::buttons(steps.len(), language)) }
            div {
                h2 { (title) }
                p {
                    (size) " " (Term::Move.definition(language))
                    @if let Some(found) = purges {
                        " " (purges::definition(language)) " " (found.summary(language))
                    }
                }
                (moves)
            }
        }
    })
}

fn peg_by_peg(start: Scene<'_>, layout: &Layout, jumps: &[Jump]) -> Option<(Drawing, Vec<Step>)> {
    let mut standing: FxHashMap<Cell, usize> = start.pegs.iter().copied().zip(0..).collect();
    let steps = (1..).zip(jumps).map(|(played, jump)| {
        let (jumper, removed) = (standing.remove(&jump.from)?, standing.remove(&jump.over())?);
        standing.insert(jump.to, jumper);
        let (x, y) = layout.point(jump.to)?;
        let (jump, name) = (Some((jumper, removed, x, y)), start.names.jump(*jump));
        Some(Step { played, jump, name, tiles: Vec::new() })
    });
    Some((start.draw_in(layout), steps.collect::<Option<_>>()?))
}

fn tile_by_tile(problem: &Problem, jumps: &[Jump], language: Language) -> (Drawing, Vec<Step>) {
    let overview = Overview::new(problem, problem.pegs(), jumps);
    let (mut counts, mut played) = (overview.counts(problem.pegs()), 0);
    let steps =
        jumps.chunks(jumps.len().div_ceil(MOST_STEPS_OF_AN_OVERVIEW).max(1)).map(|stretch| {
            let before = counts.iter().map(|&count| overview.shade(count)).collect_vec();
            for jump in stretch {
                for (cell, change) in jump.cells().into_iter().zip([-1, -1, 1]) {
                    if let Some(count) = counts.get_mut(overview.tile(cell)) {
                        *count = count.saturating_add_signed(change);
                    }
                }
            }
            played += stretch.len();
            let shades = counts.iter().map(|&count| overview.shade(count)).enumerate();
            let tiles = shades.filter(|&(tile, shade)| shade != before[tile]).collect();
            Step { played, tiles, ..Step::default() }
        });
    (overview.draw(problem.pegs(), language), steps.collect())
}
