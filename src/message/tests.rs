use super::*;

catalogue! {
    enum Sample {
        Odd { word: Quote, count: usize } => "{word} stands {count} times", "{word} : {count} fois";
        Finite => "a finite board", "un plateau fini";
    }
}

fn sample() -> Message {
    let settings = vec![Setting::new("symbols", "o'"), Setting::new("at_most", 2)];
    let remedy = Remedy { picture: Some("X\nO".into()), ..Remedy::new(Sample::Finite, settings) };
    Message::from(Sample::Odd { word: Quote::of("{count} it's ?"), count: 1200 })
        .at(Some(2), Some(3))
        .within(Origin::File("a.txt".into()))
        .within(Origin::Option("goal"))
        .offering([remedy])
}

#[test]
fn the_terminal_gets_flags_that_a_shell_reads_back() {
    assert_eq!(
        &*sample(),
        "a.txt: line 2, column 3: `{count} it's ?` stands 1,200 times\n\n  \
         --symbols 'o'\\''' --at-most 2: a finite board\n      X\n      O"
    );
}

#[test]
fn python_gets_keywords() {
    let text = sample().worded(Language::English, FrontEnd::Python);
    assert!(text.contains(r#"symbols="o'", at_most=2: a finite board"#), "{text}");
}

#[test]
fn a_page_gets_no_options_and_french_leaves_a_quotation_as_it_is() {
    assert_eq!(
        sample().worded(Language::French, FrontEnd::Page).replace(['\u{a0}', '\u{202f}'], "_"),
        "a.txt_: «_{count} it's ?_»_: 1_200 fois (ligne 2, colonne 3)"
    );
}

#[test]
fn a_quotation_is_short_and_cannot_command_a_terminal() {
    let quote = Quote::of(format!("\u{1b}[2J{}", "x".repeat(99))).words(Voice::default());
    assert_eq!(quote, format!("`\\u{{1b}}[2J{}...`", "x".repeat(36)));
}
