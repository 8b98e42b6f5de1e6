//! The `pegsol` problems of the planning competitions.

mod syntax;

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::boards::planar;
use super::text::excerpt;
use crate::error::{Error, Result};
use crate::game::{Cell, Geometry, Goal, Jump, Lattice, MAX_COORDINATE, Problem};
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
        return Some(Err(Error::Input(format!("PDDL is limited to {MAX_MEBIBYTES} MiB"))));
    }
    Some(syntax::parse(&text.to_lowercase()).and_then(|definition| problem(&definition)))
}

fn problem(definition: &Expression<'_>) -> Result<Problem> {
    let section = |name: &str| {
        let found = definition.items.iter().filter(|item| item.call().0 == name).exactly_one();
        let missing = |_| definition.fault(format!("a pegsol problem has one `({name} ...)`"));
        found.map(|section| section.call().1).map_err(missing)
    };
    let name = section("problem")?.first().map_or("", |name| name.word);
    let mut sections = definition.items.iter();
    if let Some(constraints) = sections.find(|item| item.call().0 == ":constraints") {
        return Err(constraints.fault("`:constraints` are not part of peg solitaire"));
    }
    let is_invasion = section(":domain")?.iter().any(|name| name.word.ends_with("invasion"));
    let board = Board::new(section(":objects")?, is_invasion)?;

    let (mut start, mut lines) = (Occupancy::new(), BTreeSet::new());
    for fact in section(":init")? {
        match fact.call() {
            ("in-line", [from, over, to]) => {
                lines.insert(([board.cell(from)?, board.cell(over)?, board.cell(to)?], fact.line));
            }
            // These only count moves, which no verdict depends on.
            ("=" | "move-ended", _) => {}
            _ => board.record(fact, &mut start)?,
        }
    }
    if let Some((_, name)) = board.names.iter().find(|(cell, _)| !start.contains_key(cell)) {
        return Err(Error::Input(format!("{name} is neither occupied nor free at the start")));
    }
    let lattice = board.lattice(&lines)?;
    let goal = board.goal(section(":goal")?)?;
    let holes = board.names.keys().copied().collect();
    Ok(Problem::new(lattice, Some(holes), occupied(&start))?.with_goal(goal)?.with_name(name))
}

fn occupied(cells: &Occupancy) -> Vec<Cell> {
    cells.iter().filter_map(|(&cell, &has_peg)| has_peg.then_some(cell)).collect()
}

struct Board<'a> {
    cells: FxHashMap<&'a str, Cell>,
    names: BTreeMap<Cell, &'a str>,
}

impl<'a> Board<'a> {
    /// Names are `pos-ROW-COLUMN`; in the invasion domain, `pos-COLUMN-HEIGHT`.
    fn new(objects: &[Expression<'a>], is_invasion: bool) -> Result<Self> {
        let number = |text: &str| text.parse().ok().filter(|n| (0..=MAX_COORDINATE).contains(n));
        let mut numbered = Vec::new();
        for object in objects.iter().filter(|object| !matches!(object.word, "-" | "location")) {
            let pair = object.word.rsplit(['-', '_']).map_while(number).collect_tuple();
            let unnamed = || format!("`{}` is not named like pos-2-3", excerpt(object.word));
            let (second, first): (i32, i32) = pair.ok_or_else(|| object.fault(unnamed()))?;
            numbered.push((object, first, second));
        }
        let top = numbered.iter().map(|&(_, _, height)| height).max().unwrap_or(0);
        let mut board = Self { cells: FxHashMap::default(), names: BTreeMap::new() };
        for (object, first, second) in numbered {
            let cell =
                if is_invasion { planar(first, top - second) } else { planar(second, first) };
            board.cells.insert(object.word, cell);
            if let Some(earlier) = board.names.insert(cell, object.word) {
                return Err(object.fault(format!("{} is the same cell as {earlier}", object.word)));
            }
        }
        Ok(board)
    }

    fn cell(&self, name: &Expression<'_>) -> Result<Cell> {
        let unknown = || name.fault(format!("`{}` is not among the objects", excerpt(name.word)));
        self.cells.get(name.word).copied().ok_or_else(unknown)
    }

    fn record(&self, fact: &Expression<'_>, cells: &mut Occupancy) -> Result<()> {
        let (predicate @ ("occupied" | "free"), [name]) = fact.call() else {
            let head = excerpt(fact.call().0);
            return Err(
                fact.fault(format!("expected `occupied` or `free` of a cell, not `{head}`"))
            );
        };
        let has_peg = predicate == "occupied";
        if cells.insert(self.cell(name)?, has_peg) == Some(!has_peg) {
            return Err(fact.fault(format!("{} is both occupied and free", name.word)));
        }
        Ok(())
    }

    /// The lattice whose jumps on this board are exactly the `IN-LINE` facts.
    fn lattice(&self, lines: &BTreeSet<([Cell; 3], usize)>) -> Result<Lattice> {
        let stated: BTreeSet<[Cell; 3]> = lines.iter().map(|&(cells, _)| cells).collect();
        if stated == self.jumps(Geometry::Triangular) && stated != self.jumps(Geometry::Square) {
            return Ok(Lattice::Triangular);
        }
        let jumps = self.jumps(Geometry::Square);
        let written = |cells: &[Cell; 3]| cells.iter().map(|cell| self.names[cell]).join(" ");
        if let Some((cells, line)) = lines.iter().find(|(cells, _)| !jumps.contains(cells)) {
            let fact = written(cells);
            let cause = format!("line {line}: (IN-LINE {fact}) is no jump of the square lattice");
            return Err(Error::Input(cause));
        }
        match jumps.difference(&stated).next().map(written) {
            Some(fact) => Err(Error::Input(format!("the jump (IN-LINE {fact}) is missing"))),
            None => Ok(Lattice::Square),
        }
    }

    fn jumps(&self, geometry: Geometry) -> BTreeSet<[Cell; 3]> {
        let jumps = self.names.keys().cartesian_product(geometry.directions(2));
        let jumps = jumps.map(|(&from, direction)| Jump::towards(from, direction).cells());
        jumps.filter(|cells| cells.iter().all(|cell| self.names.contains_key(cell))).collect()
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
            let cause = "the goal must say of every cell whether it is free, or of none";
            Err(Error::Input(cause.into()))
        }
    }
}
