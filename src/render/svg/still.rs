//! A certificate as an SVG file, for a paper or a slide.

use itertools::Itertools;
use maud::html;

use super::drawing::{Drawing, STYLE};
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

const LONGEST_NAME: usize = 200;
const MOST_FRAMES: usize = 36;
/// About this many cells, links or tiles in all the frames together.
const MOST_CELLS_IN_FRAMES: usize = 12_000;

/// What an SVG file shows.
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

/// Without a choice: the frames if there is one game, otherwise the proof.
pub fn still(
    certificate: &Certificate,
    choice: Option<Still>,
    language: Language,
) -> Result<String> {
    let (problem, headline) = (certificate.problem(), Headline::new(certificate, language));
    let start =
        Scene { rings: headline.rings, arrows: headline.arrows, ..Scene::of(problem, language) };
    let games = &certificate.proof.solutions;
    let drawing =
        match choice.unwrap_or(if games.len() == 1 { Still::Frames } else { Still::Proof }) {
            Still::Position => start.draw(),
            Still::Frames => {
                frames(start, games.first().ok_or_else(|| Error::input(Undrawable::NoGame))?)?
            }
            Still::Proof => proof::sheet(
                &Argument::brief(certificate, language)?
                    .ok_or_else(|| Error::input(Undrawable::NoLoss))?,
            ),
        };
    let name = problem.name().map(|name| name.chars().take(LONGEST_NAME).collect::<String>());
    let name = name.map(|name| name.split_whitespace().join(" "));
    let name = name.map(|name| Drawing::text(&name, "title", drawing.width.max(400)));
    let margin = || Drawing::new(0, 10);
    let lines = lines::lines(problem, language)
        .map(|text| Drawing::text(&text, "note", drawing.width.max(400)));
    let parts = [margin()].into_iter().chain(name).chain([drawing]).chain(lines).chain([margin()]);
    let Drawing { width, height, body } = Drawing::stack(parts);
    let file = html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(width) height=(height)
            viewBox={ "0 0 " (width) " " (height) } {
            title { (printable(problem.name().unwrap_or(&headline.text))) }
            style { (STYLE) }
            rect width=(width) height=(height) fill="#fff" {}
            (body)
        }
    };
    Ok(file.into_string() + "\n")
}

/// The position before each purge or move, with its arrows, and the last. A long game is sampled.
fn frames(start: Scene<'_>, jumps: &[Jump]) -> Result<Drawing> {
    let (problem, language) = (start.problem, start.language);
    let landings = jumps.iter().map(|jump| jump.to);
    let layout = Layout::of(&start, landings.chain(start.rings.iter().copied()));
    let board = layout.ok_or_else(|| Overview::new(problem, start.pegs, jumps));
    let size = |layout: &Layout| layout.cells.len() + embedding::links(problem).len();
    let room = board.as_ref().map_or(4, |layout| MOST_CELLS_IN_FRAMES / size(layout));
    let room = room.clamp(2, MOST_FRAMES) - 1;
    let purges = board.is_ok().then(|| Purges::of(jumps)).flatten();
    let tiling = purges.as_ref().map(Purges::tiling);
    let (purges, rest) = purges.map_or((Vec::new(), jumps), |found| (found.each, found.rest));
    let turns = purges.iter().copied().chain(notation::runs(rest)).collect_vec();
    let has_arrows = board.is_ok() && turns.len() <= room;
    let stretches = match has_arrows {
        true => turns,
        false => jumps.chunks(jumps.len().div_ceil(room).max(1)).collect_vec(),
    };

    let (mut position, mut played, mut frames) = (Position::start(problem), 0, Vec::new());
    for (number, stretch) in (1..).zip(stretches.into_iter().chain([&[][..]])) {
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
        stretch.iter().try_for_each(|&jump| position.play(jump)).map_err(Error::rejected)?;
        played += stretch.len();
    }
    let most_across = (2100 / frames[0].width).clamp(1, 6) as usize;
    Ok(Drawing::grid(&frames, frames.len().div_ceil(frames.len().div_ceil(most_across))))
}
