//! A board's table as text: a row for each vacancy, and a column for each finish.

use std::collections::BTreeMap;

use anstyle::{AnsiColor, Style};
use itertools::Itertools;

use super::messages::Advance;
use super::phrases;
use super::terminal::{self, wrapped};
use super::text_grid::FAINT;
use crate::certificate::Verdict;
use crate::game::Cell;
use crate::message::Language::English;
use crate::message::{Message, counted};
use crate::notation::{Names, caption};
use crate::study::table::{Board, Pair, Progress, Row, Table};

const WIDTH: usize = 80;
const CORNER: &str = "finish";
const VERDICTS: &str = "W is winnable, L unwinnable and ? unknown. A small w or l is the same \
                        problem, by symmetry, as a capital in its row.";
const MOVES: &str = "A number is the fewest moves of a win, and a range is as much as was proved \
                     of it. L is unwinnable and ? unknown.";
const BLANKS: &str = "A finish that is marked · or has no column is ruled out by parity.";

/// How the board was read, and its verdicts.
pub fn table(table: &Table) -> String {
    let board = table.board.full();
    let (caption, drawn) = (caption::board(board, English), terminal::marked(board, &[]));
    let within = board.max_moves().map(|most| format!(", in at most {}", counted(most, "move")));
    format!(
        "{caption} One is taken off, and one is to remain{}.\n{}\n\n{}",
        within.unwrap_or_default(),
        drawn.trim_end(),
        verdicts(table)
    )
}

pub fn progress(board: &Board, progress: &Progress) -> Message {
    let names = Names::of(board.full());
    let named = |pair: &Pair| format!("{} → {}", names.cell(pair.vacate), names.cell(pair.finish));
    let running = progress.running.iter().map(named).join(", ");
    Advance::Table { decided: progress.decided, rows: progress.rows, running }.into()
}

fn verdicts(table: &Table) -> String {
    if table.problems.is_empty() {
        return "Parity rules out every finish from every vacancy, so the table is empty.\n".into();
    }
    let (names, rows) = (Names::of(table.board.full()), &table.problems);
    let marks = if table.board.wants_shortest { MOVES } else { VERDICTS };
    let key = format!("Each row is a vacancy. {marks} {BLANKS}");
    let key = [key].into_iter().chain(left_out(table)).join(" ");
    [grid(rows, names), wrapped(&key, ""), wrapped(&summary(rows, names), "")].join("\n")
}

/// Why some vacancies have no row, if some have none.
pub(super) fn left_out(table: &Table) -> Option<String> {
    let names = Names::of(table.board.full());
    let cells = table.no_finish.iter().map(|&cell| names.cell(cell)).join(", ");
    (!cells.is_empty()).then(|| {
        format!("Parity rules out every finish from these vacancies, which have no row: {cells}.")
    })
}

/// In as many blocks of columns as the terminal needs.
fn grid(rows: &[Row], names: Names) -> String {
    let mut lines: BTreeMap<Cell, BTreeMap<Cell, (String, Style)>> = BTreeMap::new();
    for row in rows {
        let (mark, colour) = mark(row);
        let (line, style) = (lines.entry(row.pair.vacate).or_default(), colour.on_default());
        line.extend(row.alike.iter().map(|&finish| (finish, (mark.to_lowercase(), style))));
        line.insert(row.pair.finish, (mark, style.bold()));
    }
    let finishes = lines.values().flat_map(BTreeMap::keys).copied().sorted().dedup().collect_vec();
    let widest = lines.keys().chain(&finishes).map(|&cell| names.cell(cell).len()).max();
    let widest_mark = rows.iter().map(|row| mark(row).0.len()).max();
    let gutter = widest.unwrap_or(0).max(CORNER.len());
    let (pitch, blank) = (widest.max(widest_mark).unwrap_or(0) + 1, ("·".to_owned(), FAINT));
    let blocks = finishes.len().div_ceil((WIDTH.saturating_sub(gutter) / pitch).max(1));
    let block = |columns: &[Cell]| {
        let labels = columns.iter().map(|&it| format!("{:>pitch$}", names.cell(it))).join("");
        let lines = lines.iter().map(|(&vacate, line)| {
            let marks = columns.iter().map(|finish| line.get(finish).unwrap_or(&blank));
            let mut marks = marks.map(|(mark, style)| format!("{style}{mark:>pitch$}{style:#}"));
            format!("{:<gutter$}{}\n", names.cell(vacate), marks.join(""))
        });
        format!("{CORNER:<gutter$}{labels}\n{}", lines.format(""))
    };
    finishes.chunks(finishes.len().div_ceil(blocks)).map(block).join("\n")
}

fn mark(row: &Row) -> (String, AnsiColor) {
    match (row.verdict, row.moves, row.at_least.zip(row.at_most)) {
        (_, Some(moves), _) => (moves.to_string(), AnsiColor::Green),
        (_, _, Some((least, most))) => (format!("{least}-{most}"), AnsiColor::Yellow),
        (Verdict::Winnable, ..) => ("W".into(), AnsiColor::Green),
        (Verdict::Unwinnable | Verdict::PartLost, ..) => ("L".into(), AnsiColor::Red),
        (Verdict::Unknown, ..) => ("?".into(), AnsiColor::Yellow),
    }
}

fn summary(rows: &[Row], names: Names) -> String {
    let count = |verdict| rows.iter().filter(|row| row.verdict == verdict).count();
    let [won, lost, unknown] =
        [Verdict::Winnable, Verdict::Unwinnable, Verdict::Unknown].map(count);
    let all = counted(rows.len(), "problem");
    let mut text = format!("{all}: {won} winnable, {lost} unwinnable, {unknown} unknown.");
    if won + lost > 0 {
        text += &format!(" {} checked", counted(won + lost, "certificate"));
        text += &match rows.iter().filter(|row| row.resumed).count() {
            0 => ".".to_owned(),
            resumed => format!(", {resumed} from an earlier run."),
        };
    }
    for reason in rows.iter().filter_map(|row| row.reason.as_ref()).unique() {
        let open = rows.iter().filter(|row| row.reason.as_ref() == Some(reason));
        text += &format!(" For {}, {reason}.", pairs(open.map(|row| row.pair), names));
    }
    text
}

fn pairs(pairs: impl Iterator<Item = Pair>, names: Names) -> String {
    let named = |pair: Pair| format!("{} to {}", names.cell(pair.vacate), names.cell(pair.finish));
    phrases::some_of(pairs.map(named).collect_vec().into_iter(), phrases::Conjunction::And, English)
        .unwrap_or("none".into())
}
