//! Shares a fixed number of cores among any number of threads.
//!
//! Each method runs as straight-line code on a thread of its own, but only a thread that holds a
//! permit runs. Once it is ahead of its share it queues again, and the thread whose account has had least of
//! its share goes next. With one permit, turns are measured in reported work instead of time, so
//! the interleaving, and with it the answer, is the same on every run.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::platform::{Instant, lock};

const SHORTEST_TURN_MICROSECONDS: u64 = 1_000;
const LONGEST_TURN_MICROSECONDS: u64 = 30_000;

/// What a method has had of the cores. All of the method's threads charge the same account.
struct Account {
    /// Microseconds used, times `price`.
    charged: AtomicU64,
    price: u64,
}

/// One thread's standing with the turnstile.
pub struct Runner {
    account: Arc<Account>,
    turn: Mutex<Turn>,
}

struct Turn {
    began: Instant,
    work: u64,
    /// The length of this thread's earlier turns, and of those of the threads that it started.
    earlier: Duration,
}

impl Runner {
    pub fn root() -> Self {
        Self::with(Arc::new(Account { charged: AtomicU64::new(0), price: 16 }))
    }

    /// A runner with its own account, which gets `share` out of `total` of this one's turns.
    pub fn rival(&self, share: u64, total: u64) -> Self {
        let charged = AtomicU64::new(self.account.charged.load(Relaxed));
        let price = (self.account.price * total / share).min(1 << 20);
        Self::with(Arc::new(Account { charged, price }))
    }

    pub fn helper(&self) -> Self {
        Self::with(self.account.clone())
    }

    /// Carries over what a finished rival used, so that a race does not hide its cost.
    pub fn settle_with(&self, rival: &Self) {
        self.account.charged.fetch_max(rival.account.charged.load(Relaxed), Relaxed);
        let theirs = lock(&rival.turn).earlier;
        lock(&self.turn).earlier += theirs;
    }

    pub fn begin_turn(&self) {
        let mut turn = lock(&self.turn);
        (turn.began, turn.work) = (Instant::now(), 0);
    }

    /// It must be this thread's turn.
    pub fn time_on_cores(&self) -> Duration {
        let turn = lock(&self.turn);
        turn.earlier + turn.began.elapsed()
    }

    fn with(account: Arc<Account>) -> Self {
        let turn = Turn { began: Instant::now(), work: 0, earlier: Duration::ZERO };
        Self { account, turn: Mutex::new(turn) }
    }
}

pub struct Turnstile {
    repeatable: bool,
    queue: Mutex<Queue>,
    changed: Condvar,
    woken: Condvar,
    /// The lowest charge among the waiting threads, for running ones to read without the lock.
    least_waiting: AtomicU64,
}

struct Queue {
    free_permits: usize,
    waiting: Vec<Arc<Runner>>,
    /// They want no turn until they are woken.
    parked: Vec<Arc<Runner>>,
}

impl Turnstile {
    /// The calling thread holds the first of the permits.
    pub fn new(permits: usize) -> Self {
        let queue = Queue { free_permits: permits - 1, waiting: Vec::new(), parked: Vec::new() };
        let (queue, least_waiting) = (Mutex::new(queue), AtomicU64::new(u64::MAX));
        let (changed, woken) = Default::default();
        Self { repeatable: permits == 1, queue, changed, woken, least_waiting }
    }

    pub fn spend(&self, runner: &Arc<Runner>, work: u64) {
        let account = &runner.account;
        let (charged, length) = (account.charged.load(Relaxed), self.turn_length(runner, work));
        // A thread may get a turn's length ahead. Long jobs take longer turns, which spares the caches.
        let turn = (charged / account.price / 16)
            .clamp(SHORTEST_TURN_MICROSECONDS, LONGEST_TURN_MICROSECONDS);
        let allowed = self.least_waiting.load(Relaxed).saturating_add(turn * account.price);
        if charged.saturating_add(length.saturating_mul(account.price)) >= allowed {
            self.charge(runner);
            let mut queue = lock(&self.queue);
            queue.waiting.push(runner.clone());
            self.release(queue);
            self.wait_for_turn(runner);
        }
    }

    /// Queues a new runner.
    pub fn admit(&self, runner: &Arc<Runner>) {
        let mut queue = lock(&self.queue);
        self.least_waiting.fetch_min(runner.account.charged.load(Relaxed), Relaxed);
        queue.waiting.push(runner.clone());
        self.changed.notify_all();
    }

    /// Unless `is_ready`, ends the turn of `runner` and queues it only once it is woken, or after
    /// `patience`. Returns when it is its turn again.
    pub fn park(&self, runner: &Arc<Runner>, patience: Duration, is_ready: impl Fn() -> bool) {
        let mut queue = lock(&self.queue);
        if is_ready() {
            return;
        }
        self.charge(runner);
        queue.parked.push(runner.clone());
        self.release(queue);
        let is_parked = |queue: &mut Queue| queue.parked.iter().any(|it| Arc::ptr_eq(it, runner));
        let waited = self.woken.wait_timeout_while(lock(&self.queue), patience, is_parked);
        let has_timed_out = waited.unwrap_or_else(PoisonError::into_inner).1.timed_out();
        if has_timed_out {
            self.wake();
        }
        self.wait_for_turn(runner);
    }

    /// Queues the parked runners. They do not queue themselves, which would not be repeatable.
    pub fn wake(&self) {
        let mut queue = lock(&self.queue);
        for runner in std::mem::take(&mut queue.parked) {
            self.least_waiting.fetch_min(runner.account.charged.load(Relaxed), Relaxed);
            queue.waiting.push(runner);
            self.woken.notify_all();
        }
    }

    /// Ends a thread's part in a fork. The last to end leaves its permit to the one that forked.
    pub fn retire(&self, runner: &Runner, unfinished: &AtomicUsize) {
        self.charge(runner);
        let queue = lock(&self.queue);
        if unfinished.fetch_sub(1, Relaxed) > 1 {
            self.release(queue);
        }
    }

    /// Blocks a queued runner until a permit is its own.
    pub fn wait_for_turn(&self, runner: &Arc<Runner>) {
        let mut queue = lock(&self.queue);
        loop {
            let places = 0..queue.waiting.len();
            let next = places.min_by_key(|&at| queue.waiting[at].account.charged.load(Relaxed));
            match next {
                Some(at) if queue.free_permits > 0 && Arc::ptr_eq(&queue.waiting[at], runner) => {
                    queue.waiting.remove(at);
                    queue.free_permits -= 1;
                    break;
                }
                _ => queue = self.changed.wait(queue).unwrap_or_else(PoisonError::into_inner),
            }
        }
        let charges = queue.waiting.iter().map(|waiting| waiting.account.charged.load(Relaxed));
        self.least_waiting.store(charges.min().unwrap_or(u64::MAX), Relaxed);
        if queue.free_permits > 0 {
            self.changed.notify_all();
        }
        runner.begin_turn();
    }

    fn release(&self, mut queue: MutexGuard<'_, Queue>) {
        queue.free_permits += 1;
        self.changed.notify_all();
    }

    /// Ends the turn of `runner` in the books.
    pub fn charge(&self, runner: &Runner) {
        let cost = self.turn_length(runner, 0).saturating_mul(runner.account.price);
        runner.account.charged.fetch_add(cost, Relaxed);
        let time = runner.time_on_cores();
        lock(&runner.turn).earlier = time;
    }

    fn turn_length(&self, runner: &Runner, more_work: u64) -> u64 {
        let mut turn = lock(&runner.turn);
        turn.work += more_work;
        if self.repeatable { turn.work } else { turn.began.elapsed().as_micros() as u64 }
    }
}
