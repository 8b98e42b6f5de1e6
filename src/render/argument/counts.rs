//! Cases on how often jumps are played, each with its weights and its arithmetic.

use itertools::Itertools;

use super::facts::may_drop_jumps;
use super::weights::Weighing;
use super::{Narrator, Picture, Section, Term};
use crate::certificate::rules::counts::{Bound, least_cost, visit_leaves};
use crate::certificate::rules::instance_of;
use crate::certificate::{Count, Loss};
use crate::error::Result;
use crate::game::{Instance, Jump, Question};
use crate::limits::Limits;
use crate::notation::counted;

/// How often a jump is played, by all the cases above a leaf.
struct Plays {
    jump: Jump,
    cost: i64,
    least: u64,
    most: Option<u64>,
}

impl Narrator {
    pub(super) fn counts(
        &mut self,
        section: &mut Section,
        question: &Question,
        loss: &Loss,
        tree: &[Count],
    ) -> Result<()> {
        let instance = instance_of(question, loss, &Limits::default())?;
        let narrowed = if may_drop_jumps(&loss.facts) { " of those that remain" } else { "" };
        self.cases_on_counts(section, question, &instance, tree, narrowed, |weights| {
            let weighing = Weighing::new(question, &instance, weights);
            (weighing.with_slack(), weighing.picture)
        })
    }

    /// `weigh` states the slack of a leaf's weights, and draws them.
    pub(super) fn cases_on_counts(
        &mut self,
        section: &mut Section,
        question: &Question,
        instance: &Instance,
        tree: &[Count],
        narrowed: &str,
        weigh: impl Fn(&[i32]) -> (String, Picture),
    ) -> Result<()> {
        self.uses(Term::Slack);
        let leaves = tree.len().div_ceil(2);
        section.say(format!(
            "By how often it plays certain jumps, a solution would fall into {}{}. In each, the \
             cells get weights under which its jumps cost more than the slack.",
            if leaves > 1 { "one of " } else { "" },
            counted(leaves, "case")
        ));
        let splits = tree.iter().filter_map(|node| match node {
            Count::Split { jump, .. } => Some(*jump),
            Count::Pagoda(_) => None,
        });
        self.show(section, vec![Picture::of(question).pointing(splits.unique().collect())]);
        visit_leaves(instance, tree, |bounds, weights| {
            if !self.has_room() {
                return Ok(());
            }
            let mut plays = tightest(instance, bounds, weights);
            let about =
                plays.iter().map(|it| format!("{} {}", self.names.jump(it.jump), it.range()));
            let about = about.reduce(|all, next| format!("{all}, {next}"));
            let mut part = section.next_part("Case", about.as_deref().unwrap_or("any game"));
            let (slack, picture) = weigh(weights);
            part.say(slack);
            plays.retain(|it| it.cost != 0 && it.cheapest() > 0);
            part.say(self.arithmetic(&plays, narrowed, least_cost(instance, bounds, weights)?));
            self.close(&mut part, vec![picture]);
            section.parts.push(part);
            Ok(())
        })?;
        self.leave_out(section, leaves, "case");
        Ok(())
    }

    /// Adds up the jumps whose bounds bear on the least cost.
    fn arithmetic(&self, charged: &[Plays], narrowed: &str, total: i128) -> String {
        if charged.is_empty() {
            return format!(
                "No jump{narrowed} that this case allows costs less than 0, and even 0 is more than the slack."
            );
        }
        let mut costs = charged.iter().map(|it| {
            let played = if it.cost < 0 { at_most(it.cheapest()) } else { at_least(it.cheapest()) };
            format!("{} costs {} and is played {played}", self.names.jump(it.jump), it.cost)
        });
        let sum = charged.iter().map(|it| format!("{} × {}", it.cost, it.cheapest())).join(" + ");
        format!(
            "Here {}. No other jump{narrowed} that this case allows costs less than 0. So the jumps cost at least {} = {total}, \
             which is more than the slack.",
            costs.join("; "),
            sum.replace("+ -", "- ")
        )
    }
}

impl Plays {
    /// The number of plays that costs least.
    fn cheapest(&self) -> u64 {
        if self.cost < 0 { self.most.unwrap_or_default() } else { self.least }
    }

    fn range(&self) -> String {
        match (self.least, self.most) {
            (0, Some(most)) => at_most(most),
            (least, None) => at_least(least),
            (least, Some(most)) if least == most => format!("exactly {}", times(most)),
            (least, Some(most)) => format!("{} and {}", at_least(least), at_most(most)),
        }
    }
}

/// One entry for each jump that has a bound, in the order of the cases.
fn tightest(instance: &Instance, bounds: &[Bound], weights: &[i32]) -> Vec<Plays> {
    let plays = |line| {
        let limits = |is_exceeded: bool| {
            let ours =
                bounds.iter().filter(move |it| it.line == line && it.is_exceeded == is_exceeded);
            ours.map(|bound| u64::from(bound.at_most))
        };
        let least = limits(true).max().map_or(0, |exceeded| exceeded + 1);
        Plays {
            jump: instance.jump(line),
            cost: line.cost(weights),
            least,
            most: limits(false).min(),
        }
    };
    bounds.iter().map(|bound| bound.line).unique().map(plays).collect()
}

fn at_most(count: u64) -> String {
    if count == 0 { "never".to_owned() } else { format!("at most {}", times(count)) }
}

fn at_least(count: u64) -> String {
    format!("at least {}", times(count))
}

fn times(count: u64) -> String {
    match count {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        _ => format!("{count} times"),
    }
}
