use itertools::Itertools;

use super::*;

fn pegs(design: &Value) -> Vec<[i32; 2]> {
    serde_json::from_value(design["problem"]["pegs"].clone()).unwrap()
}

#[test]
fn conway_s_armies_come_out_and_smaller_ones_are_refuted() {
    let desk = Desk::new();
    let army = |pegs: usize, row: usize| {
        desk.json(&format!("design --pegs {pegs} --within rectangle:9x5 --board unbounded --finish 4,-{row} --certificate c"))
    };
    for (size, row) in [(2, 1), (4, 2), (8, 3), (20, 4)] {
        assert_eq!(pegs(&army(size, row)).len(), size);
        assert_eq!(desk.json("check c")["verdict"], "winnable");
    }
    for (size, row) in [(1, 1), (3, 2), (7, 3), (45, 5)] {
        assert_eq!(army(size, row)["problem"], Value::Null);
        assert_eq!(desk.json("check c")["claim"]["no_design"]["pegs"], size);
    }
}

#[test]
fn seeds_give_different_designs_with_the_symmetry_asked_for() {
    let design = |seed| {
        pegs(&Desk::new().json(&format!(
            "design --pegs 15 --within english --finish d4 --symmetry mirror --seed {seed} --threads 1"
        )))
    };
    let designs = (0..5).map(design).collect_vec();
    assert!(designs.iter().all_unique());
    assert!(
        designs
            .iter()
            .all(|pegs| pegs.len() == 15 && pegs.iter().all(|&[x, y]| pegs.contains(&[6 - x, y])))
    );
}

#[test]
fn a_symmetry_can_rule_out_every_design_or_be_missing_from_the_region() {
    let desk = Desk::new();
    assert_eq!(
        desk.json("design --pegs 3 --within XXXXX --symmetry mirror")["problem"],
        Value::Null
    );
    assert_eq!(desk.json("design --pegs 9 --within XXXXX")["problem"], Value::Null);
    desk.fails(
        2,
        "pegsat design --pegs 2 --within XXX/XOO --symmetry mirror",
        "does not have this symmetry",
    );
}

#[test]
fn a_few_pegs_are_placed_in_a_patch_of_a_large_region() {
    let desk = Desk::new();
    let design = |flags| {
        pegs(&desk.json(&format!("design --within rectangle:300x301 {flags} --timeout 60")))
    };
    assert_eq!(design("--pegs 5").len(), 5);
    assert!(design("--pegs 5 --finish 200,100").iter().all(|&[x, _]| (195..=205).contains(&x)));
    let flipped = design("--pegs 6 --symmetry flip");
    assert!(flipped.len() == 6 && flipped.iter().all(|&[x, y]| flipped.contains(&[x, 300 - y])));
}

#[test]
fn check_states_the_symmetry_of_a_missing_design() {
    let desk = Desk::new();
    desk.json("design --pegs 3 --within XXXXX --symmetry mirror --certificate c");
    let text = desk.run("pegsat check c").out;
    assert!(text.contains("3 of these pegs that is symmetric under (x,y) -> (4-x,y) is"), "{text}");
    desk.json("design --pegs 4000000000 --within XXXXX --certificate c");
    assert_eq!(desk.json("check c")["claim"]["no_design"]["pegs"], 4_000_000_000_u32);
}

#[test]
fn a_drawn_region_keeps_its_shape_once_its_symbols_are_named() {
    let (desk, design) = (Desk::new(), "design --pegs 2 --within .X./XXX/.X. --board drawn");
    desk.fails(0, &format!("pegsat {design} --json"), "--symbols 'X0.' --board drawn");
    let holes = &desk.json(&format!("{design} --symbols X0."))["problem"]["holes"];
    assert_eq!(holes.as_array().unwrap().len(), 5);
}
