//! A board's table as a file for a spreadsheet or a paper.

use std::fmt::Write;

use itertools::Itertools;

use super::table::left_out;
use super::tex;
use crate::game::Cell;
use crate::notation::Names;
use crate::study::table::{Row, Table};

const COLUMNS: [&str; 4] = ["vacate", "finish", "verdict", "moves"];

fn fields(row: &Row, name: impl Fn(Cell) -> String) -> [String; 4] {
    let moves = row.moves.map(|moves| moves.to_string()).unwrap_or_default();
    [name(row.pair.vacate), name(row.pair.finish), row.verdict.to_string(), moves]
}

pub fn csv(table: &Table) -> String {
    let names = Names::of(table.board.full());
    // A spreadsheet takes `(2)` for a negative number, and `-1,2` for a formula.
    let name = |cell| match names.cell(cell) {
        name if name.chars().all(char::is_alphanumeric) => name,
        _ => format!("[{}]", Cell::coordinates(&cell).iter().join(",")),
    };
    let mut file = csv::Writer::from_writer(Vec::new());
    for record in [COLUMNS.map(String::from)]
        .into_iter()
        .chain(table.problems.iter().map(|row| fields(row, name)))
    {
        file.write_record(record).expect("memory takes any record");
    }
    String::from_utf8_lossy(&file.into_inner().expect("memory takes any record")).into_owned()
}

/// A `tabular`, to be put into a document. It needs no package.
pub fn latex(table: &Table) -> String {
    let names = Names::of(table.board.full());
    let line = |fields: [String; 4]| fields.iter().map(|it| tex::text(it)).join(" & ") + " \\\\\n";
    let across =
        |text: &str| format!("\\multicolumn{{4}}{{p{{18em}}}}{{{}}} \\\\\n", tex::text(text));
    let mut file = format!("{} a table\n\\begin{{tabular}}{{lllr}}\n", tex::SIGNATURE);
    file.extend(table.board.name.as_deref().map(across));
    let _ = write!(file, "\\hline\n{}\\hline\n", line(COLUMNS.map(String::from)));
    file.extend(table.problems.iter().map(|row| line(fields(row, |cell| names.cell(cell)))));
    file += "\\hline\n";
    file.extend(left_out(table).as_deref().map(across));
    file + "\\end{tabular}\n"
}
