//! A line on standard error that says what is being tried, once a job has taken a second.

use std::io::{Write, stderr};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use pegsat::Monitor;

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
    let style = ProgressStyle::with_template("{wide_msg}").expect("the template is a constant");
    // It clears itself when it is dropped.
    let mut shown = None;
    while finished.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
        let line = format!("[{} s] {}", began.elapsed().as_secs(), monitor.activities().join("; "));
        let bar = shown.get_or_insert_with(|| ProgressBar::no_length().with_style(style.clone()));
        if bar.is_hidden() {
            let _ = writeln!(stderr(), "{line}");
            pause = began.elapsed();
        } else {
            bar.set_message(line);
            pause = Duration::from_millis(250);
        }
    }
}
