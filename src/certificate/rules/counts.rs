//! Cases on how often a jump is played, closed by weights that charge for those bounds.
//!
//! Whatever the weights, the costs of a solution's jumps add up to at most the slack. They add up to
//! at least each positive cost times its jump's least count, plus each negative one times its most.

use crate::certificate::Count;
use crate::certificate::messages::Flaw;
use crate::error::{Error, Result, require};
use crate::game::{Instance, Line};
use crate::invariant::pagoda;
use crate::limits::Limits;

/// Bounds the work between two polls of the limits.
const DEEPEST: usize = 1_000;

/// One case on the way down the tree.
#[derive(Clone, Copy)]
pub struct Bound {
    pub line: Line,
    pub at_most: u32,
    /// The second case: the jump is played more often than that.
    pub is_exceeded: bool,
}

/// The tree is listed from the top, and the case `at_most` comes before the other.
pub fn check(
    instance: &Instance,
    tree: &[Count],
    slack: impl Fn(&[i32]) -> i64,
    limits: &Limits,
) -> Result<()> {
    visit_leaves(instance, tree, |bounds, weights| {
        limits.spend(1 + bounds.len().div_ceil(10) * (instance.lines.len() / 100))?;
        let (least, slack) = (least_cost(instance, bounds, weights)?, slack(weights));
        require!(least > slack.into(), Flaw::CountsAffordable { least, slack });
        Ok(())
    })
}

/// Shows `visit` the weights of each leaf with the cases above it, and checks that the tree is whole.
pub fn visit_leaves(
    instance: &Instance,
    tree: &[Count],
    mut visit: impl FnMut(&[Bound], &[i32]) -> Result<()>,
) -> Result<()> {
    let (mut bounds, mut is_whole) = (Vec::new(), false);
    for node in tree {
        require!(!is_whole, Flaw::CountsGoOn);
        match node {
            &Count::Split { jump, at_most } => {
                let line = instance.lines.iter().copied().find(|&line| instance.jump(line) == jump);
                let line = line.ok_or_else(|| Error::rejected(Flaw::UnplayableJump { jump }))?;
                require!(bounds.len() < DEEPEST, Flaw::CountsTooDeep { most: DEEPEST });
                bounds.push(Bound { line, at_most, is_exceeded: false });
            }
            Count::Pagoda(weights) => {
                pagoda::require_one_for_each_cell(instance, weights)?;
                visit(&bounds, weights)?;
                while bounds.pop_if(|bound| bound.is_exceeded).is_some() {}
                match bounds.last_mut() {
                    Some(bound) => bound.is_exceeded = true,
                    None => is_whole = true,
                }
            }
        }
    }
    require!(is_whole, Flaw::CountLeftOpen);
    Ok(())
}

/// The least that all jumps can cost together within the bounds.
pub fn least_cost(instance: &Instance, bounds: &[Bound], weights: &[i32]) -> Result<i128> {
    let mut total = 0;
    for &line in &instance.lines {
        let (cost, ours) = (line.cost(weights), bounds.iter().filter(|bound| bound.line == line));
        let count = if cost >= 0 {
            ours.filter(|bound| bound.is_exceeded)
                .map(|bound| i128::from(bound.at_most) + 1)
                .max()
                .or(Some(0))
        } else {
            ours.filter(|bound| !bound.is_exceeded).map(|bound| i128::from(bound.at_most)).min()
        };
        let raises = || pagoda::raised_by(instance, line);
        total += i128::from(cost) * count.ok_or_else(raises)?;
    }
    Ok(total)
}
