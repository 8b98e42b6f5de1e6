//! The board that a problem's `IN-LINE` facts make: a lattice if they form one, else those lines.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::error::Result;
use crate::game::{Cell, Lattice, Problem};
use crate::notation::boards::{LATTICES, lines_within};
use crate::notation::messages::{BadPddl, on_line};

/// `stated` has the line of text of each fact, and `names` the name of each hole.
pub fn board(
    stated: &BTreeMap<[Cell; 3], usize>,
    names: &BTreeMap<Cell, &str>,
    pegs: Vec<Cell>,
) -> Result<Problem> {
    let written = |cells: [Cell; 3]| format!("(IN-LINE {})", cells.map(|it| names[&it]).join(" "));
    for (&cells @ [from, over, to], &line) in stated {
        let (fact, reverse) = (|| written(cells), [to, over, from]);
        if !cells.iter().all_unique() {
            return Err(on_line(line, BadPddl::LocationTwice { fact: fact() }));
        } else if !stated.contains_key(&reverse) {
            let (fact, reverse) = (fact(), written(reverse));
            let cause = BadPddl::OneWay { fact, reverse };
            return Err(on_line(line, cause));
        }
    }
    let holes = names.keys().copied().collect_vec();
    let lines = stated.keys().copied().filter(|[from, _, to]| from < to).collect_vec();
    let is_formed = |&lattice: &Lattice| {
        holes.first().is_none_or(|hole| hole.dimensions() == 2)
            && lines_within(lattice, &holes) == lines
    };
    match LATTICES.into_iter().find(is_formed) {
        Some(lattice) => Problem::new(lattice, Some(holes), pegs),
        None => Problem::on_lines(holes, &lines, pegs),
    }
}
