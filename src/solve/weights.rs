//! Written by the `fit-difficulty` example, from the results of 4nums.com's players.

/// In the order of `Feature`.
#[rustfmt::skip]
pub const WEIGHTS: [f32; 26] = [
    -2.41, -0.06,  0.04,  2.43,
     0.63,  0.00,  0.72,  0.00,
     1.17,  0.56,  0.57,  0.29,
    -1.77,  0.28,  0.41,  1.08,
     2.30, -2.36, -2.51, -0.87,
    -0.17, -0.19,  0.70, -0.61,
    -1.18, -0.69,
];
