//! The searches alone, on positions of the English board that a brief search does not settle.

use super::*;
use crate::finder::Record;
use crate::finder::tests::*;

#[test]
fn every_pruning_proves_a_loss_and_guards_shorten_the_proof() {
    let (draft, job) = (draft(&english_loss()), Job::default());
    assert!(exhaust_up_to(&draft, Pruning::Nothing, 20_000, &job).unwrap().is_none());
    let listed = [Pruning::Nothing, Pruning::Strays, Pruning::Guards].map(|pruning| {
        let outcome = exhaust(&draft, pruning, &job).unwrap().unwrap();
        assert_eq!(checked(&draft, outcome.clone()), ["Search"]);
        let Outcome::Loss(loss) = outcome else { unreachable!() };
        loss.attachments().iter().map(|data| data.bytes).sum::<u64>()
    });
    assert!(listed[2] < listed[0], "{listed:?}");
}

#[test]
fn the_exhaustive_search_and_the_beam_find_known_wins() {
    for seed in 0..4 {
        let (draft, job) = (draft(&english_win(22, seed).0), Job::default());
        let by_beam = beam::hunt(&draft, 1 << 17, seed, &Record::default(), &job);
        for outcome in [decide(&draft, &job), decide_after_cases(&draft, seed, &job), by_beam] {
            assert!(checked(&draft, outcome.unwrap().unwrap()).is_empty());
        }
    }
}

#[test]
fn a_beam_that_finds_no_win_proves_nothing_false_and_keeps_its_best_game() {
    let (draft, best) = (draft(&english_loss()), Record::default());
    assert!(beam::hunt(&draft, 100, 0, &best, &Job::default()).unwrap().is_none());
    let game = best.take();
    assert!(
        game.len() > 15 && crate::game::Position::after(draft.question.problem(), &game).is_ok()
    );
}
