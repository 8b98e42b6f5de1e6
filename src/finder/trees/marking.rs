//! One choice of named pegs, and the hunt among them for marks that no forest takes in.

use fastrand::Rng;
use itertools::Itertools;

use super::chart::{Chart, Ending, Neighbours, neighbours_by_cell};
use super::tree_score::TreeScore;
use super::{game, marks};
use crate::certificate::rules::trees::{Forest, NamedPegs, bits, usable_jumps};
use crate::certificate::{AttachmentWriter, End, Fact, Trees};
use crate::error::Result;
use crate::finder::search::{self, Pruning};
use crate::finder::{Draft, Outcome};
use crate::game::{Cell, Goal};
use crate::job::Job;

/// How many of a chart's largest trees inform the choice of marks.
const WITNESSES: usize = 300;
/// To exchange marks keeps them few, but takes more charts. After this many trees for each peg they
/// are only added.
const TREES_FOR_FEWER_MARKS: usize = 250;
/// A search gets so many positions for each tree of its chart's width. If it needs more, many trees
/// take in every peg, and a wider hunt is likely to win.
const POSITIONS_PER_TREE: usize = 10;

pub struct Marking<'a> {
    draft: &'a Draft,
    named_pegs: NamedPegs<'a>,
    prices: Vec<u32>,
    neighbours: Neighbours,
    tree_score: TreeScore,
    /// The named pegs that each forest so far has left out.
    left_out: Vec<u64>,
    /// The marks that are no longer exchanged for others.
    kept: u64,
    /// The trees in all charts that have ended in a forest.
    wasted: usize,
}

impl<'a> Marking<'a> {
    pub fn new(draft: &'a Draft, named: &[Cell], prices: Vec<u32>, job: &Job) -> Result<Self> {
        let geometry = draft.question.problem().required_geometry()?;
        let named_pegs = NamedPegs::new(&draft.instance, named, &prices, job)?;
        let tree_score = TreeScore::new(&named_pegs, geometry, job)?;
        let neighbours = neighbours_by_cell(&draft.instance);
        Ok(Self {
            draft,
            named_pegs,
            prices,
            neighbours,
            tree_score,
            left_out: Vec::new(),
            kept: 0,
            wasted: 0,
        })
    }

    /// With every peg marked, a narrow chart may find a win, and shows which pegs are in the way.
    pub fn hunt(&mut self, width: usize, dice: &mut Rng, job: &Job) -> Result<Option<Outcome>> {
        if !self.prices.is_empty() {
            return Ok(None);
        }
        self.tree_score.vary(dice);
        let (chart, ending) = self.chart(self.markable(), width, job)?;
        let (win, left_out) = match ending {
            Ending::Forest(forest) => (self.win(&chart, &forest, dice, job)?, vec![0]),
            Ending::Closed | Ending::TooNarrow => (None, self.left_out_by_largest(&chart)),
        };
        self.left_out.extend(left_out);
        Ok(win)
    }

    /// Marks pegs until a chart proves the loss, or is too narrow to tell anything.
    pub fn refute(&mut self, width: usize, dice: &mut Rng, job: &Job) -> Result<Option<Outcome>> {
        while !self.is_spent() {
            let marks = marks::choose(&self.left_out, self.kept, &self.tree_score.company);
            let (chart, ending) = self.chart(marks, width, job)?;
            let mut left_out = self.left_out_by_largest(&chart);
            let forest = match ending {
                Ending::Closed => {
                    let end = End::Trees(self.written(&chart, job)?);
                    return Ok(Some(Outcome::Loss(self.draft.close(end))));
                }
                Ending::TooNarrow => break,
                Ending::Forest(forest) => forest,
            };
            let unused = forest.iter().fold(self.markable(), |pegs, (_, tree)| pegs & !tree.pegs);
            if unused == 0
                && self.prices.is_empty()
                && let Some(win) = self.win(&chart, &forest, dice, job)?
            {
                return Ok(Some(win));
            }
            left_out.push(unused);
            self.wasted += chart.count;
            self.left_out.extend(left_out);
            if self.wasted > TREES_FOR_FEWER_MARKS * self.named_pegs.named.len() {
                self.kept = marks::hastened(marks, unused, &self.tree_score.company);
            }
        }
        Ok(None)
    }

    /// Once marks can prove nothing, lists all trees, if no more than `width` have one size. A search
    /// with only the jumps of those that take in every peg then tells whether pegs block each other.
    pub fn unblock(&self, width: usize, dice: &mut Rng, job: &Job) -> Result<Option<Outcome>> {
        let instance = &self.draft.instance;
        // An opening may be played even after a fact has dropped it.
        let is_one_tree = *instance.goal.pegs.end() == 1 && instance.openings.is_none();
        if !(self.is_spent() && self.prices.is_empty() && is_one_tree && search::fits(instance)) {
            return Ok(None);
        }
        let mut chart = Chart::new(&self.named_pegs, &self.neighbours, self.markable());
        let Some(forest) = chart.complete(width, job)? else { return Ok(None) };
        if let Some(win) = self.win(&chart, &forest, dice, job)? {
            return Ok(Some(win));
        }
        // The chart is closed already, so the checker's test of that is skipped.
        let mut draft = self.draft.clone();
        draft.instance.lines = usable_jumps(instance, &chart.trees_by_cell, chart.marks, job)?;
        draft.facts.push(Fact::Trees(self.written(&chart, job)?));
        let most_positions = width.saturating_mul(POSITIONS_PER_TREE);
        search::exhaust_up_to(&draft, Pruning::Guards, most_positions, job)
    }

    /// Whether a forest has taken in every named peg, so that no marks can prove a loss.
    pub fn is_spent(&self) -> bool {
        self.left_out.contains(&0)
    }

    /// Any pegs may remain beside the cells of a cover, so there marks would add nothing.
    fn markable(&self) -> u64 {
        match self.draft.question.problem().goal() {
            Goal::Cover(_) => 0,
            _ => u64::MAX >> (64 - self.named_pegs.named.len()),
        }
    }

    fn chart(&self, marks: u64, width: usize, job: &Job) -> Result<(Chart<'_>, Ending)> {
        let mut chart = Chart::new(&self.named_pegs, &self.neighbours, marks);
        let ending = chart.grow(&self.tree_score, width, job)?;
        Ok((chart, ending))
    }

    fn left_out_by_largest(&self, chart: &Chart<'_>) -> Vec<u64> {
        chart.largest(WITNESSES).into_iter().map(|pegs| self.markable() & !pegs).collect()
    }

    fn win(
        &self,
        chart: &Chart<'_>,
        forest: &Forest,
        dice: &mut Rng,
        job: &Job,
    ) -> Result<Option<Outcome>> {
        let Draft { question, instance, .. } = self.draft;
        let Some(lines) = game::order(chart, forest, dice, job)? else { return Ok(None) };
        let jumps = lines.into_iter().map(|line| instance.jump(line)).collect_vec();
        Ok(question.is_solved_by(&jumps).then_some(Outcome::Win(jumps)))
    }

    /// The certificate numbers the marked pegs first.
    fn written(&self, chart: &Chart<'_>, job: &Job) -> Result<Box<Trees>> {
        let (marked, helpers): (Vec<_>, Vec<_>) =
            (0..self.named_pegs.named.len()).partition(|bit| chart.marks >> bit & 1 == 1);
        let mut renumbered = [0_u64; 64];
        marked.iter().chain(&helpers).zip(0..).for_each(|(&old, new)| renumbered[old] = 1 << new);
        let mut list = AttachmentWriter::default();
        for (cell, cell_trees) in chart.trees_by_cell.iter().enumerate() {
            job.spend(cell_trees.all.trees.len() / 20)?;
            for tree in &cell_trees.all.trees {
                let pegs: u64 = bits(tree.pegs).map(|bit| renumbered[bit]).sum();
                let numbers =
                    [cell, pegs as u32 as usize, (pegs >> 32) as usize, tree.price as usize];
                numbers.into_iter().try_for_each(|number| list.write(number))?;
            }
        }
        let cells = |bits: &[usize]| {
            bits.iter().map(|&bit| self.draft.instance.cells[self.named_pegs.named[bit]]).collect()
        };
        Ok(Box::new(Trees {
            marked: cells(&marked),
            helpers: cells(&helpers),
            prices: self.prices.clone(),
            count: chart.count,
            list: list.finish()?,
        }))
    }
}
