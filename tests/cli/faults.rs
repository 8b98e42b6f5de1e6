//! Ctrl-C, a full disk and a closed pipe leave no half-written file and change no verdict.

use std::process::Stdio;
use std::time::Duration;

use super::*;

const PLAIN_SEARCH: &str = "pegsat solve lost.json --engine search --no-invariants";

#[test]
fn a_full_disk_leaves_the_old_file_whole() {
    let workdir = Workdir::new().with("lost.json", LOST).with("c", "precious");
    workdir.fails(2, &format!("ulimit -f 8; {PLAIN_SEARCH} --certificate c"), "cannot write c");
    workdir.fails(2, &format!("{PLAIN_SEARCH} --certificate /dev/full"), "cannot write /dev/full");
    workdir.fails(2, "pegsat solve --block 2x2 > /dev/full", "standard output");
    assert_eq!(
        (workdir.read("c"), workdir.files()),
        ("precious".into(), vec!["c".into(), "lost.json".into()])
    );
}

#[test]
fn a_temporary_folder_that_cannot_be_written_gives_an_error_and_no_verdict() {
    let problem = fs::read_to_string(in_project("benchmarks/problems/lost.jsonl")).unwrap();
    let workdir = Workdir::new().with("lost.json", problem.lines().last().unwrap());
    workdir.fails(
        2,
        &format!("TMPDIR=absent {PLAIN_SEARCH} --memory 600M"),
        "cannot write proof data",
    );
}

#[test]
fn a_closed_pipe_is_no_error_and_the_certificate_is_still_written() {
    let workdir = Workdir::new();
    for script in
        ["pegsat solve --block 5x5 --frames --certificate c", "pegsat compare --random 99999999"]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = workdir.shell(script).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr.as_slice()), (Some(0), &b""[..]));
    }
    assert_eq!(workdir.json("check c")["verdict"], "winnable");
}

/// Interrupts the command as soon as `is_due` says so.
fn interrupt(workdir: &Workdir, arguments: &str, is_due: impl Fn() -> bool) {
    // A test runner may have started this process with Ctrl-C ignored, which children inherit.
    let script = format!("exec env --default-signal=INT pegsat {arguments}");
    let mut child =
        workdir.shell(&script).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while !is_due() {
        assert!(child.try_wait().unwrap().is_none(), "it ended before it could be interrupted");
        std::thread::sleep(Duration::from_millis(1));
    }
    assert_eq!(workdir.run(&format!("kill -INT {}", child.id())).status, 0);
    assert_eq!(std::os::unix::process::ExitStatusExt::signal(&child.wait().unwrap()), Some(2));
}

#[test]
fn ctrl_c_while_solving_or_writing_leaves_the_old_file_and_nothing_else() {
    let workdir = Workdir::new().with("c", "precious");
    let began = std::time::Instant::now();
    interrupt(&workdir, &format!("solve {HARD} --certificate c"), || {
        began.elapsed() > Duration::from_millis(500)
    });
    let is_being_written = |name: &String| {
        name != "c" && fs::metadata(workdir.path(name)).is_ok_and(|file| file.len() > 0)
    };
    interrupt(&workdir, "encode --block 14x14 --encoding sequential -o c", || {
        workdir.files().iter().any(is_being_written)
    });
    assert_eq!((workdir.read("c"), workdir.files()), ("precious".into(), vec!["c".into()]));
}

#[test]
fn a_solver_that_cannot_write_its_proof_ends_the_race() {
    let hard = "--diagram XXXX/XXXX/XXXO --finish b2 --engine sat --no-invariants";
    Workdir::new().fails(
        2,
        &format!("TMPDIR=absent pegsat solve {hard}"),
        "cannot write proof data",
    );
}

#[test]
fn a_split_that_fails_leaves_no_parts() {
    let workdir = Workdir::new().with("lost.json", LOST);
    workdir.json("split lost.json --parts 6 -o whole");
    let size = |entry: std::io::Result<fs::DirEntry>| entry.unwrap().metadata().unwrap().len();
    let first = fs::metadata(workdir.path("whole/part-001.part")).unwrap().len();
    assert!(fs::read_dir(workdir.path("whole")).unwrap().map(size).any(|later| later > first));
    let split = format!("prlimit --fsize={first} pegsat split lost.json --parts 6 -o parts");
    workdir.fails(2, &split, "cannot write parts/part-00");
    assert_eq!(workdir.run("ls -A parts").out, "");
}
