//! The characters and words in which people type, paste and dictate arithmetic.

use crate::puzzle::{Number, Operator};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    /// Saturates at `i64::MAX`.
    Number(i64),
    /// A fraction that has a character of its own, as its numerator and denominator.
    Fraction(u8, u8),
    /// A decimal, or the unwritten result that a line such as `× 2 = 26` carries on from.
    Value(Number),
    Operator(Operator),
    Open,
    Close,
    Equals,
    /// A line break. It ends the line unless the sum clearly continues.
    NewLine,
    /// A semicolon, a comma and a space, or a full stop after a result. It always ends a line.
    Break,
    /// A line's number or label, or the tick or `!` after its result.
    Annotation,
}

impl Symbol {
    pub fn is_line_end(self) -> bool {
        matches!(self, Self::NewLine | Self::Break)
    }
}

/// The code point of zero in each script whose digits are not ASCII. One to nine follow it.
const ZEROS: &[u32] = &[
    0x0660, 0x06F0, 0x07C0, 0x0966, 0x09E6, 0x0A66, 0x0AE6, 0x0B66, 0x0BE6, 0x0C66, 0x0CE6, 0x0D66,
    0x0DE6, 0x0E50, 0x0ED0, 0x0F20, 0x1040, 0x1090, 0x17E0, 0x1810, 0x1946, 0x19D0, 0x1A80, 0x1A90,
    0x1B50, 0x1BB0, 0x1C40, 0x1C50, 0xA620, 0xA8D0, 0xA900, 0xA9D0, 0xA9F0, 0xAA50, 0xABF0, 0xFF10,
    // Osmanya, Rohingya, Chakma, Adlam, and five styles of mathematical digit.
    0x104A0, 0x10D30, 0x11136, 0x1E950, 0x1D7CE, 0x1D7D8, 0x1D7E2, 0x1D7EC, 0x1D7F6,
];

/// Dictated words in the built-in languages. A phrase comes before any that it starts with.
pub const WORDS: &[(&[&str], Symbol)] = &[
    (&["plus", "más", "mas"], Symbol::Operator(Operator::Add)),
    (&["minus", "take away", "moins", "menos"], Symbol::Operator(Operator::Subtract)),
    (
        &["times", "multiplied by", "fois", "multiplié par", "mal", "multiplicado por", "por"],
        Symbol::Operator(Operator::Multiply),
    ),
    (
        &[
            "divided by",
            "over",
            "divisé par",
            "geteilt durch",
            "durch",
            "dividido por",
            "dividido entre",
            "entre",
        ],
        Symbol::Operator(Operator::Divide),
    ),
    (&["open bracket", "open parenthesis"], Symbol::Open),
    (&["close bracket", "close parenthesis"], Symbol::Close),
    (&["equals", "égale", "gleich", "igual a"], Symbol::Equals),
];

pub fn digit(character: char) -> Option<u32> {
    if character.is_ascii() {
        return character.to_digit(10);
    }
    ZEROS
        .iter()
        .find_map(|&zero| u32::from(character).checked_sub(zero).filter(|&digit| digit < 10))
}

pub fn symbol(sign: char) -> Option<Symbol> {
    const OTHERS: &[(&str, Symbol)] = &[
        ("([{（［｛【〔﹙⟮", Symbol::Open),
        (")]}）］｝】〕﹚⟯", Symbol::Close),
        ("=＝﹦🟰", Symbol::Equals),
        (";；؛", Symbol::Break),
        ("\n\r\u{b}\u{2028}\u{2029}", Symbol::NewLine),
        ("✓✔✅", Symbol::Annotation),
        ("½", Symbol::Fraction(1, 2)),
        ("⅓", Symbol::Fraction(1, 3)),
        ("⅔", Symbol::Fraction(2, 3)),
        ("¼", Symbol::Fraction(1, 4)),
        ("¾", Symbol::Fraction(3, 4)),
    ];
    let other = || OTHERS.iter().find(|(signs, _)| signs.contains(sign));
    Operator::from_sign(sign).map(Symbol::Operator).or_else(|| Some(other()?.1))
}

/// Characters that take up no room: joiners, direction marks, soft hyphens, emoji modifiers.
pub fn is_invisible(character: char) -> bool {
    matches!(
        u32::from(character),
        0xAD | 0x34F | 0x61C | 0x180E | 0x200B..=0x200F | 0x202A..=0x202E | 0x2060..=0x206F
            | 0x20E3 | 0xFE00..=0xFE0F | 0xFEFF | 0xE0000..=0xE01EF
    ) || (character.is_control() && !character.is_whitespace())
}

/// Spaces, and the blank letters that pass for them.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(u32::from(character), 0x115F | 0x1160 | 0x2800 | 0x3164 | 0xFFA0)
}

/// The key of the message for a mathematical sign that these games do not allow.
pub fn refusal(sign: char) -> Option<&'static str> {
    let refusals = [
        ("^＾ˆ√⁰¹²³⁴⁵⁶⁷⁸⁹", "rules.syntax.power"),
        ("!！", "rules.syntax.factorial"),
        (".,．，٫", "rules.syntax.decimal"),
    ];
    refusals.into_iter().find(|(signs, _)| signs.contains(sign)).map(|(_, key)| key)
}
