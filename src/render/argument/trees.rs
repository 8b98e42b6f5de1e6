//! Merging trees: the marked pegs, and what can never become of them.

use itertools::Itertools;

use super::facts::may_drop_jumps;
use super::{Narrator, Picture, Section, Term};
use crate::certificate::{Loss, Trees};
use crate::game::{Cell, Goal, Problem, Question};
use crate::invariant::stranding::pull;
use crate::invariant::window::ONE;
use crate::notation::counted;
use crate::render::phrases;

impl Narrator {
    pub(super) fn trees(
        &mut self,
        section: &mut Section,
        question: &Question,
        loss: &Loss,
        trees: &Trees,
    ) {
        self.uses(Term::Stranded);
        self.uses(Term::MergingTree);
        let marked = trees.marked.iter().copied().sorted_unstable().collect_vec();
        section.say(self.fate(question, loss, &marked));
        section.say(match trees.count {
            0 => self.empty_list(question.problem(), &marked),
            _ => list(trees),
        });
        let mut picture = Picture::within_window(question, loss);
        if !marked.is_empty() {
            picture = picture.ringing(&marked, "the marked pegs");
        }
        self.close(section, vec![picture]);
    }

    /// What the trees show, in one sentence.
    fn fate(&self, question: &Question, loss: &Loss, marked: &[Cell]) -> String {
        let (problem, on) = (question.problem(), phrases::cells(self.names, marked, "and"));
        let goal = phrases::cells(
            self.names,
            question.goal_position().unwrap_or(problem.goal().cells()),
            "and",
        );
        let subject = match marked.len() {
            1 => format!("This marked peg, on {on},"),
            2 => format!("These two marked pegs, on {on},"),
            many => format!("These {many} marked pegs, on {on},"),
        };
        let end = match marked.len() {
            1 => "end",
            2 => "both end",
            _ => "all end",
        };
        let is_anywhere = question.has_any_finish() && loss.facts.is_empty();
        let claim = match (problem.goal(), question.goal_position()) {
            _ if marked.is_empty() => format!("No game can fill {goal}"),
            (_, Some([_])) => format!("{subject} can never {end} in a peg on {goal}"),
            (Goal::AtMost(1), _) if is_anywhere && marked.len() == 2 => {
                format!("{subject} can never end in the same peg")
            }
            (Goal::AtMost(1), _) if is_anywhere => {
                format!("{subject} can never {end} in the same peg")
            }
            (Goal::AtMost(1), _) => {
                format!("{subject} can never {end} in a peg on a cell that is open to the last peg")
            }
            (Goal::AtMost(_), _) => {
                let most = *question.final_pegs().end();
                format!("{subject} can never end in as few as {}", counted(most, "peg"))
            }
            (Goal::Exactly(_), _) => format!("{subject} can never {end} in pegs that fill {goal}"),
            (Goal::Cover(_), _) => format!("{subject} can end nowhere in a game that fills {goal}"),
        };
        let means = if may_drop_jumps(&loss.facts) { " by the jumps that remain" } else { "" };
        let limit = problem.max_jumps().map(|most| format!(" within {}", counted(most, "jump")));
        format!("{claim}{means}{}.", limit.unwrap_or_default())
    }

    fn empty_list(&self, problem: &Problem, marked: &[Cell]) -> String {
        let is_stranded = |&peg: &Cell| {
            problem
                .pegs()
                .iter()
                .filter_map(|&other| Some(pull(problem.geometry()?, peg, other)))
                .sum::<u128>()
                < ONE
        };
        let stranded = marked.iter().copied().filter(is_stranded).collect_vec();
        let on = phrases::cells(self.names, &stranded, "and");
        let who = match stranded.len() {
            0 => "a peg that would have to move is".to_owned(),
            1 => format!("the peg on {on} is"),
            _ => format!("the pegs on {on} are"),
        };
        format!("No merging tree needs listing, because {who} stranded from the start.")
    }
}

fn list(trees: &Trees) -> String {
    let aim = match trees.marked.len() {
        0 => "fills the goal",
        _ => "takes in every marked peg and fits the goal",
    };
    let priced = (!trees.prices.is_empty()).then(|| {
        format!(
            " The list does not tell apart {} further off: each has a price, and the trees may \
             spend what they are worth together. That only allows more trees.",
            counted(trees.prices.len(), "peg")
        )
    });
    format!(
        "The certificate lists {}: the single pegs, and whatever a jump makes of two listed trees. \
         It omits a tree only if a listed one does the same with fewer unmarked pegs, or if it leaves \
         a peg stranded where the goal allows none. No choice among them {aim}.{}",
        counted(trees.count, "merging tree"),
        priced.unwrap_or_default()
    )
}
