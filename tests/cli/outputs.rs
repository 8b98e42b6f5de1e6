//! Where an output goes, and what it must never replace.

use super::*;

const WIN: &str = "pegsat solve --block 2x2";

#[test]
fn a_link_is_written_through_and_not_replaced() {
    let workdir = Workdir::new().with("real", "old");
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
