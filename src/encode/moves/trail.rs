//! Puts the tracks of a move in order, by Hierholzer's algorithm. The checker replays the result.

use itertools::Itertools;

use super::Step;
use crate::encode::Model;
use crate::game::Line;

impl Step {
    pub fn jumps(&self, model: &Model) -> Vec<Line> {
        let Some(start) = self.starts.iter().position(|&it| model.holds(it)) else { return vec![] };
        let run = self.runs.iter().filter(|(_, run)| model.holds(*run));
        let mut unused = run.map(|(track, _)| *track).collect_vec();
        let (mut cell, mut path, mut backwards) = (start, Vec::new(), Vec::new());
        loop {
            if let Some(place) = unused.iter().position(|it| it.from == cell || it.to == cell) {
                let Line { from, over, to } = unused.remove(place);
                let jump = Line { from: cell, over, to: if from == cell { to } else { from } };
                path.push(jump);
                cell = jump.to;
            } else if let Some(jump) = path.pop() {
                backwards.push(jump);
                cell = jump.from;
            } else {
                return backwards.into_iter().rev().collect();
            }
        }
    }
}
