//! Figures and tables for a paper.

use super::*;

const NAME: &str = r#"\\input{x} 100% $a_b^c$ #1 & ~ -- [é] \"中\" <|>"#;

fn with_figures() -> Workdir {
    let row = format!(r#"{{"name":"{NAME}","holes":[[-1],[0],[1],[2]],"pegs":[[-1],[0],[2]]}}"#);
    let workdir = Workdir::new().with("row.json", row);
    let run = workdir.run(
        "set -e
        pegsat solve row.json --certificate row.cert; pegsat render row.cert -o row.tex
        pegsat solve --board triangle:5 --vacate a1 --certificate game.cert
        pegsat render game.cert -o game.tex --black-and-white --moves 1..2,4 --across 3
        pegsat solve --board french --vacate d4 --certificate loss.cert
        pegsat render loss.cert -o loss.tex --language fr
        pegsat solve --edges 0-1-2-3-4-5-0 --vacate 0 --finish 1 --certificate graph.cert
        pegsat render graph.cert -o graph.tex
        pegsat table row.json -o table.tex; pegsat table row.json -o table.csv",
    );
    assert_eq!(run.status, 0, "{}", run.err);
    workdir
}

#[test]
#[ignore = "needs pdflatex with TikZ"]
fn figures_and_tables_compile() {
    let paper = r"\documentclass{article}\begin{document}\input{table}\end{document}";
    let workdir = with_figures().with("paper.tex", paper);
    for name in ["row", "game", "loss", "graph", "paper"] {
        let run = workdir.run(&format!("pdflatex -halt-on-error -interaction=nonstopmode {name}"));
        assert!(run.status == 0 && run.out.contains("(1 page"), "{}", run.out);
        assert!(!workdir.read(&format!("{name}.log")).contains("Missing character"), "{name}");
    }
}

#[test]
fn a_name_stays_text_and_a_cell_is_no_formula() {
    let workdir = with_figures();
    for file in ["row.tex", "table.tex"] {
        let text = workdir.read(file);
        assert!(
            text.contains(r"$\backslash$input$\{$x$\}$ 100\%") && !text.contains(r"\input"),
            "{text}"
        );
    }
    assert_eq!(workdir.read("table.csv"), "vacate,finish,verdict,moves\n[0],[1],winnable,\n");
    workdir.fails(2, "pegsat render row.cert -o table.tex", "is not a picture");
    workdir.fails(2, "pegsat table row.json -o table.txt", ".csv or .tex");
}

#[test]
fn a_still_has_the_chosen_moves_in_rows_of_the_given_length_and_no_colour() {
    let workdir = with_figures();
    let tikz = workdir.read("game.tex");
    let has_move = |number| tikz.contains(&format!("{{{number}. "));
    assert_eq!([1, 2, 3, 4, 5].map(has_move), [true, true, false, true, false]);
    for colour in tikz.split("rgb,255:red,").skip(1) {
        let grey = colour.split(';').next().unwrap();
        assert!(colour.starts_with(&format!("{grey};green,{grey};blue,{grey}}}")), "{colour}");
    }
    let width = |across: usize| {
        let svg = workdir
            .run(&format!("pegsat render game.cert -o - --moves 1..6 --across {across}"))
            .out;
        svg.split('"').nth(3).unwrap().parse::<usize>().unwrap()
    };
    assert_eq!(width(6), 3 * width(2));
    workdir.fails(2, "pegsat render game.cert -o a.svg --moves 99", "numbered from 1 to");
}

#[test]
fn a_hexagon_has_its_labels_apart_and_says_why_its_centre_has_no_row() {
    let workdir = Workdir::new();
    let svg = workdir.run("pegsat solve --board hexagon:4 --vacate d4 --at-most 36 --certificate - 2>/dev/null | pegsat render - -o - --still position").out;
    let place =
        |label: &str| [1, 3].map(|at| label.split('"').nth(at).unwrap().parse::<i32>().unwrap());
    let labels: Vec<_> = svg.split("class=\"axis\"").skip(1).map(place).collect();
    let is_near = |a: &[i32; 2], b: &[i32; 2]| a[0].abs_diff(b[0]) < 16 && a[1].abs_diff(b[1]) < 16;
    assert_eq!(labels.len(), 14);
    assert!(labels.iter().all(|a| labels.iter().filter(|b| is_near(a, b)).count() == 1));
    let table = workdir.json("table --board hexagon:3");
    assert_eq!(table["no_finish"].as_array().unwrap().last(), Some(&serde_json::json!([2, 2])));
    assert!(
        workdir
            .run("pegsat table --board hexagon:3")
            .out
            .replace('\n', " ")
            .contains("which have no row")
    );
}
