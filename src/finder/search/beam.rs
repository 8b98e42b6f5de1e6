//! Beam search: keeps only the most promising positions of each layer. It finds wins and proves nothing.

use fastrand::Rng;
use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::bits::Bits;
use super::board::{Board, Heading, Target};
use super::guards::Guards;
use super::score::{Score, Terrain};
use super::with_width;
use crate::error::Result;
use crate::finder::{Draft, Outcome, knob};
use crate::game::Line;
use crate::limits::Limits;

const FIRST_WIDTH: usize = 32;

/// Tries ever wider beams, up to `widest`.
pub fn hunt(
    draft: &Draft,
    widest: usize,
    learns: bool,
    seed: u64,
    limits: &Limits,
) -> Result<Option<Outcome>> {
    Ok(with_width!(draft.case, run(draft, widest, learns, seed, limits))?
        .map(|lines| draft.win(&lines)))
}

#[derive(Clone, Copy)]
struct Node<const W: usize> {
    score: i64,
    pegs: Bits<W>,
    parent: usize,
    jump: usize,
}

fn run<const W: usize>(
    draft: &Draft,
    widest: usize,
    learns: bool,
    seed: u64,
    limits: &Limits,
) -> Result<Option<Vec<Line>>> {
    let case = &draft.case;
    let identity = [(0..case.cells.len()).collect_vec()];
    let board = Board::<W>::new(case, &identity, Heading::Forward);
    let terrain = Terrain::new(case, draft.question.problem().lattice());
    let (mut dice, mut guards) = (Rng::with_seed(seed), Guards::default());
    let mut width = FIRST_WIDTH;
    while width <= widest {
        let _activity = limits.announce(format!("beam of width {width}"));
        let score = Score::draw(case, &terrain, &mut dice);
        let layers = descend(&board, &score, &guards, width, limits)?;
        let goal = Target::new(&case.goal);
        if let Some(mut at) =
            layers[layers.len() - 1].iter().position(|node| goal.contains(&node.pegs))
        {
            let step_back =
                |layer: &Vec<Node<W>>| case.lines[layer[std::mem::replace(&mut at, 0)].jump];
            let _ = step_back;
            let mut lines = Vec::new();
            for layer in layers[1..].iter().rev() {
                lines.push(case.lines[layer[at].jump]);
                at = layer[at].parent;
            }
            lines.reverse();
            if knob("V", 0) > 0 {
                eprintln!("beam won at {width}");
            }
            return Ok(Some(lines));
        }
        if learns {
            learn_from_failure(&board, &layers, &mut guards, width, &mut dice, limits)?;
        }
        width = width * knob("GROW", 140) as usize / 100;
    }
    Ok(None)
}

/// The beam's layers, up to the first that holds a goal position or the last that holds anything.
fn descend<const W: usize>(
    board: &Board<'_, W>,
    score: &Score<'_>,
    guards: &Guards,
    width: usize,
    limits: &Limits,
) -> Result<Vec<Vec<Node<W>>>> {
    let case = board.case;
    let goal = Target::new(&case.goal);
    let pegs = Bits::of(case.start.required.iter().copied());
    let mut layers = vec![vec![Node { score: 0, pegs, parent: 0, jump: 0 }]];
    let (mut jumps, mut company, mut seen) = (Vec::new(), Vec::new(), FxHashSet::default());
    let mut children = Vec::new();
    for depth in 0..case.most_jumps() {
        if layers[depth].iter().any(|node| goal.contains(&node.pegs)) {
            break;
        }
        seen.clear();
        children.clear();
        for (parent, node) in layers[depth].iter().enumerate() {
            if parent % 16 == 0 {
                limits.spend(case.cells.len())?;
            }
            board.legal_jumps(&node.pegs, &mut jumps);
            if depth == 0 {
                board.keep_openings(&mut jumps);
            }
            guards.filter(&node.pegs, &mut jumps);
            score.of(&node.pegs, &mut company);
            for &jump in &jumps {
                let pegs = board.after(&node.pegs, jump);
                if seen.insert(pegs) {
                    let score = if goal.contains(&pegs) {
                        i64::MIN
                    } else {
                        score.after(&pegs, case.lines[jump], &mut company)
                    };
                    children.push(Node { score, pegs, parent, jump });
                }
            }
        }
        if children.is_empty() {
            break;
        }
        if children.len() > width {
            children.select_nth_unstable_by_key(width, |node| node.score);
        }
        layers.push(children[..width.min(children.len())].to_vec());
    }
    Ok(layers)
}

/// Finds, by bisection along a few of the beam's games, the first position that a pagoda refutes.
fn learn_from_failure<const W: usize>(
    board: &Board<'_, W>,
    layers: &[Vec<Node<W>>],
    guards: &mut Guards,
    width: usize,
    dice: &mut Rng,
    limits: &Limits,
) -> Result<()> {
    let spent = width * layers.len() * board.case.cells.len() / 16;
    let mut programs = spent * knob("LEARN", 50) as usize
        / 100
        / crate::finder::pagoda::estimated_work(board.case);
    while programs >= 4 && guards.weights.len() < 256 {
        let (mut low, mut high, mut guard) = (0, layers.len(), None);
        while high - low > 1 {
            let middle = low.midpoint(high);
            let alive =
                layers[middle].iter().filter(|node| guards.allow(&node.pegs, 0)).collect_vec();
            let Some(node) = dice.choice(alive) else {
                high = middle;
                continue;
            };
            programs = programs.saturating_sub(1);
            match Guards::against(board, &node.pegs, limits)? {
                Some(weights) => (high, guard) = (middle, Some(weights)),
                None => low = middle,
            }
        }
        let Some(weights) = guard else { break };
        guards.add(board, &weights);
    }
    Ok(())
}
