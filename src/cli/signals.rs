//! Ctrl-C and its kin take the unfinished files with them.

use std::thread;

use pegsat::OutputFile;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU, SIGXFSZ};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

/// Cleans up and then dies of the signal, as a shell expects.
pub fn watch() {
    let Ok(mut signals) = Signals::new::<_, i32>([]) else { return };
    let handle = signals.handle();
    let watcher = thread::Builder::new().spawn(move || {
        // A caught SIGXFSZ makes the write fail, which is reported like a full disk.
        if let Some(signal) = signals.forever().find(|&signal| signal != SIGXFSZ) {
            OutputFile::abandon_all();
            let _ = emulate_default_handler(signal);
        }
    });
    // Without the thread, a signal that is caught would do nothing at all.
    if watcher.is_ok() {
        let ignored = ignored();
        let fatal = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU, SIGXFSZ].into_iter();
        for signal in fatal.filter(|signal| ignored >> (signal - 1) & 1 == 0) {
            let _ = handle.add_signal(signal);
        }
    }
}

/// A bit for each signal that is meant to be ignored, as under `nohup` or in a background job.
#[cfg(target_os = "linux")]
fn ignored() -> u64 {
    let status = procfs::process::Process::myself().and_then(|process| process.stat());
    status.map_or(0, |status| status.sigignore)
}

/// Other systems do not say, so the signal that `nohup` ignores is left as it is.
#[cfg(not(target_os = "linux"))]
fn ignored() -> u64 {
    1 << (SIGHUP - 1)
}
