//! Cases on the finish, the first jump or the last, and cases that repeat an earlier one.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::outline::CASE;
use super::{Narrator, Picture};
use crate::certificate::{Branch, Closing, Loss, Sweep};
use crate::error::Result;
use crate::game::{Cell, Condition, Isometry, Jump, Question};
use crate::message::{Language, Noun, tr};
use crate::render::phrases::Conjunction::Or;
use crate::render::phrases::Phrases;

/// The name of the first case that refuted each pair of a start and a goal position.
pub type Refuted = FxHashMap<[Vec<Cell>; 2], String>;

impl Narrator {
    pub(super) fn cases(
        &mut self,
        question: &Question,
        loss: &Loss,
        branches: &[Branch],
    ) -> Result<()> {
        let (language, phrases) = (self.language, self.phrases());
        let (mut finishes, mut arrows, mut fated) = (Vec::new(), Vec::new(), None);
        for branch in branches {
            match &branch.given {
                Condition::Finish(cells) => finishes.extend(cells),
                Condition::Opening(jumps) => arrows.extend(jumps),
                Condition::Taken(cell) => fated = Some(*cell),
                Condition::Postponed(_) | Condition::Spared(_) => {}
            }
        }
        self.say(division(phrases, branches, &finishes, &arrows, fated));
        let mut picture = Picture::within_window(question, loss, language).pointing(arrows);
        if !finishes.is_empty() {
            picture = picture.ringing_finishes(&finishes);
        } else if let Some(cell) = fated {
            picture.rings = vec![cell];
            picture.ringed = tr!(language, "the peg in question", "le pion en question");
        }
        self.show(vec![picture]);
        let about = |branch: &Branch| phrases.condition(&branch.given);
        self.parts(CASE, branches, about, |this, Branch { given, loss }| {
            if let Some(jump) = given.played() {
                this.say(tr!(
                    language,
                    "The start is now the position after {jump}.",
                    "Le départ est maintenant la position obtenue après {jump}.",
                    jump = this.names.jump(jump)
                ));
            }
            this.branch(&question.given(given)?, loss)
        })
    }

    pub(super) fn closings(&mut self, question: &Question, branches: &[Closing]) -> Result<()> {
        let jumps = branches.iter().map(|branch| branch.jump).collect_vec();
        let (language, named) = (self.language, self.phrases().jumps(&jumps, Or));
        self.say(match jumps.len() {
            0 => tr!(
                language,
                "No jump can end in the goal position, and the start is another.",
                "Aucun saut ne peut aboutir à l'objectif, et le départ en est différent."
            ),
            1 => tr!(
                language,
                "Only one jump can end in the goal position: {named}.",
                "Un seul saut peut aboutir à l'objectif : {named}."
            ),
            _ => each_is_refuted(
                &tr!(
                    language,
                    "The last jump of a solution is {named}.",
                    "Le dernier saut d'une solution est {named}."
                ),
                language,
            ),
        });
        if branches.is_empty() {
            self.close(vec![Picture::of(question, language)]);
        }
        let names = self.names;
        let about = |closing: &Closing| {
            let name = names.jump(closing.jump);
            tr!(language, "ending with {name}", "en finissant par {name}")
        };
        self.parts(CASE, branches, about, |this, &Closing { jump, ref loss }| {
            this.say(tr!(
                language,
                "The goal is now the position before {name}.",
                "L'objectif est maintenant la position qui précède {name}.",
                name = names.jump(jump)
            ));
            this.earlier_goal(&question.before_last(jump)?, vec![jump], loss)
        })
    }

    pub(super) fn sweeps(&mut self, question: &Question, branches: &[Sweep]) -> Result<()> {
        let (language, (_, length)) = (self.language, question.final_sweep()?);
        let jumps = language.counted(length, Noun::JUMP);
        if branches.is_empty() {
            self.say(tr!(
                language,
                "No peg can make {jumps} in a row and end in the goal position.",
                "Aucun pion ne peut faire {jumps} de suite et aboutir à l'objectif."
            ));
            self.close(vec![Picture::of(question, language)]);
            return Ok(());
        }
        let listed = tr!(
            language,
            "One peg makes the last {jumps}. Undoing them in every way gives {positions}.",
            "Un même pion termine par {jumps}. En les annulant de toutes les façons, on obtient \
             {positions}.",
            positions = language.counted(branches.len(), Noun("position", "position", "positions"))
        );
        self.say(each_is_refuted(&listed, language));
        let about =
            |_: &Sweep| tr!(language, "a position before the sweep", "une position avant la rafle");
        self.parts(CASE, branches, about, |this, Sweep { before, loss }| {
            this.say(tr!(
                language,
                "The goal is now this position.",
                "L'objectif est maintenant cette position."
            ));
            this.earlier_goal(&question.reaching(before.clone(), length), Vec::new(), loss)
        })
    }

    pub(super) fn known(&mut self, question: &Question, map: &Isometry) {
        let own = [question.problem().pegs(), question.goal_position().unwrap_or_default()];
        let image = own.map(|cells| map.apply_to_all(cells).unwrap_or_default());
        let language = self.language;
        let earlier = match self.refuted.get(&image) {
            Some(case) => tr!(language, "of {case}", "du {case}"),
            None => tr!(language, "of an earlier case", "d'un cas précédent"),
        };
        let relation = match image == own {
            true => tr!(language, "the same as", "les mêmes que"),
            false => likeness(map, language),
        };
        self.say(tr!(
            language,
            "The start and the goal are {relation} those {earlier}, which is refuted.",
            "Le départ et l'objectif sont {relation} ceux {earlier}, qui est déjà réfuté."
        ));
        self.show(vec![Picture::of(question, language)]);
    }

    fn earlier_goal(&mut self, question: &Question, arrows: Vec<Jump>, loss: &Loss) -> Result<()> {
        let title = tr!(self.language, "The new goal", "Le nouvel objectif");
        let goal = Picture::of(question, self.language).showing(question.problem().goal().cells());
        self.show(vec![goal.titled(title).pointing(arrows)]);
        self.branch(question, loss)
    }

    fn branch(&mut self, question: &Question, loss: &Loss) -> Result<()> {
        self.tell(question, loss)?;
        if let Some(ends) = question.bare_ends() {
            self.refuted
                .entry(ends.map(<[_]>::to_vec))
                .or_insert_with(|| self.section.name.clone());
        }
        Ok(())
    }
}

fn likeness(map: &Isometry, language: Language) -> String {
    let is_shift =
        map.axes.iter().enumerate().all(|(axis, &to)| to == Cell::unit(to.dimensions(), axis));
    match map.axes[..] {
        _ if is_shift => tr!(language, "a shifted copy of", "l'image par translation de"),
        [x, y] if x.along(0) * y.along(1) > x.along(1) * y.along(0) => {
            tr!(language, "a rotated copy of", "l'image par rotation de")
        }
        [_] | [_, _] => tr!(language, "a mirror image of", "l'image par symétrie de"),
        _ => tr!(
            language,
            "a rotated or mirrored copy of",
            "l'image par rotation ou par symétrie de"
        ),
    }
}

/// Why the cases, with these finishes and openings among them, leave out no solution.
fn division(
    phrases: Phrases,
    branches: &[Branch],
    finishes: &[Cell],
    openings: &[Jump],
    fated: Option<Cell>,
) -> String {
    let Phrases { names, language } = phrases;
    let postponed = branches.iter().rev().find_map(|branch| match branch.given {
        Condition::Postponed(jump) => Some(names.jump(jump)),
        _ => None,
    });
    let cover = match postponed {
        _ if branches.is_empty() => tr!(
            language,
            "No jump is open to a solution, so there is none.",
            "Aucun saut ne peut commencer une solution : il n'y en a donc pas."
        ),
        _ if branches.iter().any(|branch| matches!(branch.given, Condition::Finish(_))) => tr!(
            language,
            "The last peg of a solution stands on {cells}.",
            "Le dernier pion d'une solution finit sur {cells}.",
            cells = phrases.cells(finishes, Or)
        ),
        _ if let Some(cell) = fated => tr!(
            language,
            "The peg on {cell} is taken where it stands, or else it is spared: it jumps away, or \
             stays to the end.",
            "Ou bien le pion de {cell} est pris sur place, ou bien il est épargné : il saute, ou il \
             reste jusqu'à la fin.",
            cell = names.cell(cell)
        ),
        Some(jump) => tr!(
            language,
            "A solution can be rearranged to begin with {jump}, or else it postpones that jump \
             until another has changed one of its cells.",
            "Ou bien on peut réordonner une solution pour qu'elle commence par {jump}, ou bien \
             elle remet ce saut à plus tard, jusqu'à ce qu'un autre ait modifié l'une de ses cases."
        ),
        None => tr!(
            language,
            "The next jump of a solution is {jumps}.",
            "Le saut suivant d'une solution est {jumps}.",
            jumps = phrases.jumps(openings, Or)
        ),
    };
    if branches.len() > 1 { each_is_refuted(&cover, language) } else { cover }
}

fn each_is_refuted(cases: &str, language: Language) -> String {
    tr!(
        language,
        "{cases} Each case is refuted below.",
        "{cases} Chaque cas est réfuté ci-dessous."
    )
}
