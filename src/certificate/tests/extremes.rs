//! True certificates, with numbers put in that lie at the ends of some word size.

use fastrand::Rng;
use itertools::Itertools;
use serde_json::{Value, json};

use super::corpus::{check_file, fixtures, joined, places, split};
use super::*;
use crate::error::Stop;

const ROUNDS: u64 = 1_500;
/// A larger certificate takes too long to check so often.
const LARGEST_FILE: usize = 16_000;
const MOST_PEGS_FOR_BRUTE_FORCE: usize = 9;

/// Near a power of two or the edge of the board, or `old` plus one that a narrower word would lose.
fn extreme(old: i128, dice: &mut Rng) -> i128 {
    let edge =
        dice.choice([0, 1 << 15, 1_000_000_000, 1 << 31, 1 << 32, 1 << 63, 1 << 64]).unwrap();
    match dice.u8(..5) {
        0 => old + edge,
        1 => dice.i128(-1..=1) - edge,
        _ => dice.i128(-2..=1) + edge,
    }
}

fn change_a_number(line: &mut Value, dice: &mut Rng) {
    let numbers = places(line).into_iter().filter(|it| line.pointer(it).unwrap().is_number());
    // Cells far outnumber the other numbers, so a kind of place is chosen first.
    let kinds = numbers.into_group_map_by(|place| place.replace(char::is_numeric, ""));
    let place = dice.choice(dice.clone().choice(kinds.values().sorted()).unwrap()).unwrap();
    let number = line.pointer_mut(place).unwrap();
    let new = extreme(number.as_i64().unwrap_or_default().into(), dice);
    *number = new.to_string().parse().unwrap();
}

/// Equal weights are a pagoda on every board, so these facts are true.
fn add_a_heavy_fact(line: &mut Value, dice: &mut Rng) {
    let cells = line.pointer("/proof/loss/window").or(line.pointer("/problem/holes")).cloned();
    let (Some(Value::Array(cells)), Some(loss)) = (cells, line.pointer_mut("/proof/loss")) else {
        return;
    };
    let weights =
        vec![dice.choice([1 << 30, i32::MAX / 3 * 2 + 1, i32::MAX]).unwrap(); cells.len()];
    let (cell, at_most) =
        (dice.choice(&cells).unwrap(), u64::MAX >> dice.choice([0, 31, 32]).unwrap());
    let facts = [
        json!({ "budget": weights }),
        json!({ "pagoda": weights }),
        json!({ "arrivals": { "cell": cell, "at_most": at_most, "weights": weights } }),
    ];
    let mut all = loss["facts"].as_array().cloned().unwrap_or_default();
    all.extend(dice.choice(facts));
    loss["facts"] = all.into();
}

fn loosen_the_problem(line: &mut Value, dice: &mut Rng) {
    let count = u64::try_from(extreme(1, dice)).unwrap_or(u64::MAX);
    match dice.bool() {
        true => line["problem"]["max_jumps"] = count.into(),
        false => line["problem"]["goal"] = json!({ "at_most": count }),
    }
}

/// The bulk data with one number changed. The first line gets the new lengths.
fn change_the_data(file: &[u8], line: &mut Value, dice: &mut Rng) -> Vec<u8> {
    let certificate = Certificate::from_stream(file, &Limits::default()).unwrap();
    let lengths = places(line).into_iter().filter(|place| place.ends_with("/bytes"));
    let (pieces, mut data) = (certificate.attachments(), Vec::new());
    let chosen = dice.usize(..pieces.len());
    for (index, (piece, length)) in pieces.into_iter().zip(lengths).enumerate() {
        let mut reader = piece.numbers();
        let mut numbers = std::iter::from_fn(|| reader.read_u64().ok()).collect_vec();
        if let Some(number) = dice.choice(&mut numbers).filter(|_| index == chosen) {
            *number = u64::try_from(extreme((*number).into(), dice)).unwrap_or(u64::MAX);
        }
        let mut frame = lz4_flex::frame::FrameEncoder::new(Vec::new());
        for number in numbers {
            leb128::write::unsigned(&mut frame, number).unwrap();
        }
        let frame = frame.finish().unwrap();
        *line.pointer_mut(&length).unwrap() = frame.len().into();
        data.extend(frame);
    }
    data
}

#[test]
fn extreme_numbers_prove_nothing_false_and_crash_nothing() {
    let mut files = fixtures();
    files.retain(|file| file.len() <= LARGEST_FILE);
    files.push(include_bytes!("../../../tests/fixtures/budget-past-32-bits.cert").to_vec());
    let (mut accepted, mut rejected, mut confirmed) = (0, 0, 0);
    for seed in 0..ROUNDS {
        let dice = &mut Rng::with_seed(seed);
        let file = dice.choice(&files).unwrap();
        let (mut line, data) = split(file);
        let mut data = data.to_vec();
        match dice.u8(..6) {
            0 => add_a_heavy_fact(&mut line, dice),
            1 => loosen_the_problem(&mut line, dice),
            2 | 3 if !data.is_empty() => data = change_the_data(file, &mut line, dice),
            _ => change_a_number(&mut line, dice),
        }
        match check_file(&joined(&line, &data)) {
            Ok(certificate) => {
                accepted += 1;
                let problem = certificate.problem();
                let is_small = problem.pegs().len() <= MOST_PEGS_FOR_BRUTE_FORCE;
                if let Some(verdict) = certificate.verdict().filter(|_| is_small) {
                    assert_eq!(
                        verdict == Verdict::Winnable,
                        is_winnable(problem),
                        "{seed}: {line}"
                    );
                    confirmed += 1;
                }
            }
            Err(Error::Rejected(_)) => rejected += 1,
            Err(other) => {
                assert!(matches!(other, Error::Stopped(Stop::GaveUp(_))), "{seed}: {other}")
            }
        }
    }
    assert!(
        accepted > 100 && confirmed > 30 && rejected > 700,
        "{accepted} {confirmed} {rejected}"
    );
}
