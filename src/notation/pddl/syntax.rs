//! The nested lists that PDDL is written in.

use crate::error::{Error, Result};
use crate::notation::messages::{BadPddl, on_line};

/// A problem nests five deep. The bound keeps the recursive walks and drops off the stack's end.
const MAX_DEPTH: usize = 32;

pub struct Expression<'a> {
    pub line: usize,
    /// Empty for a list.
    pub word: &'a str,
    pub items: Vec<Expression<'a>>,
}

impl<'a> Expression<'a> {
    /// The first word of a list, and the items after it.
    pub fn call(&self) -> (&'a str, &[Self]) {
        self.items.split_first().map_or(("", &[]), |(head, rest)| (head.word, rest))
    }

    pub fn fault(&self, cause: BadPddl) -> Error {
        on_line(self.line, cause)
    }
}

/// The one list that makes up the text.
pub fn parse(text: &str) -> Result<Expression<'_>> {
    let (mut open, mut whole) = (Vec::<Expression<'_>>::new(), None);
    for (line, content) in (1..).zip(text.lines()) {
        let fault = |cause| on_line(line, cause);
        for word in tokens(content.split(';').next().unwrap_or_default()) {
            let finished = match word {
                _ if whole.is_some() => return Err(fault(BadPddl::AfterTheEnd)),
                "(" if open.len() == MAX_DEPTH => return Err(fault(BadPddl::TooDeep)),
                "(" => {
                    open.push(Expression { line, word: "", items: Vec::new() });
                    continue;
                }
                ")" => open.pop().ok_or_else(|| fault(BadPddl::Unopened))?,
                _ => Expression { line, word, items: Vec::new() },
            };
            match open.last_mut() {
                Some(list) => list.items.push(finished),
                None => whole = Some(finished),
            }
        }
    }
    let unclosed = open.last().map_or(1, |list| list.line);
    whole.ok_or_else(|| on_line(unclosed, BadPddl::Unclosed))
}

fn tokens(code: &str) -> impl Iterator<Item = &str> {
    let pieces = code.split_whitespace().flat_map(|word| word.split_inclusive(['(', ')']));
    let halves = pieces.map(|piece| piece.split_at(piece.trim_end_matches(['(', ')']).len()));
    halves.flat_map(<[&str; 2]>::from).filter(|token| !token.is_empty())
}
