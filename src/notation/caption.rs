//! The line above a drawn board, written and read back: `Finite board, 33 holes, 32 pegs. Goal: ...`.
//!
//! It is read by comparing it with what would be written, so every language reads back.

use itertools::{Itertools, iproduct};

use super::choices::{Choices, Extent};
use super::messages::{Undrawn, on_line};
use super::{Names, parse_cell};
use crate::error::{Error, Result};
use crate::game::{Cell, Goal, Lattice, Listing, MAX_DIMENSIONS, Mark, Problem};
use crate::message::{Cause, Language, Noun, Voice, Words, tr};

const LANGUAGES: [Language; 2] = [Language::English, Language::French];
const MOST_CELLS_LISTED: usize = 40;
const LINES_CAPTION: &str = "Board of listed lines, ";
/// How the list of a board's lines begins.
pub const LINES_HEADING: &str = "Pegs jump along these lines:";

/// The board's kind, the number of pegs and the goal.
pub fn write(problem: &Problem, language: Language) -> String {
    let jumps = match problem.lattice() {
        Lattice::Diagonal => {
            tr!(language, " Pegs also jump diagonally.", " Les pions sautent aussi en diagonale.")
        }
        Lattice::Square | Lattice::Triangular | Lattice::Listed => String::new(),
    };
    let (names, cells) = (Names::of(problem), problem.goal().cells());
    let on = match cells.len() {
        ..=MOST_CELLS_LISTED => cells.iter().map(|&cell| names.cell(cell)).join(" "),
        many => language.counted(many, Noun("given cell", "case donnée", "cases données")),
    };
    let goal = goal(problem.goal(), &on, problem.max_jumps(), language);
    let moves = problem.max_moves().map(|most| within_moves(most, language));
    let moving = problem.moving().map(|cell| in_mid_move(&names.cell(cell), language));
    let sweep = (problem.final_sweep() > 0).then(|| ending_in(problem.final_sweep(), language));
    let marked = problem.marked().iter();
    let marked = marked.map(|it| bound_for(&names.cell(it.from), &names.cell(it.to), language));
    let swept = (problem.swept() > 0).then(|| so_far(problem.swept(), language));
    let goal = [goal]
        .into_iter()
        .chain(moves)
        .chain(sweep)
        .chain(marked)
        .chain(moving)
        .chain(swept)
        .join(", ");
    format!("{} {} {goal}.{jumps}", board(problem, language), goal_heading(language))
}

/// The board's kind and the number of pegs.
pub fn board(problem: &Problem, language: Language) -> String {
    if problem.listing().is_some() {
        return listed_board(problem, language);
    }
    let extent = if problem.holes().is_some() { Extent::Drawn } else { Extent::Unbounded };
    let holes = problem.holes().map(|holes| language.counted(holes.len(), Noun::HOLE));
    let kind = kind(extent, problem.lattice(), problem.dimensions(), language);
    let pegs = language.counted(problem.pegs().len(), Noun::PEG);
    [kind].into_iter().chain(holes).chain([pegs]).join(", ") + "."
}

fn kind(extent: Extent, lattice: Lattice, dimensions: usize, language: Language) -> String {
    let kind = match (lattice, dimensions) {
        (Lattice::Triangular, _) => tr!(language, "triangular ", " triangulaire"),
        (Lattice::Diagonal, _) => tr!(language, "diagonal ", " à diagonales"),
        (_, 2) => String::new(),
        _ => tr!(language, "{dimensions}D ", " en dimension {dimensions}"),
    };
    match extent {
        Extent::Drawn => tr!(language, "Finite {kind}board", "Plateau fini{kind}"),
        Extent::Unbounded => tr!(language, "Unbounded {kind}board", "Plateau illimité{kind}"),
    }
}

/// What one reading of a text means.
pub struct Summary(pub Problem);

impl Words for Summary {
    fn words(&self, voice: Voice) -> String {
        board(&self.0, voice.language)
    }
}

impl Cause for Summary {
    fn code(&self) -> &'static str {
        "Reading"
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
    text.lines()
        .position(is_telling)
        .map_or(Ok(()), |index| Err(on_line(index + 1, Undrawn::ListedPicture)))
}

fn goal_heading(language: Language) -> String {
    tr!(language, "Goal:", "Objectif :")
}

fn within_moves(most: usize, language: Language) -> String {
    let most = language.counted(most, Noun::MOVE);
    tr!(language, "within {most}", "en {most} au plus")
}

fn in_mid_move(cell: &str, language: Language) -> String {
    tr!(language, "{cell} in mid-move", "{cell} en plein coup")
}

fn ending_in(least: usize, language: Language) -> String {
    let least = language.counted(least, Noun::JUMP);
    tr!(language, "ending in a move of at least {least}", "avec un dernier coup d'au moins {least}")
}

fn so_far(jumps: usize, language: Language) -> String {
    let jumps = language.counted(jumps, Noun::JUMP);
    tr!(language, "after {jumps} of it", "qui compte déjà {jumps}")
}

fn bound_for(from: &str, to: &str, language: Language) -> String {
    tr!(language, "{from} marked to end on {to}", "{from} marqué pour finir sur {to}")
}

/// `on` names the goal's cells.
fn goal(goal: &Goal, on: &str, max_jumps: Option<usize>, language: Language) -> String {
    let pegs = match goal.cells() {
        [_] => tr!(language, "a peg on {on}", "un pion sur {on}"),
        _ => tr!(language, "pegs on {on}", "des pions sur {on}"),
    };
    let limit = max_jumps.map(|most| language.counted(most, Noun::JUMP));
    let limit = limit.map(|most| tr!(language, ", within {most}", ", en {most} au plus"));
    let goal = match *goal {
        Goal::AtMost(1) => tr!(language, "one peg anywhere", "un seul pion, n'importe où"),
        Goal::AtMost(most) => tr!(
            language,
            "at most {most}",
            "au plus {most}",
            most = language.counted(most, Noun::PEG)
        ),
        Goal::Stuck(least) => tr!(
            language,
            "at least {least} and no legal jump",
            "au moins {least} et plus aucun saut",
            least = language.counted(least, Noun::PEG)
        ),
        Goal::Exactly(_) => tr!(language, "{pegs} and no other", "{pegs} et aucun autre"),
        Goal::Cover(_) => {
            tr!(language, "{pegs} and any others", "{pegs}, et peu importe les autres")
        }
    };
    goal + &limit.unwrap_or_default()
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
        let is_candidate =
            (line.contains("board") || line.contains("Plateau")) && !line.starts_with("Name: ");
        let squares = (1..=MAX_DIMENSIONS).map(|dimensions| (Lattice::Square, dimensions));
        let lattices = squares.chain([(Lattice::Triangular, 2), (Lattice::Diagonal, 2)]);
        let kinds = iproduct!([Extent::Drawn, Extent::Unbounded], lattices, LANGUAGES)
            .take_while(|_| is_candidate);
        let found = kinds.filter_map(|(extent, (lattice, dimensions), language)| {
            let kind = kind(extent, lattice, dimensions, language);
            let (before, after) = line.trim().split_once(&kind)?;
            let is_whole =
                before.is_empty() && after.starts_with(", ") && goal_clause(after).is_some();
            Some((kind.len(), Self { extent, lattice, dimensions, is_whole }))
        });
        found.max_by_key(|(length, _)| *length).map(|(_, caption)| caption)
    }

    /// Fills in what `choices` leaves open.
    pub fn complete(&self, choices: &Choices) -> Result<Choices> {
        let extent = choices.extent.or(Some(self.extent));
        // Someone's own title may say `Finite board` of any lattice.
        if !self.is_whole && (self.lattice, self.dimensions) == (Lattice::Square, 2) {
            return Ok(Choices { extent, ..*choices });
        }
        let (lattice, dimensions) = (Some(self.lattice), Some(self.dimensions));
        if choices.lattice.or(lattice) != lattice || choices.dimensions.or(dimensions) != dimensions
        {
            return Err(Error::input(Undrawn::OtherCaption));
        }
        Ok(Choices { extent, lattice, dimensions, ..*choices })
    }
}

/// What stands before `Goal:` in the line, the sentence after it, and their language. All in lower case.
fn goal_clause(line: &str) -> Option<(String, String, Language)> {
    let lowered = line.to_lowercase().replace(" :", ":");
    LANGUAGES.into_iter().find_map(|language| {
        let heading = goal_heading(language).to_lowercase().replace('\u{a0}', "");
        let (before, after) = lowered.split_once(&heading)?;
        Some((
            before.to_owned(),
            after.split('.').next()?.trim_matches([' ', '*', '_']).to_owned(),
            language,
        ))
    })
}

pub(super) fn opens_with_goal(line: &str) -> bool {
    line.contains(':') && goal_clause(line).is_some_and(|(before, ..)| before.trim().is_empty())
}

/// What a caption states besides the board.
pub(super) struct Rules {
    goal: Goal,
    max_jumps: Option<usize>,
    max_moves: Option<usize>,
    final_sweep: usize,
    marked: Vec<Mark>,
    moving: Option<Cell>,
    swept: usize,
}

impl Rules {
    /// `None` unless the line states them in the words of `write`.
    pub fn read(line: &str, dimensions: usize) -> Option<Self> {
        let (_, clause, language) = goal_clause(line)?;
        let mut parts = clause.split(", ").collect_vec();
        let counted = |write: fn(usize, Language) -> String| {
            move |part: &str| {
                let number = part.replace(|c: char| !c.is_ascii_digit(), "").parse().ok()?;
                (gist(&write(number, language)) == gist(part)).then_some(number)
            }
        };
        let mark = |part: &str| {
            let (from, to) = (part.split(' ').next()?, part.rsplit(' ').next()?);
            let mark =
                Mark::new(parse_cell(from, dimensions).ok()?, parse_cell(to, dimensions).ok()?);
            (bound_for(from, to, language) == part).then_some(mark)
        };
        let swept = take_last(&mut parts, counted(so_far)).unwrap_or(0);
        let moving = take_last(&mut parts, |part| {
            let name = part.split(' ').next()?;
            parse_cell(name, dimensions).ok().filter(|_| in_mid_move(name, language) == part)
        });
        let marked = std::iter::from_fn(|| take_last(&mut parts, mark)).collect();
        let final_sweep = take_last(&mut parts, counted(ending_in)).unwrap_or(0);
        let max_moves = take_last(&mut parts, counted(within_moves));
        let (goal, max_jumps) = read_goal(&parts.join(", "), dimensions, language)?;
        Some(Self { goal, max_jumps, max_moves, final_sweep, marked, moving, swept })
    }

    pub fn impose_on(self, problem: Problem) -> Result<Problem> {
        let problem = problem.with_goal(self.goal)?.with_max_jumps(self.max_jumps);
        let problem = problem.with_max_moves(self.max_moves).with_final_sweep(self.final_sweep)?;
        problem.with_marked(self.marked)?.with_moving(self.moving)?.with_swept(self.swept)
    }
}

/// Takes the last part away if it can be `read`.
fn take_last<T>(parts: &mut Vec<&str>, read: impl Fn(&str) -> Option<T>) -> Option<T> {
    read(parts.last()?).inspect(|_| parts.truncate(parts.len() - 1))
}

/// The words alone, whatever their number.
fn gist(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphabetic()).map(|word| word.trim_end_matches('s'));
    words.filter(|word| !matches!(*word, "" | "a" | "un" | "de")).join(" ")
}

/// The goal and the bound on jumps.
fn read_goal(clause: &str, dimensions: usize, language: Language) -> Option<(Goal, Option<usize>)> {
    let words = clause.split_whitespace().map(|word| word.trim_end_matches(',')).collect_vec();
    let on = words
        .iter()
        .position(|word| matches!(*word, "on" | "sur"))
        .map_or(words.len(), |at| at + 1);
    let cells =
        words[on..].iter().map_while(|name| parse_cell(name, dimensions).ok()).collect_vec();
    let others = [&words[..on], &words[on + cells.len()..]].concat();
    let is_digits = |word: &str| word.starts_with(|c: char| c.is_ascii_digit());
    let runs = others.chunk_by(|a, b| is_digits(a) && is_digits(b)).filter(|run| is_digits(run[0]));
    let numbers: Vec<usize> =
        runs.map(|run| run.concat().replace(',', "").parse().ok()).collect::<Option<_>>()?;
    let stated = gist(&others.join(" "));
    let counted = numbers.iter().take(1).flat_map(|&pegs| [Goal::AtMost(pegs), Goal::Stuck(pegs)]);
    let goals = [Goal::AtMost(1), Goal::Exactly(cells.clone()), Goal::Cover(cells)]
        .into_iter()
        .chain(counted);
    iproduct!(goals, [None, numbers.last().copied()]).find(|(wanted, limit)| {
        // `at most 1 peg` is never written, but is understood.
        let spelt = if *wanted == Goal::AtMost(1)
            && numbers.len() > usize::from(limit.is_some())
            && numbers[0] == 1
        {
            &Goal::AtMost(2)
        } else {
            wanted
        };
        gist(&goal(spelt, "", *limit, language)) == stated
    })
}
