//! Whatever the library says in French is French, and is set as French is.

mod messages;
mod pictures;
mod proofreading;
