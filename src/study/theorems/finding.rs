//! What came of putting a statement to the test. Its standing follows from the evidence alone.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    /// For every size.
    Proved,
    /// For the sizes that the method names.
    Checked,
    /// False as stated, and the correction holds.
    Corrected,
    False,
}

#[derive(Clone, Debug, Serialize)]
pub struct Finding {
    pub name: &'static str,
    pub statement: &'static str,
    pub status: Standing,
    pub method: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub counterexamples: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub correction: Option<Correction>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Correction {
    pub statement: &'static str,
    pub status: Standing,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub counterexamples: Vec<String>,
}

/// A search for counterexamples.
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

impl Finding {
    pub fn new(name: &'static str, statement: &'static str, trial: Trial) -> Self {
        let (status, Trial { method, counterexamples, .. }) = (trial.standing(), trial);
        Self { name, statement, status, method, counterexamples, correction: None }
    }

    /// If the statement is false, falls back on another.
    pub fn or_else(self, statement: &'static str, trial: Trial) -> Self {
        if self.status != Standing::False {
            return self;
        }
        let (status, Trial { method, counterexamples, .. }) = (trial.standing(), trial);
        let correction = Some(Correction { statement, status, counterexamples });
        let status = if status == Standing::False { status } else { Standing::Corrected };
        Self { status, method, correction, ..self }
    }
}
