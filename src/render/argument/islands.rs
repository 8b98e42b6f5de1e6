//! Islands: their windows, what each keeps, and each one's own proof.

use std::mem;

use itertools::Itertools;

use super::{Narrator, Picture, Section, Term};
use crate::certificate::Island;
use crate::certificate::rules::islands::part;
use crate::error::Result;
use crate::game::{Cell, Goal, Question};
use crate::notation::{counted, grouped};
use crate::render::figure::Figure;
use crate::render::phrases;

const MOST_TERMS_OF_A_SUM: usize = 12;

impl Narrator {
    pub(super) fn islands(
        &mut self,
        section: &mut Section,
        question: &Question,
        islands: &[Island],
    ) -> Result<()> {
        self.uses(Term::Island);
        // Those with a proof come first, since the room may not last for all.
        let islands = islands.iter().sorted_by_key(|island| island.loss.is_none()).collect_vec();
        let windows = Figure::parts(islands.iter().map(|island| island.window.as_slice()));
        let count = counted(islands.len(), "island");
        section.say(format!(
            "The pegs form {count}. {}",
            self.shortfall(question, &islands, &windows)
        ));
        self.show(
            section,
            vec![Picture::of(question).with(windows).titled("The islands, numbered")],
        );
        for island in &islands {
            if self.has_room() {
                section.parts.push(self.island(section, question, island)?);
            }
        }
        self.leave_out(section, islands.len(), "island");
        Ok(())
    }

    /// Why the islands together miss the goal.
    fn shortfall(&self, question: &Question, islands: &[&Island], windows: &Figure) -> String {
        let goal = question.problem().goal();
        if let Goal::AtMost(most) = goal {
            let kept =
                grouped(islands.iter().map(|island| island.keeps).fold(0, usize::saturating_add));
            let sum = match islands.len() {
                2..=MOST_TERMS_OF_A_SUM => islands.iter().map(|it| it.keeps).join(" + ") + " = ",
                _ => String::new(),
            };
            return format!("They keep at least {sum}{kept} pegs, and the goal allows {most}.");
        }
        if let Some(&cell) = goal.cells().iter().find(|&&cell| windows.part(cell).is_none()) {
            return format!(
                "The goal needs a peg on {}, which is in no window.",
                self.names.cell(cell)
            );
        }
        match islands.iter().any(|island| island.loss.is_some()) {
            true => "The first cannot do its part of the goal.".to_owned(),
            false => {
                "One has no cell of the goal in its window, and yet it keeps a peg.".to_owned()
            }
        }
    }

    fn island(&mut self, outer: &Section, question: &Question, island: &Island) -> Result<Section> {
        let Island { window, keeps, loss } = island;
        let pegs =
            window.iter().copied().filter(|&cell| question.problem().has_peg(cell)).collect_vec();
        let about = format!(
            "{}, the first on {}, in a window of {}",
            counted(pegs.len(), "peg"),
            phrases::cells(self.names, &pegs[..pegs.len().min(1)], ""),
            counted(window.len(), "cell")
        );
        let mut section = outer.next_part("Island", &about);
        let Some((own, loss)) = part(question, window, *keeps).zip(loss.as_ref()) else {
            section.say("It keeps at least one peg, since every jump leaves one.");
            let goal = question.problem().goal().cells();
            let alone = Picture::of(&question.confined_to(window, Goal::AtMost(1)));
            self.close(&mut section, vec![alone.ringing(goal, "the goal")]);
            return Ok(section);
        };
        let fill = |cells: &[Cell]| phrases::cells(self.names, cells, "and");
        section.say(match own.problem().goal() {
            &Goal::AtMost(fewer) => format!(
                "It keeps at least {keeps} pegs. To see that, give it the goal of leaving at most {fewer}."
            ),
            Goal::Exactly(cells) => format!("Its goal is to fill {} and no other cell.", fill(cells)),
            Goal::Cover(cells) => format!("Its goal is to fill {}.", fill(cells)),
        });
        // Cases on this island can only repeat one another.
        let elsewhere = mem::take(&mut self.refuted);
        self.tell(&mut section, &own, loss)?;
        self.refuted = elsewhere;
        Ok(section)
    }
}
