//! The kinds of file that pegsat writes, and how to tell each by its beginning.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const BYTES_LOOKED_AT: u64 = 1 << 12;

#[derive(Clone, Copy)]
pub enum Kind {
    Certificate,
    Page,
    Picture,
    TexPicture,
    CsvTable,
    TexTable,
    Formula,
    /// The meanings of a formula's variables.
    Map,
    /// A formula that `check` exports, which has no comments.
    BareFormula,
    Proof,
    Summary,
}

impl Kind {
    pub fn is_that_of(self, file: &Path) -> io::Result<bool> {
        let mut bytes = Vec::new();
        File::open(file)?.take(BYTES_LOOKED_AT).read_to_end(&mut bytes)?;
        let text = String::from_utf8_lossy(&bytes);
        let text = text.trim_start_matches('\u{feff}');
        // JSON may have been indented since.
        let packed: String = text.split_whitespace().collect();
        let begins_with_keys = |first: &str, second: &str| {
            let value = packed.strip_prefix(&format!("{{\"{first}\":"));
            let rest = value.map(|value| value.trim_start_matches(|c: char| c.is_ascii_digit()));
            rest.is_some_and(|rest| rest.starts_with(&format!(",\"{second}\":")))
        };
        Ok(match self {
            Self::Certificate => begins_with_keys("format", "problem"),
            Self::Map => begins_with_keys("variable", "kind"),
            Self::Summary => begins_with_keys("problems", "seeds"),
            Self::Page => {
                text.starts_with("<!DOCTYPE html><html lang=")
                    && text.contains(r#"http-equiv="Content-Security-Policy" content="default-src"#)
            }
            Self::Picture => {
                text.starts_with(r#"<svg xmlns="http://www.w3.org/2000/svg" "#)
                    && text.split_once('>').is_some_and(|(_, rest)| rest.starts_with("<title>"))
            }
            Self::TexPicture => text.starts_with("% Written by pegsat: a picture"),
            Self::TexTable => text.starts_with("% Written by pegsat: a table"),
            Self::CsvTable => text.lines().next() == Some("vacate,finish,verdict,moves"),
            Self::Formula => text.starts_with("c pegsat "),
            Self::BareFormula => text.starts_with("p cnf "),
            Self::Proof => {
                let is_of_a_step = |c: char| c.is_ascii_digit() || " -d\n".contains(c);
                text.chars().all(is_of_a_step) && text.split('\n').rev().skip(1).all(is_a_step)
            }
        })
    }
}

/// A deletion, or a lemma with its two lists.
fn is_a_step(line: &str) -> bool {
    line.ends_with(" 0") && (line.contains(" d ") || line.contains(" 0 "))
}

impl fmt::Display for Kind {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Certificate => "a certificate",
            Self::Page => "a page",
            Self::Picture | Self::TexPicture => "a picture",
            Self::CsvTable | Self::TexTable => "a table",
            Self::Formula | Self::BareFormula => "a formula",
            Self::Map => "a map",
            Self::Proof => "a proof",
            Self::Summary => "a summary",
        })
    }
}
