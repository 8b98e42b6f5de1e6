//! The size of the process, and the room that the system gives it, in bytes.

#[cfg(target_os = "linux")]
pub use super::linux::{allowance, data_size};
#[cfg(not(target_arch = "wasm32"))]
use super::scratch::bytes_on_tmpfs;

#[derive(Clone, Copy, Default)]
pub struct Size {
    /// With the scratch files that are held in memory.
    pub resident: u64,
    pub mapped: u64,
}

/// As the system sees it, so it includes what CaDiCaL allocates. Zero where it cannot be read.
#[cfg(not(target_arch = "wasm32"))]
#[expect(
    clippy::disallowed_methods,
    reason = "a size can only stop work, and never changes its result"
)]
pub fn size() -> Size {
    memory_stats::memory_stats().map_or_else(Size::default, |used| Size {
        resident: (used.physical_mem as u64).saturating_add(bytes_on_tmpfs() as u64),
        mapped: used.virtual_mem as u64,
    })
}

/// WebAssembly's memory only ever grows, in pages of 64 KiB.
#[cfg(target_arch = "wasm32")]
pub fn size() -> Size {
    let bytes = (std::arch::wasm32::memory_size::<0>() as u64) << 16;
    Size { resident: bytes, mapped: bytes }
}

/// What the system lets the process have. `None` where it sets no limit, or does not say.
#[derive(Default)]
pub struct Allowance {
    /// How much more the machine, and any control group, can give.
    pub room: Option<u64>,
    /// `ulimit -d`.
    pub data: Option<u64>,
    /// `ulimit -v`.
    pub address_space: Option<u64>,
}

#[cfg(not(target_os = "linux"))]
pub fn allowance() -> Allowance {
    Allowance::default()
}

#[cfg(not(target_os = "linux"))]
pub fn data_size() -> Option<u64> {
    None
}
