//! Edge lists, as people type them and as networkx and spreadsheets save them.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::entries::{self, Entry};
use super::network::Network;
use crate::error::Error;
use crate::game::MAX_COORDINATE;
use crate::message::{Message, Quote};
use crate::notation::choices::{Choice, Choices, GraphFormat};
use crate::notation::messages::{Advice, BadGraph, Doubt, advised, on_line};
use crate::notation::readings::{Attempt, Reading, ask};

/// The start of a text is enough to tell what it is.
const BYTES_SAMPLED: usize = 16_000;
const MOST_NAMES_TOLD: usize = 40;
const WEIGHTS: [&str; 7] = ["weight", "w", "cost", "length", "distance", "capacity", "value"];

/// Whether it has what no diagram has: named columns, pairs with a number past 1, or three names.
pub fn resembles(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(BYTES_SAMPLED)];
    let whole_lines = start.rsplit_once('\n').filter(|_| start.len() < text.len());
    let (entries, has_header) = entries::split(whole_lines.map_or(start, |(lines, _)| lines));
    let edges = entries
        .iter()
        .filter(|it| it.walks.iter().any(|walk| walk.len() > 1) && has_sound_weight(it));
    let numbered = edges.clone().filter(|entry| entry.vertices().all(is_number));
    // Three columns of digits may be a level, which has three symbols at most.
    let symbols = entries.iter().flat_map(|it| it.vertices().chain(it.third.as_deref())).unique();
    let is_level = entries.iter().all(|it| it.third.is_some()) && symbols.count() <= 3;
    let is_past_one = |number: &str| number.contains(|digit| digit > '1');
    let is_name = |word: &&str| word.contains(|c: char| c.is_alphabetic() && !"XxOoPp".contains(c));
    let uses = edges.clone().flat_map(Entry::vertices).filter(is_name).counts();
    let has_numbers = 2 * numbered.clone().count() >= entries.len()
        && numbered.flat_map(Entry::vertices).any(is_past_one);
    let has_names = uses.len() > 2 && uses.values().any(|&times| times > 1);
    has_header
        || has_numbers && !is_level
        || has_names && entries.iter().all(|it| !it.walks.is_empty())
}

pub fn read(text: &str, choices: &Choices) -> Attempt<Reading> {
    let (entries, has_header) = entries::split(text);
    let edges = if has_header { &entries } else { below_titles(&entries, choices.header)? };
    let is_bare = edges.len() == entries.len();
    let thirds = edges.iter().filter_map(|entry| Some((entry, entry.third.as_deref()?)));
    // A third whole number may as well be a further neighbour, or the end of a line of three holes.
    if let Some((triple, _)) =
        thirds.clone().next().filter(|_| is_bare && thirds.clone().all(|it| is_number(it.1)))
    {
        if edges.iter().any(|entry| entry.third.is_none() && entry.vertices().count() == 2) {
            return Err(no_edge(triple).into());
        } else if choices.format.is_none() {
            let (fault, format) =
                (on_line(triple.line, BadGraph::ThirdNumber), Choice::Format(GraphFormat::Edges));
            return Err(advised(fault, Advice::Weights, format.setting()).into());
        }
    }
    let (mut numbering, mut network) = (Numbering::default(), Network::default());
    for entry in edges {
        if entry.walks.is_empty() || !has_sound_weight(entry) {
            return Err(no_edge(entry).into());
        }
        for walk in &entry.walks {
            numbering.add(walk, &mut network).map_err(|cause| on_line(entry.line, cause))?;
        }
    }
    Ok(Reading { key: numbering.key(), problem: network.full_board()? })
}

/// The entries after any titles, names of columns or size.
fn below_titles<'a, 'b>(
    entries: &'a [Entry<'b>],
    header: Option<bool>,
) -> Attempt<&'a [Entry<'b>]> {
    let Some((first, rest)) = entries.split_first() else { return Ok(entries) };
    // Above numbered vertices, rows of words can only be titles.
    let words = entries.iter().take_while(|entry| !entry.vertices().any(is_number)).count();
    match (entries[..words].last().filter(|_| words < entries.len()), header) {
        (Some(names), _) if names.walks.is_empty() || !has_sound_weight(names) => {
            Err(on_line(names.line, BadGraph::UnnamedColumns).into())
        }
        (Some(_), _) => Ok(&entries[words..]),
        (None, Some(true)) => Ok(rest),
        (None, None) if may_be_a_header(first, rest) => {
            let doubt = Message::from(Doubt::Header).at(Some(first.line), None);
            ask(doubt, [true, false].map(Choice::Header))
        }
        (None, _) => Ok(entries),
    }
}

/// Whether `first` may name the columns, or count the vertices and perhaps the edges.
fn may_be_a_header(first: &Entry<'_>, rest: &[Entry<'_>]) -> bool {
    let mut vertices = rest.iter().flat_map(Entry::vertices);
    let numbers = first.vertices().map(|word| word.parse::<usize>().ok()).collect_vec();
    let largest =
        || rest.iter().flat_map(Entry::vertices).filter_map(|it| it.parse::<usize>().ok()).max();
    match numbers[..] {
        _ if first.text.contains('-') => false,
        [Some(size)] => largest().is_some_and(|it| size == it || size == it + 1),
        [Some(size), Some(edges)] => edges == rest.len() && largest().is_some_and(|it| size >= it),
        [None, None] => rest.len() > 1 && !vertices.any(|it| first.vertices().contains(&it)),
        _ => false,
    }
}

/// Whether anything after its two ends is a number, or the name of a column of weights.
fn has_sound_weight(entry: &Entry<'_>) -> bool {
    entry.third.as_ref().is_none_or(|third| {
        third.replace([',', '.', ' ', '\u{a0}'], "").parse::<f64>().is_ok()
            || WEIGHTS.contains(&third.to_lowercase().as_str())
    })
}

fn no_edge(entry: &Entry<'_>) -> Error {
    on_line(entry.line, BadGraph::NoEdge { entry: Quote::of(entry.text) })
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Numbers stand for themselves. Names are numbered from 0, in the order in which they appear.
#[derive(Default)]
struct Numbering<'a> {
    has_numbers: bool,
    names: FxHashMap<&'a str, i32>,
}

impl<'a> Numbering<'a> {
    fn add(&mut self, walk: &'a [String], network: &mut Network) -> Result<(), BadGraph> {
        let numbers: Vec<i32> = walk.iter().map(|word| self.number(word)).try_collect()?;
        if let Some(at) = numbers.array_windows().position(|[a, b]| a == b) {
            return Err(BadGraph::Loop { vertex: Quote::of(&walk[at]) });
        }
        match numbers[..] {
            [lone] => network.vertices.push(lone),
            _ => network.edges.extend(numbers.array_windows::<2>()),
        }
        network.check_size()
    }

    fn number(&mut self, name: &'a str) -> Result<i32, BadGraph> {
        let word = || Quote::of(name);
        let number = if is_number(name) {
            self.has_numbers = true;
            let number = name.parse().ok().filter(|&number| number <= MAX_COORDINATE);
            number.ok_or_else(|| BadGraph::FarVertex { word: word() })?
        } else if !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || " _".contains(c))
        {
            let next = self.names.len() as i32;
            *self.names.entry(name).or_insert(next)
        } else {
            return Err(BadGraph::NoVertex { word: word() });
        };
        match self.has_numbers && !self.names.is_empty() {
            true => Err(BadGraph::MixedVertices { word: word() }),
            false => Ok(number),
        }
    }

    /// Which number each name has got, if there are names.
    fn key(&self) -> Option<Message> {
        let in_order = self.names.iter().k_smallest_by_key(MOST_NAMES_TOLD, |(_, number)| **number);
        let key = in_order.map(|(name, number)| format!("{name:.40} = {number}")).join(", ");
        let more = if self.names.len() > MOST_NAMES_TOLD { ", ..." } else { "" };
        (!key.is_empty()).then(|| BadGraph::Key { key: key + more }.into())
    }
}
