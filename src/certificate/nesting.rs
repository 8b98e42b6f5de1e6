//! Bounds how deeply proofs nest, so that neither reading nor checking one can exhaust the stack.

use std::cell::Cell;

use serde::{Deserialize, Deserializer};

use super::End;
use crate::certificate::messages::FileFlaw;
use crate::error::Error;
use crate::game::json;

const MOST_LEVELS: usize = 100;

thread_local! {
    static LEVEL: Cell<usize> = const { Cell::new(0) };
}

/// Every proof within a proof is read through here.
pub fn bounded<'de, D: Deserializer<'de>>(reader: D) -> Result<End, D::Error> {
    let level = LEVEL.get();
    if level == MOST_LEVELS {
        return Err(json::raise(Error::input(FileFlaw::TooDeep { most: MOST_LEVELS })));
    }
    LEVEL.set(level + 1);
    let end = End::deserialize(reader);
    LEVEL.set(level);
    end
}
