//! The key `rating`, of a ruleset or of a stage.

use crate::common::diagnostic::Result;
use crate::input::Field;
use crate::puzzle::Ratings;

pub fn read(field: &Field) -> Result<Ratings> {
    let (lowest, highest) = Ratings::SCALE.into_inner();
    let expected =
        format!("a number from {lowest} to {highest}, or a list of them, as in [1, 2, 3]");
    let rating = |item: &Field| {
        let number = item.number(lowest.into()..=highest.into());
        number.map(|number| number as u8).map_err(|_| item.must_be(&expected))
    };
    let listed: Result<Vec<u8>> = field.items().iter().map(rating).collect();
    Ratings::new(listed?).ok_or_else(|| field.must_be(expected))
}
