//! A cactus plot: for each method, how many problems it decides within a given time each.

use itertools::Itertools;
use maud::html;

use crate::message::{Language, tr};

const LEFT: f64 = 70.0;
const TOP: f64 = 20.0;
const WIDTH: f64 = 480.0;
const HEIGHT: f64 = 320.0;
const MOST_POINTS: usize = 400;
/// Okabe and Ito's palette. Dashes tell the lines apart once it runs out.
const COLOURS: [&str; 6] = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#000000"];

/// Each series is a method's name and its seconds on each problem that it decided.
pub fn plot(series: &[(&str, &[f64])], language: Language) -> String {
    let exponent = |seconds: f64| seconds.max(1e-6).log10();
    let all = series.iter().flat_map(|(_, times)| times.iter().map(|&time| exponent(time)));
    let (low, high) = all.minmax().into_option().unwrap_or((-3.0, 0.0));
    let (low, high) = (low.floor(), high.floor() + 1.0);
    let most = series.iter().map(|(_, times)| times.len()).max().unwrap_or(0).max(1);
    let x = |count: usize| LEFT + WIDTH * count as f64 / most as f64;
    let y = |exponent: f64| TOP + HEIGHT * (high - exponent) / (high - low);
    let label = |x: f64, y: f64, anchor: &str, text: &str| {
        html! { text x=(format!("{x:.1}")) y=(format!("{y:.1}")) text-anchor=(anchor) { (text) } }
    };

    let title = tr!(
        language,
        "problems decided, each within the time on the left",
        "problèmes tranchés, chacun dans le temps indiqué à gauche"
    );
    let mut parts = vec![label(LEFT + WIDTH / 2.0, TOP + HEIGHT + 42.0, "middle", &title)];
    for power in low as i32..=high as i32 {
        let level = y(power.into());
        parts.push(html! { path d=(format!("M{LEFT} {level:.1}h{WIDTH}")) stroke="#ddd" {} });
        let (unit, steps) = [("µs", 6), ("ms", 3), ("s", 0)][((power + 6) / 3).min(2) as usize];
        parts.push(label(
            LEFT - 8.0,
            level + 4.0,
            "end",
            &format!("{} {unit}", 10_f64.powi(power + steps)),
        ));
    }
    for count in (0..=most).step_by(most.div_ceil(6)) {
        parts.push(label(x(count), TOP + HEIGHT + 20.0, "middle", &count.to_string()));
    }
    for (index, (name, times)) in series.iter().enumerate() {
        let sorted = times.iter().copied().sorted_by(f64::total_cmp).zip(1..).collect_vec();
        let shown = sorted.iter().rev().step_by(sorted.len() / MOST_POINTS + 1);
        let points = shown
            .map(|&(time, count)| format!("{:.1} {:.1}", x(count), y(exponent(time))))
            .join("L");
        let curve = if points.is_empty() { points } else { format!("M{points}h0") };
        let (colour, dashes) = (COLOURS[index % COLOURS.len()], 5 * (index / COLOURS.len()));
        let key = TOP + 10.0 + 20.0 * index as f64;
        parts.push(html! {
            path d={ (curve) "M562 " (key) "h22" } fill="none" stroke=(colour) stroke-width="2.5"
                stroke-linecap="round" stroke-dasharray=(dashes) {}
        });
        parts.push(label(590.0, key + 4.0, "start", name));
    }
    let file = html! {
        svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 740 395" font-family="sans-serif"
            font-size="13" {
            title { (tr!(language, "Cactus plot", "Courbes en cactus")) }
            rect width="740" height="395" fill="white" {}
            @for part in parts { (part) }
        }
    };
    file.into_string() + "\n"
}
