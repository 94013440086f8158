//! Exact arithmetic on the text of a sentence.

use std::iter::Peekable;

use crate::puzzle::Number;

/// In lowest terms, with the denominator above zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fraction(pub i128, pub i128);

impl Fraction {
    pub fn whole(value: u32) -> Self {
        Self(value.into(), 1)
    }

    /// `None` for a division by zero.
    pub fn apply(self, sign: char, Self(c, d): Self) -> Option<Self> {
        let Self(a, b) = self;
        let (above, below) = match sign {
            '+' => (a * d + c * b, b * d),
            '−' => (a * d - c * b, b * d),
            '×' => (a * c, b * d),
            _ => (a * d, b * c),
        };
        let (mut divisor, mut remainder) = (above.abs(), below.abs());
        while remainder != 0 {
            (divisor, remainder) = (remainder, divisor % remainder);
        }
        (below != 0).then(|| Self(above * below.signum() / divisor, below.abs() / divisor))
    }
}

impl From<Number> for Fraction {
    fn from(number: Number) -> Self {
        let (above, below) = number.to_fraction();
        Self(above.into(), below.into())
    }
}

/// The value of a number or an expression, and the numbers that are written in it.
pub fn evaluate(text: &str) -> (Fraction, Vec<Fraction>) {
    let spaced = text.replace('(', "( ").replace(')', " )");
    let (mut words, mut numbers) = (spaced.split(' ').peekable(), Vec::new());
    let value = chain(&mut words, &[['+', '−'], ['×', '÷']], &mut numbers);
    assert_eq!(words.next(), None, "{text}");
    (value, numbers)
}

/// Reads operands joined by the first `levels` of signs, each of which binds looser than the next.
fn chain<'a>(
    words: &mut Peekable<impl Iterator<Item = &'a str>>,
    levels: &[[char; 2]],
    numbers: &mut Vec<Fraction>,
) -> Fraction {
    let Some((signs, tighter)) = levels.split_first() else {
        let word = words.next().unwrap();
        if word == "(" {
            let value = chain(words, &[['+', '−'], ['×', '÷']], numbers);
            assert_eq!(words.next(), Some(")"));
            return value;
        }
        let number = word.parse::<Number>().unwrap().into();
        numbers.push(number);
        return number;
    };
    let mut value = chain(words, tighter, numbers);
    while let Some(word) =
        words.next_if(|word| word.parse().is_ok_and(|sign| signs.contains(&sign)))
    {
        value = value.apply(word.parse().unwrap(), chain(words, tighter, numbers)).unwrap();
    }
    value
}

/// Takes `used` out of `numbers`. Returns `false` if one of them is not there.
pub fn take(numbers: &mut Vec<Fraction>, used: &[Fraction]) -> bool {
    used.iter().all(|number| {
        numbers
            .iter()
            .position(|other| other == number)
            .map(|place| numbers.remove(place))
            .is_some()
    })
}
