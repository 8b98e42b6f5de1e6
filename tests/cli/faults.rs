//! Ctrl-C, a full disk and a closed pipe leave no half-written file and change no verdict.

use std::process::Stdio;
use std::time::Duration;

use super::*;

const PLAIN_SEARCH: &str = "pegsat solve lost.json --engine search --no-invariants";

#[test]
fn a_full_disk_leaves_the_old_file_whole() {
    let workdir = Workdir::new().with("lost.json", LOST).with("c", OLDER);
    workdir.fails(2, &format!("ulimit -f 8; {PLAIN_SEARCH} --certificate c"), "cannot write c");
    workdir.fails(2, &format!("{PLAIN_SEARCH} --certificate /dev/full"), "cannot write /dev/full");
    workdir.fails(2, "pegsat solve --block 2x2 > /dev/full", "standard output");
    assert_eq!(
        (workdir.read("c"), workdir.files()),
        (OLDER.into(), vec!["c".into(), "lost.json".into()])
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
    let workdir = Workdir::new().with("c", OLDER);
    let began = std::time::Instant::now();
    interrupt(&workdir, &format!("solve {HARD} --certificate c"), || {
        began.elapsed() > Duration::from_millis(500)
    });
    let is_being_written = |name: &String| {
        name != "c" && fs::metadata(workdir.path(name)).is_ok_and(|file| file.len() > 0)
    };
    interrupt(&workdir, "encode --block 14x14 --encoding sequential -o f", || {
        workdir.files().iter().any(is_being_written)
    });
    assert_eq!((workdir.read("c"), workdir.files()), (OLDER.into(), vec!["c".into()]));
}

#[test]
fn a_solver_that_cannot_write_its_proof_ends_the_race() {
    let hard = "--diagram XXXX/XXXX/XXX --finish b2 --engine sat --no-invariants";
    Workdir::new().fails(
        2,
        &format!("TMPDIR=absent pegsat solve {hard}"),
        "cannot write proof data",
    );
}

#[test]
fn a_split_that_fails_leaves_no_parts() {
    let workdir = Workdir::new().with("lost.json", LOST);
    workdir.json("split lost.json --parts 8 -o whole");
    let size = |entry: std::io::Result<fs::DirEntry>| entry.unwrap().metadata().unwrap().len();
    let first = fs::metadata(workdir.path("whole/part-001.part")).unwrap().len();
    assert!(fs::read_dir(workdir.path("whole")).unwrap().map(size).any(|later| later > first));
    let split = format!("prlimit --fsize={first} pegsat split lost.json --parts 8 -o parts");
    workdir.fails(2, &split, "cannot write parts/part-00");
    assert_eq!(workdir.run("ls -A parts").out, "");
}

fn names_in(folder: PathBuf) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.file_name().into_string().unwrap()).collect()
}

#[test]
fn an_interrupted_table_leaves_only_certificates() {
    for written in 1..6 {
        let workdir = Workdir::new();
        let names = || names_in(workdir.path("t"));
        interrupt(&workdir, "table --board triangle:9 --certificates t", || {
            names().len() >= written
        });
        assert!(names().iter().all(|name| name.ends_with(".cert")), "{:?}", names());
    }
}

#[test]
fn a_limit_on_the_size_of_files_is_an_error_and_no_signal() {
    let workdir = Workdir::new();
    workdir.fails(
        2,
        "ulimit -f 1; pegsat table --board english --certificates t",
        "cannot write in t",
    );
    assert!(names_in(workdir.path("t")).iter().all(|name| name.ends_with(".cert")));
    workdir.fails(2, "ulimit -f 1; pegsat enumerate --pegs 7 > list", "standard output");
}

const MANY_PARTS: &str = "split --board triangle:6 --vacate a1 --parts 300 -o parts";

#[test]
fn an_interrupted_split_leaves_nothing() {
    let workdir = Workdir::new();
    interrupt(&workdir, MANY_PARTS, || workdir.path(".pegsat-parts.part.new").exists());
    // It may just have finished.
    let is_whole = workdir.files() == ["parts"] && names_in(workdir.path("parts")).len() == 300;
    assert!(is_whole || workdir.files().is_empty(), "{:?}", workdir.files());
}

#[test]
fn a_killed_split_can_be_run_again() {
    // What a kill leaves while the parts are written, and while they are moved into an older folder.
    for remains in [
        "mkdir .pegsat-parts.part.new; echo > .pegsat-parts.part.lock; echo > .pegsat-parts.part.new/part-001.part",
        "mkdir -p parts/.pegsat-part.new; cd parts; echo > .pegsat-part.lock; echo > part-009.part",
    ] {
        let workdir = Workdir::new();
        assert_eq!(workdir.run(remains).status, 0);
        workdir.json("split --block 4x4 --parts 2 -o parts");
        assert_eq!(
            workdir.run("ls -A . parts | xargs").out,
            ".: parts parts: part-001.part part-002.part\n"
        );
    }
}

#[test]
fn of_several_splits_into_one_folder_one_succeeds() {
    for folder in ["new", "."] {
        let workdir = Workdir::new();
        let split = |hole| {
            let script =
                format!("pegsat split --board triangle:5 --vacate {hole} --parts 12 -o {folder}");
            workdir.shell(&script).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
        };
        let mut statuses = ["a1", "a2", "a3"].map(split).map(|mut it| it.wait().unwrap().code());
        statuses.sort();
        assert_eq!(statuses, [0, 2, 2].map(Some));
        assert_eq!(names_in(workdir.path(folder)).len(), 12);
        assert_eq!(workdir.json_with(3, &format!("merge {folder}"))["verdict"], "unknown");
    }
}

#[test]
fn proof_data_on_a_tmpfs_counts_as_memory() {
    const BYTES: usize = 200_000_000;
    let line = format!(
        r#"{{"format":1,"problem":{{"pegs":[[0],[2]]}},"verdict":"unwinnable","proof":{{"loss":{{"end":{{"refutation":{{"encoding":"parallel-1","lrat":{{"bytes":{BYTES}}}}}}}}}}}}}"#
    );
    let workdir = Workdir::new().with("line", line + "\n");
    let check = format!(
        "(cat line; head -c {BYTES} /dev/zero) | TMPDIR=/dev/shm pegsat check - --memory 50M"
    );
    workdir.fails(3, &check, "the memory limit ran out");
}
