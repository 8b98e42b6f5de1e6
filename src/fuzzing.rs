//! Entry points for the fuzz targets in `tests/fuzz`. Each must return, whatever the bytes.

use std::time::Duration;

use crate::certificate::{AttachmentWriter, Certificate, lrat};
use crate::encode::Cnf;
use crate::game::Lattice;
use crate::limits::Limits;
use crate::message::Language;
use crate::notation::{self, Choices, GraphFormat};
use crate::solver::outside::dimacs::Dimacs;
use crate::solver::outside::{answer, lrat_text};
use crate::study::split::Part;

fn limits() -> Limits {
    Limits::new(Some(Duration::from_millis(200)), Some(1 << 30), Some(1))
}

/// Three variables, and every clause over them that has a negative literal.
fn formula() -> Cnf {
    let mut cnf = Cnf::new(&limits());
    let variables = [cnf.fresh(), cnf.fresh(), cnf.fresh()];
    for signs in 1..8 {
        cnf.add(
            (0..3).map(|bit| if signs >> bit & 1 == 1 { !variables[bit] } else { variables[bit] }),
        );
    }
    cnf
}

/// Diagrams, problem JSON, graphs, game ids, PDDL, moves and parts.
pub fn position(bytes: &[u8]) {
    let readings = [
        Choices::default(),
        Choices { lattice: Some(Lattice::Triangular), ..Choices::default() },
        Choices { dimensions: Some(3), ..Choices::default() },
        Choices { format: Some(GraphFormat::Edges), ..Choices::default() },
        Choices { format: Some(GraphFormat::Graph6), ..Choices::default() },
    ];
    for problem in readings.iter().flat_map(|reading| notation::read_position(bytes, reading)) {
        crate::render::terminal::position(&problem);
    }
    drop(notation::parse_moves(&String::from_utf8_lossy(bytes), 2));
    let graph = Choices { format: Some(GraphFormat::Edges), ..Choices::default() };
    let square = notation::read_position(b"0-1-2-3-0", &graph).expect("it is an edge list");
    drop(notation::read_game(&String::from_utf8_lossy(bytes), &square));
    drop(Part::read(bytes));
}

/// A formula, and a solver's answer.
pub fn dimacs(bytes: &[u8]) {
    drop(Dimacs::read(bytes, &limits()));
    drop(answer::read(bytes, &formula(), &limits()));
}

/// LRAT as text, as binary and as a certificate holds it. The formula has a model, so none may pass.
pub fn lrat(bytes: &[u8]) {
    let mut raw = AttachmentWriter::default();
    let raw = bytes.iter().try_for_each(|&byte| raw.write(byte.into())).and_then(|()| raw.finish());
    for proof in [raw, lrat_text::read(bytes, &formula(), &limits())].into_iter().flatten() {
        assert!(lrat::check(&formula(), &proof, &limits()).is_err());
    }
}

/// A whole certificate, which is also explained if it is accepted.
pub fn certificate(bytes: &[u8]) {
    let limits = limits();
    if let Ok(certificate) = Certificate::from_stream(bytes, &limits)
        && certificate.verify(&limits, None).is_ok()
    {
        drop(crate::render::page(&certificate, Language::English));
        drop(crate::render::page(&certificate, Language::French));
    }
}
