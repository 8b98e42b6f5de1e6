//! Pictures and prose.
