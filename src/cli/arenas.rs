//! Keeps the allocator's reservations small under `ulimit -v`.
//!
//! The GNU C library reserves 64 MiB of addresses for each thread's arena, used or not, so a few
//! threads can exhaust a cap that the job itself would fit many times over.

use std::env;
use std::os::unix::process::CommandExt;
use std::process::Command;

use rustix::process::{Resource, getrlimit};

const SETTING: &str = "MALLOC_ARENA_MAX";
const ARENA_BYTES: u64 = 64 << 20;
const USUAL_ARENAS_PER_CORE: u64 = 8;

/// Holds the arenas to an eighth of the cap. The library reads that setting only as a program
/// starts, so this one starts again.
pub fn restrain() {
    let Some(cap) = getrlimit(Resource::As).current.filter(|_| env::var_os(SETTING).is_none())
    else {
        return;
    };
    let allowed = (cap / 8 / ARENA_BYTES).max(1);
    let cores = std::thread::available_parallelism().map_or(1, usize::from) as u64;
    let mut arguments = env::args_os();
    if allowed < USUAL_ARENAS_PER_CORE * cores
        && let (Ok(program), Some(name)) = (env::current_exe(), arguments.next())
    {
        // This returns only if it fails, and the job may well fit as things are.
        let _ = Command::new(program)
            .arg0(name)
            .args(arguments)
            .env(SETTING, allowed.to_string())
            .exec();
    }
}
