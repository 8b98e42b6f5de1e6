//! A line on standard error that says what is being tried, once a job has taken a second.

use std::io::{IsTerminal, Write, stderr};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use pegsat::Monitor;

const CLEAR_LINE: &str = "\r\x1b[K";
/// A line that wraps could not be cleared.
const WIDTH: usize = 78;

/// Runs `call` with the progress line showing, and takes the line away before it returns.
pub fn during<T>(monitor: &Monitor, call: impl FnOnce() -> T) -> T {
    let (running, finished) = mpsc::channel::<()>();
    thread::scope(|scope| {
        // The job matters more than its progress line, so a thread that cannot start is no error.
        let _ = thread::Builder::new().spawn_scoped(scope, move || report(monitor, &finished));
        let _running = running;
        call()
    })
}

/// A terminal gets one line, kept fresh. A log gets a line each time the elapsed time has doubled.
fn report(monitor: &Monitor, finished: &Receiver<()>) {
    let (began, mut pause) = (Instant::now(), Duration::from_secs(1));
    let redraws =
        stderr().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
    let mut is_showing = false;
    while finished.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
        let line = format!("[{} s] {}", began.elapsed().as_secs(), monitor.activities().join("; "));
        if redraws {
            let _ = write!(stderr(), "{CLEAR_LINE}{line:.WIDTH$}");
            (is_showing, pause) = (true, Duration::from_millis(250));
        } else {
            let _ = writeln!(stderr(), "{line}");
            pause = began.elapsed();
        }
    }
    if is_showing {
        let _ = write!(stderr(), "{CLEAR_LINE}");
    }
}
