//! Rates a position, and lists solutions that differ by more than the order of their jumps.

use itertools::Itertools;
use num_bigint::BigUint;
use rustc_hash::{FxHashMap, FxHashSet};

use super::winning::Winning;
use crate::error::Result;
use crate::finder::Draft;
use crate::finder::search::bits::Bits;
use crate::finder::search::jumps::Heading;
use crate::finder::search::messages::Stage;
use crate::finder::search::walk::Wheel;
use crate::finder::search::with_width;
use crate::game::{Goal, Instance, Jump};
use crate::job::Job;

#[derive(Default)]
pub struct Rated {
    /// The solutions, less those that only exchange neighbouring jumps that share no cell.
    pub distinct: BigUint,
    /// Of a win, if every jump is drawn from the legal ones.
    pub chance: f64,
    /// As many of the distinct solutions as were asked for.
    pub listed: Vec<Vec<Jump>>,
}

/// The start must not meet the goal.
pub fn rate(draft: &Draft, most_listed: usize, job: &Job) -> Result<Rated> {
    with_width!(draft.instance, rating(draft, most_listed, job))
}

fn rating<const W: usize>(draft: &Draft, most_listed: usize, job: &Job) -> Result<Rated> {
    let (instance, wheel) = (&draft.instance, Wheel::<W>::of(&draft.instance));
    let (start, winning) = (wheel.generator.start(), Winning::of(&wheel, job)?);
    let Some(worth) = winning.worth(&start) else { return Ok(Rated::default()) };
    let must_list_all =
        matches!(draft.question.problem().goal(), Goal::Cover(cells) if cells.len() > 1);
    let games = list(start, &winning, if must_list_all { usize::MAX } else { most_listed }, job)?;
    let distinct = if must_list_all { games.len().into() } else { worth.distinct.clone() };
    let jumps = |game: &Sequence| {
        game.iter().rev().map(|&at| instance.jump(instance.lines[at as usize])).collect()
    };
    let listed = games.iter().take(most_listed).map(|game| job.spend(1).map(|()| jumps(game)));
    Ok(Rated { distinct, chance: worth.chance, listed: listed.try_collect()? })
}

/// The numbers of a game's jumps, the last first.
type Sequence = Vec<u32>;

/// A position whose solutions are being gathered.
struct Gathering<const W: usize> {
    pegs: Bits<W>,
    untried: Vec<usize>,
    games: Vec<Sequence>,
    forms: FxHashSet<Vec<(u32, u32)>>,
}

/// Up to `most` distinct solutions. Solutions that differ still do so after one more jump in front,
/// so no position on the way needs more than `most` either.
fn list<const W: usize>(
    start: Bits<W>,
    winning: &Winning<'_, W>,
    most: usize,
    job: &Job,
) -> Result<Vec<Sequence>> {
    let generator = winning.generator;
    let begin = |pegs: Bits<W>| {
        let (mut untried, mut games) = (Vec::new(), Vec::new());
        match winning.worth(&pegs) {
            Some(worth) if worth.is_won => games.push(Sequence::new()),
            Some(_) => generator.legal_jumps(&pegs, Heading::Forward, &mut untried),
            None => {}
        }
        untried.reverse();
        Gathering { pegs, untried, games, forms: FxHashSet::default() }
    };
    let _activity = job.announce(Stage::Listing);
    let (mut known, mut path) = (FxHashMap::<_, Vec<Sequence>>::default(), vec![begin(start)]);
    while let Some(mut here) = path.pop() {
        job.spend(1)?;
        let Some(&jump) = here.untried.last().filter(|_| here.games.len() < most) else {
            known.insert(here.pegs, here.games);
            continue;
        };
        let next = generator.after(&here.pegs, jump);
        let Some(rests) = known.get(&next) else {
            path.extend([here, begin(next)]);
            continue;
        };
        for rest in rests {
            job.spend(1)?;
            let game = [rest.as_slice(), &[jump as u32]].concat();
            if here.games.len() < most && here.forms.insert(normal_form(&game, generator.instance))
            {
                here.games.push(game);
            }
        }
        here.untried.pop();
        path.push(here);
    }
    Ok(known.remove(&start).unwrap_or_default())
}

/// Each jump with the longest chain of jumps that must follow it. No exchange alters that.
fn normal_form(game: &Sequence, instance: &Instance) -> Vec<(u32, u32)> {
    let mut chains = vec![0; instance.cells.len()];
    let with_chain = |&jump: &u32| {
        let cells = instance.lines[jump as usize].cells();
        let chain = 1 + cells.into_iter().fold(0, |longest, cell| chains[cell].max(longest));
        cells.into_iter().for_each(|cell| chains[cell] = chain);
        (chain, jump)
    };
    game.iter().map(with_chain).sorted_unstable().collect()
}
