//! Cases on the finish, the first jump or the last, and cases that repeat an earlier one.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{Narrator, Picture, Section};
use crate::certificate::{Branch, Closing, Loss};
use crate::error::Result;
use crate::game::{Cell, Condition, Isometry, Jump, Question};
use crate::notation::Names;
use crate::render::phrases;

const EACH_IS_REFUTED: &str = " Each case is refuted below.";

/// The name of the first case that refuted each pair of a start and a goal position.
pub type Refuted = FxHashMap<[Vec<Cell>; 2], String>;

impl Narrator {
    pub(super) fn cases(
        &mut self,
        section: &mut Section,
        question: &Question,
        loss: &Loss,
        branches: &[Branch],
    ) -> Result<()> {
        let (mut finishes, mut arrows) = (Vec::new(), Vec::new());
        for branch in branches {
            match &branch.given {
                Condition::Finish(cells) => finishes.extend(cells),
                Condition::Opening(jumps) => arrows.extend(jumps),
                Condition::Postponed(_) => {}
            }
        }
        section.say(division(self.names, branches, &finishes, &arrows));
        let mut picture = Picture::within_window(question, loss).pointing(arrows);
        if !finishes.is_empty() {
            picture = picture.ringing(&finishes, "where the last peg can stand");
        }
        self.show(section, vec![picture]);
        for Branch { given, loss } in branches {
            if self.has_room() {
                let mut part = section.next_part("Case", &phrases::condition(self.names, given));
                if let Some(jump) = given.played() {
                    part.say(format!(
                        "The start is now the position after {}.",
                        self.names.jump(jump)
                    ));
                }
                section.parts.push(self.branch(part, &question.given(given)?, loss)?);
            }
        }
        self.leave_out(section, branches.len(), "case");
        Ok(())
    }

    pub(super) fn closings(
        &mut self,
        section: &mut Section,
        question: &Question,
        branches: &[Closing],
    ) -> Result<()> {
        let jumps = branches.iter().map(|branch| branch.jump).collect_vec();
        let named = phrases::jumps(self.names, &jumps, "or");
        section.say(match jumps.len() {
            0 => "No jump can end in the goal position, and the start is another.".to_owned(),
            1 => format!("Only one jump can end in the goal position: {named}."),
            _ => format!("The last jump of a solution is {named}.{EACH_IS_REFUTED}"),
        });
        if branches.is_empty() {
            self.close(section, vec![Picture::of(question)]);
        }
        for &Closing { jump, ref loss } in branches {
            if self.has_room() {
                let (earlier, name) = (question.before_last(jump)?, self.names.jump(jump));
                let mut part = section.next_part("Case", &format!("ending with {name}"));
                part.say(format!("The goal is now the position before {name}."));
                let goal = Picture::of(&earlier).showing(earlier.problem().goal().cells());
                self.show(&mut part, vec![goal.titled("The new goal").pointing(vec![jump])]);
                section.parts.push(self.branch(part, &earlier, loss)?);
            }
        }
        self.leave_out(section, branches.len(), "case");
        Ok(())
    }

    pub(super) fn known(&mut self, section: &mut Section, question: &Question, map: &Isometry) {
        let own = ends(question).unwrap_or_default();
        let image = own.clone().map(|cells| {
            cells.into_iter().filter_map(|cell| map.apply(cell)).sorted_unstable().collect_vec()
        });
        let earlier = self.refuted.get(&image).map_or("an earlier case", String::as_str);
        let relation = if image == own { "the same as" } else { likeness(map) };
        section.say(format!(
            "The start and the goal are {relation} those of {earlier}, which is refuted."
        ));
        self.show(section, vec![Picture::of(question)]);
    }

    fn branch(&mut self, mut part: Section, question: &Question, loss: &Loss) -> Result<Section> {
        self.tell(&mut part, question, loss)?;
        // Under a further condition, less is refuted than the pair.
        let is_plain = question.openings().is_none()
            && question.postponed().is_empty()
            && !question.final_pegs().is_empty();
        if let Some(pair) = ends(question).filter(|_| is_plain) {
            self.refuted.entry(pair).or_insert_with(|| part.name.clone());
        }
        Ok(part)
    }
}

fn ends(question: &Question) -> Option<[Vec<Cell>; 2]> {
    Some([question.problem().pegs(), question.goal_position()?].map(<[_]>::to_vec))
}

fn likeness(map: &Isometry) -> &'static str {
    let is_shift =
        map.axes.iter().enumerate().all(|(axis, &to)| to == Cell::unit(to.dimensions(), axis));
    match map.axes[..] {
        _ if is_shift => "a shifted copy of",
        [x, y] if x.along(0) * y.along(1) > x.along(1) * y.along(0) => "a rotated copy of",
        [_] | [_, _] => "a mirror image of",
        _ => "a rotated or mirrored copy of",
    }
}

/// Why the cases, with these finishes and openings among them, leave out no solution.
fn division(names: Names, branches: &[Branch], finishes: &[Cell], openings: &[Jump]) -> String {
    let postponed = branches.iter().rev().find_map(|branch| match branch.given {
        Condition::Postponed(jump) => Some(names.jump(jump)),
        _ => None,
    });
    let cover = match postponed {
        _ if branches.is_empty() => "No jump is open to a solution, so there is none.".to_owned(),
        _ if branches.iter().any(|branch| matches!(branch.given, Condition::Finish(_))) => {
            format!(
                "The last peg of a solution stands on {}.",
                phrases::cells(names, finishes, "or")
            )
        }
        Some(jump) => format!(
            "A solution can be rearranged to begin with {jump}, or else it postpones that jump \
             until another has changed one of its cells."
        ),
        None => {
            format!("The next jump of a solution is {}.", phrases::jumps(names, openings, "or"))
        }
    };
    if branches.len() > 1 { cover + EACH_IS_REFUTED } else { cover }
}
