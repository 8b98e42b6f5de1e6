//! Why no army reaches a row, or no smaller one.

use super::{Narrator, Picture, Section, Term};
use crate::certificate::SmallerArmies;
use crate::certificate::rules::army::{Ball, shells, target};
use crate::error::Result;
use crate::game::{Geometry, Question};
use crate::invariant::window::Reach;
use crate::limits::Limits;
use crate::notation::counted;
use crate::render::figure::{Figure, real};

impl Narrator {
    pub(super) fn no_army(
        &mut self,
        section: &mut Section,
        question: &Question,
        row: u32,
    ) -> Result<()> {
        self.uses(Term::GoldenBound);
        let (target, geometry) = (target(row)?, question.problem().geometry_for("an army")?);
        let total = (real(Reach::of(question)?.potential(target)) * 1e6).floor() / 1e6;
        section.say(format!(
            "The soldiers start on the cells with y ≥ 0, and one has to reach the target {}. Give \
             the target the weight 1. With s = 1/1.618… = 0.618…, a cell that is d steps away then \
             weighs s^d. The number s is chosen so that s + s² = 1: two pegs that jump towards the \
             target weigh exactly as much as the one that lands, and any other jump loses weight.",
            self.names.cell(target)
        ));
        section.say(format!(
            "These {} weigh only {total:.6} together.",
            counted(question.starting_pegs(), "soldier")
        ));
        self.show(section, vec![Picture::of(question).with(Figure::Golden { target, total })]);
        let [a, b] = shells(geometry, row);
        section.say(format!(
            "Now add up every cell on which a soldier could start. At {row}, {}, {}, … steps from \
             the target there are {a}, {}, {}, … of them. So together they weigh \
             s^{row} × ({a} + {}s + {}s² + …).",
            row + 1,
            row + 2,
            a + b,
            a + 2 * b,
            a + b,
            a + 2 * b
        ));
        let s = (5_f64.sqrt() - 1.0) / 2.0;
        let whole = (a as f64 + b as f64 / s) * s.powf(f64::from(row) - 2.0);
        let value = match (geometry, row) {
            (Geometry::Square, 5) => "s³ + 2s² = (s² + s³) + s² = s + s² = 1".to_owned(),
            _ if whole < 1e-6 => "less than 0.000001".to_owned(),
            _ => format!("{whole:.6}"),
        };
        section.say(format!(
            "Because 1 − s = s², we have 1 + s + s² + … = 1/s², and s + 2s² + 3s³ + … = 1/s³. The \
             total is therefore s^{row} × ({a}/s² + {b}/s³), which is {value}."
        ));
        section.say(
            "An army is finite and leaves some of these cells empty, so it weighs less than 1. No \
             jump adds weight, and a peg on the target would weigh 1 by itself. So none gets there.",
        );
        Ok(())
    }

    pub(super) fn no_smaller_army(
        &mut self,
        section: &mut Section,
        question: &Question,
        row: u32,
        SmallerArmies { radius, counts }: &SmallerArmies,
    ) -> Result<()> {
        let ball = Ball::new(question.problem().lattice(), row, *radius, &Limits::default())?;
        let (target, fewer) = (ball.instance.cells[ball.target], question.starting_pegs() - 1);
        let soldiers = counted(fewer, "soldier");
        section.say(format!(
            "Suppose that an army of at most {soldiers} reached {}. Keep only the jumps that lead \
             to that peg. Wherever one of them uses a peg more than {radius} steps from the target, \
             forget how that peg got there: it took at least one soldier. So the start is at most \
             {}, each on a cell of its own with y ≥ 0, or anywhere on the two outer rings.",
            self.names.cell(target),
            counted(fewer, "peg")
        ));
        self.cases_on_counts(section, question, &ball.instance, counts, "", |weights| {
            let (slack, goal) = (ball.slack(weights, fewer), i64::from(weights[ball.target]));
            let text = format!(
                "With these weights, such a start weighs {} at most and the target {goal}, so the \
                 slack is {slack}.",
                slack + goal
            );
            let (cells, weights) = (ball.instance.cells.clone(), weights.to_vec());
            let figure = Figure::Weights { cells, weights, totals: Some([slack + goal, goal]) };
            (text, Picture::of(question).showing(&[]).ringing(&[target], "the target").with(figure))
        })
    }
}
