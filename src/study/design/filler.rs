//! Fills a collection: growth and the solver race, for every number of pegs that is wanted.

use itertools::Itertools;

use super::collection::Collection;
use super::growth::Growth;
use super::{Ending, choice};
use crate::certificate::{Certificate, Claim, Statement};
use crate::error::{Error, Result};
use crate::finder::sat::Decoded;
use crate::finder::{Draft, Outcome};
use crate::game::{FreeStart, Instance, Isometry, Question};
use crate::job::{Job, Racer};
use crate::prover::{self, Settings};
use crate::study::messages::{Doing, Study};

/// A board this small has so few positions that growth sees them all before a solver has started.
const MOST_HOLES_TO_GROW_FIRST: usize = 10;

pub struct Filler<'a> {
    pub collection: &'a Collection<'a>,
    pub settings: &'a Settings,
}

impl Filler<'_> {
    /// The ending tells why the collection is not full, if it is not.
    pub fn fill(&self, starts: &[FreeStart], job: &Job) -> Result<Ending> {
        let collection = self.collection;
        let is_tiny =
            collection.region.holes().is_some_and(|it| it.len() <= MOST_HOLES_TO_GROW_FIRST);
        if is_tiny && self.grow(starts, job)?.is_some() && collection.size() > 0 {
            return Ok(Ending::NoMore);
        }
        let mut first = None;
        if let [start] = starts {
            match self.first(start, job)? {
                Ok(game) => first = Some(game),
                Err(certificate) => return Ok(Ending::NoDesign(certificate)),
            }
        }
        // Rating a large start can take longer than growing all the puzzles, so it joins the race.
        if let Some(game) = first.take_if(|_| !collection.wanted.is_choosy()) {
            collection.offer(game.start, game.jumps, job)?;
        }
        if collection.is_full() {
            return Ok(Ending::Fulfilled);
        }
        let _activity = job.announce(Doing::Designing);
        let solver = Racer::new(1, |job| {
            first.iter().try_for_each(|game| {
                collection.offer(game.start.clone(), game.jumps.clone(), job).map(drop)
            })?;
            choice::more(collection, starts, self.settings, job).map(Some)
        });
        job.race(vec![Racer::new(1, |job| self.grow(starts, job)), solver])?;
        Ok(Ending::NoMore)
    }

    /// A start that can be won, or the checked proof that there is none.
    fn first(&self, start: &FreeStart, job: &Job) -> Result<Result<Decoded, Box<Certificate>>> {
        let region = self.collection.region;
        match choice::first(region, start, self.settings, job)? {
            Outcome::Win(game) => Ok(Ok(game)),
            Outcome::Loss(_) if !start.symmetry.iter().all(Isometry::is_in_range) => {
                Err(Error::gave_up(Study::FarSymmetry))
            }
            Outcome::Loss(loss) => {
                let statement = Statement::Claim(Claim::NoDesign(start.clone()));
                let certificate =
                    Certificate::new(region.clone(), statement, Vec::new(), Some(loss));
                prover::check(&certificate, job).map(|()| Err(certificate.into()))
            }
        }
    }

    /// Grows a puzzle of each size in turn, until the collection is full or every start has been
    /// offered. `None` if growth does not know the rules, or cannot list the ends of the games.
    fn grow(&self, starts: &[FreeStart], job: &Job) -> Result<Option<()>> {
        let Self { collection, settings } = *self;
        if !collection.region.is_positional() {
            return Ok(None);
        }
        let instance = |start: &FreeStart| {
            Draft::new(&Question::with_free_start(collection.region.clone(), start.clone()), job)
                .map(|it| it.instance)
        };
        let instances: Vec<Instance> = starts.iter().map(instance).try_collect()?;
        let growths = instances.iter().map(|it| Growth::new(it, collection, settings.seed));
        let Some(mut growths) = growths.collect::<Option<Vec<_>>>() else { return Ok(None) };
        while !growths.is_empty() && !collection.is_full() {
            growths.iter_mut().try_for_each(|growth| growth.attempt(job))?;
            growths.retain(|growth| !growth.is_spent());
        }
        Ok(Some(()))
    }
}
