//! The `pegsol` problems of the planning competitions.

mod lines;
mod syntax;

use std::collections::BTreeMap;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::boards::planar;
use super::messages::{BadPddl, Unreadable};
use crate::error::{Error, Result};
use crate::game::{Cell, Goal, MAX_COORDINATE, Problem};
use crate::message::Quote;
use syntax::Expression;

/// Its syntax tree takes up to fifty times the room of the text.
const MAX_MEBIBYTES: usize = 16;

/// Whether each cell that is mentioned holds a peg.
type Occupancy = BTreeMap<Cell, bool>;

/// `None` unless the text, after its comments, begins with `(define`.
pub fn read(text: &str) -> Option<Result<Problem>> {
    let mut code = text.lines().filter_map(|line| line.split(';').next()).flat_map(str::chars);
    let mut opening = code.by_ref().filter(|c| !c.is_whitespace());
    if !"(define".chars().all(|c| opening.next().is_some_and(|o| o.eq_ignore_ascii_case(&c))) {
        return None;
    }
    if text.len() > MAX_MEBIBYTES << 20 {
        return Some(Err(Error::input(Unreadable::TooLarge { mebibytes: MAX_MEBIBYTES as u64 })));
    }
    Some(syntax::parse(&text.to_lowercase()).and_then(|definition| problem(&definition)))
}

fn problem(definition: &Expression<'_>) -> Result<Problem> {
    let section = |name: &str| {
        let found = definition.items.iter().filter(|item| item.call().0 == name).exactly_one();
        let missing = |_| definition.fault(BadPddl::Section { name: Quote::of(name) });
        found.map(|section| section.call().1).map_err(missing)
    };
    let name = section("problem")?.first().map_or("", |name| name.word);
    let mut sections = definition.items.iter();
    if let Some(constraints) = sections.find(|item| item.call().0 == ":constraints") {
        return Err(constraints.fault(BadPddl::Foreign { word: Quote::of(":constraints") }));
    }
    let is_invasion = section(":domain")?.iter().any(|name| name.word.ends_with("invasion"));
    let board = Locations::new(section(":objects")?, is_invasion)?;

    let (mut start, mut stated) = (Occupancy::new(), BTreeMap::new());
    for fact in section(":init")? {
        match fact.call() {
            ("in-line", [from, over, to]) => {
                stated.insert([board.cell(from)?, board.cell(over)?, board.cell(to)?], fact.line);
            }
            // These only count moves, which no verdict depends on.
            ("=" | "move-ended", _) => {}
            _ => board.record(fact, &mut start)?,
        }
    }
    if let Some((_, name)) = board.names.iter().find(|(cell, _)| !start.contains_key(cell)) {
        return Err(Error::input(BadPddl::Unstated { name: Quote::of(name) }));
    }
    let position = lines::board(&stated, &board.names, occupied(&start))?;
    Ok(position.with_goal(board.goal(section(":goal")?)?)?.with_name(name))
}

/// The two numbers that end a name like `pos-2-3`.
pub(super) fn numbers_in(name: &str) -> Option<[i32; 2]> {
    let number = |text: &str| text.parse().ok().filter(|n| (0..=MAX_COORDINATE).contains(n));
    let (second, first) = name.rsplit(['-', '_']).map_while(number).collect_tuple()?;
    Some([first, second])
}

fn occupied(cells: &Occupancy) -> Vec<Cell> {
    cells.iter().filter_map(|(&cell, &has_peg)| has_peg.then_some(cell)).collect()
}

struct Locations<'a> {
    cells: FxHashMap<&'a str, Cell>,
    names: BTreeMap<Cell, &'a str>,
}

impl<'a> Locations<'a> {
    /// Names are `pos-ROW-COLUMN`; in the invasion domain, `pos-COLUMN-HEIGHT`. If none is, the
    /// objects are numbered from 0.
    fn new(objects: &[Expression<'a>], is_invasion: bool) -> Result<Self> {
        let pair = |object: &Expression<'_>| numbers_in(object.word);
        let objects = objects.iter().filter(|object| !matches!(object.word, "-" | "location"));
        let top = objects.clone().filter_map(pair).map(|[_, height]| height).max();
        let mut board = Self { cells: FxHashMap::default(), names: BTreeMap::new() };
        for (index, object) in (0..).zip(objects) {
            let cell = match (top, pair(object)) {
                (None, _) => *board.cells.get(object.word).unwrap_or(&Cell::from_fn(1, |_| index)),
                (Some(top), Some([column, height])) if is_invasion => planar(column, top - height),
                (_, Some([row, column])) => planar(column, row),
                (_, None) => {
                    return Err(object.fault(BadPddl::Misnamed { name: Quote::of(object.word) }));
                }
            };
            board.cells.insert(object.word, cell);
            if let Some(earlier) = board.names.insert(cell, object.word) {
                return Err(object.fault(BadPddl::SameCell {
                    name: Quote::of(object.word),
                    earlier: Quote::of(earlier),
                }));
            }
        }
        Ok(board)
    }

    fn cell(&self, name: &Expression<'_>) -> Result<Cell> {
        let unknown = || name.fault(BadPddl::NoObject { name: Quote::of(name.word) });
        self.cells.get(name.word).copied().ok_or_else(unknown)
    }

    fn record(&self, fact: &Expression<'_>, cells: &mut Occupancy) -> Result<()> {
        let (predicate @ ("occupied" | "free"), [name]) = fact.call() else {
            return Err(fact.fault(BadPddl::Foreign { word: Quote::of(fact.call().0) }));
        };
        let has_peg = predicate == "occupied";
        if cells.insert(self.cell(name)?, has_peg) == Some(!has_peg) {
            return Err(fact.fault(BadPddl::Contradicted { name: Quote::of(name.word) }));
        }
        Ok(())
    }

    fn goal(&self, conditions: &[Expression<'_>]) -> Result<Goal> {
        let (mut end, mut pending) = (Occupancy::new(), conditions.iter().collect_vec());
        while let Some(condition) = pending.pop() {
            match condition.call() {
                ("and", parts) => pending.extend(parts),
                ("move-ended", []) => {}
                _ => self.record(condition, &mut end)?,
            }
        }
        let pegs = occupied(&end);
        if end.len() == self.names.len() {
            Ok(Goal::Exactly(pegs))
        } else if end.len() == pegs.len() {
            Ok(Goal::Cover(pegs))
        } else {
            let cause = BadPddl::PartialGoal;
            Err(Error::input(cause))
        }
    }
}
