//! Pegs in one row: what the automaton shows, and the reason that a person would give.

use super::{Narrator, Picture, Term};
use crate::certificate::rules::last_jump;
use crate::certificate::{Automaton, LastJump};
use crate::error::Result;
use crate::finder::automaton;
use crate::game::Question;
use crate::limits::Limits;
use crate::message::{Noun, tr};
use crate::render::figure::Figure;
use crate::render::phrases::Conjunction::{And, Or};

const STATE: Noun = Noun("state", "état", "états");

impl Narrator {
    pub(super) fn automaton(&mut self, question: &Question, automaton: &Automaton) {
        let (problem, allowed) = (question.problem(), *question.final_pegs().end());
        let language = self.language;
        let verdict = match allowed {
            1 => tr!(language, "It rejects this row", "Or il rejette cette rangée"),
            _ => tr!(
                language,
                "To leave at most {pegs}, this row would have to cut into that many accepted \
                 pieces or fewer, and it does not",
                "Pour laisser au plus {pegs}, il faudrait pouvoir découper cette rangée en autant \
                 de morceaux acceptés, ou moins, et c'est impossible",
                pegs = language.counted(allowed, Noun::PEG)
            ),
        };
        let mut picture = Picture::of(question, language);
        if let Some(why) = automaton::explain(problem, allowed, self.names, language) {
            if why.speaks_of_kernel {
                Term::OF_KERNELS.iter().for_each(|term| self.say(term.definition(language)));
            }
            self.say(why.text);
            picture = picture.ringing(&why.marked.0, why.marked.1);
            if !why.pieces.is_empty() {
                let pieces = why.pieces.into_iter().map(|piece| &problem.pegs()[piece]);
                let title = tr!(language, "The pieces, numbered", "Les morceaux, numérotés");
                picture = picture.with(Figure::parts(pieces)).titled(title);
            }
        }
        self.close(vec![picture]);
        // Told apart, and defined only here, so that the reason above can be read without it.
        self.say(tr!(
            language,
            "The checker reaches that conclusion in another way. {automaton}",
            "Le vérificateur arrive à cette conclusion par un autre chemin. {automaton}",
            automaton = Term::Automaton.definition(language)
        ));
        self.say(tr!(
            language,
            "The certificate's automaton, of {states}, accepts a single peg, and still accepts \
             when a jump is undone. So it accepts every row that reduces to one peg. {verdict}.",
            "L'automate du certificat, à {states}, accepte un pion seul, et accepte encore quand \
             on annule un saut. Il accepte donc toute rangée qui se réduit à un pion. {verdict}.",
            states = language.counted(automaton.next.len(), STATE)
        ));
    }

    pub(super) fn last_jump(&mut self, question: &Question, rule: &LastJump) -> Result<()> {
        self.uses(Term::Automaton);
        let finishes = last_jump::finishes(question, rule, &Limits::default())?;
        let (language, phrases) = (self.language, self.phrases());
        let outcome = match &finishes[..] {
            [] => tr!(
                language,
                "Here it accepts no bar from which the jump lands on the board.",
                "Ici, il n'accepte aucune barre d'où le saut arriverait sur le plateau."
            ),
            _ => tr!(
                language,
                "Here the bars that it accepts let the last peg stand only on {cells}.",
                "Ici, les barres qu'il accepte ne laissent le dernier pion finir que sur {cells}.",
                cells = phrases.cells(&finishes, Or)
            ),
        };
        let missed = question.goal_position().filter(|_| !finishes.is_empty());
        let missed = missed.map(|goal| phrases.cells(goal, And));
        let missed =
            missed.map(|goal| tr!(language, " The goal is {goal}.", " Or l'objectif est {goal}."));
        self.say(tr!(
            language,
            "The certificate's automaton, of {states}, reads the row with a bar between two cells. \
             It accepts whenever a game can end with one peg jumping the other on those two. \
             {outcome}{missed}",
            "L'automate du certificat, à {states}, lit la rangée avec une barre entre deux cases. \
             Il accepte dès qu'une partie peut se terminer avec deux pions sur ces cases, l'un \
             sautant par-dessus l'autre. {outcome}{missed}",
            states = language.counted(rule.automaton.next.len(), STATE),
            missed = missed.unwrap_or_default()
        ));
        let picture = Picture::of(question, language).ringing_finishes(&finishes);
        self.close(vec![picture]);
        Ok(())
    }
}
