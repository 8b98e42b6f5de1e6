//! The line above a drawn board, written and read back: `Finite board, 33 holes, 32 pegs. Goal: ...`.
//!
//! Only the English is read back.

use itertools::Itertools;

use super::reading::{Extent, Reading};
use super::text::fault;
use super::{Names, parse_cell};
use crate::error::{Error, Result};
use crate::game::{Cell, Goal, Lattice, Listing, Problem};
use crate::message::{Language, Noun, tr};

const MOST_CELLS_LISTED: usize = 40;
const LINES_CAPTION: &str = "Board of listed lines, ";
/// How the list of a board's lines begins.
pub const LINES_HEADING: &str = "Pegs jump along these lines:";

/// The board's kind, the number of pegs and the goal.
pub fn write(problem: &Problem, language: Language) -> String {
    let limit = problem.max_jumps().map(|most| language.counted(most, Noun::JUMP));
    let limit = limit.map(|most| tr!(language, ", within {most}", ", en {most} au plus"));
    let jumps = match problem.lattice() {
        Lattice::Diagonal => {
            tr!(language, " Pegs also jump diagonally.", " Les pions sautent aussi en diagonale.")
        }
        Lattice::Square | Lattice::Triangular | Lattice::Listed => String::new(),
    };
    let (board, goal) =
        (board(problem, language), goal(problem, language) + &limit.unwrap_or_default());
    tr!(language, "{board} Goal: {goal}.{jumps}", "{board} Objectif : {goal}.{jumps}")
}

/// The board's kind and the number of pegs.
pub fn board(problem: &Problem, language: Language) -> String {
    let kind = match (problem.lattice(), problem.dimensions()) {
        (Lattice::Triangular, _) => tr!(language, "triangular ", " triangulaire"),
        (Lattice::Diagonal, _) => tr!(language, "diagonal ", " à diagonales"),
        (Lattice::Listed, _) => return listed_board(problem, language),
        (Lattice::Square, 2) => String::new(),
        (Lattice::Square, dimensions) => {
            tr!(language, "{dimensions}D ", " en dimension {dimensions}")
        }
    };
    let pegs = language.counted(problem.pegs().len(), Noun::PEG);
    match problem.holes().map(|holes| language.counted(holes.len(), Noun::HOLE)) {
        Some(holes) => tr!(
            language,
            "Finite {kind}board, {holes}, {pegs}.",
            "Plateau fini{kind}, {holes}, {pegs}."
        ),
        None => tr!(language, "Unbounded {kind}board, {pegs}.", "Plateau illimité{kind}, {pegs}."),
    }
}

fn listed_board(problem: &Problem, language: Language) -> String {
    let holes = problem.holes().map_or(0, <[_]>::len);
    let pegs = language.counted(problem.pegs().len(), Noun::PEG);
    match problem.listing().and_then(Listing::edges) {
        Some(edges) => tr!(
            language,
            "Graph, {vertices}, {edges}, {pegs}.",
            "Graphe, {vertices}, {edges}, {pegs}.",
            vertices = match language.grouped(holes) {
                _ if holes == 1 => tr!(language, "1 vertex", "1 sommet"),
                several => tr!(language, "{several} vertices", "{several} sommets"),
            },
            edges = language.counted(edges.len(), Noun("edge", "arête", "arêtes"))
        ),
        None => {
            let lines = problem.listing().map_or(0, |listing| listing.lines().count());
            tr!(
                language,
                "{LINES_CAPTION}{holes}, {lines}, {pegs}.",
                "Plateau défini par ses lignes, {holes}, {lines}, {pegs}.",
                holes = language.counted(holes, Noun::HOLE),
                lines = language.counted(lines, Noun("line", "ligne", "lignes"))
            )
        }
    }
}

/// Fails on what `show` prints of a listed board, whose holes would pass for those of a lattice.
pub(super) fn refuse_listed(text: &str) -> Result<()> {
    let is_telling = |line: &str| {
        let line = line.trim_start_matches([' ', '>']);
        line.starts_with("Graph, ") && line.contains(" edge") && line.contains(". Goal: ")
            || [LINES_CAPTION, LINES_HEADING].iter().any(|words| line.starts_with(words))
    };
    let cause = "the picture of a graph or a board of lines cannot be read back; \
                 save the position with `pegsat show --json`";
    text.lines().position(is_telling).map_or(Ok(()), |index| Err(fault(index + 1, cause)))
}

fn goal(problem: &Problem, language: Language) -> String {
    let (names, cells) = (Names::of(problem), problem.goal().cells());
    let on = match cells.len() {
        ..=MOST_CELLS_LISTED => cells.iter().map(|&cell| names.cell(cell)).join(" "),
        many => language.counted(many, Noun("given cell", "case donnée", "cases données")),
    };
    let pegs = match cells {
        [_] => tr!(language, "a peg on {on}", "un pion sur {on}"),
        _ => tr!(language, "pegs on {on}", "des pions sur {on}"),
    };
    match problem.goal() {
        Goal::AtMost(1) => tr!(language, "one peg anywhere", "un seul pion, n'importe où"),
        Goal::AtMost(most) => {
            tr!(
                language,
                "at most {most}",
                "au plus {most}",
                most = language.counted(*most, Noun::PEG)
            )
        }
        Goal::Exactly(_) => tr!(language, "{pegs} and no other", "{pegs} et aucun autre"),
        Goal::Cover(_) => {
            tr!(language, "{pegs} and any others", "{pegs}, et peu importe les autres")
        }
    }
}

/// What a caption says about the board, but for its counts, which an edit makes stale.
pub(super) struct Caption {
    extent: Extent,
    lattice: Lattice,
    dimensions: usize,
    /// Whether the line is as `write` made it, and has not been cut or added to.
    pub is_whole: bool,
}

impl Caption {
    /// `None` for any other line.
    pub fn recognise(line: &str) -> Option<Self> {
        let line = Some(line.trim()).filter(|line| !line.starts_with("Name: "))?;
        let extents = [("Finite ", Extent::Drawn), ("Unbounded ", Extent::Unbounded)];
        let (extent, (before, rest)) = extents
            .into_iter()
            .find_map(|(word, extent)| Some((extent, line.split_once(word)?)))?;
        let (kind, after) = rest.split_once("board")?;
        let (lattice, dimensions) = match kind {
            "" => (Lattice::Square, 2),
            "triangular " => (Lattice::Triangular, 2),
            "diagonal " => (Lattice::Diagonal, 2),
            _ => (Lattice::Square, kind.strip_suffix("D ")?.parse().ok()?),
        };
        let is_whole = before.is_empty() && after.starts_with(", ") && after.contains(". Goal: ");
        Some(Self { extent, lattice, dimensions, is_whole })
    }

    /// Fills in the choices that `reading` leaves open.
    pub fn complete(&self, reading: &Reading) -> Result<Reading> {
        let extent = reading.extent.or(Some(self.extent));
        // Someone's own title may say `Finite board` of any lattice.
        let is_plain = match self.lattice {
            Lattice::Square => self.dimensions == 2,
            Lattice::Triangular | Lattice::Diagonal | Lattice::Listed => false,
        };
        if !self.is_whole && is_plain {
            return Ok(Reading { extent, ..*reading });
        }
        let (lattice, dimensions) = (Some(self.lattice), Some(self.dimensions));
        if reading.lattice.or(lattice) != lattice || reading.dimensions.or(dimensions) != dimensions
        {
            let cause = "the diagram's caption states another lattice or number of dimensions";
            return Err(Error::input(cause));
        }
        Ok(Reading { extent, lattice, dimensions, ..*reading })
    }
}

/// The sentence that follows `Goal:`, anywhere in the line.
pub(super) fn goal_clause(line: &str) -> Option<&str> {
    let start = line.to_ascii_lowercase().find("goal:")? + "goal:".len();
    Some(line[start..].split('.').next()?.trim_matches([' ', '*', '_']))
}

/// The goal and the bound on jumps, if the line states them in the words of `write`.
pub(super) fn read_goal(line: &str, dimensions: usize) -> Option<(Goal, Option<usize>)> {
    let number = |text: &str| text.split(' ').next()?.replace(',', "").parse().ok();
    let cells = |text: &str| -> Option<Vec<Cell>> {
        let names = text.split_once(" on ")?.1.split(' ');
        names.map(|name| parse_cell(name, dimensions).ok()).collect()
    };
    let clause = goal_clause(line)?.to_lowercase();
    let (goal, max_jumps) = match clause.split_once(", within ") {
        Some((goal, jumps)) => (goal, Some(number(jumps)?)),
        None => (clause.as_str(), None),
    };
    let goal = if let Some(places) = goal.strip_suffix(" and no other") {
        Goal::Exactly(cells(places)?)
    } else if let Some(places) = goal.strip_suffix(" and any others") {
        Goal::Cover(cells(places)?)
    } else if goal == "one peg anywhere" {
        Goal::AtMost(1)
    } else {
        let count = goal.strip_suffix(" pegs").or_else(|| goal.strip_suffix(" peg"));
        Goal::AtMost(count.unwrap_or(goal).strip_prefix("at most ")?.replace(',', "").parse().ok()?)
    };
    Some((goal, max_jumps))
}
