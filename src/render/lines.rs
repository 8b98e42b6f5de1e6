//! A board's edges or lines in words. A picture shows links, but not which two make a line.

use itertools::Itertools;

use crate::game::{Cell, Lattice, Listing, Problem};
use crate::message::{Language, Noun, tr};
use crate::notation::caption::LINES_HEADING;
use crate::notation::{LATTICES, Names, lines_within};

const MOST_LISTED: usize = 100;
const MOST_HOLES_ALWAYS_SHOWN: usize = 40;
/// A larger board is not compared with the lattices.
const MOST_HOLES_COMPARED: usize = 10_000;

/// Whether the terminal shows every hole of this listed board, and every edge or line.
pub fn is_small(problem: &Problem) -> bool {
    let count =
        |listing: &Listing| listing.edges().map_or_else(|| listing.lines().count(), <[_]>::len);
    problem.holes().is_some_and(|holes| holes.len() <= MOST_HOLES_ALWAYS_SHOWN)
        && problem.listing().is_some_and(|listing| count(listing) <= MOST_LISTED)
}

/// `None` unless the board is a graph with an edge.
pub fn edges(problem: &Problem) -> Option<String> {
    let edges = problem.listing()?.edges().filter(|edges| !edges.is_empty())?;
    let more = Noun("more edge", "autre arête", "autres arêtes");
    Some(format!("Edges: {}.", list(Names::of(problem), edges, more, Language::English)))
}

/// `None` unless the board was given by its lines. Those of a lattice are named together.
pub fn lines(problem: &Problem, language: Language) -> Option<String> {
    let listing = problem.listing().filter(|listing| listing.edges().is_none())?;
    let (holes, mut lines) = (problem.holes()?, listing.lines().sorted_unstable().collect_vec());
    let is_compared = problem.dimensions() > 1 && holes.len() <= MOST_HOLES_COMPARED;
    let lattices =
        LATTICES.into_iter().filter(|it| is_compared && it.exists_in(problem.dimensions()));
    let included = lattices
        .map(|lattice| (lattice, lines_within(lattice, holes)))
        .filter(|(_, own)| !own.is_empty() && own.iter().all(|it| lines.binary_search(it).is_ok()))
        .min_by_key(|(_, own)| lines.len() - own.len());
    let lattice = included.map(|(lattice, own)| {
        lines.retain(|line| own.binary_search(line).is_err());
        lines_of(lattice, language)
    });
    let more = Noun("more line", "autre ligne", "autres lignes");
    let others = (!lines.is_empty()).then(|| list(Names::of(problem), &lines, more, language));
    let all = lattice.into_iter().chain(others).join(&tr!(language, ", and ", ", ainsi que "));
    let all = if all.is_empty() { tr!(language, "none", "aucune") } else { all };
    Some(tr!(
        language,
        "{LINES_HEADING} {all}.",
        "Les pions sautent le long de ces lignes : {all}."
    ))
}

fn lines_of(lattice: Lattice, language: Language) -> String {
    let kind = match lattice {
        Lattice::Square => tr!(language, "square", "carrée"),
        Lattice::Triangular => tr!(language, "triangular", "triangulaire"),
        Lattice::Diagonal => tr!(language, "diagonal", "à diagonales"),
        Lattice::Listed => tr!(language, "listed", "donnée"),
    };
    tr!(language, "those of the {kind} lattice", "celles de la grille {kind}")
}

fn list<const N: usize>(
    names: Names,
    items: &[[Cell; N]],
    more: Noun,
    language: Language,
) -> String {
    let written = |cells: &[Cell; N]| cells.map(|cell| names.cell(cell)).join("-");
    let listed = items.iter().take(MOST_LISTED).map(written).join(" ");
    match items.len().saturating_sub(MOST_LISTED) {
        0 => listed,
        rest => tr!(
            language,
            "{listed} and {rest}",
            "{listed} et {rest}",
            rest = language.counted(rest, more)
        ),
    }
}
