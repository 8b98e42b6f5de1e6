//! A result of the library. Its text, its pictures and its certificate's bytes are made on demand.

use std::fmt::Display;
use std::sync::{Mutex, PoisonError};

use pegsat::{Certificate, Error, Problem, Report};
use pyo3::prelude::*;
use serde::Serialize;

use crate::exception;

#[pyclass(frozen, module = "pegsat._native")]
pub struct Outcome {
    #[pyo3(get)]
    json: String,
    /// That of the position, if the call took one.
    pub problem: Option<Problem>,
    text: Box<dyn Display + Send + Sync>,
    /// A set of designs has one for each puzzle.
    pub certificates: Vec<Certificate>,
    #[pyo3(get)]
    pub dimacs: Option<Vec<u8>>,
    /// A batch has an outcome for each line, until Python takes them.
    pub lines: Mutex<Vec<Outcome>>,
}

impl Outcome {
    pub fn of(report: impl Report + Send + Sync + 'static) -> Result<Self, Error> {
        let certificates = report.certificate().into_iter().cloned().collect();
        Ok(Self::new(json(&report)?, report, certificates))
    }

    pub fn new(
        json: String,
        text: impl Display + Send + Sync + 'static,
        certificates: Vec<Certificate>,
    ) -> Self {
        let (problem, dimacs, lines) = Default::default();
        Self { json, problem, text: Box::new(text), certificates, dimacs, lines }
    }
}

pub fn json(value: &impl Serialize) -> Result<String, Error> {
    serde_json::to_string(value).map_err(|cause| Error::Io(cause.to_string()))
}

#[pymethods]
impl Outcome {
    fn problem(&self) -> PyResult<String> {
        json(&self.problem).map_err(exception)
    }

    fn take_lines(&self) -> Vec<Outcome> {
        std::mem::take(&mut self.lines.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn text(&self, py: Python<'_>) -> String {
        py.detach(|| match &self.problem {
            Some(problem) => format!("{}\n\n{}", problem.to_string().trim_end(), self.text),
            None => self.text.to_string(),
        })
    }

    fn certificate(&self, py: Python<'_>) -> PyResult<Option<Vec<u8>>> {
        let bytes = |certificate: &Certificate| {
            let mut bytes = Vec::new();
            certificate.write(&mut bytes).map(|()| bytes)
        };
        Ok(py.detach(|| self.certificates.first().map(bytes).transpose())?)
    }

    fn pages(&self, py: Python<'_>) -> PyResult<Vec<String>> {
        py.detach(|| self.certificates.iter().map(Certificate::html).collect::<Result<_, _>>())
            .map_err(exception)
    }

    fn svg(&self, py: Python<'_>) -> PyResult<Option<String>> {
        py.detach(|| self.certificates.first().map(|it| it.svg(None)).transpose())
            .map_err(exception)
    }
}
