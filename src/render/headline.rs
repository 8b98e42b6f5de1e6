//! What a certificate states, as a heading, and what each of its games shows.

use itertools::Itertools;

use super::phrases::{self, condition};
use crate::certificate::{Certificate, Claim, Statement, Verdict};
use crate::game::{Cell, Condition, FreeStart, Isometry, Jump};
use crate::notation::{Language, Names, counted};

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
    pub fn new(certificate: &'a Certificate, _language: Language) -> Self {
        let (mut rings, mut arrows) = (certificate.problem().goal().cells(), &[][..]);
        let names = Names::of(certificate.problem());
        let mut game_titles = vec!["The solution".to_owned()];
        let (text, loss_title) = match &certificate.statement {
            Statement::Verdict(Verdict::Winnable) => ("Winnable".to_owned(), ""),
            Statement::Verdict(Verdict::Unwinnable) => ("Unwinnable".to_owned(), "Why"),
            Statement::Verdict(Verdict::Unknown) => ("Undecided".to_owned(), ""),
            Statement::Claim(Claim::Finishes(cells)) => {
                rings = cells;
                game_titles = cells
                    .iter()
                    .map(|&cell| format!("Finishing on {}", names.cell(cell)))
                    .collect();
                match &cells[..] {
                    [] => ("No game ends with one peg".to_owned(), "Why"),
                    _ => (
                        format!("The last peg stands on {}", phrases::cells(names, cells, "or")),
                        "Why nowhere else",
                    ),
                }
            }
            &Statement::Claim(Claim::Fewest(pegs)) => {
                rings = &[];
                game_titles = vec![format!("Leaving {}", counted(pegs, "peg"))];
                (format!("At best, {} can remain", counted(pegs, "peg")), "Why no fewer")
            }
            Statement::Claim(Claim::WinningJumps(jumps)) => {
                arrows = jumps;
                game_titles = jumps
                    .iter()
                    .map(|&jump| format!("Winning after {}", names.jump(jump)))
                    .collect();
                match &jumps[..] {
                    [] => ("No first jump wins".to_owned(), "Why"),
                    _ => (
                        format!("To win, begin with {}", phrases::jumps(names, jumps, "or")),
                        "Why no other",
                    ),
                }
            }
            Statement::Claim(Claim::Part { solved: true, .. }) => ("Winnable".to_owned(), ""),
            Statement::Claim(Claim::Part { given, .. }) => {
                (format!("No solution in this part: {}", conditions(names, given)), "Why")
            }
            &Statement::Claim(Claim::LeastArmy { row, pegs: Some(pegs) }) => {
                (format!("Row {row} takes {}", counted(pegs, "soldier")), "Why no fewer")
            }
            Statement::Claim(Claim::LeastArmy { row, pegs: None }) => {
                (format!("No army reaches row {row}"), "Why")
            }
            Statement::Claim(Claim::NoDesign(start)) => {
                (format!("No {} is winnable", choice(start)), "Why")
            }
        };
        Self { text, loss_title: loss_title.into(), rings, arrows, game_titles }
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
            conditions(names, given)
        ),
        Statement::Claim(Claim::LeastArmy { row, pegs: Some(pegs) }) => {
            format!("these {pegs} soldiers reach row {row}, and no smaller army does")
        }
        Statement::Claim(Claim::LeastArmy { row, pegs: None }) => {
            format!("no finite army reaches row {row}")
        }
        Statement::Claim(Claim::NoDesign(start)) => format!("no {} is winnable", choice(start)),
    }
}

/// The conditions of a part, in the order in which they apply.
pub fn conditions(names: Names, given: &[Condition]) -> String {
    if given.is_empty() {
        "any game".to_owned()
    } else {
        given.iter().map(|it| condition(names, it)).join("; ")
    }
}

/// The starts that a `no_design` claim is about.
fn choice(start: &FreeStart) -> String {
    let maps = start.symmetry.iter().map(formula).join(" and ");
    let symmetric = if maps.is_empty() { maps } else { format!(" that is symmetric under {maps}") };
    format!("choice of {} of these pegs{symmetric}", start.pegs)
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
