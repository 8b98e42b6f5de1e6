//! A game as text: its moves, its purges, or the board after each move.

use std::fmt::Write;

use itertools::Itertools;

use super::{BOLD, MARK, board, picture, plain, wrapped};
use crate::finder::automaton;
use crate::game::{Jump, Position, Problem, Question};
use crate::message::Language::English;
use crate::message::counted;
use crate::notation::{self, Names};
use crate::render::argument::{Picture, Term};
use crate::render::purges::{self, Purges};
use crate::render::text_grid::FAINT;

const MOST_JUMPS_LISTED: usize = 500;
const MOST_FRAMES: usize = 2000;
const MOST_JUMPS_TILED: usize = 2000;

/// The moves in the usual notation or, with `frames`, the board after each.
pub fn solution(problem: &Problem, jumps: &[Jump], frames: bool) -> String {
    if jumps.is_empty() {
        return "The start already meets the goal.\n".to_owned();
    }
    let (names, moves) = (Names::of(problem), notation::runs(jumps).count());
    let size = format!("{} in {}", counted(jumps.len(), "jump"), counted(moves, "move"));
    let drawn = (frames && moves <= MOST_FRAMES).then(|| draw_frames(problem, names, jumps));
    if let Some(Some(drawn)) = drawn {
        return format!("{size}:\n{drawn}");
    }
    let note = if frames { " (too large to draw)" } else { "" };
    let Some(purges) = Purges::of(jumps) else {
        return format!("{size}{note}:\n{}", list_moves(names, jumps));
    };
    let words =
        wrapped(&format!("{} {}", purges::definition(English), purges.summary(English)), "");
    let tiling = (jumps.len() <= MOST_JUMPS_TILED).then(|| {
        let start = Picture::of(&Question::new(problem.clone()), English).with(purges.tiling());
        picture::draw(&start.titled("Each peg bears the number of its purge"), names)
    });
    let tiling = tiling.flatten().map(|board| format!("\n{board}")).unwrap_or_default();
    format!("{words}{tiling}\n{size}{note}:\n{}", list_purges(names, &purges, jumps.len()))
}

/// What the pegs of a line that has been won are made of; empty for any other pegs.
pub fn why_a_line_wins(problem: &Problem) -> String {
    let allowed = *Question::new(problem.clone()).final_pegs().end();
    let Some(why) = automaton::explain(problem, allowed, Names::of(problem), English) else {
        return String::new();
    };
    let definitions = Term::OF_KERNELS.iter().filter(|_| why.speaks_of_kernel);
    let texts = definitions.map(|term| term.definition(English)).chain([why.text.clone()]);
    texts.map(|text| wrapped(&text, "")).join("\n")
}

fn list_moves(names: Names, jumps: &[Jump]) -> String {
    let written = |jumps: &[Jump]| wrapped(&names.moves(jumps).join(" "), "  ");
    if jumps.len() <= MOST_JUMPS_LISTED {
        return written(jumps);
    }
    let (first, last) = (written(&jumps[..12]), written(&jumps[jumps.len() - 12..]));
    let rest = counted(jumps.len() - 24, "more jump");
    format!("{first}  ... {rest}, which --json lists ...\n{last}")
}

fn list_purges(names: Names, Purges { each, rest }: &Purges<'_>, jumps: usize) -> String {
    let shown = if jumps <= MOST_JUMPS_LISTED { each.len() } else { 4 };
    let line = |(number, purge): (usize, &&[Jump])| {
        wrapped(&format!("{number}. {}", names.moves(purge).join(" ")), "  ")
    };
    let mut text = (1..=shown).zip(each).map(line).join("");
    if shown < each.len() {
        let others = counted(each.len() - shown, "more purge");
        let _ = writeln!(text, "  ... {others}, which --json lists ...");
    }
    if !rest.is_empty() {
        let _ = write!(text, "  then\n{}", list_moves(names, rest));
    }
    text
}

fn draw_frames(problem: &Problem, names: Names, jumps: &[Jump]) -> Option<String> {
    let landings = jumps.iter().map(|jump| jump.to).unique().collect_vec();
    let (mut position, mut text) = (Position::start(problem), String::new());
    for (number, (run, name)) in (1..).zip(notation::runs(jumps).zip(names.moves(jumps))) {
        run.iter().try_for_each(|&jump| position.play(jump)).ok()?;
        let glyph = |cell| match position.has_peg(cell) {
            true if position.marked().iter().any(|it| it.from == cell) => Some(("◎".into(), MARK)),
            true if run.last().is_some_and(|jump| jump.to == cell) => Some(("◉".into(), MARK)),
            false if run.iter().any(|jump| jump.over() == cell) => Some(("×".into(), FAINT)),
            has_peg => plain(problem, cell, has_peg),
        };
        let board = board::draw(problem, names, landings.iter().copied(), 1, glyph)?;
        let _ = write!(text, "\n{BOLD}{number}. {name}{BOLD:#}\n{board}");
    }
    Some(text)
}
