//! All that the prover asks of the machine: a clock, threads, files and its own size.
//!
//! In a browser there are no threads and no files. Nothing outside this folder needs to know which
//! machine it runs on, beyond [`HAS_THREADS`].
#![cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::float_arithmetic))]
#![deny(clippy::cast_possible_truncation, clippy::cast_possible_wrap, clippy::cast_sign_loss)]

#[cfg(target_os = "linux")]
mod linux;
pub mod memory;
mod scratch;
#[expect(clippy::disallowed_methods, reason = "the checker does not use it")]
pub mod writer;

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle, Scope};
use std::time::Duration;

pub use web_time::Instant;

use crate::error::{Error, Result, Stop};
pub use scratch::{ScratchFile, scratch_file, scratch_place};

const POLL_INTERVAL: Duration = Duration::from_millis(100);
/// As much as a main thread has, since the proofs that a relay may draw are nested.
const STACK_BYTES: usize = 8 << 20;
const IS_BROWSER: bool = cfg!(target_family = "wasm");
pub const HAS_THREADS: bool = !IS_BROWSER;

#[expect(clippy::disallowed_methods, reason = "one core is always there")]
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Threads that may borrow from the caller of [`with_threads`].
pub struct Threads<'scope, 'env>(&'scope Scope<'scope, 'env>);

impl<'scope> Threads<'scope, '_> {
    /// False if the system has no further thread to give.
    pub fn start(&self, task: impl FnOnce() + Send + 'scope) -> bool {
        thread::Builder::new().spawn_scoped(self.0, task).is_ok()
    }
}

/// Returns once `body` and all the threads that it starts have ended.
pub fn with_threads<'env, T>(body: impl for<'scope> FnOnce(Threads<'scope, 'env>) -> T) -> T {
    thread::scope(|scope| body(Threads(scope)))
}

pub fn sleep(pause: Duration) {
    thread::sleep(pause);
}

/// A thread that panics is reported by whoever joins it, so poisoning adds nothing.
#[expect(clippy::disallowed_methods, reason = "the value is the same, poisoned or not")]
pub fn lock<T: ?Sized>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Items from a thread that knows of no limit, and that is abandoned when this is dropped.
pub struct Relay<T> {
    items: Receiver<T>,
    worker: Option<JoinHandle<()>>,
}

impl<T: Send + 'static> Relay<T> {
    pub fn start(mut items: impl Iterator<Item = T> + Send + 'static) -> Result<Self> {
        let (sender, receiver) = mpsc::sync_channel(1);
        let send_all = move || drop(items.try_for_each(|item| sender.send(item)));
        let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn(send_all);
        Ok(Self { items: receiver, worker: Some(worker.map_err(|_| Stop::Memory)?) })
    }

    /// Waits for the next item until `poll` fails. A quick one comes before the first poll.
    pub fn next(&mut self, poll: impl Fn() -> Result<()>) -> Result<Option<T>> {
        loop {
            match self.items.recv_timeout(POLL_INTERVAL) {
                Ok(item) => return Ok(Some(item)),
                Err(RecvTimeoutError::Timeout) => poll()?,
                Err(RecvTimeoutError::Disconnected) => {
                    return match self.worker.take().map(JoinHandle::join) {
                        Some(Err(panic)) => std::panic::resume_unwind(panic),
                        _ => Ok(None),
                    };
                }
            }
        }
    }
}

/// The limit that ran out while a read was waiting for a [`Relay`], if that is why it failed.
pub fn stop_behind(cause: &io::Error) -> Option<Error> {
    cause.get_ref()?.downcast_ref().cloned()
}

/// Runs `task`, which knows of no limit, on a thread that is abandoned as soon as `poll` fails.
/// A quick task is done before the first poll. Without threads it simply runs.
pub fn abandoning<T: Send + 'static>(
    task: impl FnOnce() -> T + Send + 'static,
    poll: impl Fn() -> Result<()>,
) -> Result<T> {
    if !HAS_THREADS {
        return Ok(task());
    }
    let done = Relay::start(std::iter::once_with(task))?.next(poll)?;
    done.ok_or_else(|| Stop::Cancelled.into())
}

/// Frees the value on a thread of its own or, if none can start, here after all.
pub fn drop_elsewhere(value: impl Send + 'static) {
    drop(thread::Builder::new().spawn(move || drop(value)));
}
