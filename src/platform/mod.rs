//! All that the prover asks of the machine: a clock, threads, scratch files and its own size.
//!
//! In a browser there are no threads and no files. Nothing outside this folder needs to know which
//! machine it runs on, beyond [`HAS_THREADS`].

pub mod memory;

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, Scope};
use std::time::Duration;

use tempfile::SpooledTempFile;
pub use web_time::Instant;

use crate::error::{Result, Stop};

const POLL_INTERVAL: Duration = Duration::from_millis(100);
const IS_BROWSER: bool = cfg!(target_family = "wasm");
pub const HAS_THREADS: bool = !IS_BROWSER;
const MOST_BYTES_IN_MEMORY: usize = if IS_BROWSER { usize::MAX } else { 4 << 20 };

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
pub fn lock<T: ?Sized>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub type ScratchFile = SpooledTempFile;

/// In memory while small, then in a temporary file that has no name and so cannot be left behind.
pub fn scratch_file() -> ScratchFile {
    SpooledTempFile::new(MOST_BYTES_IN_MEMORY)
}

/// Where scratch files are, for a message.
pub fn scratch_place() -> String {
    if IS_BROWSER { "memory".to_owned() } else { std::env::temp_dir().display().to_string() }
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
    let (sender, done) = mpsc::channel();
    let worker = thread::Builder::new().spawn(move || drop(sender.send(task())));
    let worker = worker.map_err(|_| Stop::Memory)?;
    loop {
        match done.recv_timeout(POLL_INTERVAL) {
            Ok(result) => return Ok(result),
            Err(RecvTimeoutError::Timeout) => poll()?,
            Err(RecvTimeoutError::Disconnected) => {
                std::panic::resume_unwind(worker.join().expect_err("only a panic sends nothing"))
            }
        }
    }
}

/// Frees the value on a thread of its own or, if none can start, here after all.
pub fn drop_elsewhere(value: impl Send + 'static) {
    drop(thread::Builder::new().spawn(move || drop(value)));
}
