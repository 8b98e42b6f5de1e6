//! Holds the process's memory against its limit.
//!
//! The gauge reads the process's size from the system, so it also sees what CaDiCaL allocates.

use std::fs::read_to_string;
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use crate::error::Stop;

const POLL_MILLISECONDS: u64 = 4;
/// Requests below this are left to the periodic poll.
const SMALL_REQUEST: u64 = 1 << 18;

pub struct MemoryGauge {
    requested: Option<u64>,
    caps: OnceLock<Caps>,
    created: Instant,
    next_poll: AtomicU64,
}

struct Caps {
    resident: u64,
    /// On the writable memory, whether it has been touched or not. Reserved addresses do not count.
    data: Option<u64>,
    address_space: u64,
}

impl MemoryGauge {
    pub fn new(requested: Option<u64>) -> Self {
        Self {
            requested,
            caps: OnceLock::new(),
            created: Instant::now(),
            next_poll: AtomicU64::new(POLL_MILLISECONDS),
        }
    }

    pub fn poll(&self, now: Instant) -> Result<(), Stop> {
        let age = u64::try_from(now.duration_since(self.created).as_millis()).unwrap_or(u64::MAX);
        if age >= self.next_poll.load(Relaxed) {
            self.fits(0)?;
            self.next_poll.store(age.saturating_add(POLL_MILLISECONDS), Relaxed);
        }
        Ok(())
    }

    pub fn reserve(&self, bytes: u64) -> Result<(), Stop> {
        if bytes < SMALL_REQUEST { Ok(()) } else { self.fits(bytes) }
    }

    fn fits(&self, more: u64) -> Result<(), Stop> {
        let (resident, mapped) = memory_stats::memory_stats()
            .map_or((0, 0), |used| (used.physical_mem as u64, used.virtual_mem as u64));
        let caps = self.caps.get_or_init(|| Caps::new(self.requested, resident));
        let data = || number_after("/proc/self/status", "VmData:").map_or(0, |kib| kib << 10);
        let fits = resident.saturating_add(more) <= caps.resident
            && caps.data.is_none_or(|cap| data().saturating_add(more) <= cap)
            && mapped.saturating_add(more) <= caps.address_space;
        if fits { Ok(()) } else { Err(Stop::Memory) }
    }
}

impl Caps {
    fn new(requested: Option<u64>, resident: u64) -> Self {
        let free = number_after("/proc/meminfo", "MemAvailable:").map(|kib| kib << 10);
        let room = free.into_iter().chain(cgroup_room()).min();
        let system = room.map(|room| resident + room / 5 * 4);
        let address_space = address_space_limit();
        let data = number_after("/proc/self/limits", "Max data size");
        Self {
            resident: requested.into_iter().chain(system).min().unwrap_or(u64::MAX),
            // Past `ulimit -v` or `-d` an allocation aborts, so leave room for one to double.
            data: address_space.into_iter().chain(data).min().map(|limit| limit / 3 * 2),
            address_space: address_space.unwrap_or(u64::MAX),
        }
    }
}

/// `ulimit -v`, in bytes.
pub fn address_space_limit() -> Option<u64> {
    number_after("/proc/self/limits", "Max address space")
}

/// The least room under the limit of any control group that holds this process.
fn cgroup_room() -> Option<u64> {
    let groups = read_to_string("/proc/self/cgroup").ok()?;
    let hierarchies = [
        ("0::/", "/sys/fs/cgroup", "memory.max", "anon "),
        (":memory:/", "/sys/fs/cgroup/memory", "memory.limit_in_bytes", "total_rss "),
    ];
    let mut rooms = Vec::new();
    for (marker, root, limit_file, usage_key) in hierarchies {
        for (_, group) in groups.lines().filter_map(|line| line.split_once(marker)) {
            for folder in Path::new(group).ancestors().map(|group| Path::new(root).join(group)) {
                let used = number_after(folder.join("memory.stat"), usage_key).unwrap_or(0);
                let limit = number_after(folder.join(limit_file), "");
                rooms.extend(limit.map(|limit| limit.saturating_sub(used)));
            }
        }
    }
    rooms.into_iter().min()
}

fn number_after(file: impl AsRef<Path>, key: &str) -> Option<u64> {
    let text = read_to_string(file).ok()?;
    text.lines().find_map(|line| line.strip_prefix(key))?.split_whitespace().next()?.parse().ok()
}
