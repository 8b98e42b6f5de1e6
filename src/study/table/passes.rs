//! Shares the time among the rows: passes over those that are open, with a growing allowance.
//!
//! A row that outlasts its allowance starts afresh in the next pass. That repeats some work, but
//! only a row for each core is ever in memory, and no hard row keeps the easy ones waiting.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use itertools::Itertools;

use super::{Progress, Report, Row};
use crate::error::{Error, Result, Stop};
use crate::job::Job;
use crate::platform::lock;

/// At this factor, the attempts that were cut short add about half to a hard row's time.
const GROWTH: u32 = 8;

/// A row that is its own reverse, or two that are each other's.
type Couple = Vec<Row>;

/// Settles a row within an allowance, given the row of its reverse. A stop may leave bounds in it.
type Settle<'a> = dyn Fn(&mut Row, &Row, Option<Duration>, &Job) -> Result<()> + Sync + 'a;

struct Schedule<'a> {
    settle: &'a Settle<'a>,
    progress: Mutex<Progress>,
    report: &'a Report<'a>,
}

struct Pass {
    allowance: Duration,
    /// How many couples run side by side.
    width: usize,
    /// The open rows whose couple has not had its turn.
    waiting: AtomicUsize,
    /// No other row is open.
    has_one_row: bool,
}

pub fn run(
    couples: Vec<Couple>,
    first_allowance: Duration,
    settle: &Settle,
    report: &Report,
    job: &Job,
) -> Result<(Vec<Row>, Option<Stop>)> {
    let rows = couples.iter().map(Vec::len).sum();
    let progress = Mutex::new(Progress { rows, ..Progress::default() });
    let schedule = Schedule { settle, progress, report };
    let couples = couples.into_iter().map(Mutex::new).collect_vec();
    let stop = match schedule.run(&couples, first_allowance, job) {
        Ok(()) => None,
        Err(Error::Stopped(stop)) => Some(stop),
        Err(error) => return Err(error),
    };
    let mut rows = couples.iter().flat_map(|it| std::mem::take(&mut *lock(it))).collect_vec();
    if let Some(stop) = &stop {
        rows.iter_mut().filter(|row| is_open(row)).for_each(|row| row.give_up(stop));
    }
    Ok((rows, stop))
}

impl Schedule<'_> {
    fn run(&self, couples: &[Mutex<Couple>], mut allowance: Duration, job: &Job) -> Result<()> {
        let open_rows =
            |couple: &Mutex<Couple>| lock(couple).iter().filter(|it| is_open(it)).count();
        let mut cores = job.threads();
        loop {
            let open = couples.iter().filter(|couple| open_rows(couple) > 0).collect_vec();
            if open.is_empty() {
                return Ok(());
            }
            let rows: usize = open.iter().map(|couple| open_rows(couple)).sum();
            let (width, waiting) = (cores.min(open.len()), AtomicUsize::new(rows));
            let pass = Pass { allowance, width, waiting, has_one_row: rows == 1 };
            let passed = job.map_parallel_if(width > 1, open.len(), |index, job| {
                let allowance = pass.allot(open_rows(open[index]), job);
                self.take_turn(&mut lock(open[index]), allowance, width > 1, job)
            });
            match passed {
                // A row may still fit if it has the memory to itself.
                Err(Error::Stopped(Stop::Memory)) if width > 1 => cores = 1,
                _ => allowance = passed.map(|_| allowance.saturating_mul(GROWTH))?,
            }
        }
    }

    fn take_turn(
        &self,
        couple: &mut Couple,
        allowance: Option<Duration>,
        has_company: bool,
        job: &Job,
    ) -> Result<()> {
        let last = couple.len() - 1;
        // The first row comes again in case the second is won.
        for (turn, at) in (0..=last).chain([0]).enumerate() {
            let reverse = couple[last - at].clone();
            let (row, is_reverse_won) =
                (&mut couple[at], reverse.is_settled() && reverse.jumps.is_some());
            let has_a_chance = (turn <= last && is_open(row)) || is_reverse_won;
            if row.is_settled() || !has_a_chance {
                continue;
            }
            self.update(|progress| progress.running.push(row.pair));
            let settled = (self.settle)(row, &reverse, allowance, job);
            self.update(|progress| {
                progress.running.retain(|&pair| pair != row.pair);
                progress.decided += usize::from(settled.is_ok());
            });
            match settled {
                Ok(()) => {}
                Err(crowded @ Error::Stopped(Stop::Memory)) if has_company => return Err(crowded),
                Err(Error::Stopped(Stop::Time | Stop::Cancelled)) => job.check()?,
                Err(Error::Stopped(stop)) => row.give_up(&stop),
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    fn update(&self, change: impl FnOnce(&mut Progress)) {
        let mut progress = lock(&self.progress);
        change(&mut progress);
        (self.report)(&progress);
    }
}

impl Pass {
    /// The time for each of the next `rows`. If no further pass would fit before the deadline, this
    /// one shares out all that is left, but still gives a row more than it had in the last.
    fn allot(&self, rows: usize, job: &Job) -> Option<Duration> {
        let turns = self.waiting.fetch_sub(rows, Relaxed).div_ceil(self.width).max(rows);
        match job.time_left().map(|left| left / turns as u32) {
            _ if self.has_one_row => None,
            Some(share) if share / GROWTH < self.allowance => Some(share.max(self.allowance / 4)),
            _ => Some(self.allowance),
        }
    }
}

/// Whether more time might decide it.
fn is_open(row: &Row) -> bool {
    !row.is_settled() && row.reason.is_none()
}
