use std::sync::Arc;

use super::dimacs::{Dimacs, Encoding, Recipe};
use super::{answer, lrat_text};
use crate::certificate::lrat;
use crate::encode::{Cnf, Complete};
use crate::limits::Limits;
use crate::solver::Reply;
use crate::testing::*;

fn two_variables(clauses: usize) -> Cnf {
    let mut cnf = Cnf::new(&Limits::default());
    let (a, b) = (cnf.fresh(), cnf.fresh());
    [[a, b], [a, !b], [!a, b], [!a, !b]]
        .into_iter()
        .take(clauses)
        .for_each(|clause| cnf.add(clause));
    cnf
}

#[test]
fn a_formula_is_read_back_only_with_its_own_clauses() {
    let limits = Limits::default();
    let recipe = Recipe { name: Encoding::Parallel, steps: 2, window: None, facts: vec![] };
    let mut text = Vec::new();
    Dimacs::build(crate::encode::Formula::new(&limits), Arc::new(board("XXOX")), recipe, &limits)
        .unwrap()
        .write(&mut text)
        .unwrap();
    let text = String::from_utf8(text).unwrap();
    let read = |text: &str| {
        Dimacs::read(text.as_bytes(), &limits)
            .map(|read| read.complete_encoding())
            .map_err(|e| e.to_string())
    };
    assert_eq!(read(&text.replace('\n', "\r\n")), Ok(Some(Complete::Parallel)));
    assert!(
        read(&format!("{text}1 0\n")).unwrap_err().contains("not those that the comments describe")
    );
    assert!(read(text.trim_end().rsplit_once('\n').unwrap().0).unwrap_err().contains("ends early"));
    assert!(read(&text.replace(r#""steps":2"#, r#""steps":1"#)).unwrap_err().contains(", line "));
    assert!(
        read(&text.replace(r#""steps":2"#, r#""steps":99999999999"#))
            .unwrap_err()
            .contains("more steps")
    );
    assert!(read("p cnf 1 1\n1 0\n").unwrap_err().contains("lacks the comments"));
}

#[test]
fn an_answer_is_held_against_the_formula() {
    let read = |text: &str| {
        answer::read(text.as_bytes(), &two_variables(3), &Limits::default())
            .map_err(|e| e.to_string())
    };
    assert!(matches!(read("c hello\ns SATISFIABLE\nv 1\nv 2 0\n"), Ok(Reply::Model(_))));
    assert!(matches!(read("SAT\n1 2 0\n"), Ok(Reply::Model(_))));
    assert!(matches!(read("s UNSATISFIABLE"), Ok(Reply::NoModel(None))));
    assert!(matches!(read("s UNKNOWN"), Ok(Reply::OutOfConflicts(_))));
    assert!(matches!(read("c Stopped.\nc UNKNOWN\n"), Ok(Reply::OutOfConflicts(_))));
    let chatter = "WARNING: for repeatability\n====[ Problem ]====\n|  12 |\nvars : 2\n-----\n";
    assert!(matches!(read(&format!("{chatter}SATISFIABLE\nSAT\n1 2 0")), Ok(Reply::Model(_))));
    for (text, cause) in [
        ("restarts : 1\nSATISFIABLE", "has no model"),
        ("s SATISFIABLE\r\n\rv 1 3 0\r", "line 3: the formula has no variable 3"),
        ("s SATISFIABLE\nv 1 -2 0", "violates clause 3"),
        ("s SATISFIABLE\nv 1 3 0", "line 2: the formula has no variable 3"),
        ("s SATISFIABLE\nv one 0", "`one` is not a literal"),
        ("s SATISFIABLE\ns UNSATISFIABLE", "contradicts"),
        ("v 1 2 0", "no `s` line"),
    ] {
        assert!(read(text).err().unwrap().contains(cause), "{text}");
    }
}

#[test]
fn a_proof_is_read_as_text_or_binary_and_written_with_consecutive_ids() {
    let (cnf, limits) = (two_variables(4), Limits::default());
    let text: &[u8] = b"c gaps in the ids\n9 1 0 1 2 0\n9 d 1 2 0\n12 0 9 3 4 0\n";
    let binary: &[u8] = b"a\x12\x02\0\x02\x04\0d\x02\x04\0a\x18\0\x12\x06\x08\0";
    for proof in [text, binary] {
        let proof = lrat_text::read(proof, &cnf, &limits).unwrap();
        let mut written = Vec::new();
        lrat_text::write(&cnf, &proof, &mut written).unwrap();
        assert_eq!(lrat::check(&cnf, &proof, &limits), Ok(()));
        assert_eq!(written, b"5 1 0 1 2 0\n5 d 1 0\n5 d 2 0\n6 0 5 3 4 0\n");
    }
}

#[test]
fn a_malformed_proof_is_named_by_line() {
    for (proof, cause) in [
        ("5 1 0 1 2", "line 1: a step must end in 0"),
        ("\n5 1 0 -1 0", "line 2: only RUP"),
        ("5 x 0", "integers"),
        ("5 1 0 1 2 0", "empty clause"),
    ] {
        let error =
            lrat_text::read(proof.as_bytes(), &two_variables(4), &Limits::default()).unwrap_err();
        assert!(error.to_string().contains(cause), "{proof}: {error}");
    }
}

#[test]
fn an_answer_is_read_in_utf_16_and_with_any_line_ending() {
    for ending in ["\n", "\r\n", "\r"] {
        let text = ["\u{feff}c hello", "s SATISFIABLE", "v 1 2 0", ""].join(ending);
        let wide = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        for bytes in [text.clone().into_bytes(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)] {
            let reply = answer::read(&bytes[..], &two_variables(3), &Limits::default());
            assert!(matches!(reply, Ok(Reply::Model(model)) if model.0 == [true, true]));
        }
    }
}

#[test]
fn drat_is_named_as_text_and_in_binary() {
    let proofs: [&[u8]; 5] =
        [b"1 0\n0\n", b"0\n", b"d 1 2 0\n0\n", b"a\x02\0a\0", b"d\x02\x04\0a\x03\0a\0"];
    for proof in proofs {
        let error = lrat_text::read(proof, &two_variables(4), &Limits::default()).unwrap_err();
        assert!(["DRAT", "--lrat"].iter().all(|word| error.to_string().contains(word)), "{error}");
    }
}
