//! Exhaustive search, layer by layer from both ends, which ends in a solution or in its own proof.

use super::bits::Bits;
use super::board::{Heading, Target};
use super::front::Front;
use super::layer::find;
use super::strays::Strays;
use super::with_width;
use crate::certificate::{End, Search};
use crate::error::Result;
use crate::finder::{Draft, Outcome, symmetry};
use crate::job::Job;
use crate::message::counted;

/// Guesses are not trusted to let one side's layer grow to more than this many times the other's.
const MOST_IMBALANCE: usize = 6;

/// What may excuse a position from being followed. Each level includes those before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pruning {
    Nothing,
    /// Only forwards: the last layers dwindle, while unguarded ones from the goal would explode.
    Strays,
    Guards,
}

pub fn exhaust(draft: &Draft, pruning: Pruning, job: &Job) -> Result<Option<Outcome>> {
    exhaust_up_to(draft, pruning, usize::MAX, job)
}

/// `None` if the search would pass `most_positions`.
pub fn exhaust_up_to(
    draft: &Draft,
    pruning: Pruning,
    most_positions: usize,
    job: &Job,
) -> Result<Option<Outcome>> {
    with_width!(draft.instance, run(draft, pruning, most_positions, job))
}

fn run<const W: usize>(
    draft: &Draft,
    pruning: Pruning,
    most_positions: usize,
    job: &Job,
) -> Result<Option<Outcome>> {
    let strays = if pruning == Pruning::Nothing { None } else { Strays::of(draft) };
    let instance = &draft.instance;
    let group = symmetry::of_instance(instance);
    let (goal, goals) = (Target::<W>::new(&instance.goal), instance.goal.members());
    let mut ahead = Front::new(instance, &group, Heading::Forward);
    let mut behind = Front::new(instance, &group, Heading::Backward);
    let mut positions = 0;
    loop {
        let have_met = ahead.depth() + behind.depth() == instance.most_jumps();
        let wins =
            |pegs: &Bits<W>| goal.contains(pegs) || have_met && find(behind.last(), pegs).is_some();
        let may_win = have_met || goals.is_none();
        let mut reached =
            ahead.last().iter().map(|(position, ())| ahead.board.postponed.pegs(position));
        if may_win && let Some(middle) = reached.find(wins) {
            ahead.drop_flags();
            let mut lines = ahead.way_back(&middle, &behind.board)?;
            lines.reverse();
            lines.extend(behind.way_back(&middle, &ahead.board)?);
            return Ok(Some(draft.win(&lines)));
        }
        if have_met || ahead.last().is_empty() || goals.is_some() && behind.last().is_empty() {
            // A side that has run dry is a proof by itself.
            if ahead.last().is_empty() {
                behind.forget();
            } else if goals.is_some() && behind.last().is_empty() {
                ahead.forget();
            }
            let (symmetries, stranding) = (group[1..].to_vec(), strays.is_some());
            let search = Search {
                symmetries,
                stranding,
                forward: ahead.side(job)?,
                backward: behind.side(job)?,
            };
            return Ok(Some(Outcome::Loss(draft.close(End::Search(search.into())))));
        }
        // A layer is needed if the other side would be larger on reaching its place. Take the surer one.
        let gap = instance.most_jumps() - ahead.depth() - behind.depth();
        let need = |side: &Front<'_, W>, other: &Front<'_, W>| {
            other.log_size_after(gap) - side.log_size_after(1)
        };
        let (ours, theirs) = (behind.last().len(), ahead.last().len());
        let is_lopsided = ours.max(theirs) > MOST_IMBALANCE * ours.min(theirs);
        let prefers_back =
            if is_lopsided { ours < theirs } else { need(&behind, &ahead) > need(&ahead, &behind) };
        let goes_back =
            pruning != Pruning::Strays && goals.is_some() && ahead.depth() > 0 && prefers_back;
        let front = if goes_back { &mut behind } else { &mut ahead };
        positions += front.last().len();
        job.count("positions", front.last().len());
        if positions > most_positions {
            return Ok(None);
        }
        let (seen, all) = (counted(positions, "position"), instance.most_jumps());
        let _activity = job.announce(format!("search: {seen}, {} of {all} jumps", all - gap));
        // Going backwards from one peg strands none.
        front.advance(pruning == Pruning::Guards, strays.as_ref().filter(|_| !goes_back), job)?;
    }
}
