//! The games that `docs/records.md` cites are in the repository, and are what their names say.

use super::*;

#[test]
fn each_record_game_is_accepted_with_its_number_of_moves() {
    let (workdir, page) =
        (Workdir::new(), fs::read_to_string(in_project("docs/records.md")).unwrap());
    let files =
        fs::read_dir(in_project("docs/records")).unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> = files.collect();
    for path in &files {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let checked = workdir.json(&format!("check '{}'", path.display()));
        assert_eq!(checked["verdict"], "winnable", "{name}");
        assert!(name.ends_with(&format!("-{}", checked["problem"]["max_moves"])), "{name}");
        assert!(page.contains(&format!("(records/{name}.cert)")), "{name}");
    }
    assert_eq!(files.len(), page.matches("](records/").count());
}
