//! Finds English words and English punctuation in what should be French.

/// Common English words and pegsat's own, none of which is also French.
const ENGLISH: &str = "the of and to is are it its that this these those in at by with from for no not \
    so each every any can cannot has have which there than then after before one two never only but \
    be more most least fewer other all if as was peg pegs jump jumps move moves cell cells hole holes \
    board goal start weight weighs slack window island islands row rows layer game games winnable \
    unwinnable why left ringed odd even tile edge edges line lines state states search proof play step speed";

#[track_caller]
pub fn assert_french(text: &str) {
    // Flags, keys of JSON and quoted input are the same in every language.
    let prose: String = text.split('`').step_by(2).collect::<Vec<_>>().join("…");
    let words = prose.split_whitespace().filter(|word| !word.starts_with("--"));
    for word in words.flat_map(|word| word.split(|c: char| !c.is_alphabetic())) {
        let is_english = ENGLISH.split(' ').any(|it| it.eq_ignore_ascii_case(word));
        assert!(!is_english, "`{word}` in: {text}");
    }
    for slip in [" :", " ;", " ?", " !", "l'", "d'", "n'", "qu'"] {
        assert!(!prose.contains(slip), "`{slip}` in: {text}");
    }
}

/// The text of each element, each label for a screen reader, and each word that the player writes.
pub fn texts(markup: &str) -> Vec<String> {
    let without = |markup: &str, tag: &str| match markup.split_once(&format!("<{tag}")) {
        Some((before, rest)) => {
            before.to_owned() + rest.split_once(&format!("</{tag}>")).unwrap().1
        }
        None => markup.to_owned(),
    };
    let markup = without(&without(markup, "style"), "script");
    let inner = markup.split('<').filter_map(|piece| Some(piece.split_once('>')?.1));
    let values = |opening| markup.split(opening).skip(1).filter_map(|rest| rest.split('"').next());
    let words = values("data-words=\"").flat_map(|json| json.split("&quot;").skip(3).step_by(4));
    inner.chain(values("aria-label=\"")).chain(words).map(str::to_owned).collect()
}
