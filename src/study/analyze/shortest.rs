//! A solution in the fewest moves, and the proof that none has fewer.
//!
//! Any solution is a first upper bound. Then the search by moves, which improves both bounds, races
//! hunts for a shorter game, and the solver, which tries the lower bound. Each lower bound is checked
//! as soon as it is found, so that there is a certificate whenever a limit runs out.

use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex};

use super::unless_stopped;
use crate::certificate::{Certificate, Claim, End, Loss, Statement};
use crate::error::{Error, Result, Stop};
use crate::finder::moves::{Findings, MOST_PEGS_FOR_A_SEARCH, Quest, count_regions, hunt};
use crate::finder::{Draft, Outcome, search};
use crate::game::{Jump, Position, Problem, Question};
use crate::job::{Activity, Job, Pursuit, Racer};
use crate::limits::Limits;
use crate::platform::lock;
use crate::prover::{self, Engine, Roster, Settings, decide, until_goal};
use crate::study::messages::Doing;

/// The shares of the search, the hunts and the solver. On a large board the search stands no chance.
const SHARES: [u64; 3] = [30, 10, 3];
const SHARES_ON_A_LARGE_BOARD: [u64; 3] = [1, 20, 20];
/// On a small board the search finds the game itself, once the bounds lie closer than this.
const GAP_FOR_HUNTS: usize = 3;

/// The fewest moves of any solution or, if a limit ran out, the bounds that were proved.
#[derive(Clone, Debug)]
pub struct Shortest {
    /// Checked: the shortest game, the bounds, or that there is no solution.
    pub(crate) certificate: Certificate,
    /// What ended the work before the bounds met.
    pub(crate) stop: Option<Stop>,
}

impl Shortest {
    /// The whole answer for `problem`, if that is what the checked `certificate` states.
    pub(crate) fn stated_by(certificate: Certificate, problem: &Problem) -> Option<Self> {
        let is_own = certificate.problem() == problem;
        let fits = match (certificate.claim(), &certificate.proof.loss) {
            (Some(claim), _) => is_own && matches!(claim, Claim::Shortest(_)),
            (None, Some(Loss { end: End::Relaxed(_), .. })) if problem.is_plain() => is_own,
            (None, loss) => {
                loss.is_some() && *certificate.problem() == problem.clone().with_max_moves(None)
            }
        };
        fits.then_some(Self { certificate, stop: None })
    }

    /// The best game found; `None` if there is none.
    pub fn jumps(&self) -> Option<&[Jump]> {
        self.certificate.proof.solutions.first().map(Vec::as_slice)
    }

    /// Its number of moves: runs of jumps by one peg.
    pub fn moves(&self) -> Option<usize> {
        match *self.certificate.claim()? {
            Claim::Shortest(moves) => Some(moves),
            Claim::ShortestBetween { at_most, .. } => at_most,
            _ => None,
        }
    }

    /// No solution has fewer moves. `None` if there is no solution at all.
    pub fn at_least(&self) -> Option<usize> {
        match *self.certificate.claim()? {
            Claim::ShortestBetween { at_least, .. } => Some(at_least),
            _ => self.moves(),
        }
    }
}

/// What is known so far. All of it has been checked.
#[derive(Clone, Default)]
struct Bounds {
    at_least: usize,
    loss: Option<Loss>,
    /// With its moves.
    game: Option<(usize, Vec<Jump>)>,
}

/// The bounds, for the racers to improve.
struct Ledger<'a> {
    problem: &'a Arc<Problem>,
    /// With a bound that every game keeps, so that a peg in the middle of a move stays so.
    unlimited: Problem,
    bounds: Mutex<Bounds>,
    shown: Mutex<Option<Activity>>,
    job: &'a Job,
}

/// It heeds no bound on moves that the problem has.
pub fn shortest(problem: &Arc<Problem>, settings: &Settings, job: &Job) -> Result<Shortest> {
    let unlimited = Problem::clone(problem).with_max_moves(Some(problem.pegs().len()));
    let ledger =
        Ledger { problem, unlimited, bounds: Mutex::default(), shown: Mutex::default(), job };
    let ending = unless_stopped(ledger.settle(settings))?;
    let stop = ending.as_ref().err().cloned().filter(|_| ledger.open().is_some());
    let certificate = ending.ok().flatten();
    let certificate = certificate.unwrap_or_else(|| lock(&ledger.bounds).certificate(problem));
    Ok(Shortest { certificate, stop })
}

impl Ledger<'_> {
    /// Makes the bounds meet, or returns the certificate that there is no solution.
    fn settle(&self, settings: &Settings) -> Result<Option<Certificate>> {
        let (whole, job) = (Question::new(self.unlimited.clone()), self.job);
        let plain = Settings { encoding: None, named: None, ..*settings };
        let unbounded = Question::new(self.unlimited.clone().with_max_moves(None));
        let mut loss = match decide(&unbounded, &plain, job)?.outcome {
            Outcome::Loss(loss) => loss,
            Outcome::Win(game) => return self.shorten(game, &whole, settings).map(|()| None),
        };
        // Only a plain problem can be relaxed to any number of moves.
        let is_relaxed = self.problem.max_moves().is_some() && self.problem.is_plain();
        let lost = match is_relaxed {
            true => self.problem.clone(),
            false => Arc::new(Problem::clone(self.problem).with_max_moves(None)),
        };
        if is_relaxed {
            loss = End::Relaxed(loss.into()).into();
        }
        let certificate = Certificate::loss(lost, loss);
        prover::check(&certificate, job).map(|()| Some(certificate))
    }

    fn shorten(&self, game: Vec<Jump>, whole: &Question, settings: &Settings) -> Result<()> {
        self.offer(game)?;
        let mut draft = Draft::new(whole, self.job)?;
        if settings.invariants {
            let (regions, loss) = count_regions(&draft, self.job)?;
            self.raise(regions, loss, self.job)?;
            draft = draft.coloured(self.job)?;
        }
        // The search and the hunts by moves know no other rule.
        if !self.problem.is_plain() || draft.instance.is_stuck {
            return self.bound_by_bound(settings, self.job);
        }
        let is_large = whole.starting_pegs() > MOST_PEGS_FOR_A_SEARCH;
        let (shares, gap) =
            if is_large { (SHARES_ON_A_LARGE_BOARD, 0) } else { (SHARES, GAP_FOR_HUNTS) };
        let search = Racer::new(shares[0], |job| self.by_search(&draft, settings, job).map(Some));
        let hunts = Racer::new(shares[1], |job| self.by_hunts(&draft, gap, settings.seed, job));
        let by_solver = Settings { named: Some(Roster::of(&["sat"])?), ..*settings };
        let solver = Racer::new(shares[2], |job| self.bound_by_bound(&by_solver, job).map(Some));
        let racers = match settings.engine {
            Engine::Sat => vec![solver],
            Engine::Auto if !search::fits(&draft.instance) => vec![solver],
            Engine::Auto => vec![search, hunts, solver],
            Engine::Search => vec![search, hunts],
        };
        self.job.race(racers).map(drop)
    }

    fn by_search(&self, draft: &Draft, settings: &Settings, job: &Job) -> Result<()> {
        job.attempt("moves", Pursuit::Games, |job| {
            let mut quest = Quest::new(draft, settings.invariants, job)?;
            while let Some(open) = self.open() {
                let Findings { game, least } = quest.widen(*open.end(), true, job)?;
                game.map(|game| self.offer(game)).transpose()?;
                self.raise(least, quest.loss(), job)?;
            }
            Ok(Some(()))
        })
        .map(drop)
    }

    /// Leaves the race once the open numbers of moves lie closer than `gap`.
    fn by_hunts(&self, draft: &Draft, gap: usize, seed: u64, job: &Job) -> Result<Option<()>> {
        job.attempt("hunt", Pursuit::Games, |job| {
            let wanted =
                || self.open().filter(|it| it.end() - it.start() >= gap).map(|it| *it.end());
            hunt(&draft.instance, seed, &wanted, &|game| self.offer(game), job)?;
            Ok(self.open().is_none().then_some(()))
        })
    }

    fn bound_by_bound(&self, settings: &Settings, job: &Job) -> Result<()> {
        while let Some(moves) = self.open().map(|open| *open.start()) {
            let question = Question::new(self.unlimited.clone().with_max_moves(Some(moves)));
            match decide(&question, settings, job)?.outcome {
                Outcome::Win(game) => self.offer(game)?,
                Outcome::Loss(loss) => self.raise(moves + 1, loss, job)?,
            }
        }
        Ok(())
    }

    /// The numbers of moves that are neither reached nor refuted, if there are any.
    fn open(&self) -> Option<RangeInclusive<usize>> {
        let Bounds { at_least, game, .. } = &*lock(&self.bounds);
        let reached = game.as_ref().map_or(usize::MAX, |(moves, _)| *moves);
        (*at_least < reached).then(|| *at_least..=reached - 1)
    }

    fn offer(&self, game: Vec<Jump>) -> Result<()> {
        let game = until_goal(&self.unlimited, game);
        let moves = Position::after(&self.unlimited, &game).map_err(Error::rejected)?.moves();
        let found = Bounds { game: Some((moves, game)), ..Bounds::default() };
        found.certificate(self.problem).verify(&Limits::default(), None)?;
        self.update(|bounds| {
            if bounds.game.as_ref().is_none_or(|(best, _)| moves < *best) {
                bounds.game = found.game;
            }
        });
        Ok(())
    }

    /// `loss` refutes one move fewer than `at_least`.
    fn raise(&self, at_least: usize, loss: Loss, job: &Job) -> Result<()> {
        if at_least > lock(&self.bounds).at_least {
            let found = Bounds { at_least, loss: Some(loss), game: None };
            prover::check(&found.certificate(self.problem), job)?;
            self.update(|bounds| {
                if at_least > bounds.at_least {
                    (bounds.at_least, bounds.loss) = (at_least, found.loss);
                }
            });
        }
        Ok(())
    }

    fn update(&self, change: impl FnOnce(&mut Bounds)) {
        let bounds = &mut *lock(&self.bounds);
        change(bounds);
        if let Bounds { at_least, game: Some((at_most, _)), .. } = *bounds {
            *lock(&self.shown) = self.job.announce(Doing::Shortening { at_least, at_most });
        }
    }
}

impl Bounds {
    fn certificate(&self, problem: &Arc<Problem>) -> Certificate {
        let Self { at_least, loss, game } = self.clone();
        let (at_most, game) = game.unzip();
        let claim = match at_most == Some(at_least) {
            true => Claim::Shortest(at_least),
            false => Claim::ShortestBetween { at_least, at_most },
        };
        Certificate::new(problem.clone(), Statement::Claim(claim), Vec::from_iter(game), loss)
    }
}
