//! Blocks by purges.
