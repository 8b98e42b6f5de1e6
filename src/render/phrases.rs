//! Short phrases for the parts of a proof.

use itertools::Itertools;

use crate::certificate::{End, Fact, Loss, Search};
use crate::game::Condition;
use crate::notation::counted;

/// The method of a node, in a few words.
pub fn gist(loss: &Loss) -> String {
    match &loss.end {
        End::Counting => "counting pegs".to_owned(),
        End::Colouring => "a colouring".to_owned(),
        End::OutOfReach(_) => "the golden-ratio bound".to_owned(),
        End::NoFinish => match pagoda_facts(loss) {
            0 if loss.facts.is_empty() => "the window".to_owned(),
            0 => "a colouring".to_owned(),
            1 => "a pagoda function".to_owned(),
            many => counted(many, "pagoda function"),
        },
        End::Pagoda(_) => "a pagoda function".to_owned(),
        End::Refutation(_) => "a SAT refutation".to_owned(),
        End::Search(search) => format!("a search of {}", counted(positions(search), "position")),
        End::Automaton(_) | End::LastJump(_) => "an automaton".to_owned(),
        End::Trees(trees) => counted(trees.count, "merging tree"),
        End::Islands(islands) => counted(islands.len(), "island"),
        End::Known(_) => "an earlier case".to_owned(),
        End::Counts(tree) => counted(tree.len().div_ceil(2), "pagoda function"),
        End::Closings(branches) => counted(branches.len(), "case"),
        End::Cases(branches) => counted(branches.len(), "case"),
    }
}

/// `last peg on d1`, `after d2-d4`.
pub fn condition(given: &Condition) -> String {
    match given {
        Condition::Finish(cells) if cells.is_empty() => "last peg on no cell".to_owned(),
        Condition::Finish(cells) => format!("last peg on {}", some_of(cells, "or")),
        Condition::Opening(jumps) if jumps.is_empty() => "after no jump".to_owned(),
        Condition::Opening(jumps) => format!("after {}", some_of(jumps, "or")),
        Condition::Postponed(jump) => format!("with {jump} postponed"),
    }
}

/// `a, b or c`; of a long list, the first few and the number of the rest.
pub fn some_of(items: &[impl ToString], conjunction: &str) -> String {
    const MOST: usize = 8;
    let shown = if items.len() > MOST { MOST - 2 } else { items.len() };
    let mut names = items[..shown].iter().map(ToString::to_string).collect_vec();
    names.extend((shown < items.len()).then(|| counted(items.len() - shown, "other")));
    match names.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => names.concat(),
    }
}

pub fn pagoda_facts(loss: &Loss) -> usize {
    loss.facts.iter().filter(|fact| !matches!(fact, Fact::Colouring)).count()
}

pub fn positions(search: &Search) -> usize {
    let layers = search.forward.layers.iter().chain(&search.backward.layers);
    layers.fold(0, |sum, &layer| layer.saturating_add(sum))
}
