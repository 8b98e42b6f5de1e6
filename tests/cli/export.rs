//! What `check` hands to a referee: a hash, and refutations that a second checker accepts.

use std::collections::{HashMap, HashSet};

use super::*;

fn numbers(line: &str) -> Vec<i64> {
    line.split(' ').map(|word| word.parse().unwrap()).collect()
}

/// Whether the text LRAT `proof` derives the empty clause. It shares no code with pegsat.
fn refutes(formula: &str, proof: &str) -> bool {
    let listed = formula.lines().filter(|line| !line.starts_with(['c', 'p']));
    let clause = |line| numbers(line).into_iter().take_while(|&literal| literal != 0).collect();
    let mut clauses: HashMap<i64, Vec<i64>> = (1..).zip(listed.map(clause)).collect();
    for line in proof.lines() {
        if let Some((_, deleted)) = line.split_once(" d ") {
            numbers(deleted).iter().for_each(|id| drop(clauses.remove(id)));
            continue;
        }
        let step = numbers(line);
        let [lemma, hints, _] = step[1..].split(|&it| it == 0).collect::<Vec<_>>()[..] else {
            return false;
        };
        let mut falsified: HashSet<i64> = lemma.iter().copied().collect();
        let mut has_conflict = false;
        for hint in hints {
            let Some(clause) = clauses.get(hint) else { return false };
            let open: HashSet<i64> =
                clause.iter().copied().filter(|it| !falsified.contains(it)).collect();
            has_conflict |= open.is_empty();
            if open.len() > 1 && !has_conflict {
                return false;
            }
            falsified.extend(open.iter().map(|unit| -unit));
        }
        if !has_conflict || lemma.is_empty() {
            return has_conflict;
        }
        clauses.insert(step[0], lemma.to_vec());
    }
    false
}

#[test]
fn exported_refutations_pass_a_second_checker() {
    let solvers =
        ["varisat", "cadical"].into_iter().take(1 + usize::from(cfg!(feature = "cadical")));
    for (solver, encoding) in itertools::iproduct!(solvers, ["sequential", "parallel", "event"]) {
        let workdir = Workdir::new();
        let flags = format!("--engine sat --no-invariants --solver {solver} --encoding {encoding}");
        workdir.json(&format!("solve --diagram XXO/XXX/OXO --board drawn {flags} --certificate c"));
        workdir.json("check c --export .");
        let (formula, proof) =
            (workdir.read("refutation-1.cnf"), workdir.read("refutation-1.lrat"));
        assert!(refutes(&formula, &proof), "{flags}");
        let (_, last) = proof.trim_end().rsplit_once('\n').unwrap();
        assert!(!refutes(&formula, last) && !refutes(&formula.replace('-', ""), &proof));
    }
}

#[test]
fn check_gives_its_version_and_the_hash_of_the_file() {
    let (workdir, file) = (Workdir::new(), in_project("tests/fixtures/format-1/parallel.cert"));
    let (expected, file) =
        ("f42893583dff521a7ea0a05e003c3d3ccdf34d7cf9365a5a67848df12f00ed51", file.display());
    for source in [format!("'{file}'"), format!("- < '{file}'")] {
        let checked = workdir.json(&format!("check {source}"));
        assert_eq!(checked["sha256"], expected);
        assert_eq!(checked["version"], env!("CARGO_PKG_VERSION"));
        assert!(workdir.run(&format!("pegsat check {source}")).out.contains(expected));
    }
}
