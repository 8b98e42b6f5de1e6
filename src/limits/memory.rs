//! Holds the process's memory against its limit.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::error::Stop;
use crate::platform::{Instant, memory};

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
    resident: Option<u64>,
    data: Option<u64>,
    address_space: Option<u64>,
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
        let age = u64::try_from(now.duration_since(self.created).as_millis());
        let age = age.map_err(|_| Stop::Time)?;
        if age >= self.next_poll.load(Relaxed) {
            self.fits(0)?;
            self.next_poll.store(age.checked_add(POLL_MILLISECONDS).ok_or(Stop::Time)?, Relaxed);
        }
        Ok(())
    }

    pub fn reserve(&self, bytes: u64) -> Result<(), Stop> {
        if bytes < SMALL_REQUEST { Ok(()) } else { self.fits(bytes) }
    }

    fn fits(&self, more: u64) -> Result<(), Stop> {
        let size = memory::size();
        let caps = self.caps.get_or_init(|| Caps::new(self.requested, size.resident));
        let is_under = |used: u64, cap: u64| used.checked_add(more).is_some_and(|sum| sum <= cap);
        let fits = caps.resident.is_none_or(|cap| is_under(size.resident, cap))
            && caps.data.is_none_or(|cap| memory::data_size().is_none_or(|it| is_under(it, cap)))
            && caps.address_space.is_none_or(|cap| is_under(size.mapped, cap));
        if fits { Ok(()) } else { Err(Stop::Memory) }
    }
}

impl Caps {
    fn new(requested: Option<u64>, resident: u64) -> Self {
        let memory::Allowance { room, data, address_space } = memory::allowance();
        let system = room.and_then(|room| resident.checked_add(room / 5 * 4));
        Self {
            resident: requested.into_iter().chain(system).min(),
            // Past `ulimit -v` or `-d` an allocation aborts, so leave room for one to double.
            data: address_space.into_iter().chain(data).min().map(|limit| limit / 3 * 2),
            address_space,
        }
    }
}
