//! The benchmark problems, whose answers come from other programs.

use super::*;

pub fn problems(set: &str) -> Vec<Value> {
    let text = fs::read_to_string(in_project(&format!("benchmarks/problems/{set}.jsonl"))).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_verdict_is_the_known_one() {
    for problem in
        ["small", "bounded", "classics", "won", "lost", "boards"].into_iter().flat_map(problems)
    {
        let answer = Workdir::new().with("p", problem.to_string()).json("solve p");
        assert_eq!(
            (&answer["verdict"], &answer["checked"]),
            (&problem["meta"]["verdict"], &Value::Bool(true)),
            "{problem}"
        );
        if let Some(refutes) = problem["meta"]["colouring_refutes"].as_bool() {
            assert_eq!(answer["colouring"] == "refutes", refutes, "{problem}");
        }
    }
}
