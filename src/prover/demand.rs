use crate::game::{Goal, Question};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    AtMost,
    Exactly,
    Cover,
    MaxJumps,
    Finish,
    Opening,
    Postponed,
    FreeStart,
}

impl Question {
    pub fn demands(&self) -> Vec<Demand> {
        let goal = match self.problem().goal() {
            Goal::AtMost(_) => Demand::AtMost,
            Goal::Exactly(_) => Demand::Exactly,
            Goal::Cover(_) => Demand::Cover,
        };
        let others = [
            (Demand::MaxJumps, self.problem().max_jumps().is_some()),
            (Demand::Finish, !self.has_any_finish()),
            (Demand::Opening, self.openings().is_some()),
            (Demand::Postponed, !self.postponed().is_empty()),
            (Demand::FreeStart, self.free_start().is_some()),
        ];
        others
            .into_iter()
            .filter_map(|(demand, is_made)| is_made.then_some(demand))
            .chain([goal])
            .collect()
    }
}
