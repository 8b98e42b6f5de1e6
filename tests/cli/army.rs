use super::*;

#[test]
fn a_least_army_is_certified_and_drawn() {
    let workdir = Workdir::new();
    let army = workdir.json("army --row 4 --lattice triangular --certificate c");
    assert_eq!((&army["pegs"], army["jumps"].as_array().unwrap().len()), (&9.into(), 8));
    assert_eq!(workdir.json("check c")["claim"]["least_army"]["pegs"], 9);
    let page = workdir.run("pegsat render c -o -").out;
    assert!(page.contains("Why no fewer") && page.contains("an army of at most 8 soldiers"));
}

#[test]
fn row_five_is_out_of_reach_and_so_is_every_later_one() {
    let workdir = Workdir::new();
    assert!(workdir.run("pegsat army --row 5 --certificate c").out.contains("s + s² = 1"));
    assert!(workdir.run("pegsat render c -o - --still proof").out.contains("<svg"));
    assert_eq!(workdir.json("army --row 1000000000 --lattice diagonal")["pegs"], Value::Null);
    assert_eq!(workdir.run("pegsat army --row 1000000000").status, 0);
    workdir.fails(2, "pegsat army --row 0", "--row: expected 1 to");
    assert_eq!(
        workdir.json_with(3, "army --row 7 --lattice triangular --timeout 0.2")["verdict"],
        "unknown"
    );
}
