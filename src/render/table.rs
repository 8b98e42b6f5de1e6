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
const KEY: &str = "Each row is a vacancy. W is winnable, L unwinnable and ? unknown. A small w \
                   or l is the same problem, by symmetry, as a capital in its row. A finish that is \
                   marked · or has no column is ruled out by parity.";

/// How the board was read, and its verdicts.
pub fn table(table: &Table) -> String {
    let (caption, drawn) =
        (caption::board(&table.board, English), terminal::marked(&table.board, &[]));
    format!(
        "{caption} One is taken off, and one is to remain.\n{}\n\n{}",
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
    let names = Names::of(&table.board);
    let rows = &table.problems;
    [grid(rows, names), wrapped(KEY, ""), wrapped(&summary(rows, names), "")].join("\n")
}

/// In as many blocks of columns as the terminal needs.
fn grid(rows: &[Row], names: Names) -> String {
    let mut lines: BTreeMap<Cell, BTreeMap<Cell, (char, Style)>> = BTreeMap::new();
    for row in rows {
        let (letter, colour) = match row.verdict {
            Verdict::Winnable => ('W', AnsiColor::Green),
            Verdict::Unwinnable | Verdict::PartLost => ('L', AnsiColor::Red),
            Verdict::Unknown => ('?', AnsiColor::Yellow),
        };
        let (line, style) = (lines.entry(row.pair.vacate).or_default(), colour.on_default());
        line.insert(row.pair.finish, (letter, style.bold()));
        line.extend(row.alike.iter().map(|&finish| (finish, (letter.to_ascii_lowercase(), style))));
    }
    let finishes = lines.values().flat_map(BTreeMap::keys).copied().sorted().dedup().collect_vec();
    let widest = lines.keys().chain(&finishes).map(|&cell| names.cell(cell).len()).max();
    let (gutter, pitch) = (widest.unwrap_or(0).max(CORNER.len()), widest.unwrap_or(0) + 1);
    let blocks = finishes.len().div_ceil((WIDTH.saturating_sub(gutter) / pitch).max(1));
    let block = |columns: &[Cell]| {
        let labels = columns.iter().map(|&it| format!("{:>pitch$}", names.cell(it))).join("");
        let lines = lines.iter().map(|(&vacate, line)| {
            let marks = columns.iter().map(|finish| line.get(finish).unwrap_or(&('·', FAINT)));
            let mut marks = marks.map(|(mark, style)| format!("{style}{mark:>pitch$}{style:#}"));
            format!("{:<gutter$}{}\n", names.cell(vacate), marks.join(""))
        });
        format!("{CORNER:<gutter$}{labels}\n{}", lines.format(""))
    };
    finishes.chunks(finishes.len().div_ceil(blocks)).map(block).join("\n")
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
