//! A planner's plan for a `pegsol` problem, like `(jump-new-move pos-0-0 pos-0-1 pos-0-2)`.

use itertools::Itertools;

use super::Record;
use crate::error::{Error, Result};
use crate::game::{Cell, Goal, Jump, Problem};
use crate::message::Quote;
use crate::notation::boards::planar;
use crate::notation::messages::{BadGame, Notation};
use crate::notation::pddl::numbers_in;

/// The games that it can mean, legal or not. `None` if the text is no plan.
pub fn read(text: &str, problem: &Problem) -> Option<Result<Vec<Record>>> {
    let code = text.lines().filter_map(|line| line.split(';').next()).join(" ").to_lowercase();
    let actions = code.split('(').skip(1).filter_map(|rest| rest.split(')').next());
    let actions = actions.map(|action| action.split_whitespace().collect_vec()).collect_vec();
    actions.first()?.first().filter(|name| {
        name.starts_with("jump")
            && actions[0].iter().skip(1).all(|it| !it.starts_with(|c: char| c.is_ascii_digit()))
    })?;
    let is_jump = |action: &&Vec<&str>| !matches!(action[..], ["end-move", ..]);
    let places = actions.iter().filter(is_jump).map(|action| {
        let places = action.iter().skip(1).map(|name| numbers_in(name)).collect::<Option<Vec<_>>>();
        let places = places.and_then(|places| <[_; 3]>::try_from(places).ok());
        places
            .ok_or_else(|| Error::input(BadGame::NoAction { action: Quote::of(action.join(" ")) }))
    });
    Some(places.try_collect().map(|places: Vec<[[i32; 2]; 3]>| {
        let record = |notation: Notation, cell: &dyn Fn([i32; 2]) -> Cell| {
            let jump = |[from, over, to]: [Cell; 3]| match Jump::new(from, to) {
                jump if problem.listing().is_none() && jump.over() == over => jump,
                _ => Jump::along(from, over, to),
            };
            Record {
                jumps: places.iter().map(|it| jump(it.map(cell))).collect(),
                notation: notation.into(),
                is_own: false,
            }
        };
        // An invasion has a cell to reach, and counts heights from its bottom row.
        let bottom = problem
            .holes()
            .and_then(<[_]>::last)
            .filter(|_| matches!(problem.goal(), Goal::Cover(_)));
        let invasion = bottom.map(|it| {
            record(Notation::InvasionPlan, &|[column, height]| planar(column, it.along(1) - height))
        });
        [record(Notation::Plan, &|[row, column]| planar(column, row))]
            .into_iter()
            .chain(invasion)
            .collect()
    }))
}
