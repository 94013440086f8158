//! Ranks and rank correlation.

/// Each value's place from 0 to 1. Equal values share the middle of their places.
pub fn percentiles(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let place = |value: &f64| {
        let ends = sorted.partition_point(|v| v < value) + sorted.partition_point(|v| v <= value);
        ends as f64 / (2 * values.len()) as f64
    };
    values.iter().map(place).collect()
}

pub fn spearman(a: &[f64], b: &[f64]) -> f64 {
    let (a, b) = (percentiles(a), percentiles(b));
    // Percentiles always average one half.
    let dot =
        |x: &[f64], y: &[f64]| x.iter().zip(y).map(|(x, y)| (x - 0.5) * (y - 0.5)).sum::<f64>();
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}
