//! Plays jumps at both ends of a game, a level at a time, and keeps the pairs that counts leave open.

use fastrand::Rng;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::pair::{Mirror, Pair, Side, position};
use crate::error::Result;
use crate::finder::pagoda::counts::{CountNode, Counted, Counter, MOST_CELLS};
use crate::finder::{Draft, Stage, ordering};
use crate::game::{Goal, Line};
use crate::job::Job;
use crate::message::{Count, Noun};

const PAIR: Noun = Noun("pair", "paire", "paires");
/// Leaves room within a certificate's limit on nesting for the cases of a split.
const MOST_LEVELS_IN_A_PROOF: usize = 50;

#[derive(Clone, Copy)]
pub struct Effort {
    /// The most open pairs in a level.
    pub width: usize,
    /// The most linear programs for one pair.
    pub programs: usize,
    /// Whether to try the jumps that balance a pair as a game, and to go on with a part of a level
    /// that is too wide.
    pub hunts: bool,
}

/// The whole levels of a descent, from the top.
#[derive(Default)]
pub struct Levels {
    /// How many pairs each leaves open.
    pub open: Vec<usize>,
    /// The end at which each is split.
    pub sides: Vec<Side>,
}

/// A pair, and the jumps that lead to its start and from its goal.
#[derive(Clone)]
struct Node {
    pair: Pair,
    opening: Vec<Line>,
    closing: Vec<Line>,
}

/// The pairs from which a descent starts, and those that it has refuted.
#[derive(Default)]
pub struct Ledger {
    pub mirrors: Vec<Mirror>,
    /// One for each goal position.
    pub roots: Vec<Pair>,
    /// By least image: the pair that was refuted, and how.
    pub refuted: FxHashMap<Pair, (Pair, Vec<CountNode>)>,
}

impl Ledger {
    pub fn least_image(&self, pair: Pair) -> Pair {
        self.mirrors.iter().map(|mirror| mirror.apply(pair)).min().unwrap_or(pair)
    }

    pub fn is_refuted(&self, pair: Pair) -> bool {
        self.refuted.contains_key(&self.least_image(pair))
    }

    pub fn pagodas(&self) -> usize {
        self.refuted.values().map(|(_, tree)| tree.len().div_ceil(2)).sum()
    }
}

pub struct Ends<'a> {
    draft: &'a Draft,
    pub ledger: Ledger,
    dice: Rng,
}

impl<'a> Ends<'a> {
    /// `None` unless the board is small and finite, the goal is one position or one peg, and no
    /// condition speaks of jumps. The draft's facts must have dropped no jump.
    pub fn new(draft: &'a Draft, seed: u64) -> Option<Self> {
        let Draft { question, instance, window, .. } = draft;
        let applies = window.is_none()
            && instance.cells.len() <= MOST_CELLS
            && instance.has_fixed_start()
            && matches!(question.problem().goal(), Goal::AtMost(1) | Goal::Exactly(_))
            && question.openings().is_none()
            && question.postponed().is_empty();
        let goals = instance.goal.members().filter(|goals| applies && !goals.is_empty())?;
        let pair = |goal: &Vec<usize>| Pair {
            start: position(&instance.start.required),
            goal: position(goal),
        };
        let (roots, dice) = (goals.iter().map(pair).collect(), Rng::with_seed(seed));
        let ledger = Ledger { mirrors: Mirror::all(draft), roots, refuted: FxHashMap::default() };
        Some(Self { draft, ledger, dice })
    }

    /// A win, or else the levels up to the first that is empty or too wide.
    pub fn descend(&mut self, effort: Effort, job: &Job) -> Result<Result<Vec<Line>, Levels>> {
        // Other costs lead to other counts, and so to other games.
        let mut counter = Counter::new(&self.draft.instance, &mut self.dice, job)?;
        counter.aim(self.ledger.roots[0].start, self.ledger.roots[0].goal);
        counter.warm_up(job)?;
        let root = |&pair: &Pair| Node { pair, opening: Vec::new(), closing: Vec::new() };
        let mut level = self.distinct(self.ledger.roots.iter().map(root));
        let (mut levels, mut is_whole) = (Levels::default(), true);
        for depth in 0.. {
            let (pairs, jumps) = (Count(level.len(), PAIR), Count(depth, Noun::JUMP));
            let _activity = job.announce(Stage::Cases { pairs, jumps });
            self.dice.shuffle(&mut level);
            let mut open = Vec::new();
            for node in level {
                let jumps = match self.count(&mut counter, node.pair, effort.programs, job)? {
                    Counted::Refuted(_) => continue,
                    Counted::Balanced(jumps) => Some(jumps),
                    Counted::Undecided => None,
                };
                let pegs = (0..self.draft.instance.cells.len())
                    .map(|cell| node.pair.start >> cell & 1 == 1);
                if let Some(jumps) = jumps.filter(|_| effort.hunts)
                    && let Some(middle) = ordering::playable(jumps, pegs.collect(), job)?
                {
                    return Ok(Ok([node.opening, middle, node.closing].concat()));
                } else if open.len() >= effort.width && depth > 0 {
                    is_whole = false;
                    break;
                }
                open.push(node);
            }
            is_whole &= depth <= MOST_LEVELS_IN_A_PROOF;
            let is_over =
                open.is_empty() || open.iter().any(|node| node.pair.start == node.pair.goal);
            levels.open.extend(is_whole.then_some(open.len()));
            if is_over || !is_whole && !effort.hunts {
                break;
            }
            let cases = |side: &Side| {
                let rests =
                    open.iter().flat_map(|node| node.pair.cases(*side, &self.draft.instance));
                rests.map(|(_, rest)| self.ledger.least_image(rest)).unique().count()
            };
            let side = std::cmp::min_by_key(Side::First, Side::Last, cases);
            levels.sides.push(side);
            level = self.children(&open, side);
        }
        Ok(Err(levels))
    }

    /// Branches on the counts of the pair's jumps, unless an image of it is refuted already.
    fn count(
        &mut self,
        counter: &mut Counter<'_>,
        pair: Pair,
        programs: usize,
        job: &Job,
    ) -> Result<Counted> {
        let key = self.ledger.least_image(pair);
        if let Some((_, tree)) = self.ledger.refuted.get(&key) {
            return Ok(Counted::Refuted(tree.clone()));
        }
        counter.aim(pair.start, pair.goal);
        let counted = counter.settle(programs, job)?;
        if let Counted::Refuted(tree) = &counted {
            self.ledger.refuted.insert(key, (pair, tree.clone()));
        }
        job.spend(3).map(|()| counted)
    }

    fn children(&self, open: &[Node], side: Side) -> Vec<Node> {
        self.distinct(open.iter().flat_map(|node| {
            node.pair.cases(side, &self.draft.instance).map(move |(line, pair)| {
                let mut child = Node { pair, ..node.clone() };
                match side {
                    Side::First => child.opening.push(line),
                    Side::Last => child.closing.insert(0, line),
                }
                child
            })
        }))
    }

    fn distinct(&self, nodes: impl Iterator<Item = Node>) -> Vec<Node> {
        nodes.unique_by(|node| self.ledger.least_image(node.pair)).collect()
    }
}
