//! What a certificate states, as a heading, and what each of its games shows.

use super::phrases::{condition, some_of};
use crate::certificate::{Certificate, Claim, Statement, Verdict};
use crate::game::{Cell, Jump};
use crate::notation::counted;

pub struct Headline<'a> {
    pub text: String,
    /// What the proof of loss is there to show.
    pub loss_title: &'static str,
    /// The cells and the jumps to point out on the start.
    pub rings: &'a [Cell],
    pub arrows: &'a [Jump],
    pub game_titles: Vec<String>,
}

impl<'a> Headline<'a> {
    pub fn new(certificate: &'a Certificate) -> Self {
        let (mut rings, mut arrows) = (certificate.problem().goal().cells(), &[][..]);
        let mut game_titles = vec!["The solution".to_owned()];
        let (text, loss_title) = match &certificate.statement {
            Statement::Verdict(Verdict::Winnable) => ("Winnable".to_owned(), ""),
            Statement::Verdict(Verdict::Unwinnable) => ("Unwinnable".to_owned(), "Why"),
            Statement::Verdict(Verdict::Unknown) => ("Undecided".to_owned(), ""),
            Statement::Claim(Claim::Finishes(cells)) => {
                rings = cells;
                game_titles = cells.iter().map(|cell| format!("Finishing on {cell}")).collect();
                match &cells[..] {
                    [] => ("No game ends with one peg".to_owned(), "Why"),
                    _ => (
                        format!("The last peg stands on {}", some_of(cells, "or")),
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
                game_titles = jumps.iter().map(|jump| format!("Winning after {jump}")).collect();
                match &jumps[..] {
                    [] => ("No first jump wins".to_owned(), "Why"),
                    _ => (format!("To win, begin with {}", some_of(jumps, "or")), "Why no other"),
                }
            }
            Statement::Claim(Claim::Part { solved: true, .. }) => ("Winnable".to_owned(), ""),
            Statement::Claim(Claim::Part { given, .. }) => {
                let conditions: Vec<String> = given.iter().map(condition).collect();
                (format!("No solution in this part: {}", some_of(&conditions, "and")), "Why")
            }
            Statement::Claim(Claim::NoDesign(start)) => {
                let kind = if start.symmetry.is_empty() { "" } else { "symmetric " };
                (format!("No {kind}choice of {} of these pegs is winnable", start.pegs), "Why")
            }
        };
        Self { text, loss_title, rings, arrows, game_titles }
    }
}
