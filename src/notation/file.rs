//! From a path to its bytes, and from bytes to text.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::messages::{Unreadable, on_line};
use crate::error::{Error, Result, Stop};
use crate::message::Origin;

pub const MAX_MEBIBYTES: u64 = 256;

/// A file, or standard input for `-`.
pub fn open_file(path: &Path) -> Result<Box<dyn Read + Send>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    let opened =
        if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
    Ok(Box::new(opened.map_err(|cause| Error::file("read", path, cause))?))
}

/// The bytes of what [`open_file`] opens.
pub fn read_file(path: &Path) -> Result<Vec<u8>> {
    let (most, mut bytes) = (MAX_MEBIBYTES << 20, Vec::new());
    let read = open_file(path)?.take(most + 1).read_to_end(&mut bytes);
    let length = read.map_err(|cause| match cause.kind() {
        io::ErrorKind::OutOfMemory => Stop::Memory.into(),
        _ => Error::file("read", path, cause),
    })?;
    if length as u64 > most {
        let fault = Error::input(Unreadable::TooLarge { mebibytes: MAX_MEBIBYTES });
        return Err(fault.map_input(|it| it.within(Origin::File(path.into()))));
    }
    Ok(bytes)
}

/// UTF-8, or UTF-16 after a byte-order mark. `\n` is the only line ending that is left.
pub fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if let Some(place) = text.find(|c| c == '\0' || is_malformed && c == '\u{fffd}') {
        return Err(on_line(1 + text[..place].matches('\n').count(), Unreadable::NotUnicode));
    }
    Ok(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text
    })
}
