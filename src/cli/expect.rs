//! `--expect`, which makes a verdict an assertion.

use clap::builder::TypedValueParser;
use pegsat::{Certificate, Verdict};

use super::{Status, output, values};

#[derive(clap::Args)]
pub struct Expectation {
    /// Exit with status 1 on anything that is proved but this verdict
    #[arg(long, value_name = "VERDICT", value_parser = verdict(), help_heading = "Output")]
    expect: Option<Verdict>,
}

fn verdict() -> impl TypedValueParser<Value = Verdict> {
    values::one_of(&[(Verdict::Winnable, "winnable", ""), (Verdict::Unwinnable, "unwinnable", "")])
}

impl Expectation {
    pub fn is_given(&self) -> bool {
        self.expect.is_some()
    }

    /// Complains if the certificate states something else. `place` begins the complaint.
    pub fn judge(&self, certificate: Option<&Certificate>, place: &str) -> Status {
        match certificate.zip(self.expect) {
            Some((certificate, expected)) if certificate.verdict() != Some(expected) => {
                let found = certificate.in_words();
                output::complain(&super::usage(format!("{place}expected {expected}, but {found}")));
                Status::Rejected
            }
            _ => Status::Answered,
        }
    }
}
