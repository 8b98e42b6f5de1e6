//! Pegs in one row: what the automaton shows, and the reason that a person would give.

use super::{Narrator, Picture, Section, Term};
use crate::certificate::rules::last_jump;
use crate::certificate::{Automaton, LastJump};
use crate::error::Result;
use crate::finder::automaton;
use crate::game::Question;
use crate::limits::Limits;
use crate::notation::counted;
use crate::render::figure::Figure;
use crate::render::phrases;

impl Narrator {
    pub(super) fn automaton(
        &mut self,
        section: &mut Section,
        question: &Question,
        automaton: &Automaton,
    ) {
        self.uses(Term::Automaton);
        let (problem, allowed) = (question.problem(), *question.final_pegs().end());
        let verdict = match allowed {
            1 => "It rejects this row".to_owned(),
            _ => format!(
                "To leave at most {}, this row would have to cut into that many accepted pieces \
                 or fewer, and it does not",
                counted(allowed, "peg")
            ),
        };
        section.say(format!(
            "The certificate's automaton, of {}, accepts a single peg, and still accepts when a jump \
             is undone. So it accepts every row that reduces to one peg. {verdict}.",
            counted(automaton.next.len(), "state")
        ));
        let mut picture = Picture::of(question);
        if let Some(why) = automaton::explain(problem, allowed, self.names) {
            if why.speaks_of_kernel {
                self.uses(Term::Kernel);
            }
            section.say(why.text);
            picture = picture.ringing(&why.marked.0, why.marked.1);
            if !why.pieces.is_empty() {
                let pieces = why.pieces.into_iter().map(|piece| &problem.pegs()[piece]);
                picture = picture.with(Figure::parts(pieces)).titled("The pieces, numbered");
            }
        }
        self.close(section, vec![picture]);
    }

    pub(super) fn last_jump(
        &mut self,
        section: &mut Section,
        question: &Question,
        rule: &LastJump,
    ) -> Result<()> {
        self.uses(Term::Automaton);
        let finishes = last_jump::finishes(question, rule, &Limits::default())?;
        let outcome = match &finishes[..] {
            [] => "Here it accepts no bar from which the jump lands on the board.".to_owned(),
            _ => format!(
                "Here the bars that it accepts let the last peg stand only on {}.",
                phrases::cells(self.names, &finishes, "or")
            ),
        };
        let missed = question.goal_position().filter(|_| !finishes.is_empty());
        let missed =
            missed.map(|goal| format!(" The goal is {}.", phrases::cells(self.names, goal, "and")));
        section.say(format!(
            "The certificate's automaton, of {}, reads the row with a bar between two cells. It \
             accepts whenever a game can end with one peg jumping the other on those two. {outcome}{}",
            counted(rule.automaton.next.len(), "state"),
            missed.unwrap_or_default()
        ));
        let picture = Picture::of(question).ringing(&finishes, "where the last peg can stand");
        self.close(section, vec![picture]);
        Ok(())
    }
}
