//! Every winnable pattern.
