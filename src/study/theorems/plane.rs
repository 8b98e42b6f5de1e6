//! The purge, the squares and rectangles, and the colourings.

use itertools::Itertools;

use super::blocks;
use super::finding::{Theorem, Trial};
use crate::error::Result;
use crate::game::{Cell, Jump, Lattice, MAX_DIMENSIONS, Problem};
use crate::invariant::colouring::Colouring;
use crate::job::Job;
use crate::prover::{Engine, Roster, Settings};
use crate::study::messages::Doing;

pub fn findings(job: &Job) -> Result<Vec<Theorem>> {
    let _activity = job.announce(Doing::Blocks);
    let three_divides_none = |sides: &[i32]| sides.iter().all(|side| side % 3 != 0);
    let small = (1..=4).combinations_with_replacement(2).collect();
    let (colours, mut law) = (parities(Colouring::all)?, blocks::induction(&blocks::STEPS, job)?);
    law.counterexamples.extend(colours.counterexamples.iter().cloned());
    Ok(vec![
        Theorem::new(
            "The purge",
            "Three jumps remove three pegs in a row and change nothing else, given a peg on one \
             side of an end peg and a vacancy on the other.",
            purge(job)?,
        ),
        Theorem::new(
            "Squares",
            "An n x n block is winnable exactly when 3 does not divide n.",
            law.clone(),
        ),
        Theorem::new(
            "Rectangles",
            "An m x n block is winnable exactly when 3 divides neither side.",
            try_blocks("sides up to 4", small, three_divides_none, job)?,
        )
        .or_else(
            "That holds when both sides are at least 2. For 1 x n, see Proposition 5.",
            law.clone(),
        ),
        Theorem::new(
            "Boxes",
            "In two or more dimensions, a box with all sides at least 2 is winnable exactly when 3 \
             divides none, and otherwise comes down to two pegs.",
            law,
        ),
        Theorem::new(
            "Proposition 10",
            "In a winnable position, in any dimension, the number of pegs on the last peg's colour \
             differs in parity from the numbers on both other colours. So a block loses if 3 \
             divides a side, whatever its size.",
            colours,
        ),
        Theorem::new(
            "Two colourings",
            "Each of the plane's two colourings refutes a position on which the other is silent.",
            independence()?,
        ),
        Theorem::new(
            "The 5 x 5 example",
            "The 5 x 5 block has 9, 8 and 8 pegs on the three colours, and is winnable.",
            five_by_five(job)?,
        ),
    ])
}

fn cells(sides: &[i32]) -> Vec<Cell> {
    let all = sides.iter().map(|&side| 0..side).multi_cartesian_product();
    all.map(|at| Cell::from_fn(at.len(), |axis| at[axis])).collect()
}

pub(super) fn block(sides: &[i32]) -> Result<Problem> {
    Problem::new(Lattice::Square, None, cells(sides))
}

/// The checker accepts the certificate of either answer.
fn is_winnable(sides: &[i32], job: &Job) -> Result<bool> {
    let named = Some(Roster::of(&["colouring", "automaton", "purges"])?);
    Ok(blocks::game(block(sides)?, &Settings { named, ..Settings::default() }, job)?.is_some())
}

/// Compares what the blocks do with what `claimed_to_win` says.
pub fn try_blocks(
    range: &str,
    blocks: Vec<Vec<i32>>,
    claimed_to_win: impl Fn(&[i32]) -> bool,
    job: &Job,
) -> Result<Trial> {
    let wins = job.map_parallel(blocks.len(), |block, job| is_winnable(&blocks[block], job))?;
    let wrong = blocks.iter().zip(wins).filter(|(sides, wins)| claimed_to_win(sides) != *wins);
    Ok(Trial {
        method: format!(
            "only for {range}: each win is built from purges and replayed, and each loss is refuted"
        ),
        is_complete: false,
        counterexamples: wrong.map(|(sides, _)| sides.iter().join(" x ")).collect(),
    })
}

fn purge(job: &Job) -> Result<Trial> {
    let by_sat = Settings { engine: Engine::Sat, ..Settings::default() };
    let game = blocks::game(blocks::STEPS[0].problem()?, &by_sat, job)?;
    let jumps = game.iter().flatten().join(", ");
    let method = format!("SAT on those five cells, then a replay: a2, b2 and c2 go by {jumps}");
    Ok(unless(game.is_some(), "the five cells have no such game", method))
}

/// Colours repeat every three cells, so one period covers every jump on the lattice.
pub fn parities(colourings: impl Fn(&Problem) -> Vec<Colouring>) -> Result<Trial> {
    let square = (1..=MAX_DIMENSIONS).map(|dimensions| (Lattice::Square, dimensions));
    let mut counterexamples = Vec::new();
    for (lattice, dimensions) in square.chain([(Lattice::Triangular, 2)]) {
        let period = Problem::new(lattice, None, cells(&vec![3; dimensions]))?;
        let jumps = period.jumps_from(period.pegs().iter().copied()).filter(|it| it.from < it.to);
        let is_faulty =
            |(jump, colouring): &(Jump, Colouring)| colouring.counts(&jump.cells()) != [1; 3];
        let faulty = jumps.cartesian_product(colourings(&period)).find(is_faulty);
        counterexamples.extend(faulty.map(|(jump, _)| format!("the jump {jump}")));
    }
    let method = format!(
        "for all positions: every jump of one period, in each colouring of each lattice up to \
         {MAX_DIMENSIONS} dimensions, meets each colour once, so it flips all three parities"
    );
    Ok(Trial { method, is_complete: true, counterexamples })
}

fn independence() -> Result<Trial> {
    let square = block(&[2, 2])?;
    let colourings = Colouring::all(&square);
    let refuted_only_by = |chosen: &Colouring| {
        let singles_out = |pegs: &Vec<Cell>| {
            colourings.iter().all(|other| other.odd_one_out(pegs).is_none() == (other == chosen))
        };
        square.pegs().iter().copied().powerset().find(singles_out)
    };
    let witnesses = colourings.iter().filter_map(refuted_only_by).collect_vec();
    let listed = witnesses.iter().map(|pegs| pegs.iter().join(" ")).join(", and on ");
    Ok(unless(
        witnesses.len() == 2,
        "no such positions were found",
        format!("by example: pegs on {listed}"),
    ))
}

fn five_by_five(job: &Job) -> Result<Trial> {
    let problem = block(&[5, 5])?;
    let has_counts =
        |colouring: &Colouring| colouring.counts(problem.pegs()).into_iter().sorted().eq([8, 8, 9]);
    let holds = Colouring::all(&problem).iter().all(has_counts) && is_winnable(&[5, 5], job)?;
    Ok(unless(holds, "5 x 5", "the colours are counted and a solution is replayed".into()))
}

/// A finite check that settles the whole statement.
fn unless(holds: bool, fault: &str, method: String) -> Trial {
    let counterexamples = (!holds).then(|| fault.to_owned()).into_iter().collect();
    Trial { method, is_complete: true, counterexamples }
}
