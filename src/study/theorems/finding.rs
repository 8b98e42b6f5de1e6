//! What came of putting a statement to the test. Its standing follows from the evidence alone.

use serde::Serialize;

/// How a statement has stood up to its test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Standing {
    /// For every size.
    Proved,
    /// For the sizes that the method names.
    Checked,
    /// False as stated, and the correction holds.
    Corrected,
    /// False, with no correction that holds.
    False,
}

/// A statement of the article, put to the test.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Theorem {
    /// The article's name for it.
    pub name: &'static str,
    /// What it says.
    pub statement: &'static str,
    /// What came of the test.
    pub status: Standing,
    /// How it was tested.
    pub method: String,
    /// Positions for which it fails.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub counterexamples: Vec<String>,
    /// What holds instead, if it is false.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub correction: Option<Correction>,
}

/// A statement in place of a false one.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Correction {
    /// What it says.
    pub statement: &'static str,
    /// What came of the test.
    pub status: Standing,
    /// Positions for which it fails.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub counterexamples: Vec<String>,
}

/// A search for counterexamples.
#[derive(Clone)]
pub struct Trial {
    pub method: String,
    /// Whether the search covered every size.
    pub is_complete: bool,
    pub counterexamples: Vec<String>,
}

impl Trial {
    fn standing(&self) -> Standing {
        match (self.counterexamples.is_empty(), self.is_complete) {
            (true, true) => Standing::Proved,
            (true, false) => Standing::Checked,
            (false, _) => Standing::False,
        }
    }
}

impl Theorem {
    pub(super) fn new(name: &'static str, statement: &'static str, trial: Trial) -> Self {
        let (status, Trial { method, counterexamples, .. }) = (trial.standing(), trial);
        Self { name, statement, status, method, counterexamples, correction: None }
    }

    /// If the statement is false, falls back on another.
    pub(super) fn or_else(self, statement: &'static str, trial: Trial) -> Self {
        if self.status != Standing::False {
            return self;
        }
        let (status, Trial { method, counterexamples, .. }) = (trial.standing(), trial);
        let correction = Some(Correction { statement, status, counterexamples });
        let status = if status == Standing::False { status } else { Standing::Corrected };
        Self { status, method, correction, ..self }
    }
}
