//! The size of the process, and the room that the system gives it, in bytes.

use std::fs::read_to_string;
use std::path::Path;

#[derive(Clone, Copy, Default)]
pub struct Size {
    pub resident: u64,
    pub mapped: u64,
}

/// As the system sees it, so it includes what CaDiCaL allocates. Zero where it cannot be read.
#[cfg(not(target_arch = "wasm32"))]
pub fn size() -> Size {
    memory_stats::memory_stats().map_or_else(Size::default, |used| Size {
        resident: used.physical_mem as u64,
        mapped: used.virtual_mem as u64,
    })
}

/// WebAssembly's memory only ever grows, in pages of 64 KiB.
#[cfg(target_arch = "wasm32")]
pub fn size() -> Size {
    let bytes = (std::arch::wasm32::memory_size::<0>() as u64) << 16;
    Size { resident: bytes, mapped: bytes }
}

/// The writable memory, whether it has been touched or not. Reserved addresses do not count.
pub fn data_size() -> u64 {
    number_after("/proc/self/status", "VmData:").map_or(0, |kib| kib << 10)
}

/// How much more the machine, and any control group, lets the process have.
pub fn room() -> Option<u64> {
    let free = number_after("/proc/meminfo", "MemAvailable:").map(|kib| kib << 10);
    free.into_iter().chain(cgroup_room()).min()
}

/// `ulimit -d`.
pub fn data_limit() -> Option<u64> {
    number_after("/proc/self/limits", "Max data size")
}

/// `ulimit -v`.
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
