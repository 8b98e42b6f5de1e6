//! Edge lists, as people type them and networkx saves them: `0 1`, `0,1` or `0-1 1-2-3`.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::network::Network;
use crate::error::Result;
use crate::game::MAX_COORDINATE;
use crate::message::counted;
use crate::notation::reading::Interpretation;
use crate::notation::text::{excerpt, fault};

/// The start of a text is enough to tell what it is.
const BYTES_SAMPLED: usize = 16_000;
const MOST_NAMES_TOLD: usize = 40;
const COLUMN_TITLES: [[&str; 2]; 2] = [["source", "target"], ["from", "to"]];

/// Whether it has what no diagram has: pairs with a number past 1, or with three names.
pub fn resembles(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(BYTES_SAMPLED)];
    let whole_lines = start.rsplit_once('\n').filter(|_| start.len() < text.len());
    let sample = entries(whole_lines.map_or(start, |(lines, _)| lines))
        .map(|(_, entry)| walks(entry))
        .collect_vec();
    let walks = || sample.iter().flatten().flatten();
    let is_numbered = |walk: &Vec<&str>| walk.len() > 1 && walk.iter().all(|it| is_number(it));
    let numbered =
        sample.iter().flatten().filter(|walks| walks.iter().any(is_numbered)).collect_vec();
    let is_past_one = |number: &&str| number.contains(|digit| digit > '1');
    let is_name =
        |word: &&&str| word.contains(|c: char| c.is_alphabetic() && !"XxOoPp".contains(c));
    let uses = walks().flatten().filter(is_name).counts();
    2 * numbered.len() >= sample.len() && numbered.into_iter().flatten().flatten().any(is_past_one)
        || sample.iter().all(Result::is_ok)
            && walks().filter(|walk| walk.len() > 1).count() > 1
            && uses.len() > 2
            && uses.values().any(|&times| times > 1)
}

pub fn read(text: &str) -> Result<Interpretation> {
    let (mut numbering, mut network, mut last) = (Numbering::default(), Network::default(), 1);
    for (line, entry) in entries(text) {
        add(entry, &mut numbering, &mut network).map_err(|cause| fault(line, cause))?;
        last = line;
    }
    let place = if last == 1 { "line 1".to_owned() } else { format!("lines 1 to {last}") };
    let doubts = numbering.key().or_else(|| size_line(text, &network)).into_iter().collect();
    Ok(Interpretation { doubts, ..network.full_board(&place)?.into() })
}

/// The pieces between line ends, `;` and `/`, each with its line, and without comments or the
/// attributes that networkx adds in braces.
fn entries(text: &str) -> impl Iterator<Item = (usize, &str)> {
    fn code(line: &str) -> &str {
        let line = line
            .split_once(" {")
            .filter(|_| line.trim_end().ends_with('}'))
            .map_or(line, |it| it.0);
        line.split(['#', '%']).next().and_then(|it| it.split("//").next()).unwrap_or_default()
    }
    let are_titles = |entry: &str| {
        COLUMN_TITLES.iter().any(|titles| words(&entry.to_lowercase()).eq(titles.iter().copied()))
    };
    let pieces = (1..).zip(text.lines()).flat_map(|(number, line)| {
        code(line).split([';', '/']).map(move |entry| (number, entry.trim()))
    });
    pieces.filter(|(_, entry)| !entry.is_empty()).skip_while(move |(_, entry)| are_titles(entry))
}

fn words(entry: &str) -> impl Iterator<Item = &str> {
    entry.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty())
}

/// The runs of vertices in which each is joined to the next. A lone vertex is a run of one.
fn walks(entry: &str) -> Result<Vec<Vec<&str>>, String> {
    let is_weight = |word: &str| word.contains('.') && word.parse::<f64>().is_ok();
    let has_link = |word: &str| word.strip_prefix('-').unwrap_or(word).contains('-');
    let unclear =
        |advice| format!("`{}` is not an edge, like `0 1` or `0-1`{advice}", excerpt(entry));
    match words(entry).collect_vec()[..] {
        [a, b, weight] if is_weight(weight) && !a.contains('-') => return Ok(vec![vec![a, b]]),
        // A dash that begins a word is a minus sign, which is then refused with its vertex.
        [a, b] if !has_link(a) && !has_link(b) => {
            return Ok(vec![vec![a, b]]);
        }
        [only] if !only.contains('-') => return Ok(vec![vec![only]]),
        _ if !entry.contains('-') => return Err(unclear("; put each edge on a line of its own")),
        _ => {}
    }
    // Each dash joins the last word before it to the first word after it.
    let mut walks: Vec<Vec<&str>> = Vec::new();
    for piece in entry.split("--").flat_map(|piece| piece.split('-')) {
        let mut words = words(piece);
        let first = words.next().ok_or_else(|| unclear(""))?;
        match walks.last_mut() {
            Some(walk) => walk.push(first),
            None => walks.push(vec![first]),
        }
        walks.extend(words.map(|word| vec![word]));
    }
    Ok(walks)
}

fn add<'a>(
    entry: &'a str,
    numbering: &mut Numbering<'a>,
    network: &mut Network,
) -> Result<(), String> {
    for walk in walks(entry)? {
        let numbers: Vec<i32> = walk.iter().map(|word| numbering.number(word)).try_collect()?;
        if let Some(at) = numbers.array_windows().position(|[a, b]| a == b) {
            return Err(format!(
                "{} is joined to itself, and a loop is no edge",
                excerpt(walk[at])
            ));
        }
        match numbers[..] {
            [lone] => network.vertices.push(lone),
            _ => network.edges.extend(numbers.array_windows::<2>()),
        }
    }
    network.check_size()
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Numbers stand for themselves. Names are numbered from 0, in the order in which they appear.
#[derive(Default)]
struct Numbering<'a> {
    has_numbers: bool,
    names: FxHashMap<&'a str, i32>,
}

impl<'a> Numbering<'a> {
    fn number(&mut self, word: &'a str) -> Result<i32, String> {
        let bad = |cause| format!("`{}` {cause}", excerpt(word).escape_debug());
        let number = if is_number(word) {
            self.has_numbers = true;
            let number = word.parse().ok().filter(|&number| number <= MAX_COORDINATE);
            number.ok_or_else(|| bad("is beyond the largest vertex, 10^9"))?
        } else if word.chars().all(|c| c.is_alphanumeric() || c == '_') {
            let next = self.names.len() as i32;
            *self.names.entry(word).or_insert(next)
        } else {
            return Err(bad("is not a vertex, which is a number from 0 or a name"));
        };
        match self.has_numbers && !self.names.is_empty() {
            true => Err(bad("does not fit in: the vertices are all numbers, or all names")),
            false => Ok(number),
        }
    }

    /// Which number each name has got, if there are names.
    fn key(&self) -> Option<String> {
        let in_order = self.names.iter().k_smallest_by_key(MOST_NAMES_TOLD, |(_, number)| **number);
        let key =
            in_order.map(|(name, number)| format!("{} is {number}", excerpt(name))).join(", ");
        let more = if self.names.len() > MOST_NAMES_TOLD { ", ..." } else { "" };
        (!key.is_empty()).then(|| format!("the vertices are numbered as they appear: {key}{more}"))
    }
}

/// A doubt if the first line could be the number of vertices, alone or with that of the edges.
fn size_line(text: &str, network: &Network) -> Option<String> {
    let (line, first) = entries(text).next().filter(|(_, entry)| !entry.contains('-'))?;
    let numbers: Vec<usize> = words(first).map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let is_size = *numbers.first()? == *network.all_vertices().last()? as usize
        && numbers.get(1).is_none_or(|&edges| edges + 1 == network.edges.len());
    let (size, part) =
        (counted(numbers[0], "hole"), ["a vertex", "an edge"].get(numbers.len() - 1)?);
    is_size.then(|| {
        format!("line {line} is read as {part}; remove it if it says that there are {size}")
    })
}
