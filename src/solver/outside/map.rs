//! The map of a formula's variables: a line of JSON for each, in order.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Value, json};

use super::dimacs::Dimacs;
use crate::encode::{Lit, Meaning};
use crate::game::{Instance, Line};

#[derive(Serialize)]
struct Entry {
    variable: usize,
    #[serde(flatten)]
    meaning: Value,
}

/// Writes nothing unless the formula was built with its meanings.
pub fn write(dimacs: &Dimacs, out: &mut dyn Write) -> io::Result<()> {
    for (variable, &meaning) in (1..).zip(dimacs.formula.cnf.meanings.iter().flatten()) {
        let meaning = describe(meaning, &dimacs.instance);
        serde_json::to_writer(&mut *out, &Entry { variable, meaning })?;
        out.write_all(b"\n")?;
    }
    Ok(())
}

fn describe(meaning: Meaning, instance: &Instance) -> Value {
    let at = |cell: usize| instance.cells[cell];
    let jump =
        |line: Line| json!({ "from": at(line.from), "over": at(line.over), "to": at(line.to) });
    let on_cell = |kind, cell, step| json!({ "kind": kind, "cell": at(cell), "step": step });
    let of_jump = |kind, line, step| json!({ "kind": kind, "jump": jump(line), "step": step });
    match meaning {
        Meaning::Peg { cell, step } => on_cell("peg", cell, step),
        Meaning::Jump { line, step } => of_jump("jump", line, step),
        Meaning::Starts { cell, step } => on_cell("starts", cell, step),
        Meaning::Ends { cell, step } => on_cell("ends", cell, step),
        Meaning::Takes { cell, step } => on_cell("takes", cell, step),
        Meaning::Class { cell, step } => on_cell("class", cell, step),
        Meaning::Visits { cell, step } => on_cell("visits", cell, step),
        Meaning::Spared { cell, step } => on_cell("spared", cell, step),
        Meaning::Runs { line, step } => of_jump("runs", line, step),
        Meaning::Enters { line, cell, step } => {
            json!({ "kind": "enters", "jump": jump(line), "cell": at(cell), "step": step })
        }
        Meaning::Odd { cell, term, step } => {
            json!({ "kind": "odd", "cell": at(cell), "term": term, "step": step })
        }
        Meaning::Before { cell, later, step } => {
            json!({ "kind": "before", "cell": at(cell), "later": at(later), "step": step })
        }
        Meaning::Extra { cell } => json!({ "kind": "extra", "cell": at(cell) }),
        Meaning::Renews { step } => json!({ "kind": "renews", "step": step }),
        Meaning::NewMove { step } => json!({ "kind": "new_move", "step": step }),
        Meaning::Marked { mark, cell, step } => {
            json!({ "kind": "marked", "mark": mark, "cell": at(cell), "step": step })
        }
        Meaning::Busy { step } => json!({ "kind": "busy", "step": step }),
        Meaning::Event { cell, event, is_arrival } => {
            let kind = if is_arrival { "arrival" } else { "departure" };
            json!({ "kind": kind, "cell": at(cell), "event": event })
        }
        Meaning::After { cell, event, time } => {
            json!({ "kind": "after", "cell": at(cell), "event": event, "time": time })
        }
        Meaning::Cause { line, event } => {
            json!({ "kind": "played", "jump": jump(line), "event": event })
        }
        Meaning::Link { cause, cell, event } => {
            json!({ "kind": "link", "played": literal(cause), "cell": at(cell), "event": event })
        }
        Meaning::LastPeg { cell } => json!({ "kind": "last_peg", "cell": at(cell) }),
        Meaning::Sum { counter, term, lit, weight, sum } => json!({
            "kind": "sum", "counter": counter, "term": term, "literal": literal(lit),
            "weight": weight, "at_least": sum
        }),
        Meaning::Count { counter, term, lit, count } => json!({
            "kind": "count", "counter": counter, "term": term, "literal": literal(lit),
            "at_least": count
        }),
        Meaning::Absurd => json!({ "kind": "absurd" }),
    }
}

fn literal(lit: Lit) -> Value {
    match lit {
        Lit::TRUE => true.into(),
        Lit::FALSE => false.into(),
        _ => lit.dimacs().into(),
    }
}
