//! Boards as programs hold and print them.

use super::*;

fn matrix(gap: &str, row: impl Fn(String) -> String) -> String {
    cross("10-", gap, |_, cells| row(cells.replace('-', "-1")))
}

#[test]
fn minus_one_is_off_the_board() {
    let plain = matrix(" ", |row| row);
    let aligned = matrix("  ", |row| format!(" {row}").replace(" -", "-"));
    assert_all_read_as_the_cross(&[
        plain.clone(),
        aligned,
        matrix(",", |row| row),
        matrix(",", |row| row.replace('1', "1.0")),
    ]);
    assert_eq!(
        read(&plain.replace('0', "2"), "--symbols 12-"),
        named("--board english --vacate d2")
    );
    assert_refused("0 1 0\n1 -1 1\n0 1 0", "-", &["--symbols '1-0'"]);
}

#[test]
fn a_size_line_must_match_the_grid() {
    let plain = bare("XO.", "");
    assert_all_read_as_the_cross(&[
        format!("7 7\n{}", matrix(" ", |row| row)),
        format!("My board\n7x7\n{plain}"),
        format!("7\n\n{plain}"),
        format!("7,7\n{}", bare("10", ",")),
    ]);
    assert_eq!(read("2 3\n110\n011", ""), read("110\n011", ""));
    assert_eq!(read(&format!("10 10\n{}", "1111111111\n".repeat(10)), ""), named("--block 10x10"));
    assert_eq!(read("11\n11\n11", ""), named("--block 2x3"));
    assert_refused(&format!("7 8\n{plain}"), "-", &["line 1", "7x8", "the grid is 7x7"]);
}

#[test]
fn nested_lists_and_arrays_are_diagrams() {
    let python = matrix(", ", |row| format!("    [{row}],"));
    assert_all_read_as_the_cross(&[
        format!("[{}]", python.replace('\n', "")),
        format!("# English (33 holes)\nboard = [\n{}]\n", python.replace(",\n", ",  # a row\n")),
        format!("array([{}], dtype=int8)", python.trim()),
        format!("[{}]", python.replace("-1", "None")),
        format!("[{}]", matrix(" ", |row| format!(" [{row}]")).trim()),
        format!("int board[7][7] = {{\n{}}};", matrix(",", |row| format!("{{{row}}},"))),
        format!("{{{}}}", matrix(",", |row| format!("{{{row}}},"))),
        format!("B = [{}];", matrix(" ", |row| row + ";").replace('\n', " ")),
        format!("[\n{}]", cross("XO ", "", |_, row| format!("  \"{row}\","))),
        cross("XO ", "', '", |_, row| format!("['{row}']")),
        format!("English (1)\n{}", bare("XO ", "")),
    ]);
    let layers = "[[[1,1,0]], [[0,0,1]]]";
    assert_eq!(read(layers, "--dimensions 3")["pegs"], json!([[0, 0, 0], [1, 0, 0], [2, 0, 1]]));
}

#[test]
fn a_list_that_is_damaged_or_no_board_is_refused() {
    assert_refused("[[1,1,0],[1,0,1],[1,", "-", &["never closed"]);
    assert_refused("[[1,1,0],[1,foo,1]]", "-", &["line 2, column 2", "`foo`"]);
    assert_refused("[[0,0],[1,0],[1,1]]", "-", &["pairs", "pegs"]);
    assert_refused("[-1,1,-1,1,0,1,-1,1,-1]", "-", &["flat"]);
}
