//! Holds each line of a map against a model of its formula.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use serde_json::{Value, json};

use super::*;
use crate::encode::Model;
use crate::game::{Cell, Jump, Position};
use crate::solver::outside::map;
use crate::solver::{Purpose, Reply, Solver};
use crate::testing::{board, covering, leaving};

fn number(value: &Value) -> u64 {
    value.as_u64().unwrap()
}

fn cell(value: &Value) -> Cell {
    serde_json::from_value(value.clone()).unwrap()
}

struct Assignment<'a> {
    problem: &'a Problem,
    map: Vec<Value>,
    model: Model,
}

impl Assignment<'_> {
    fn holds(&self, literal: &Value) -> bool {
        literal.as_bool().unwrap_or_else(|| self.model.satisfies(literal.as_i64().unwrap() as i32))
    }

    fn true_ones(&self, kind: &'static str) -> impl Iterator<Item = &Value> {
        self.map.iter().filter(move |line| line["kind"] == kind && self.holds(&line["variable"]))
    }

    /// The step of a jump, or the time of the event that it causes.
    fn time(&self, jump: &Value) -> u64 {
        let is_its = |it: &&Value| it["cell"] == jump["jump"]["to"] && it["event"] == jump["event"];
        jump["step"]
            .as_u64()
            .unwrap_or_else(|| 1 + self.true_ones("after").filter(is_its).count() as u64)
    }

    fn game(&self) -> Vec<(u64, Jump)> {
        let jump = |it: &Value| Jump::new(cell(&it["jump"]["from"]), cell(&it["jump"]["to"]));
        let played = self.true_ones("jump").chain(self.true_ones("played"));
        played.map(|line| (self.time(line), jump(line))).sorted().collect()
    }

    fn after(&self, step: u64) -> Position<'_> {
        let jumps = self.game().into_iter().filter(|it| it.0 <= step).map(|it| it.1).collect_vec();
        Position::after(self.problem, &jumps).unwrap()
    }

    /// The time and the jump of an event of a cell, if it happens.
    fn event(&self, line: &Value) -> Option<(u64, Jump)> {
        let mut history =
            self.game().into_iter().filter(|it| it.1.cells().contains(&cell(&line["cell"])));
        history.nth(number(&line["event"]) as usize)
    }

    fn sum(&self, line: &Value) -> u64 {
        let terms = self.map.iter().filter(|it| {
            it["counter"] == line["counter"] && number(&it["term"]) <= number(&line["term"])
        });
        let terms = terms.filter(|it| self.holds(&it["literal"]));
        let weights: BTreeMap<_, _> =
            terms.map(|it| (number(&it["term"]), it["weight"].as_u64().unwrap_or(1))).collect();
        weights.values().sum()
    }

    fn is_true_to(&self, line: &Value) -> bool {
        let value = self.holds(&line["variable"]);
        let has_peg = |step| self.after(step).has_peg(cell(&line["cell"]));
        let lands = || self.event(line).map(|(_, jump)| jump.to == cell(&line["cell"]));
        match line["kind"].as_str().unwrap() {
            "jump" | "played" => self.after(u64::MAX).meets_goal(),
            "peg" => value == has_peg(number(&line["step"])),
            "last_peg" => value == has_peg(u64::MAX),
            "busy" => value == self.game().iter().any(|it| line["step"] == it.0),
            "arrival" => lands() == value.then_some(true),
            "departure" => lands() == value.then_some(false),
            "after" => self.event(line).is_none_or(|it| value == (it.0 > number(&line["time"]))),
            "link" => {
                let played = &self.map[number(&line["played"]) as usize - 1];
                let is_cause = |(time, jump): (u64, Jump)| {
                    time == self.time(played) && json!(jump.to) == played["jump"]["to"]
                };
                !value || self.event(line).is_some_and(is_cause)
            }
            "sum" => value || self.sum(line) < number(&line["at_least"]),
            "count" => !value || self.sum(line) >= number(&line["at_least"]),
            _ => false,
        }
    }
}

#[test]
fn every_variable_means_what_the_map_says() {
    let job = Job::default();
    let problems = [
        leaving(board("XXOX/OXXO/XOXO"), 3).with_max_jumps(Some(4)),
        covering(board("XXOX/OXXO/XOXO"), "O/O/OX").with_max_jumps(Some(3)),
        leaving(board("XXOX/OXXO/XOXO"), 4),
    ];
    let complete = [Encoding::Sequential, Encoding::Parallel, Encoding::Event];
    let mut kinds = BTreeSet::new();
    for (problem, &encoding) in
        problems.iter().cartesian_product(complete.iter().chain([&Encoding::Sweep]))
    {
        let request = EncodeOptions { encoding, steps: None, invariants: false, map: true };
        let Formula { variables, dimacs, .. } =
            encode(Arc::new(problem.clone()), request, &job).unwrap();
        let mut text = Vec::new();
        map::write(&dimacs, &mut text).unwrap();
        let map: Vec<Value> =
            serde_json::Deserializer::from_slice(&text).into_iter().try_collect().unwrap();
        assert_eq!(map.len(), variables);
        if let Reply::Model(model) =
            Solver::default().run(&dimacs.formula.cnf, Purpose::Decide, &job).unwrap()
        {
            let assignment = Assignment { problem, map, model };
            for line in &assignment.map {
                assert!(assignment.is_true_to(line), "{encoding}: {line}");
                kinds.insert(line["kind"].to_string());
            }
        }
    }
    assert_eq!(kinds.len(), 11, "{kinds:?}");
}
