//! What a certificate states, as a heading, and what each of its games shows.

use itertools::Itertools;

use super::phrases::Conjunction::Or;
use super::phrases::Phrases;
use crate::certificate::{Certificate, Claim, Statement, Verdict};
use crate::game::{Cell, Condition, FreeStart, Isometry, Jump};
use crate::message::{Language, Noun, counted, tr};
use crate::notation::Names;

pub struct Headline<'a> {
    pub text: String,
    /// What the proof of loss is there to show.
    pub loss_title: String,
    /// The cells and the jumps to point out on the start.
    pub rings: &'a [Cell],
    pub arrows: &'a [Jump],
    pub game_titles: Vec<String>,
}

impl<'a> Headline<'a> {
    pub fn new(certificate: &'a Certificate, language: Language) -> Self {
        let (mut rings, mut arrows) = (certificate.problem().goal().cells(), &[][..]);
        let names = Names::of(certificate.problem());
        let (phrases, mut loss_title) =
            (Phrases { names, language }, tr!(language, "Why", "Pourquoi"));
        let why_no_fewer = tr!(language, "Why no fewer", "Pourquoi pas moins");
        let why_no_more = tr!(language, "Why no more", "Pourquoi pas plus");
        let mut game_titles = vec![tr!(language, "The solution", "La solution")];
        let text = match &certificate.statement {
            Statement::Verdict(Verdict::Winnable)
            | Statement::Claim(Claim::Part { solved: true, .. }) => {
                tr!(language, "Winnable", "Position gagnante")
            }
            Statement::Verdict(Verdict::Unwinnable) => {
                tr!(language, "Unwinnable", "Position perdante")
            }
            Statement::Verdict(Verdict::PartLost | Verdict::Unknown) => {
                tr!(language, "Undecided", "Sans réponse")
            }
            Statement::Claim(Claim::Finishes(cells)) => {
                rings = cells;
                let title = |cell| tr!(language, "Finishing on {cell}", "Pour finir sur {cell}");
                game_titles = cells.iter().map(|&cell| title(names.cell(cell))).collect();
                let on = phrases.cells(cells, Or);
                match &cells[..] {
                    [] => tr!(
                        language,
                        "No game ends with one peg",
                        "Aucune partie ne finit avec un seul pion"
                    ),
                    _ => {
                        loss_title =
                            tr!(language, "Why nowhere else", "Pourquoi nulle part ailleurs");
                        tr!(
                            language,
                            "The last peg stands on {on}",
                            "Le dernier pion finit sur {on}"
                        )
                    }
                }
            }
            &Statement::Claim(Claim::Fewest(pegs)) => {
                rings = &[];
                let pegs = language.counted(pegs, Noun::PEG);
                game_titles = vec![tr!(language, "Leaving {pegs}", "Pour ne laisser que {pegs}")];
                loss_title = why_no_fewer;
                tr!(language, "At best, {pegs} can remain", "Au mieux, il reste {pegs}")
            }
            &Statement::Claim(Claim::Most(pegs)) => {
                rings = &[];
                let pegs = language.counted(pegs, Noun::PEG);
                game_titles = vec![tr!(language, "Leaving {pegs}", "Pour laisser {pegs}")];
                loss_title = why_no_more;
                tr!(
                    language,
                    "At most {pegs} can be left stuck",
                    "On peut bloquer {pegs}, et pas plus"
                )
            }
            &Statement::Claim(Claim::Sweep(jumps)) => {
                let jumps = language.counted(jumps, Noun::JUMP);
                loss_title = why_no_more;
                tr!(
                    language,
                    "A last move of {jumps}, and no more",
                    "Un dernier coup de {jumps}, et pas plus"
                )
            }
            &Statement::Claim(Claim::Shortest(moves)) => {
                let moves = language.counted(moves, Noun::MOVE);
                loss_title = why_no_fewer;
                tr!(language, "{moves}, and no fewer", "{moves}, et pas moins")
            }
            &Statement::Claim(Claim::ShortestBetween { at_least, at_most }) => {
                let most =
                    at_most.map(|most| tr!(language, ", at most {most}", ", au plus {most}"));
                let least = language.counted(at_least, Noun::MOVE);
                let least = tr!(language, "At least {least}", "Au moins {least}");
                loss_title = why_no_fewer;
                least + &most.unwrap_or_default()
            }
            Statement::Claim(Claim::WinningJumps(jumps)) => {
                arrows = jumps;
                let title =
                    |jump| tr!(language, "Winning after {jump}", "Pour gagner après {jump}");
                game_titles = jumps.iter().map(|&jump| title(names.jump(jump))).collect();
                let first = phrases.jumps(jumps, Or);
                match &jumps[..] {
                    [] => tr!(
                        language,
                        "No first jump wins",
                        "Aucun premier saut ne permet de gagner"
                    ),
                    _ => {
                        loss_title = tr!(language, "Why no other", "Pourquoi aucun autre");
                        tr!(
                            language,
                            "To win, begin with {first}",
                            "Pour gagner, il faut commencer par {first}"
                        )
                    }
                }
            }
            Statement::Claim(Claim::Part { given, .. }) => {
                let given = conditions(names, given, language);
                tr!(
                    language,
                    "No solution in this part: {given}",
                    "Aucune solution dans ce sous-problème : {given}"
                )
            }
            &Statement::Claim(Claim::LeastArmy { row, pegs: Some(pegs) }) => {
                let army = language.counted(pegs, Noun::SOLDIER);
                loss_title = why_no_fewer;
                tr!(language, "Row {row} takes {army}", "La rangée {row} demande {army}")
            }
            Statement::Claim(Claim::LeastArmy { row, pegs: None }) => {
                tr!(language, "No army reaches row {row}", "Aucune armée n'atteint la rangée {row}")
            }
            Statement::Claim(Claim::NoDesign(start)) => {
                let choice = choice(start, language);
                tr!(language, "No {choice} is winnable", "Aucun {choice} n'est gagnant")
            }
        };
        Self { text, loss_title, rings, arrows, game_titles }
    }
}

/// The statement as a clause, as `check` gives it.
pub fn in_words(certificate: &Certificate) -> String {
    let names = Names::of(certificate.problem());
    match &certificate.statement {
        Statement::Verdict(verdict) => format!("the problem is {verdict}"),
        Statement::Claim(Claim::Finishes(cells)) if cells.is_empty() => {
            "no game leaves one peg".into()
        }
        Statement::Claim(Claim::Finishes(cells)) => {
            let cells = cells.iter().map(|&cell| names.cell(cell)).join(" ");
            format!("a last peg can stand on {cells} and nowhere else")
        }
        Statement::Claim(Claim::Fewest(pegs)) => {
            format!("the fewest pegs that can remain is {pegs}")
        }
        Statement::Claim(Claim::Most(pegs)) => {
            format!("the most pegs that can remain with no legal jump is {pegs}")
        }
        &Statement::Claim(Claim::Sweep(jumps)) => {
            format!("the longest last move of a solution has {}", counted(jumps, "jump"))
        }
        &Statement::Claim(Claim::Shortest(moves)) => {
            format!("a shortest solution has {}", counted(moves, "move"))
        }
        &Statement::Claim(Claim::ShortestBetween { at_least, at_most }) => {
            let most = at_most.map(|most| format!(", and one has at most {most}"));
            format!(
                "no solution has fewer than {}{}",
                counted(at_least, "move"),
                most.unwrap_or_default()
            )
        }
        Statement::Claim(Claim::WinningJumps(jumps)) if jumps.is_empty() => {
            "no first jump wins".into()
        }
        Statement::Claim(Claim::WinningJumps(jumps)) => {
            let jumps = jumps.iter().map(|&jump| names.jump(jump)).join(" ");
            format!("the winning first jumps are {jumps} and no others")
        }
        Statement::Claim(Claim::Part { solved: true, .. }) => {
            "one part of a split found a solution".into()
        }
        Statement::Claim(Claim::Part { given, .. }) => format!(
            "one part of a split has no solution, though another may: {}",
            conditions(names, given, Language::English)
        ),
        Statement::Claim(Claim::LeastArmy { row, pegs: Some(pegs) }) => {
            format!("these {pegs} soldiers reach row {row}, and no smaller army does")
        }
        Statement::Claim(Claim::LeastArmy { row, pegs: None }) => {
            format!("no finite army reaches row {row}")
        }
        Statement::Claim(Claim::NoDesign(start)) => {
            format!("no {} is winnable", choice(start, Language::English))
        }
    }
}

/// The conditions of a part, in the order in which they apply.
pub fn conditions(names: Names, given: &[Condition], language: Language) -> String {
    if given.is_empty() {
        return tr!(language, "any game", "toute partie");
    }
    let phrases = Phrases { names, language };
    given.iter().map(|it| phrases.condition(it)).join(&tr!(language, "; ", " ; "))
}

/// The starts that a `no_design` claim is about.
fn choice(FreeStart { pegs, symmetry, .. }: &FreeStart, language: Language) -> String {
    let choice = tr!(language, "choice of {pegs} of these pegs", "choix de {pegs} de ces pions");
    match symmetry.iter().map(formula).join(&tr!(language, " and ", " et ")) {
        maps if maps.is_empty() => choice,
        maps => tr!(
            language,
            "{choice} that is symmetric under {maps}",
            "{choice} invariant par {maps}"
        ),
    }
}

/// `(x,y) -> (4-x,y)`.
fn formula(map: &Isometry) -> String {
    let names = &["x", "y", "z", "u", "v", "w"][..map.shift.dimensions()];
    let coordinate = |axis: usize| {
        let shift = Some(map.shift.along(axis)).filter(|&shift| shift != 0);
        let terms =
            map.axes.iter().zip(names).filter_map(|(image, name)| match image.along(axis) {
                0 => None,
                factor => Some(format!("{}{name}", if factor < 0 { '-' } else { '+' })),
            });
        let sum = shift.map(|shift| shift.to_string()).into_iter().chain(terms).join("");
        sum.trim_start_matches('+').to_owned()
    };
    format!("({}) -> ({})", names.join(","), (0..names.len()).map(coordinate).join(","))
}
