//! Where an output goes, and what it must never replace.

use super::*;

const WIN: &str = "pegsat solve --block 2x2";

#[test]
fn a_link_is_written_through_and_not_replaced() {
    let workdir = Workdir::new().with("real", OLDER);
    for file in ["real", "absent"] {
        assert_eq!(
            workdir.run(&format!("ln -sf {file} link && {WIN} --certificate link")).status,
            0
        );
        assert!(
            workdir.path("link").is_symlink() && workdir.read(file).starts_with(r#"{"format":1"#)
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn an_open_descriptor_is_appended_to() {
    let certificate = Workdir::new().run(&format!("{WIN} --certificate c > /dev/null; cat c")).out;
    for redirect in [
        "/dev/stdout >> log",
        "/dev/stderr 2>> log",
        "/dev/fd/3 3>> log",
        "link >> log",
        "log >> log",
    ] {
        let workdir = Workdir::new().with("log", "earlier\n");
        let run = workdir.run(&format!("ln -s /dev/stdout link; {WIN} --certificate {redirect}"));
        assert_eq!(
            (run.status, workdir.read("log")),
            (0, format!("earlier\n{certificate}")),
            "{redirect}"
        );
    }
}

#[test]
fn a_dash_is_standard_output_and_the_report_moves_aside() {
    let workdir = Workdir::new();
    for command in
        ["solve --block 2x2 --json", "analyze fewest --block 3", "design --pegs 2 --within XXX"]
    {
        let run = workdir.run(&format!("pegsat {command} --certificate - | pegsat check -"));
        assert!(
            run.out.contains("Accepted") && run.err.contains("checked"),
            "{command}: {}",
            run.err
        );
    }
    let still =
        workdir.run(&format!("{WIN} --certificate - | pegsat render - -o - --still position"));
    assert!(still.out.contains("<svg"), "{}", still.err);
    assert!(workdir.files().is_empty());
}

#[test]
fn no_output_replaces_an_input_or_another_output() {
    let workdir = Workdir::new().with("in.svg", "XXOX");
    assert_eq!(workdir.run("ln -s in.svg link; pegsat split link --parts 2 -o parts").status, 0);
    for command in [
        "solve in.svg --certificate ./in.svg",
        "solve link --html in.svg",
        "solve --block 2x2 --goal in.svg --certificate link",
        "analyze fewest in.svg --certificate in.svg",
        "encode in.svg -o in.svg",
        "design --pegs 2 --within in.svg --certificate in.svg",
        "render in.svg -o in.svg",
        "compare in.svg --plot in.svg",
        "merge parts --certificate parts/part-001.part",
    ] {
        workdir.fails(2, &format!("pegsat {command}"), "is an input too");
    }
    assert_eq!(workdir.read("in.svg"), "XXOX");
    workdir.fails(2, &format!("{WIN} --certificate c --html ./c"), "two outputs");
    workdir.fails(2, &format!("{WIN} --certificate - --html -"), "two outputs");
    assert_eq!(workdir.run(&format!("{WIN} --certificate /dev/null --html /dev/null")).status, 0);
}

#[test]
fn an_output_replaces_only_an_empty_file_or_one_of_its_own_kind() {
    let workdir = Workdir::new();
    workdir.json("solve --block 2x3 --engine sat --no-invariants --certificate loss");
    let outputs = [
        ("solve --block 2x2 --certificate c", "c"),
        ("analyze fewest --block 3 --certificate c", "c"),
        ("design --pegs 2 --within english --certificate c", "c"),
        ("army --row 1 --certificate c", "c"),
        ("solve --block 2x2 --html p.html", "p.html"),
        ("render loss -o p.html --language fr", "p.html"),
        ("render loss -o p.svg", "p.svg"),
        ("compare --random 1 --plot p.svg", "p.svg"),
        ("compare --random 1 --summary s", "s"),
        ("encode --block 2x2 -o f", "f"),
        ("encode --block 2x2 -o f --map m", "m"),
        ("check loss --export .", "refutation-1.cnf"),
        ("check loss --export .", "refutation-1.lrat"),
    ];
    for (command, file) in outputs {
        let command = format!("pegsat {command}");
        for other in ["XXOX", "1 1 0\n", r#"{"pegs":[[0],[1]]}"#, "<!DOCTYPE html>", "<svg></svg>"]
        {
            fs::write(workdir.path(file), other).unwrap();
            workdir.fails(2, &command, "would be lost");
            assert_eq!(workdir.read(file), other, "{command}");
        }
        let twice = workdir.run(&format!(": > {file}; {command} && {command}"));
        assert!(
            twice.status == 0 && !twice.err.contains("earlier run"),
            "{command}: {}",
            twice.err
        );
    }
    workdir.fails(2, &format!("{WIN} --html c"), "c is not a page");
}

#[test]
fn no_command_adds_to_its_own_input() {
    let workdir = Workdir::new().with("q", "XXOX\n");
    for command in ["solve --batch q >> q", "solve --batch - < q >> q", "compare q >> link"] {
        workdir.fails(2, &format!("ln -f q link; pegsat {command}"), "is an input");
        assert_eq!(workdir.read("q"), "XXOX\n");
    }
}

#[test]
fn an_older_file_that_stays_after_unknown_is_named() {
    let workdir = Workdir::new().with("c", OLDER);
    for command in [format!("solve {HARD}"), format!("analyze hints {HARD}"), "army --row 4".into()]
    {
        let command = format!("pegsat {command} --timeout 0 --certificate");
        workdir.fails(3, &format!("{command} c"), "c was not written; the file there is from an");
        assert!(!workdir.run(&format!("{command} new")).err.contains("earlier run"));
    }
    assert_eq!(workdir.read("c"), OLDER);
}

#[test]
fn the_time_limit_holds_while_a_graph_is_drawn() {
    let edges = (1..1000).map(|vertex| format!("{} {vertex}\n", vertex / 3)).collect::<String>();
    let workdir = Workdir::new().with("tree", edges);
    workdir.json("solve tree --format edges --vacate 0 --at-most 999 --certificate c");
    workdir.fails(3, "pegsat render c -o page.html --timeout 0.05", "time limit");
    assert!(!workdir.path("page.html").exists());
}
