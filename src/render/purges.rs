//! Finds the purges in a game, from its jumps alone.

use itertools::Itertools;

use super::figure::Figure;
use crate::game::{Cell, Jump};
use crate::message::{Language, Noun, tr};

/// The purges of a block clear one triple of pegs, or two.
const LENGTHS: [usize; 2] = [3, 6];

pub fn definition(language: Language) -> String {
    tr!(
        language,
        "A purge is a few jumps that together remove some pegs and leave every other cell as it \
         was.",
        "Une purge est une courte suite de sauts qui retire quelques pions et laisse toutes les \
         autres cases comme elles étaient."
    )
}

pub struct Purges<'a> {
    /// The jumps of each.
    pub each: Vec<&'a [Jump]>,
    /// The jumps after the last.
    pub rest: &'a [Jump],
}

impl<'a> Purges<'a> {
    /// `None` unless purges make up the first half of the game, at least.
    pub fn of(game: &'a [Jump]) -> Option<Self> {
        let (mut each, mut rest) = (Vec::new(), game);
        let split = |jumps: &'a [Jump]| {
            let mut cuts = LENGTHS.iter().filter_map(|&length| jumps.split_at_checked(length));
            cuts.find(|(first, _)| only_removes(first))
        };
        while let Some((purge, after)) = split(rest) {
            each.push(purge);
            rest = after;
        }
        (each.len() > 1 && 2 * rest.len() <= game.len()).then_some(Self { each, rest })
    }

    /// Each peg with the number of the purge that removes it.
    pub fn tiling(&self) -> Figure {
        let removed = self.each.iter().map(|purge| changes(purge).collect_vec()).collect_vec();
        Figure::parts(removed.iter().map(Vec::as_slice))
    }

    pub fn summary(&self, language: Language) -> String {
        let purges = language.counted(self.each.len(), Noun("purge", "purge", "purges"));
        match self.rest.len() {
            0 => tr!(language, "This game is {purges}.", "Cette partie se compose de {purges}."),
            jumps => tr!(
                language,
                "This game is {purges} and then {rest}.",
                "Cette partie se compose de {purges}, puis de {rest}.",
                rest = language.counted(jumps, Noun("more jump", "autre saut", "autres sauts"))
            ),
        }
    }
}

/// Each jump takes one peg off the board, so any further change means a peg on a new cell.
fn only_removes(jumps: &[Jump]) -> bool {
    changes(jumps).count() == jumps.len()
}

/// The cells that end otherwise than they began.
fn changes(jumps: &[Jump]) -> impl Iterator<Item = Cell> {
    let touched = jumps.iter().flat_map(Jump::cells).sorted_unstable().dedup_with_count();
    touched.filter(|(times, _)| times % 2 == 1).map(|(_, cell)| cell)
}
