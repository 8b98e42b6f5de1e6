//! Pages, stills and fragments. `src/render/argument/tests.rs` has the rarer steps of a proof.

use std::fs;

use assert_cmd::cargo::cargo_bin_cmd;
use pegsat::Language::{English, French};
use pegsat::{Certificate, Options, Setup, Source, Still};
use tempfile::TempDir;

use super::proofreading::{assert_french, texts};

fn released() -> Vec<Certificate> {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1"));
    let paths = folder.unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.extension().is_some_and(|it| it == "cert"));
    let checked = |path| pegsat::check(fs::File::open(path).unwrap(), &Options::default()).unwrap();
    paths.map(checked).collect()
}

fn solved(text: &str) -> Certificate {
    let options = Options::default();
    let problem = pegsat::read(&Setup::new(Source::Text(text.into())), &options).unwrap();
    pegsat::solve(&problem, &options).unwrap().certificate().unwrap().clone()
}

#[track_caller]
fn assert_drawn_in_french(certificate: &Certificate) {
    let page = certificate.html_in(French).unwrap();
    assert!(
        page.contains("<html lang=\"fr\">")
            && page.contains(&certificate.headline(French).replace('>', "&gt;"))
    );
    let stills = [Still::Position, Still::Frames, Still::Proof].map(|still| {
        let drawn = certificate.svg_in(Some(still), French);
        drawn.unwrap_or_else(|lack| format!("<p>{}</p>", lack.message(French)))
    });
    let name = certificate.problem().name().unwrap_or("\0");
    for markup in stills.into_iter().chain([page]).chain(certificate.argument_html(French).unwrap())
    {
        texts(&markup).iter().for_each(|text| assert_french(&text.replace(name, "")));
    }
}

#[test]
fn every_released_certificate_is_drawn_in_french() {
    let certificates = released();
    assert!(certificates.len() > 20);
    certificates.iter().for_each(assert_drawn_in_french);
}

#[test]
fn every_reason_why_a_row_is_lost_is_given_in_french() {
    let long = format!("{}O{}", "X".repeat(13), "X".repeat(14));
    for (row, reason) in [
        ("XXOOOXX", "Trois cases vides"),
        ("XXOOX", "séparé des autres par deux cases vides"),
        ("XXOOXXOOXXX", "deux vides de deux cases"),
        ("XXXX", "4 pions sans case vide"),
        ("XXOXOXXXX", "à une distance paire"),
        ("XXOXXX", "Son noyau, XXXX,"),
        (&long, "(13 pions, 1 case vide, 14 pions)"),
    ] {
        let certificate = solved(row);
        assert!(certificate.html_in(French).unwrap().contains(reason), "{row}");
        assert_drawn_in_french(&certificate);
    }
}

#[test]
fn purges_layers_and_overviews_are_drawn_in_french() {
    let block = |side: usize| vec!["X".repeat(side); side].join("/");
    for (position, expected) in [
        (block(5), "Cette partie se compose de"),
        (block(66), "4\u{202f}356 pions"),
        (r#"{"pegs": [[0,0,0],[0,0,1],[0,0,2]]}"#.to_owned(), "couche 2"),
        (
            r#"{"pegs": [[0,0]], "goal": {"cover": [[1,0]]}, "max_jumps": 0}"#.to_owned(),
            "en 0 saut au plus",
        ),
    ] {
        let certificate = solved(&position);
        assert!(certificate.html_in(French).unwrap().contains(expected), "{expected}");
        assert_drawn_in_french(&certificate);
    }
}

#[test]
fn a_fragment_is_the_argument_of_the_page_with_its_own_style() {
    assert_eq!(solved("XX").argument_html(English), Ok(None));
    let certificate = solved("XXX/XXX/XXX");
    for language in [English, French] {
        let fragment = certificate.argument_html(language).unwrap().unwrap();
        let (style, argument) = fragment.split_once("</style>").unwrap();
        assert!(style.contains("<style>.pegsat-argument {") && !style.contains(":root"));
        let argument = argument.strip_suffix("</div>").unwrap();
        assert!(argument.contains("<svg") && !argument.contains("<script"));
        assert!(certificate.html_in(language).unwrap().contains(argument));
    }
}

#[test]
fn the_flag_chooses_the_language_of_each_file() {
    let folder = TempDir::new().unwrap();
    let run =
        |line: &str| cargo_bin_cmd!("pegsat").current_dir(&folder).args(line.split(' ')).assert();
    for (command, file, english, french) in [
        ("solve --block 3x3 --certificate a.cert --html", "a.html", "Unwinnable", "perdante"),
        ("render a.cert -o", "b.html", "Unwinnable", "perdante"),
        ("render a.cert -o", "a.svg", "Colour the cells", "Colorions les cases"),
        (
            "compare --all --board rectangle:3x1 --method search --plot",
            "b.svg",
            "decided",
            "tranchés",
        ),
    ] {
        let written = |flag| {
            run(&format!("{command} {file}{flag}")).success();
            fs::read_to_string(folder.path().join(file)).unwrap()
        };
        assert!(written("").contains(english) && written(" --language en").contains(english));
        assert!(written(" --language fr").contains(french));
    }
    run("render a.cert -o a.html --language de").code(2);
    run("solve --block 3x3 --language fr").code(2);
}
