//! Runs every `console` block of the docs. In the output shown, `...` stands for any lines.

use super::*;

fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match (shown, printed) {
        ([], _) => printed.is_empty(),
        ([skip, rest @ ..], _) if skip.trim() == "..." => {
            (0..=printed.len()).any(|at| matches(rest, &printed[at..]))
        }
        ([line, rest @ ..], [first, others @ ..]) => {
            line.trim_end() == first.trim_end() && matches(rest, others)
        }
        _ => false,
    }
}

#[test]
fn every_example_runs_and_prints_what_the_docs_show() {
    let folders = ["", "docs", "encodings", "benchmarks"].map(in_project);
    let pages = folders
        .iter()
        .flat_map(|folder| fs::read_dir(folder).unwrap())
        .map(|entry| entry.unwrap().path());
    let (mut examples, mut faults) = (0, Vec::new());
    for page in pages.filter(|path| path.extension().is_some_and(|extension| extension == "md")) {
        let (workdir, text) = (Workdir::new(), fs::read_to_string(&page).unwrap());
        let blocks =
            text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, shown) = example.split_once('\n').unwrap_or((example, "..."));
            let run = workdir.run(command);
            let lines = |text| str::trim_end(text).lines().collect::<Vec<_>>();
            let printed = if run.out.is_empty() { &run.err } else { &run.out };
            if run.status != 0 || !matches(&lines(shown), &lines(printed)) {
                faults.push(format!("{}: {command}\n{}{}", page.display(), run.out, run.err));
            }
            examples += 1;
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(examples >= 20, "only {examples} examples were found");
}
