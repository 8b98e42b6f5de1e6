//! Cases on how often jumps are played, each with its weights and its arithmetic.

use itertools::Itertools;

use super::facts::may_drop_jumps;
use super::outline::CASE;
use super::weights::Weighing;
use super::{Narrator, Picture, Term};
use crate::certificate::rules::counts::{Bound, least_cost, visit_leaves};
use crate::certificate::rules::instance_of;
use crate::certificate::{Count, Loss};
use crate::error::Result;
use crate::game::{Instance, Jump, Question};
use crate::limits::Limits;
use crate::message::{Language, tr};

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
        question: &Question,
        loss: &Loss,
        tree: &[Count],
    ) -> Result<()> {
        let instance = instance_of(question, loss, &Limits::default())?;
        let (language, is_narrowed) = (self.language, may_drop_jumps(&loss.facts));
        self.cases_on_counts(question, &instance, tree, is_narrowed, |weights| {
            let weighing = Weighing::new(question, &instance, weights, language);
            (weighing.with_slack(), weighing.picture)
        })
    }

    /// `weigh` states the slack of a leaf's weights, and draws them.
    pub(super) fn cases_on_counts(
        &mut self,
        question: &Question,
        instance: &Instance,
        tree: &[Count],
        is_narrowed: bool,
        weigh: impl Fn(&[i32]) -> (String, Picture),
    ) -> Result<()> {
        self.uses(Term::Slack);
        let (language, leaves) = (self.language, tree.len().div_ceil(2));
        let cases = match language.counted(leaves, CASE) {
            cases if leaves > 1 => tr!(language, "one of {cases}", "l'un des {cases} suivants"),
            _ => tr!(language, "1 case", "un seul cas"),
        };
        self.say(tr!(
            language,
            "By how often it plays certain jumps, a solution would fall into {cases}. In each, the \
             cells get weights under which its jumps cost more than the slack.",
            "Selon le nombre de fois qu'elle joue certains sauts, une solution entrerait dans \
             {cases}. À chaque fois, on donne aux cases des poids pour lesquels ses sauts coûtent \
             plus que la marge."
        ));
        let splits = tree.iter().filter_map(|node| match node {
            Count::Split { jump, .. } => Some(*jump),
            Count::Pagoda(_) => None,
        });
        self.show(vec![Picture::of(question, language).pointing(splits.unique().collect())]);
        visit_leaves(instance, tree, |bounds, weights| {
            if !self.has_room() {
                return Ok(());
            }
            let mut plays = tightest(instance, bounds, weights);
            let about = plays
                .iter()
                .map(|it| format!("{} {}", self.names.jump(it.jump), it.range(language)));
            let about = about.reduce(|all, next| format!("{all}, {next}"));
            let about = about.unwrap_or_else(|| tr!(language, "any game", "toute partie"));
            self.part(CASE, &about, |this| {
                let (slack, picture) = weigh(weights);
                this.say(slack);
                plays.retain(|it| it.cost != 0 && it.cheapest() > 0);
                this.say(this.arithmetic(
                    &plays,
                    is_narrowed,
                    least_cost(instance, bounds, weights)?,
                ));
                this.close(vec![picture]);
                Ok(())
            })
        })?;
        self.leave_out(leaves, CASE);
        Ok(())
    }

    /// Adds up the jumps whose bounds bear on the least cost.
    fn arithmetic(&self, charged: &[Plays], is_narrowed: bool, total: i128) -> String {
        let language = self.language;
        let narrowed = is_narrowed.then(|| tr!(language, " of those that remain", " encore"));
        let narrowed = narrowed.unwrap_or_default();
        if charged.is_empty() {
            return tr!(
                language,
                "No jump{narrowed} that this case allows costs less than 0, and even 0 is more \
                 than the slack.",
                "Dans ce cas, aucun saut{narrowed} permis ne coûte moins de 0, et 0 dépasse déjà \
                 la marge."
            );
        }
        let mut costs = charged.iter().map(|it| {
            let bound = if it.cost < 0 { at_most } else { at_least };
            let (jump, cost, played) =
                (self.names.jump(it.jump), it.cost, bound(it.cheapest(), language));
            tr!(
                language,
                "{jump} costs {cost} and is played {played}",
                "{jump} coûte {cost} et se joue {played}"
            )
        });
        let sum = charged.iter().map(|it| format!("{} × {}", it.cost, it.cheapest())).join(" + ");
        let (costs, sum) = (costs.join(&tr!(language, "; ", " ; ")), sum.replace("+ -", "- "));
        tr!(
            language,
            "Here {costs}. No other jump{narrowed} that this case allows costs less than 0. So the \
             jumps cost at least {sum} = {total}, which is more than the slack.",
            "Ici, {costs}. Dans ce cas, aucun autre saut{narrowed} permis ne coûte moins de 0. Les \
             sauts coûtent donc au moins {sum} = {total}, ce qui dépasse la marge."
        )
    }
}

impl Plays {
    /// The number of plays that costs least.
    fn cheapest(&self) -> u64 {
        if self.cost < 0 { self.most.unwrap_or_default() } else { self.least }
    }

    fn range(&self, language: Language) -> String {
        match (self.least, self.most) {
            (0, Some(most)) => at_most(most, language),
            (least, None) => at_least(least, language),
            (least, Some(most)) if least == most => {
                tr!(
                    language,
                    "exactly {times}",
                    "exactement {times}",
                    times = times(most, language)
                )
            }
            (least, Some(most)) => {
                let (least, most) = (at_least(least, language), at_most(most, language));
                tr!(language, "{least} and {most}", "{least} et {most}")
            }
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

fn at_most(count: u64, language: Language) -> String {
    match count {
        0 => tr!(language, "never", "jamais joué"),
        _ => tr!(language, "at most {times}", "au plus {times}", times = times(count, language)),
    }
}

fn at_least(count: u64, language: Language) -> String {
    tr!(language, "at least {times}", "au moins {times}", times = times(count, language))
}

fn times(count: u64, language: Language) -> String {
    match count {
        1 => tr!(language, "once", "une fois"),
        2 => tr!(language, "twice", "deux fois"),
        _ => tr!(language, "{count} times", "{count} fois"),
    }
}
