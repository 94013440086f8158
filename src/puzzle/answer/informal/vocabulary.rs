//! The words and punctuation of informal working, beyond the signs of plain notation.

use super::lexeme::Kind;
use crate::puzzle::Operator;
use crate::puzzle::answer::signs::{self, Symbol};

const fn operator(operator: Operator) -> Kind {
    Kind::Symbol(Symbol::Operator(operator))
}

/// Phrases, separated by `|`.
const PHRASES: &[(&str, Kind)] = &[
    (
        "is|are|makes|gives|giving|equal to|equal|to get|to make|to give|get|yields|leaves|\
         ist|sind|ergibt|macht|gibt|es|son|da|dan|igual|est|égal à|égal|égalent|font|fait|donne|\
         等于|等於|得|يساوي|равно",
        Kind::Symbol(Symbol::Equals),
    ),
    ("add|加上|加|زائد", operator(Operator::Add)),
    ("subtract|less|weniger|减去|减|減|ناقص", operator(Operator::Subtract)),
    ("multiply|cdot|乘以|乘|ضرب", operator(Operator::Multiply)),
    ("divide|div|geteilt|dividido|sur|除以", operator(Operator::Divide)),
    ("klammer auf|abre paréntesis|ouvrez la parenthèse", Kind::Symbol(Symbol::Open)),
    ("klammer zu|cierra paréntesis|fermez la parenthèse", Kind::Symbol(Symbol::Close)),
    ("frac|dfrac|tfrac", Kind::Frac),
    ("rightarrow|implies", Kind::Arrow),
    ("and|und|y|et", Kind::And),
    ("by|to", Kind::By),
    ("step|schritt|paso|étape|Étape", Kind::Step),
    (
        "ok|okay|well|let's|let’s|then|so|now|next|first|second|finally|lastly|after|afterwards|therefore|thus|hence|which|\
         that's|that’s|that|this|it|i|we|you|us|me|do|did|have|take|the|my|final|answer|result|\
         solution|dann|danach|zuerst|erst|jetzt|nun|noch|also|somit|anschließend|schließlich|\
         zuletzt|zum schluss|das|die|ergebnis|antwort|lösung|luego|después|despues|entonces|\
         primero|ahora|finalmente|al final|por último|por lo tanto|por tanto|así|que|eso|el|la|\
         respuesta|resultado|solución|puis|ensuite|donc|alors|d'abord|d’abord|enfin|après|soit|\
         ce qui|ça|on a|on|le|réponse|résultat|然后|然後|所以|最后|首先|先|再|そして|次に|ثم|затем|потом",
        Kind::Link,
    ),
    (
        "sqrt|root|squared|square|cubed|power|factorial|double|doubled|twice|half|halve|halved|\
         negative|percent|wurzel|hoch|quadrat|fakultät|hälfte|raíz|cuadrado|doble|mitad|racine|\
         carré|puissance|factorielle|moitié",
        Kind::Refused,
    ),
];

/// One to ten in each built-in language. Dictation spells out small numbers.
const NUMBERS: &str = "one|two|three|four|five|six|seven|eight|nine|ten|\
    eins|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|\
    uno|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|\
    un|deux|trois|quatre|cinq|six|sept|huit|neuf|dix";

/// The meaning and length of the word or phrase that `rest` starts with. The longest phrase wins.
pub fn word(rest: &str) -> (Kind, usize) {
    let letters = rest.len() - rest.trim_start_matches(is_letter).len();
    let mut found = None;
    let mut consider = |phrase: &str, kind| {
        let matches = rest.split_at_checked(phrase.len()).is_some_and(|(head, tail)| {
            head.eq_ignore_ascii_case(phrase) && !tail.starts_with(is_letter)
        });
        if matches && found.is_none_or(|(_, length)| length < phrase.len()) {
            found = Some((kind, phrase.len()));
        }
    };
    for &(phrases, symbol) in signs::WORDS {
        phrases.iter().for_each(|phrase| consider(phrase, Kind::Symbol(symbol)));
    }
    for &(phrases, kind) in PHRASES {
        phrases.split('|').for_each(|phrase| consider(phrase, kind));
    }
    for (phrase, place) in NUMBERS.split('|').zip(0..) {
        consider(phrase, Kind::Symbol(Symbol::Number(place % 10 + 1)));
    }
    // A lone letter is no word, unless its script writes whole words as one character.
    let lone = rest.chars().next().filter(|&first| first.len_utf8() == letters);
    found.unwrap_or(match lone {
        Some(letter) if letter < 'ぁ' => (mark(letter).unwrap_or(Kind::Unknown), letters),
        _ => (Kind::Word, letters),
    })
}

/// Roughly, whether `character` is a letter of some script. Unicode's own tables are too large for
/// the wasm.
pub fn is_letter(character: char) -> bool {
    match u32::from(character) {
        0x41..=0x5A | 0x61..=0x7A | 0x445 | 0x425 => true,
        0xC0..=0x24F | 0x300..=0x1FFF | 0x3041..=0xD7FF => {
            mark(character) == Some(Kind::Unknown) && signs::digit(character).is_none()
        }
        _ => false,
    }
}

/// What a character means on its own. `None` for a blank or a decoration.
pub fn mark(character: char) -> Option<Kind> {
    const MARKS: &[(&str, Kind)] = &[
        (":：", Kind::Colon),
        (",，､、،﹐﹑;；؛|｜&၊፣", Kind::Comma),
        (".．。｡۔।॥።။։…", Kind::Stop),
        ("!！", Kind::Exclamation),
        ("≈", Kind::Symbol(Symbol::Equals)),
    ];
    if let Some(&(_, kind)) = MARKS.iter().find(|(marks, _)| marks.contains(character)) {
        return Some(kind);
    }
    match (signs::symbol(character), u32::from(character)) {
        (Some(Symbol::Annotation), _) => None,
        (Some(symbol), _) => Some(Kind::Symbol(symbol)),
        (_, 0x2190..=0x21FF | 0x2794..=0x27BF | 0x27F0..=0x27FF | 0x2900..=0x297F)
        | (_, 0x25B6..=0x25BB | 0x2B05..=0x2B0D | 0x2B60..=0x2B95 | 0x1F800..=0x1F8FF) => {
            Some(Kind::Arrow)
        }
        // Circled numbers, and emoji.
        (_, 0x2460..=0x2473 | 0x2600..=0x2728 | 0x2B50 | 0x1F300..=0x1FAFF) => None,
        _ if signs::is_blank(character) || signs::is_invisible(character) => None,
        _ if "\"“”„«»「」`$#¡∴◦▪●".contains(character) => None,
        _ if signs::refusal(character).is_some() || character == '%' => Some(Kind::Refused),
        _ => Some(Kind::Unknown),
    }
}
