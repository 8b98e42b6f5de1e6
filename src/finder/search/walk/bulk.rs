//! Millions of small allocations take seconds to free, and a limit that has run out cannot wait.

use std::ops::{Deref, DerefMut};

use crate::job::Job;
use crate::platform;

/// A value that a thread of its own frees if a limit has run out.
pub struct Bulk<'a, T: Default + Send + 'static>(pub T, pub &'a Job);

impl<T: Default + Send> Drop for Bulk<'_, T> {
    fn drop(&mut self) {
        if self.1.check().is_err() {
            platform::drop_elsewhere(std::mem::take(&mut self.0));
        }
    }
}

impl<T: Default + Send> Deref for Bulk<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T: Default + Send> DerefMut for Bulk<'_, T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}
