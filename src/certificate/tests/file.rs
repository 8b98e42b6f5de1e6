use std::sync::Mutex;

use itertools::Itertools;
use serde_json::json;

use super::*;

const LOSS: &str = r#"{"format":1,"problem":{"pegs":[[0],[1],[2]]},"verdict":"unwinnable","proof":{"loss":{"end":"colouring"}}}"#;

fn read(bytes: &[u8]) -> Result<Certificate> {
    corpus::keep_file(bytes);
    Certificate::from_stream(bytes, &Limits::default())
}

fn with_two_attachments() -> Vec<u8> {
    let refutation = |numbers: &[usize]| {
        End::Refutation(Refutation {
            encoding: crate::encode::Complete::Parallel,
            lrat: attachment(numbers),
        })
    };
    let branch = |numbers: &[usize]| Branch {
        given: Condition::Finish(vec![]),
        loss: refutation(numbers).into(),
    };
    let long: Vec<usize> = (0..100_000).collect();
    let mut bytes = Vec::new();
    Certificate::loss(Arc::new(board("X")), End::Cases(vec![branch(&long), branch(&[7])]).into())
        .write(&mut bytes)
        .unwrap();
    bytes
}

#[test]
fn attachments_come_back_from_a_stream_and_from_a_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, with_two_attachments()).unwrap();
    for certificate in
        [read(&with_two_attachments()), Certificate::open(file.path(), &Limits::default())]
    {
        let certificate = certificate.unwrap();
        let attachments = certificate.proof.loss.as_ref().unwrap().attachments();
        let (mut long, mut short) = (attachments[0].numbers(), attachments[1].numbers());
        assert!((0..100_000).all(|number| long.read() == Ok(number)));
        assert_eq!(short.read(), Ok(7));
        assert_rejected(long.read(), "ends early");
        assert_eq!(
            (certificate.verdict(), certificate.problem()),
            (Some(Verdict::Unwinnable), &board("X"))
        );
    }
}

#[test]
fn the_data_must_be_as_long_as_announced() {
    let bytes = with_two_attachments();
    assert_rejected(read(&bytes[..bytes.len() - 1]), "announces");
    assert_rejected(read(&[&bytes[..], b"x"].concat()), "announces");
}

#[test]
fn an_unknown_format_rule_claim_or_key_is_rejected_by_name() {
    assert_eq!(read(LOSS.as_bytes()).unwrap().verify(&Limits::default(), None), Ok(()));
    for (old, new, reason) in [
        (r#""format":1"#, r#""format":2,"novel":0"#, "unknown format 2"),
        (r#""colouring""#, r#""intuition""#, "`intuition`"),
        (r#""verdict":"unwinnable""#, r#""claim":{"prettiest":1}"#, "`prettiest`"),
        (r#""end""#, r#""trust_me":true,"end""#, "`trust_me`"),
        (r#""verdict":"unwinnable","#, "", "either a verdict or a claim"),
        (r#""verdict""#, r#""claim":{"fewest":1},"verdict""#, "either a verdict or a claim"),
        ("}}}", "}}} {}", "first line"),
        ("}}}", "}}", "first line"),
    ] {
        assert_rejected(read(LOSS.replace(old, new).as_bytes()), reason);
    }
}

#[test]
fn a_folder_is_an_unreadable_file() {
    assert!(matches!(
        Certificate::open(&std::env::temp_dir(), &Limits::default()),
        Err(Error::File(_))
    ));
}

#[test]
fn a_claim_and_a_search_come_back_whole() {
    let side =
        |numbers: &[usize]| Side { guards: vec![], layers: vec![], positions: attachment(numbers) };
    let search =
        Search { symmetries: vec![], stranding: false, forward: side(&[1]), backward: side(&[2]) };
    let mut certificate =
        Certificate::loss(Arc::new(board("X")), End::Search(search.into()).into());
    certificate.statement = Statement::Claim(Claim::Fewest(2));
    let mut bytes = Vec::new();
    certificate.write(&mut bytes).unwrap();
    let read = read(&bytes).unwrap();
    let attachments = read.proof.loss.as_ref().unwrap().attachments();
    assert_eq!(
        attachments.iter().map(|data| data.numbers().read().unwrap()).collect::<Vec<_>>(),
        [1, 2]
    );
    assert_eq!((&read.statement, read.verdict()), (&certificate.statement, None));
}

#[test]
fn a_stream_may_hold_megabytes() {
    let mut dice = fastrand::Rng::with_seed(1);
    let numbers: Vec<usize> = (0..470_000).map(|_| dice.usize(..)).collect();
    let end = End::Refutation(Refutation {
        encoding: crate::encode::Complete::Parallel,
        lrat: attachment(&numbers),
    });
    let mut bytes = Vec::new();
    Certificate::loss(Arc::new(board("X")), end.into()).write(&mut bytes).unwrap();
    assert!(read(&bytes).unwrap().attached_bytes() > 4 << 20);
}

/// The first line of `with_two_attachments` without its line break, and the data.
fn line_and_data() -> (String, Vec<u8>) {
    let mut bytes = with_two_attachments();
    let data = bytes.split_off(bytes.iter().position(|&byte| byte == b'\n').unwrap() + 1);
    (String::from_utf8(bytes).unwrap().trim_end().to_owned(), data)
}

#[test]
fn what_an_editor_does_to_the_first_line_or_the_end_is_harmless() {
    let (line, data) = line_and_data();
    let indented = format!("{:#}", line.parse::<serde_json::Value>().unwrap());
    for (first, last) in [
        (format!("\u{feff}{line}\n"), ""),
        (format!("{line}\n"), "\n\r\n"),
        (format!("\n  {indented} \r\n"), "\n"),
    ] {
        let bytes = [first.as_bytes(), &data, last.as_bytes()].concat();
        let in_file =
            Certificate::from_seekable(std::io::Cursor::new(bytes.clone()), &Limits::default());
        for certificate in [read(&bytes), in_file] {
            let mut rewritten = Vec::new();
            certificate.unwrap().write(&mut rewritten).unwrap();
            assert!(rewritten == with_two_attachments());
        }
    }
    assert!(read(format!("{LOSS}\r").as_bytes()).is_ok());
}

#[test]
fn converted_line_ends_are_named() {
    let bytes = with_two_attachments();
    let lines = bytes.split(|&byte| byte == b'\n').collect::<Vec<_>>();
    for ending in ["\r\n", "\r"] {
        assert_rejected(read(&lines.join(ending.as_bytes())), "line ends were converted");
    }
}

#[test]
fn proofs_nest_a_hundred_deep_and_no_deeper() {
    let read = |levels: usize| {
        let open = r#"{"end":{"cases":[{"given":{"opening":[]},"loss":"#.repeat(levels - 1);
        let loss = format!(r#"{open}{{"end":"counting"}}{}"#, "}]}}".repeat(levels - 1));
        let problem = r#""problem":{"pegs":[[0],[2]]},"verdict":"unwinnable""#;
        let line = format!(r#"{{"format":1,{problem},"proof":{{"loss":{loss}}}}}"#);
        Certificate::from_stream(line.as_bytes(), &Limits::default())
    };
    assert_rejected(read(101), "nested over 100 deep");
    assert_rejected(read(100_000), "nested over 100 deep");
    assert!(read(100).is_ok());
}

#[test]
fn no_list_stands_for_an_object() {
    let files = corpus::fixtures();
    let mut objects = 0;
    for (line, data) in files.iter().map(|file| corpus::split(file)) {
        for place in
            corpus::places(&line).into_iter().unique_by(|it| it.replace(char::is_numeric, ""))
        {
            let mut changed = line.clone();
            let value = changed.pointer_mut(&place).unwrap();
            if let Some(object) = value.as_object().filter(|_| !place.contains("/meta")) {
                *value = object.values().cloned().collect();
                assert_rejected(read(&corpus::joined(&changed, data)), "first line");
                objects += 1;
            }
        }
    }
    assert!(objects > 200, "{objects}");
    let jump = r#"{"format":1,"problem":{"pegs":[[0],[1]]},"verdict":"winnable","proof":{"solutions":[[[[0],null,[2]]]]}}"#;
    assert_rejected(read(jump.as_bytes()), "expected an object");
}

#[test]
fn a_piece_of_bulk_data_is_one_frame_of_the_current_kind() {
    let frame = |numbers: &[usize]| {
        let mut bytes = Vec::new();
        std::io::copy(&mut attachment(numbers).compressed(), &mut bytes).unwrap();
        bytes
    };
    let numbers = |data: Vec<u8>| {
        let piece: Attachment = serde_json::from_value(json!({ "bytes": data.len() })).unwrap();
        piece.locate(Arc::new(Mutex::new(std::io::Cursor::new(data))), 0);
        let mut numbers = piece.numbers();
        (0..3).filter_map(|_| numbers.read().ok()).collect_vec()
    };
    assert_eq!(numbers(frame(&[5, 300])), [5, 300]);
    assert_eq!(numbers([frame(&[5]), frame(&[6])].concat()), [5]);
    assert!(numbers([frame(&[]), frame(&[6])].concat()).is_empty());
    let legacy = [0x02, 0x21, 0x4c, 0x18, 2, 0, 0, 0, 0x10, 7];
    assert!(numbers(legacy.to_vec()).is_empty());
}

#[test]
fn lengths_that_add_up_past_64_bits_are_no_short_file() {
    let (line, data) = line_and_data();
    let mut line: serde_json::Value = line.parse().unwrap();
    for (case, bytes) in [u64::MAX, data.len() as u64 + 1].into_iter().enumerate() {
        line["proof"]["loss"]["end"]["cases"][case]["loss"]["end"]["refutation"]["lrat"]["bytes"] =
            bytes.into();
    }
    assert_rejected(read(&corpus::joined(&line, &data)), "cut short");
}
