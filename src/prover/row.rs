//! What the table says about a method, and which of its methods a call may use.

use itertools::Itertools;

use super::messages::Misfit;
use super::table::TABLE;
use super::{Decision, Engine, Inquiry};
use crate::error::{Error, Result};
use crate::game::Demand;
use crate::job::{Job, Pursuit};
use crate::message::{Message, Origin, Quote};

pub struct Row {
    /// For `--method`, the statistics, the progress line and the columns of `compare`.
    pub name: &'static str,
    /// For the help and the docs.
    pub idea: &'static str,
    pub pursuit: Pursuit,
    /// Those that run it unless it is named.
    pub engines: &'static [Engine],
    /// It is not run without invariants.
    pub is_invariant: bool,
    /// It never sees a question that makes any other demand.
    pub sound_for: &'static [Demand],
    /// Whether it is worth running. One that is named runs all the same.
    pub suits: fn(&Inquiry<'_>) -> bool,
    pub turn: Turn,
    /// `None` when it has nothing more to try.
    pub run: fn(&Inquiry<'_>, &Job) -> Result<Option<Decision>>,
}

#[derive(Clone, Copy)]
pub enum Turn {
    /// Alone, before the race.
    BeforeRace,
    /// Likewise, but it needs windows. On a large position those take long, and it joins the race.
    BeforeRaceUnlessLarge,
    /// With this share of the cores for each shape of position that it suits.
    Race(&'static [(Shape, u64)]),
    /// Only among many pegs in open space, with a share that follows from their number.
    RaceByPegs(fn(usize) -> usize),
}

/// With few pegs, an exhaustive method should end within seconds. With many, a win is likelier.
/// A board is small or has no geometry, and pagodas bite on it. The rest is open space.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    FewOnBoard,
    ManyOnBoard,
    FewInOpen,
    ManyInOpen,
}

/// Methods that are chosen by name, with a bit for each row.
#[derive(Clone, Copy, Debug)]
pub struct Roster(u64);

impl Roster {
    pub fn of(names: &[impl AsRef<str>]) -> Result<Self> {
        let add = |roster: Self, name: &str| match TABLE.iter().position(|row| row.name == name) {
            Some(place) => Ok(Self(roster.0 | 1 << place)),
            None => {
                let known = TABLE.iter().map(|row| row.name).join(", ");
                let unknown = Message::from(Misfit::UnknownMethod { name: Quote::of(name), known });
                Err(Error::input(unknown.within(Origin::Option("method"))))
            }
        };
        names.iter().map(AsRef::as_ref).try_fold(Self(0), add)
    }

    pub(super) fn rows(self) -> impl Iterator<Item = &'static Row> {
        (0..TABLE.len()).filter(move |place| self.0 >> place & 1 == 1).map(|place| &TABLE[place])
    }
}
