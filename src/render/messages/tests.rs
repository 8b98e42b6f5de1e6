//! The phrase book against itself. `tests/french/messages.rs` holds it to what the readers say.

use super::{french, in_french, template};

#[test]
fn each_translation_has_the_blanks_of_its_english() {
    for (english, french) in french::entries() {
        assert_eq!(template::parts(english).1.len(), template::parts(french).1.len(), "{english}");
    }
}

#[test]
fn no_entry_is_hidden_by_an_earlier_one() {
    for (english, _) in french::entries() {
        let message = template::fill(english, std::iter::repeat("7".to_owned()));
        let first = french::entries().find(|(it, _)| template::read(it, &message).is_some());
        assert_eq!(first.map(|(it, _)| it), Some(english));
    }
}

#[test]
fn input_that_imitates_nested_causes_is_kept_whole() {
    let message = "line 1: ".repeat(100_000) + "it's odd ?";
    let french = in_french(&message, "erreur");
    assert!(french.starts_with("ligne 1\u{a0}: ligne 1") && french.ends_with("it's odd ?)"));
    assert_eq!(french.matches(" 1").count(), 100_000);
}
