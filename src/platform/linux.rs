//! What Linux says of the memory that the process has, and may have.

use std::fs::read_to_string;
use std::path::Path;

use procfs::process::Process;
use procfs::{Current, Meminfo, ProcessCGroup};
use rustix::process::{Resource, getrlimit};

use super::memory::Allowance;

pub fn allowance() -> Allowance {
    let free = Meminfo::current().ok().and_then(|memory| memory.mem_available);
    let groups = Process::myself().and_then(|process| process.cgroups());
    Allowance {
        room: groups.iter().flatten().filter_map(room_in).chain(free).min(),
        data: getrlimit(Resource::Data).current,
        address_space: getrlimit(Resource::As).current,
    }
}

/// The writable memory, whether it has been touched or not. Reserved addresses do not count.
pub fn data_size() -> Option<u64> {
    let pages = Process::myself().and_then(|process| process.statm()).ok()?.data;
    pages.checked_mul(procfs::page_size())
}

/// The least room under the limit of the control group, and of each that holds it.
fn room_in(group: &ProcessCGroup) -> Option<u64> {
    // The cache of files is left out, since the system frees it when memory is short.
    let (root, limit_file, uses) = match group.hierarchy {
        0 => ("/sys/fs/cgroup", "memory.max", ["anon", "shmem"]),
        _ if group.controllers.iter().any(|name| name == "memory") => {
            ("/sys/fs/cgroup/memory", "memory.limit_in_bytes", ["total_rss", "total_shmem"])
        }
        _ => return None,
    };
    let room = |group: &Path| {
        let read = |name| read_to_string(Path::new(root).join(group).join(name)).ok();
        let limit: u64 = read(limit_file)?.trim().parse().ok()?;
        let statistics = read("memory.stat");
        let entries =
            statistics.iter().flat_map(|text| text.lines()).filter_map(|line| line.split_once(' '));
        let used = entries.filter(|(name, _)| uses.contains(name));
        Some(used.filter_map(|(_, bytes)| bytes.parse().ok()).fold(limit, u64::saturating_sub))
    };
    Path::new(group.pathname.trim_start_matches('/')).ancestors().filter_map(room).min()
}
