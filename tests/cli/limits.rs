//! The system's caps and pegsat's own limits end in an answer or in `unknown`, never in an abort.

use super::*;

const HUGE: &str = "--board rectangle:2000x2000 --vacate 2,3";

fn capped(cap: &str, arguments: &str) -> (i32, Value) {
    let run = Workdir::new().run(&format!("ulimit {cap}; pegsat {arguments} --json"));
    let json = serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{cap}: {}", run.err));
    (run.status, json)
}

#[test]
fn a_small_job_fits_under_a_cap_on_addresses_with_any_number_of_threads() {
    for cap in ["-v 300000", "-v 1000000"] {
        let (status, json) =
            capped(cap, "solve --board wiegleb --vacate e5 --finish e5 --threads 8");
        assert_eq!((status, &json["verdict"]), (0, &"winnable".into()), "{cap}: {json}");
    }
}

#[test]
fn a_board_that_cannot_fit_is_unknown_before_it_is_built() {
    let commands = ["solve", "analyze fewest", "encode -o f", "split --parts 2 -o d"];
    let limits = [("-v 300000", ""), ("-d 300000", ""), ("-c 0", "--memory 100M")];
    for (command, (cap, flag)) in itertools::iproduct!(commands, limits) {
        let (status, json) = capped(cap, &format!("{command} {HUGE} {flag}"));
        assert_eq!((status, &json["reason"]), (3, &"the memory limit ran out".into()), "{command}");
    }
}

#[test]
fn a_solver_stops_short_of_a_cap_on_data() {
    let solve = "solve --block 12x12 --engine sat --no-invariants --encoding parallel";
    assert_eq!(capped("-d 200000", solve).1["reason"], "the memory limit ran out");
}

#[test]
fn the_time_limit_holds_while_a_position_is_read() {
    // Opened for writing too, the pipe never ends.
    let run = Workdir::new().run("mkfifo slow; pegsat solve - --timeout 0.2 <> slow");
    assert!(run.status == 3 && run.err.contains("time limit"), "{}", run.err);
}
