use super::*;

const LOSS: &str = r#"{"format":1,"problem":{"pegs":[[0],[1],[2]]},"verdict":"unwinnable","proof":{"loss":{"end":"colouring"}}}"#;

fn read(bytes: &[u8]) -> Result<Certificate> {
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
        (r#""proof""#, "\n\"proof\"", "first line"),
    ] {
        assert_rejected(read(LOSS.replace(old, new).as_bytes()), reason);
    }
}

#[test]
fn a_folder_is_an_unreadable_file() {
    assert!(matches!(
        Certificate::open(&std::env::temp_dir(), &Limits::default()),
        Err(Error::Io(_))
    ));
}
