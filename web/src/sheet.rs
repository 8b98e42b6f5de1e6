//! The puzzles of a printed sheet.

use pegsat::{DesignOptions, Error, Options, Report, Still, analyze};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::board::Start;

#[derive(Deserialize)]
pub struct Order {
    /// The cells on which pegs may start.
    region: Start,
    /// The number of pegs of each puzzle.
    sizes: Vec<usize>,
    seed: u64,
}

/// From easy to hard. A size that has no winnable position is left out.
pub fn puzzles(order: &Order, mut options: Options) -> Result<Value, Error> {
    options.seed = order.seed;
    let region = pegsat::read_region(&order.region.setup()?, &options)?;
    let mut wins = Vec::new();
    for &pegs in &order.sizes {
        let designs = pegsat::design(&region, &DesignOptions::new(pegs), &options)?;
        wins.extend(designs.puzzles.into_iter().map(|puzzle| puzzle.certificate));
    }
    let ranking = analyze::order(wins.iter().map(|win| win.problem().clone()).collect(), &options)?;
    if let Some(stop) = ranking.stopped_by() {
        return Err(stop.clone().into());
    }
    wins.sort_by_key(|win| ranking.puzzles.iter().position(|it| it.problem() == win.problem()));
    let puzzles = wins.iter().zip(&ranking.puzzles).map(|(win, rating)| {
        let shortest = analyze::shortest(win.problem(), &options)?;
        if let Some(stop) = shortest.stopped_by() {
            return Err(stop.clone().into());
        }
        Ok(json!({
            "par": shortest.moves(),
            "pegs": win.problem().pegs().len(),
            "chance": rating.difficulty().map(|difficulty| difficulty.chance),
            "svg": win.svg(Some(Still::Position))?,
            "solution": win.problem().jump_names(shortest.jumps().unwrap_or_default()),
        }))
    });
    Ok(json!({ "puzzles": puzzles.collect::<Result<Vec<_>, Error>>()? }))
}
