//! Rank statistics.

/// Each value's place from 0 to 1. Equal values share the middle of their places.
fn percentiles(values: &[f32]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f32::total_cmp);
    let place = |value: &f32| {
        let ends = sorted.partition_point(|v| v < value) + sorted.partition_point(|v| v <= value);
        ends as f64 / (2 * values.len()) as f64
    };
    values.iter().map(place).collect()
}

pub fn spearman(pairs: &[(f32, f32)]) -> f64 {
    let (a, b): (Vec<f32>, Vec<f32>) = pairs.iter().copied().unzip();
    let (a, b) = (percentiles(&a), percentiles(&b));
    // Percentiles always average one half.
    let dot =
        |x: &[f64], y: &[f64]| x.iter().zip(y).map(|(x, y)| (x - 0.5) * (y - 0.5)).sum::<f64>();
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}

/// The chance that a random success has a higher score than a random failure.
pub fn auc(scored: &[(f32, bool)]) -> f64 {
    let places = percentiles(&scored.iter().map(|&(score, _)| score).collect::<Vec<_>>());
    let mean_place = |wanted: bool| {
        let those = || places.iter().zip(scored).filter(move |(_, row)| row.1 == wanted);
        those().map(|(place, _)| place).sum::<f64>() / those().count() as f64
    };
    0.5 + mean_place(true) - mean_place(false)
}
