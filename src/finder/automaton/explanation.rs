//! Says why a row wins or loses, in the terms that `pegsat theorems` establishes.

use itertools::Itertools;

use super::pieces;
use crate::certificate::rules::automaton::as_word;
use crate::game::{Cell, Problem};
use crate::message::{Language, Noun, tr};
use crate::notation::Names;

/// Longer words are described and not spelt out.
const LONGEST_SPELT: usize = 24;
const VACANCY: Noun = Noun("vacancy", "case vide", "cases vides");

#[derive(Default)]
pub struct Explanation {
    pub text: String,
    /// The pegs that the text points at, and what they are.
    pub marked: (Vec<Cell>, String),
    /// The pegs of each piece, if the text cuts the row.
    pub pieces: Vec<pieces::Piece>,
    /// Whether the text needs `chain end` and `kernel` defined.
    pub speaks_of_kernel: bool,
}

/// Whether the pegs can come down to `allowed` on an unbounded row, in a sentence or two.
pub fn explain(
    problem: &Problem,
    allowed: usize,
    names: Names,
    language: Language,
) -> Option<Explanation> {
    let (_, gaps) = as_word(problem)?;
    let pieces = pieces::fewest(&gaps);
    let count = pieces.len();
    if count == 1 {
        let (text, speaks_of_kernel) = (anatomy(&gaps, language), gaps.len() > 1);
        return Some(Explanation { text, speaks_of_kernel, ..Explanation::default() });
    }
    if allowed == 1 {
        let mut obstacle = obstacle(problem.pegs(), &gaps, names, language);
        obstacle.text += &tr!(
            language,
            ". At least {count} pegs remain.",
            ". Il restera au moins {count} pions."
        );
        return Some(obstacle);
    }
    let mut text = tr!(
        language,
        "The row cuts into {count} pieces that each reduce to one peg, and into no fewer.",
        "La rangée se découpe en {count} morceaux qui se réduisent chacun à un pion, et pas en \
         moins de morceaux."
    );
    if count > allowed {
        text += &tr!(
            language,
            " So at least {count} pegs remain.",
            " Il restera donc au moins {count} pions."
        );
    }
    Some(Explanation { text, pieces, ..Explanation::default() })
}

fn anatomy(gaps: &[u64], language: Language) -> String {
    if gaps.len() == 1 {
        return tr!(language, "The row is a single peg.", "La rangée n'a qu'un pion.");
    }
    let Stripped { left, kernel, right } = Stripped::of(gaps);
    let ends = match (left + 1, right + 1) {
        (1, 1) => tr!(language, "with no chain end", "sans bout de chaîne"),
        (first, 1) => tr!(
            language,
            "with a chain end of {first} pegs for its first peg",
            "avec un bout de chaîne de {first} pions à la place de son premier pion"
        ),
        (1, last) => tr!(
            language,
            "with a chain end of {last} pegs for its last peg",
            "avec un bout de chaîne de {last} pions à la place de son dernier pion"
        ),
        (first, last) => tr!(
            language,
            "with chain ends of {first} and {last} pegs for its end pegs",
            "avec des bouts de chaîne de {first} et {last} pions à la place de ses extrémités"
        ),
    };
    let kernel = describe(&kernel, language);
    tr!(
        language,
        "The row is the kernel {kernel}, {ends}.",
        "La rangée est le noyau {kernel}, {ends}."
    )
}

fn obstacle(pegs: &[Cell], gaps: &[u64], names: Names, language: Language) -> Explanation {
    let (last, name) = (gaps.len() - 1, |peg: usize| names.cell(pegs[peg]));
    let pointing = |text: String, at: &[usize], what| {
        let marked = (at.iter().map(|&peg| pegs[peg]).collect(), what);
        Explanation { text, marked, ..Explanation::default() }
    };
    if let Some(peg) = gaps.iter().position(|&gap| gap >= 3) {
        let text = tr!(
            language,
            "Three vacancies together follow {before}. The pegs on either side get only one cell \
             into the gap, so the two sides can never meet",
            "Trois cases vides consécutives suivent {before}. De chaque côté, les pions n'avancent \
             que d'une case dans ce vide : les deux côtés ne peuvent donc jamais se rejoindre",
            before = name(peg - 1)
        );
        let what = tr!(language, "the pegs beside the gap", "les pions qui bordent le vide");
        return pointing(text, &[peg - 1, peg], what);
    }
    if let Some((_, end)) = [(1, 0), (last, last)].into_iter().find(|&(gap, _)| gaps[gap] == 2) {
        let text = tr!(
            language,
            "The end peg {end} stands behind two vacancies. The others get only one cell into the \
             gap, so none ever comes next to it",
            "À une extrémité, le pion {end} est séparé des autres par deux cases vides. Ceux-ci \
             n'avancent que d'une case dans ce vide : aucun ne vient donc jamais à côté de lui",
            end = name(end)
        );
        return pointing(text, &[end], tr!(language, "that end peg", "ce pion"));
    }
    if let Some((a, b)) = gaps.iter().positions(|&gap| gap == 2).next_tuple() {
        let text = tr!(
            language,
            "There are two gaps of two vacancies, after {first} and after {second}, and a row that \
             reduces to one peg has at most one",
            "Il y a deux vides de deux cases, après {first} et après {second}, or une rangée qui \
             se réduit à un pion en a au plus un",
            first = name(a - 1),
            second = name(b - 1)
        );
        let what = tr!(language, "the pegs before the gaps", "les pions qui précèdent les vides");
        return pointing(text, &[a - 1, b - 1], what);
    }
    let end_pegs = tr!(language, "the end pegs", "les deux extrémités");
    let vacancies: u64 = gaps.iter().sum();
    if vacancies == 0 {
        let text = tr!(
            language,
            "The row is {count} pegs with no vacancy between them. Only a jump outwards over an \
             end peg is possible, and it leaves a peg behind two vacancies, where no other ever \
             comes next to it",
            "La rangée est faite de {count} pions sans case vide entre eux. On ne peut sauter que \
             vers l'extérieur, par-dessus une extrémité. Le pion qui saute se retrouve derrière \
             deux cases vides, et aucun autre ne vient jamais à côté de lui",
            count = last + 1
        );
        return pointing(text, &[0, last], end_pegs);
    }
    if (vacancies + last as u64).is_multiple_of(2) {
        let text = tr!(
            language,
            "A row is only ever won by one end peg jumping the other at last. These two are an \
             even distance apart and move two cells at a time, so they are never neighbours",
            "Pour gagner sur une rangée, il faut qu'à la fin une extrémité saute par-dessus \
             l'autre. Or ces deux pions sont à une distance paire et avancent de deux cases à la \
             fois : ils ne sont donc jamais voisins"
        );
        return pointing(text, &[0, last], end_pegs);
    }
    let Stripped { left, kernel, right } = Stripped::of(gaps);
    let text = tr!(
        language,
        "Its kernel is {kernel}, which is none of those that can be won",
        "Son noyau, {kernel}, ne fait pas partie des noyaux gagnants",
        kernel = describe(&kernel, language)
    );
    let ends = (0..=left).filter(|_| left > 0).chain((last - right..=last).filter(|_| right > 0));
    let what = tr!(language, "the chain ends", "les bouts de chaîne");
    Explanation { speaks_of_kernel: true, ..pointing(text, &ends.collect_vec(), what) }
}

/// A row after its chain ends have been played, which never changes the outcome.
struct Stripped {
    /// The jumps played at the left end.
    left: usize,
    kernel: Vec<bool>,
    right: usize,
}

impl Stripped {
    fn of(gaps: &[u64]) -> Self {
        let mut kernel = pieces::word(gaps);
        let [left, right] = [(); 2].map(|()| {
            let mut jumps = 0;
            while kernel[2 * jumps..].starts_with(&[true, true, false]) {
                jumps += 1;
                kernel[2 * jumps] = true;
            }
            kernel.drain(..2 * jumps);
            kernel.reverse();
            jumps
        });
        Self { left, kernel, right }
    }
}

fn describe(word: &[bool], language: Language) -> String {
    if word.len() <= LONGEST_SPELT {
        return word.iter().map(|&peg| if peg { 'X' } else { 'O' }).collect();
    }
    let count = |number: usize, Noun(english, one, several)| match number {
        1 => tr!(language, "one {english}", "1 {one}"),
        _ => tr!(language, "{number} {english}s", "{number} {several}"),
    };
    let (pegs, vacancies) = (|number| count(number, Noun::PEG), |number| count(number, VACANCY));
    match word.iter().dedup_with_count().map(|(length, _)| length).collect_tuple() {
        Some((left, gap, right)) => {
            format!("({}, {}, {})", pegs(left), vacancies(gap), pegs(right))
        }
        None => {
            let filled = word.iter().filter(|&&peg| peg).count();
            let (pegs, vacancies) = (pegs(filled), vacancies(word.len() - filled));
            tr!(language, "{pegs} around {vacancies}", "{pegs} et {vacancies}")
        }
    }
}
