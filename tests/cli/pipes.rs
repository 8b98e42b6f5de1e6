//! A pipe whose writer is silent, or absent, keeps no command past its time limit.

use super::*;

#[test]
fn the_time_limit_holds_on_every_input() {
    let workdir = Workdir::new().with("unsat", "s UNSATISFIABLE");
    let prepare = "pegsat solve --block 2x2 --certificate c && pegsat encode --block 2x3 -o f \
                   && mkdir parts && mkfifo silent absent parts/x.part";
    assert_eq!(workdir.run(prepare).status, 0);
    let commands = [
        "check INPUT",
        "check c --problem INPUT",
        "render INPUT -o page.html",
        "decode INPUT unsat",
        "decode f INPUT",
        "decode f unsat --proof INPUT",
        "analyze order INPUT",
        "design --pegs 2 --within INPUT",
        "solve --block 2x2 --goal INPUT",
        "table INPUT",
        "merge parts",
    ];
    for (command, input) in itertools::iproduct!(commands, ["-", "absent"]) {
        // Opened for writing too, the pipe never ends.
        let command = format!("{} --timeout 0.1 <> silent", command.replace("INPUT", input));
        assert_eq!(workdir.json_with(3, &command)["reason"], "the time limit ran out", "{command}");
    }
}

#[test]
fn the_time_limit_holds_on_a_pipe_that_falls_silent_half_way() {
    let workdir = Workdir::new().with("lost.json", LOST).with("unsat", "s UNSATISFIABLE");
    workdir.json("solve lost.json --engine search --no-invariants --certificate c");
    workdir.json("encode --block 2x3 -o f");
    for (start, command) in [
        ("head -n 1 c", "check -"),
        ("head -n 9 f", "decode - unsat"),
        (r"printf 'a\377\377'", "decode f unsat --proof -"),
    ] {
        let script = format!("rm -f p; mkfifo p; exec 3<> p; {start} >&3; pegsat {command}");
        let run = workdir.run(&format!("{script} --timeout 0.3 <&3"));
        assert!(run.status == 3 && (run.out + &run.err).contains("time limit"), "{command}");
    }
}
