//! A certificate as an SVG or TikZ file, for a paper or a slide.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::STYLE;
use super::drawing::Drawing;
use super::layout::Layout;
use super::overview::Overview;
use super::proof;
use super::scene::Scene;
use crate::certificate::Certificate;
use crate::error::{Error, Result};
use crate::game::{Jump, Position};
use crate::message::{Language, Noun, tr};
use crate::notation;
use crate::render::argument::Argument;
use crate::render::headline::Headline;
use crate::render::messages::Undrawable;
use crate::render::purges::Purges;
use crate::render::terminal::printable;
use crate::render::{embedding, lines};

const INK: &str = include_str!("ink.css");
const LONGEST_NAME: usize = 200;
const MOST_FRAMES: usize = 36;
/// About this many cells, links or tiles in all the frames together.
const MOST_CELLS_IN_FRAMES: usize = 12_000;

/// What a still shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Still {
    /// The start, with rings on the cells of the goal.
    Position,
    /// The game, move by move.
    Frames,
    /// The proof of loss, step by step.
    Proof,
}

/// What a still shows, and how. Start from the default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct StillOptions {
    /// Without a choice: the frames if there is one game or there are `moves`, otherwise the proof.
    pub still: Option<Still>,
    /// A LaTeX document with a TikZ picture, in place of SVG.
    pub is_tikz: bool,
    /// Black, white and greys alone.
    pub is_black_and_white: bool,
    /// The moves to draw, counted from 1. Without any, all are drawn or a long game is sampled.
    pub moves: Vec<RangeInclusive<usize>>,
    /// The frames, or the panels of a proof, in a row.
    pub across: Option<NonZeroUsize>,
}

pub fn still(
    certificate: &Certificate,
    wanted: &StillOptions,
    language: Language,
) -> Result<String> {
    let (problem, headline) = (certificate.problem(), Headline::new(certificate, language));
    let start =
        Scene { rings: headline.rings, arrows: headline.arrows, ..Scene::of(problem, language) };
    let games = &certificate.proof.solutions;
    let has_frames = games.len() == 1 || !wanted.moves.is_empty();
    let drawing =
        match wanted.still.unwrap_or(if has_frames { Still::Frames } else { Still::Proof }) {
            Still::Position | Still::Proof if !wanted.moves.is_empty() => {
                return Err(Error::input(Undrawable::MovesWithoutFrames));
            }
            Still::Position => start.draw(),
            Still::Frames => frames(
                start,
                games.first().ok_or_else(|| Error::input(Undrawable::NoGame))?,
                wanted,
            )?,
            Still::Proof => proof::sheet(
                &Argument::brief(certificate, language)?
                    .ok_or_else(|| Error::input(Undrawable::NoLoss))?,
                wanted.across.map(NonZeroUsize::get),
            ),
        };
    let name = problem.name().map(|name| name.chars().take(LONGEST_NAME).collect::<String>());
    let name = name.map(|name| name.split_whitespace().join(" "));
    let name = name.map(|name| Drawing::text(&name, "title", drawing.width.max(400)));
    let margin = || Drawing::new(0, 10);
    let lines = lines::lines(problem, language)
        .map(|text| Drawing::text(&text, "note", drawing.width.max(400)));
    let parts = [margin()].into_iter().chain(name).chain([drawing]).chain(lines).chain([margin()]);
    let style = format!("{}{}", STYLE.0, if wanted.is_black_and_white { INK } else { "" });
    let (whole, title) =
        (Drawing::stack(parts), printable(problem.name().unwrap_or(&headline.text)));
    Ok(if wanted.is_tikz { whole.tikz(&style) } else { whole.svg(&title, &style) })
}

/// The position before each purge or move, with its arrows, and the last. A long game is sampled.
fn frames(start: Scene<'_>, jumps: &[Jump], wanted: &StillOptions) -> Result<Drawing> {
    let (problem, language) = (start.problem, start.language);
    let landings = jumps.iter().map(|jump| jump.to);
    let layout = Layout::of(&start, landings.chain(start.rings.iter().copied()));
    let board = layout.ok_or_else(|| Overview::new(problem, start.pegs, jumps));
    let size = |layout: &Layout| layout.cells.len() + embedding::links(problem).len();
    let room = board.as_ref().map_or(4, |layout| MOST_CELLS_IN_FRAMES / size(layout));
    let room = room.clamp(2, MOST_FRAMES) - 1;
    let (is_chosen, moves) = (!wanted.moves.is_empty(), notation::runs(jumps).count());
    let is_in_game = |it: &RangeInclusive<usize>| {
        1 <= *it.start() && it.start() <= it.end() && *it.end() <= moves
    };
    if !wanted.moves.iter().all(is_in_game) {
        return Err(Error::input(Undrawable::NoSuchMove { moves }));
    }
    let purges = (board.is_ok() && !is_chosen).then(|| Purges::of(jumps)).flatten();
    let tiling = purges.as_ref().map(Purges::tiling);
    let (purges, rest) = purges.map_or((Vec::new(), jumps), |found| (found.each, found.rest));
    let turns = purges.iter().copied().chain(notation::runs(rest)).collect_vec();
    let has_arrows = is_chosen || board.is_ok() && turns.len() <= room;
    let stretches = match has_arrows {
        true => turns,
        false => jumps.chunks(jumps.len().div_ceil(room).max(1)).collect_vec(),
    };

    let (mut position, mut played, mut frames) = (Position::start(problem), 0, Vec::new());
    for (number, stretch) in (1..).zip(stretches.into_iter().chain([&[][..]])) {
        // The last position goes with the last move.
        if is_chosen && !wanted.moves.iter().any(|it| it.contains(&number.min(moves))) {
            played += advance(&mut position, stretch)?;
            continue;
        }
        let (pegs, arrows) = (position.pegs(), if has_arrows { stretch } else { &[] });
        let figure = tiling.as_ref().filter(|_| played < jumps.len() - rest.len());
        let picture = match &board {
            Ok(layout) => Scene { pegs: &pegs, marked: position.marked(), arrows, figure, ..start }
                .draw_in(layout),
            Err(overview) => overview.draw(&pegs, language),
        };
        let caption = match start.names.moves(arrows).first() {
            Some(_) if number <= purges.len() => tr!(language, "Purge {number}", "Purge {number}"),
            Some(name) => format!("{number}. {name}"),
            None => tr!(
                language,
                "After {jumps}",
                "Après {jumps}",
                jumps = language.counted(played, Noun::JUMP)
            ),
        };
        let caption = Drawing::text(&caption, "title", picture.width);
        frames.push(Drawing::stack([caption, picture]));
        played += advance(&mut position, stretch)?;
    }
    let most_across = (2100 / frames[0].width).clamp(1, 6) as usize;
    let evenly = frames.len().div_ceil(frames.len().div_ceil(most_across));
    Ok(Drawing::grid(&frames, wanted.across.map_or(evenly, NonZeroUsize::get)))
}

/// Plays the jumps, and returns their number.
fn advance(position: &mut Position<'_>, jumps: &[Jump]) -> Result<usize> {
    jumps.iter().try_for_each(|&jump| position.play(jump)).map_err(Error::rejected)?;
    Ok(jumps.len())
}
