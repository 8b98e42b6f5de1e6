use super::*;

const GOLDEN_POSITION: &str = "--diagram XXOX --board drawn";

#[test]
fn each_encoding_writes_its_golden_file() {
    let encodings = ["sequential", "parallel", "sweep", "event", "move"];
    for (encoding, flag) in itertools::iproduct!(encodings, ["", "--map m"]) {
        let written = Workdir::new()
            .run(&format!("pegsat encode {GOLDEN_POSITION} --encoding {encoding} -o - {flag}"))
            .out;
        assert_eq!(
            written,
            fs::read_to_string(in_project(&format!("encodings/{encoding}.cnf"))).unwrap(),
            "{encoding}"
        );
    }
}

#[test]
fn unsatisfiable_is_a_loss_only_with_a_proof_of_a_complete_formula() {
    let workdir =
        Workdir::new().with("unsat", "s UNSATISFIABLE\n").with("wrong.lrat", "9999 0 1 0\n");
    workdir.json("solve --block 2x3 --engine sat --no-invariants --certificate c");
    workdir.json("check c --export .");
    assert_eq!(workdir.json("encode --block 2x3 -o full.cnf")["complete"], true);
    assert_eq!(workdir.json("encode --block 2x3 --steps 2 -o short.cnf")["complete"], false);
    for arguments in [
        "full.cnf unsat",
        "short.cnf unsat --proof refutation-1.lrat",
        "full.cnf unsat --proof wrong.lrat",
    ] {
        assert_eq!(workdir.json_with(3, &format!("decode {arguments}"))["verdict"], "unknown");
    }
    assert_eq!(
        workdir.json("decode full.cnf unsat --proof refutation-1.lrat --certificate d")["verdict"],
        "unwinnable"
    );
    assert_eq!(workdir.json("check d")["verdict"], "unwinnable");
    workdir.fails(2, "echo '1 0' >> full.cnf; pegsat decode full.cnf unsat", "the formula, line");
}

#[test]
#[ignore = "needs the cadical program"]
fn an_outside_solver_does_the_solving() {
    let workdir = Workdir::new();
    for encoding in ["sequential", "parallel", "sweep", "event", "move"] {
        workdir
            .json(&format!("encode --board triangle:4 --vacate a2 --encoding {encoding} -o f.cnf"));
        assert_eq!(workdir.run("cadical -q f.cnf > answer").status, 10);
        assert_eq!(workdir.json("decode f.cnf answer")["jumps"].as_array().unwrap().len(), 8);
    }
}

#[test]
#[ignore = "needs the cadical program, version 2 or later"]
fn the_documented_recipe_proves_a_loss_and_drat_is_named() {
    let page = fs::read_to_string(in_project("encodings/README.md")).unwrap();
    let recipe = page.split("```sh\n").nth(1).unwrap().split("```").next().unwrap();
    let workdir = Workdir::new();
    let run = workdir.run(recipe);
    assert_eq!(run.status, 0, "{}", run.err);
    assert_eq!(workdir.json("check block.cert")["verdict"], "unwinnable");
    for flag in ["", "--no-binary"] {
        workdir.fails(2, &recipe.replace("--lrat", flag), "DRAT");
    }
}

#[test]
#[ignore = "needs the minisat program"]
fn all_that_minisat_prints_is_an_answer() {
    let workdir = Workdir::new();
    workdir.json("encode --board triangle:4 --vacate a2 -o f.cnf");
    assert_eq!(workdir.run("minisat f.cnf result > log 2>&1; cat log result > answer").status, 0);
    assert_eq!(workdir.json("decode f.cnf answer")["jumps"].as_array().unwrap().len(), 8);
    workdir.fails(2, "pegsat decode f.cnf log", "has no model");
}
