//! The pairs of a vacancy and a finish, in classes under the board's symmetries.

use std::iter::successors;

use itertools::Itertools;

use super::Pair;
use crate::error::Result;
use crate::finder::symmetry::{self, Permutation};
use crate::game::{Cell, Jump, Problem};
use crate::job::Job;

/// Each class is a tree of pairs, grown from its first pair in reading order by the generators.
pub struct Classes {
    holes: Vec<Cell>,
    generators: Vec<Permutation>,
    /// For each pair, by its number.
    places: Vec<Place>,
}

#[derive(Clone, Copy)]
struct Place {
    first: usize,
    /// The pair of which this is the image, and under which generator.
    parent: Option<(usize, usize)>,
}

impl Classes {
    pub fn new(board: &Problem, job: &Job) -> Result<Self> {
        let holes = board.holes().unwrap_or_default().to_vec();
        let (generators, size) = (symmetry::of_board(board, job)?, holes.len());
        job.reserve(size * size * size_of::<Place>())?;
        let mut places = vec![None; size * size];
        for first in 0..places.len() {
            if places[first].is_some() {
                continue;
            }
            places[first] = Some(Place { first, parent: None });
            let mut pending = vec![first];
            while let Some(pair) = pending.pop() {
                job.spend(1 + generators.len() / 64)?;
                for (generator, map) in generators.iter().enumerate() {
                    let image = map[pair / size] * size + map[pair % size];
                    if places[image].is_none() {
                        places[image] = Some(Place { first, parent: Some((pair, generator)) });
                        pending.push(image);
                    }
                }
            }
        }
        Ok(Self { holes, generators, places: places.into_iter().flatten().collect() })
    }

    /// The first pair of each class, with the other finishes that its vacancy has in that class.
    pub fn list(&self) -> Vec<(Pair, Vec<Cell>)> {
        let size = self.holes.len();
        let members = self.places.iter().enumerate().map(|(number, place)| (place.first, number));
        let members = members.filter(|(first, number)| first / size == number / size);
        let class = |(first, members): (usize, Vec<usize>)| {
            (self.pair(first), members[1..].iter().map(|&it| self.pair(it).finish).collect())
        };
        members.into_group_map().into_iter().sorted().map(class).collect()
    }

    pub fn first_of(&self, pair: Pair) -> Option<Pair> {
        Some(self.pair(self.places[self.number(pair)?].first))
    }

    /// A game for the first pair of the class of `pair`, turned into a game for `pair`.
    pub fn carry(&self, game: &[Jump], pair: Pair) -> Option<Vec<Jump>> {
        let parent = |pair: usize| self.places[pair].parent;
        let path = successors(parent(self.number(pair)?), |&(pair, _)| parent(pair)).collect_vec();
        let maps = || path.iter().rev().map(|&(_, generator)| &self.generators[generator]);
        let image = |cell| Some(self.holes[maps().fold(self.hole(cell)?, |hole, map| map[hole])]);
        game.iter().map(|jump| jump.mapped(image)).collect()
    }

    fn pair(&self, number: usize) -> Pair {
        let size = self.holes.len();
        Pair { vacate: self.holes[number / size], finish: self.holes[number % size] }
    }

    fn number(&self, pair: Pair) -> Option<usize> {
        Some(self.hole(pair.vacate)? * self.holes.len() + self.hole(pair.finish)?)
    }

    fn hole(&self, cell: Cell) -> Option<usize> {
        self.holes.binary_search(&cell).ok()
    }
}
