//! From a file to its text, whatever editor saved it.

use std::borrow::Cow;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::error::{Error, Result, Stop};

const MAX_MEBIBYTES: u64 = 256;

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
        let shown =
            if path == Path::new("-") { "standard input".into() } else { path.to_string_lossy() };
        return Err(Error::input(format!("{shown} is over the limit of {MAX_MEBIBYTES} MiB")));
    }
    Ok(bytes)
}

/// UTF-8, UTF-16 or Windows-1252, with no byte-order mark left and `\n` as the only line ending.
pub fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let (declared, mark) = Encoding::for_bom(bytes).unzip();
    let encoding = declared.unwrap_or(match bytes {
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ => UTF_8,
    });
    let body = &bytes[mark.unwrap_or(0)..];
    let legacy = || {
        let is_undeclared = declared.is_none() && encoding == UTF_8;
        is_undeclared.then(|| WINDOWS_1252.decode_without_bom_handling(body).0)
    };
    let text = encoding.decode_without_bom_handling_and_without_replacement(body).or_else(legacy);
    let Some(text) = text.filter(|text| !text.contains('\0')) else {
        return Err(Error::input("this is not text in UTF-8 or UTF-16"));
    };
    Ok(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text
    })
}

/// What stands between the code fences, if they enclose the whole text.
pub fn unfenced(text: &str) -> &str {
    let inner = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    inner.and_then(|inner| Some(&inner[inner.find('\n')?..])).unwrap_or(text)
}

/// A complaint about one line of the text.
pub fn fault(line: usize, cause: impl Display) -> Error {
    Error::input(format!("line {line}: {cause}"))
}

/// The start of a piece of input, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
