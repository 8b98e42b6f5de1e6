//! Islands: their windows, what each keeps, and each one's own proof.

use std::mem;

use itertools::Itertools;

use super::{Narrator, Picture, Term};
use crate::certificate::Island;
use crate::certificate::rules::islands::part;
use crate::error::Result;
use crate::game::{Cell, Goal, Question};
use crate::message::{Noun, tr};
use crate::render::figure::Figure;
use crate::render::phrases::Conjunction::And;
use crate::render::phrases::Phrases;

const ISLAND: Noun = Noun("island", "îlot", "îlots");
const MOST_TERMS_OF_A_SUM: usize = 12;

impl Narrator {
    pub(super) fn islands(&mut self, question: &Question, islands: &[Island]) -> Result<()> {
        self.uses(Term::Island);
        // Those with a proof come first, since the room may not last for all.
        let islands = islands.iter().sorted_by_key(|island| island.loss.is_none()).collect_vec();
        let windows = Figure::parts(islands.iter().map(|island| island.window.as_slice()));
        let language = self.language;
        self.say(tr!(
            language,
            "The pegs form {count}. {shortfall}",
            "Les pions forment {count}. {shortfall}",
            count = language.counted(islands.len(), ISLAND),
            shortfall = self.shortfall(question, &islands, &windows)
        ));
        let title = tr!(language, "The islands, numbered", "Les îlots, numérotés");
        self.show(vec![Picture::of(question, language).with(windows).titled(title)]);
        let phrases = self.phrases();
        let about = |island: &&Island| heading(question, &island.window, phrases);
        self.parts(ISLAND, &islands, about, |this, island| this.island(question, island))
    }

    /// Why the islands together miss the goal.
    fn shortfall(&self, question: &Question, islands: &[&Island], windows: &Figure) -> String {
        let (goal, language) = (question.problem().goal(), self.language);
        if let Goal::AtMost(most) = goal {
            let kept = language
                .grouped(islands.iter().map(|island| island.keeps).fold(0, usize::saturating_add));
            let sum = match islands.len() {
                2..=MOST_TERMS_OF_A_SUM => islands.iter().map(|it| it.keeps).join(" + ") + " = ",
                _ => String::new(),
            };
            return tr!(
                language,
                "They keep at least {sum}{kept} pegs, and the goal allows {most}.",
                "Il y restera au moins {sum}{kept} pions, or l'objectif n'en permet que {most}."
            );
        }
        if let Some(&cell) = goal.cells().iter().find(|&&cell| windows.part(cell).is_none()) {
            return tr!(
                language,
                "The goal needs a peg on {cell}, which is in no window.",
                "L'objectif demande un pion sur {cell}, qui n'est dans aucune fenêtre.",
                cell = self.names.cell(cell)
            );
        }
        match islands.iter().any(|island| island.loss.is_some()) {
            true => tr!(
                language,
                "The first cannot do its part of the goal.",
                "Le premier ne peut pas réaliser sa part de l'objectif."
            ),
            false => {
                tr!(
                    language,
                    "One has no cell of the goal in its window, and yet it keeps a peg.",
                    "L'un d'eux n'a aucune case de l'objectif dans sa fenêtre, et il garde \
                     pourtant un pion."
                )
            }
        }
    }

    fn island(
        &mut self,
        question: &Question,
        Island { window, keeps, loss }: &Island,
    ) -> Result<()> {
        let (language, phrases) = (self.language, self.phrases());
        let Some((own, loss)) = part(question, window, *keeps).zip(loss.as_ref()) else {
            self.say(tr!(
                language,
                "It keeps at least one peg, since every jump leaves one.",
                "Il garde au moins un pion, car chaque saut en laisse un."
            ));
            let goal = question.problem().goal().cells();
            let alone = Picture::of(&question.confined_to(window, Goal::AtMost(1)), language);
            self.close(vec![alone.ringing_goal(goal)]);
            return Ok(());
        };
        let cells = phrases.cells(own.problem().goal().cells(), And);
        self.say(match own.problem().goal() {
            &Goal::AtMost(fewer) => tr!(
                language,
                "It keeps at least {keeps} pegs. To see that, give it the goal of leaving at most \
                 {fewer}.",
                "Il garde au moins {keeps} pions. Pour le voir, donnons-lui pour objectif d'en \
                 laisser au plus {fewer}."
            ),
            Goal::Exactly(_) => tr!(
                language,
                "Its goal is to fill {cells} and no other cell.",
                "Son objectif est d'occuper {cells}, et aucune autre case."
            ),
            Goal::Cover(_) | Goal::Stuck(_) => {
                tr!(language, "Its goal is to fill {cells}.", "Son objectif est d'occuper {cells}.")
            }
        });
        // Cases on this island can only repeat one another.
        let elsewhere = mem::take(&mut self.refuted);
        self.tell(&own, loss)?;
        self.refuted = elsewhere;
        Ok(())
    }
}

fn heading(question: &Question, window: &[Cell], phrases: Phrases) -> String {
    let pegs =
        window.iter().copied().filter(|&cell| question.problem().has_peg(cell)).collect_vec();
    let language = phrases.language;
    tr!(
        language,
        "{count}, the first on {first}, in a window of {cells}",
        "{count}, à partir de {first}, dans une fenêtre de {cells}",
        count = language.counted(pegs.len(), Noun::PEG),
        first = phrases.cells(&pegs[..pegs.len().min(1)], And),
        cells = language.counted(window.len(), Noun::CELL)
    )
}
