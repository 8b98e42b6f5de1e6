//! Splits an edge list into entries, whether it is a spreadsheet's table or typed like `0-1 1-2; 3`.

use itertools::Itertools;

use crate::notation::fields;

/// The names of the columns that hold the two ends of an edge.
const ENDS: [[&str; 2]; 4] =
    [["source", "target"], ["from", "to"], ["src", "dst"], ["node1", "node2"]];
/// A table's header stands among this many first rows, below any titles.
const ROWS_ABOVE_A_TABLE: usize = 12;

type Line<'a> = (usize, &'a str);

pub struct Entry<'a> {
    pub line: usize,
    pub text: &'a str,
    /// Runs of vertices in which each is joined to the next. There is none if it is no edge.
    pub walks: Vec<Vec<String>>,
    /// What follows the two ends, such as a weight.
    pub third: Option<String>,
}

/// The entries, and whether a header has named the columns.
pub fn split(text: &str) -> (Vec<Entry<'_>>, bool) {
    let has_words = |(_, line): &Line<'_>| line.contains(|c: char| !" \t,;".contains(c));
    let lines = (1..).zip(text.lines().map(code)).filter(has_words).collect_vec();
    let rows = rows(&lines);
    if let Some((above, columns)) = header(&rows) {
        let ends =
            |row: Vec<String>| columns.iter().filter_map(|&at| row.get(at).cloned()).collect();
        let edges = lines.into_iter().zip(rows).skip(above + 1);
        (edges.map(|(line, row)| Entry::of_row(line, ends(row))).collect(), true)
    } else if lines.iter().any(|(_, line)| is_typed(line)) {
        let pieces =
            lines.iter().flat_map(|&(at, line)| line.split([';', '/']).map(move |it| (at, it)));
        (pieces.filter(has_words).map(Entry::typed).collect(), false)
    } else {
        (lines.into_iter().zip(rows).map(|(line, row)| Entry::of_row(line, row)).collect(), false)
    }
}

impl<'a> Entry<'a> {
    fn of_row((line, text): Line<'a>, mut row: Vec<String>) -> Self {
        while row.pop_if(|field| field.is_empty()).is_some() {}
        let third = (row.len() == 3).then(|| row.remove(2));
        let walk = row.iter().map(|field| fields::plain(field)).collect();
        let walks = if (1..=2).contains(&row.len()) { vec![walk] } else { Vec::new() };
        Self { line, text: text.trim(), walks, third }
    }

    /// Each dash joins the last word before it to the first word after it.
    fn typed((line, text): Line<'a>) -> Self {
        if !has_link(text) {
            return Self::of_row((line, text), words(text).collect());
        }
        let mut walks: Vec<Vec<String>> = Vec::new();
        for piece in text.split("--").flat_map(|piece| piece.split('-')) {
            let mut words = words(piece);
            // Where a dash joins nothing, the empty word is refused as a vertex.
            let first = words.next().unwrap_or_default();
            match walks.last_mut() {
                Some(walk) => walk.push(first),
                None => walks.push(vec![first]),
            }
            walks.extend(words.map(|word| vec![word]));
        }
        Self { line, text: text.trim(), walks, third: None }
    }

    pub fn vertices(&self) -> impl Iterator<Item = &str> {
        self.walks.iter().flatten().map(String::as_str)
    }
}

/// The line without a comment, a spreadsheet's `sep=` or the attributes that networkx adds in braces.
fn code(line: &str) -> &str {
    let has_attributes = line.trim_end_matches([' ', '"']).ends_with('}');
    let line = line
        .split_once('{')
        .filter(|_| has_attributes)
        .map_or(line, |it| it.0.trim_end_matches('"'));
    // A spreadsheet's errors begin with `#` too.
    let comment = line.match_indices(['#', '%']).find(|&(at, _)| !line[..at].ends_with([',', ';']));
    let line = &line[..comment.map_or(line.len(), |(at, _)| at)];
    line.split("//").next().filter(|it| !it.starts_with("sep=")).unwrap_or_default()
}

fn words(text: &str) -> impl Iterator<Item = String> {
    let words = text.split([' ', '\t', ',']).filter(|word| !word.is_empty());
    words.map(|word| word.trim_matches('"').to_owned())
}

/// A dash that begins a number, or its exponent, is a minus sign.
fn has_link(text: &str) -> bool {
    let mut words = text.split([' ', '\t', ',', ';', '"']);
    words.any(|word| word.contains('-') && word.parse::<f64>().is_err())
}

/// Whether it has a dash between vertices, or several pairs like `0 1; 1 2`.
fn is_typed(line: &str) -> bool {
    let first = line.split_once([';', '/']).map(|(first, _)| first);
    has_link(line) || first.is_some_and(|first| words(first).count() == 2 && !first.contains('"'))
}

/// The lines as the rows of a table, whose delimiter is the first that most of them have.
fn rows(lines: &[Line<'_>]) -> Vec<Vec<String>> {
    let lines = lines.iter().map(|(_, line)| *line);
    let divides =
        |&mark: &char| 2 * lines.clone().filter(|it| it.contains(mark)).count() > lines.len();
    match ['\t', ';', ','].into_iter().find(divides) {
        Some(mark) => {
            let records = fields::split(lines, mark);
            records.iter().map(|record| record.iter().map(String::from).collect()).collect()
        }
        None => lines.map(|line| words(line).collect()).collect(),
    }
}

/// The row that names the columns of the two ends, and those columns.
fn header(rows: &[Vec<String>]) -> Option<(usize, [usize; 2])> {
    let (at, columns) =
        rows.iter().take(ROWS_ABOVE_A_TABLE).enumerate().find_map(|(at, row)| {
            let column = |name: &str| row.iter().position(|it| it.eq_ignore_ascii_case(name));
            ENDS.iter().find_map(|[one, other]| Some((at, [column(one)?, column(other)?])))
        })?;
    // A name that comes up again is a vertex.
    let is_title = |word: &&String| columns.iter().any(|&column| rows[at][column] == **word);
    (rows.iter().flatten().filter(is_title).count() == 2).then_some((at, columns))
}
