//! Short phrases for cells, jumps and conditions.

use itertools::Itertools;

use crate::game::{Cell, Condition, Jump};
use crate::message::{Language, Noun, tr};
use crate::notation::Names;

#[derive(Clone, Copy)]
pub enum Conjunction {
    And,
    Or,
}

#[derive(Clone, Copy)]
pub struct Phrases {
    pub names: Names,
    pub language: Language,
}

impl Phrases {
    /// `last peg on d1`, `after d2-d4`.
    pub fn condition(self, given: &Condition) -> String {
        match given {
            Condition::Finish(among) => {
                let cells = self.cells(among, Conjunction::Or);
                tr!(self.language, "last peg on {cells}", "dernier pion sur {cells}")
            }
            Condition::Opening(among) => {
                let jumps = self.jumps(among, Conjunction::Or);
                tr!(self.language, "after {jumps}", "après {jumps}")
            }
            &Condition::Postponed(jump) => {
                let jump = self.names.jump(jump);
                tr!(self.language, "with {jump} postponed", "en remettant {jump} à plus tard")
            }
            &Condition::Taken(cell) => {
                let cell = self.names.cell(cell);
                tr!(self.language, "peg taken on {cell}", "pion pris sur {cell}")
            }
            &Condition::Spared(cell) => {
                let cell = self.names.cell(cell);
                tr!(self.language, "peg spared on {cell}", "pion épargné sur {cell}")
            }
        }
    }

    pub fn cells(self, cells: &[Cell], conjunction: Conjunction) -> String {
        some_of(cells.iter().map(|&cell| self.names.cell(cell)), conjunction, self.language)
            .unwrap_or_else(|| tr!(self.language, "no cell", "aucune case"))
    }

    pub fn jumps(self, jumps: &[Jump], conjunction: Conjunction) -> String {
        some_of(jumps.iter().map(|&jump| self.names.jump(jump)), conjunction, self.language)
            .unwrap_or_else(|| tr!(self.language, "no jump", "aucun saut"))
    }
}

/// `a, b or c`; of a long list, the first few and the number of the rest; of an empty one, `None`.
pub fn some_of(
    items: impl ExactSizeIterator<Item = String>,
    conjunction: Conjunction,
    language: Language,
) -> Option<String> {
    const MOST: usize = 12;
    let count = items.len();
    let shown = if count > MOST { MOST / 2 } else { count };
    let mut names = items.take(shown).collect_vec();
    let others = || language.counted(count - shown, Noun("other", "autre", "autres"));
    names.extend((shown < count).then(others));
    let (last, rest) = names.split_last()?;
    let first = rest.join(", ");
    Some(match conjunction {
        _ if rest.is_empty() => last.clone(),
        Conjunction::And => tr!(language, "{first} and {last}", "{first} et {last}"),
        Conjunction::Or => tr!(language, "{first} or {last}", "{first} ou {last}"),
    })
}
