//! The values that an explanation talks about, and how each is written.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use crate::puzzle::{Number, Operator};
use crate::solve::{Part, PartKind, Route};

/// A part of a route, or some of one part's terms or factors taken together.
pub struct Quantity {
    /// Always above zero.
    pub value: Number,
    /// In tiles: `2 × 5 − 3`.
    pub working: String,
    /// With each term or factor worked out: `10 − 3`.
    pub outline: String,
    pub kind: PartKind,
}

impl Quantity {
    pub fn of(route: &Route, part: &Part) -> Self {
        if part.kind != PartKind::Tile {
            return Self::of_some(route, part, &|_| true);
        }
        let text = part.value.to_string();
        Self { value: part.value, working: text.clone(), outline: text, kind: part.kind }
    }

    /// The children of `parent` other than `child`.
    pub fn of_all_but(route: &Route, parent: &Part, child: &Part) -> Self {
        Self::of_some(route, parent, &|other| !other.is(child))
    }

    /// The children of `parent` that are `wanted`. Terms whose total is below zero are written the
    /// other way round, so `− 5 + 2` gives `5 − 2`.
    pub fn of_some(route: &Route, parent: &Part, wanted: &dyn Fn(&Part) -> bool) -> Self {
        let chosen = route.children(parent).iter().filter(|child| wanted(child));
        let members: Vec<_> = chosen.map(|child| (child, child.inverse)).collect();
        Self::join(route, parent.kind, members)
    }

    /// Like [`of_some`](Self::of_some), but the divisors multiply and the factors divide.
    pub fn inverse_of_some(route: &Route, parent: &Part, wanted: &dyn Fn(&Part) -> bool) -> Self {
        let chosen = route.children(parent).iter().filter(|child| wanted(child));
        Self::join(route, parent.kind, chosen.map(|child| (child, !child.inverse)).collect())
    }

    /// The sum of `terms`, whether or not the route subtracts them.
    pub fn total_of(route: &Route, terms: &[Part]) -> Self {
        Self::join(route, PartKind::Sum, terms.iter().map(|term| (term, false)).collect())
    }

    fn join(route: &Route, kind: PartKind, mut members: Vec<Member>) -> Self {
        let total = members.iter().fold(neutral(kind), |total, &(part, inverse)| {
            total.apply(operator(kind, inverse), part.value).expect("no part is 0")
        });
        if total.is_negative() {
            members.iter_mut().for_each(|(_, inverse)| *inverse = !*inverse);
        }
        if let [(only, false)] = members[..] {
            return Self::of(route, only);
        }
        Self {
            value: total.abs(),
            working: write_members(route, kind, &members, &|_| false),
            outline: write_members(route, kind, &members, &|_| true),
            kind,
        }
    }

    pub fn is_tile(&self) -> bool {
        self.kind == PartKind::Tile
    }

    /// The working, in brackets if it needs them as a factor.
    pub fn as_factor(&self) -> String {
        bracketed(self.working.clone(), self.kind == PartKind::Sum)
    }
}

/// A term or a factor, and whether it is subtracted or divides.
type Member<'a> = (&'a Part, bool);

/// `outer` in tiles, but with `inner` worked out: `42 + 11` for `6 × 7 + 11`.
pub fn written_around(route: &Route, outer: &Part, inner: &Part) -> String {
    write_part(route, outer, false, &|other| other.is(inner))
}

/// Writes `part` in tiles, apart from those of its parts that are `worked_out`.
fn write_part(
    route: &Route,
    part: &Part,
    is_factor: bool,
    worked_out: &dyn Fn(&Part) -> bool,
) -> String {
    if part.kind == PartKind::Tile || worked_out(part) {
        return part.value.to_string();
    }
    let members: Vec<_> = route.children(part).iter().map(|child| (child, child.inverse)).collect();
    bracketed(write_members(route, part.kind, &members, worked_out), is_factor)
}

/// The plain members come first, so that no step is negative or leaves a needless fraction.
fn write_members(
    route: &Route,
    kind: PartKind,
    members: &[Member],
    worked_out: &dyn Fn(&Part) -> bool,
) -> String {
    let mut text = String::new();
    for inverse in [false, true] {
        if inverse && text.is_empty() {
            // A route leaves out the 1 of a reciprocal.
            text.push('1');
        }
        for (part, _) in members.iter().filter(|member| member.1 == inverse) {
            if !text.is_empty() {
                text.extend([' ', operator(kind, inverse).sign(), ' ']);
            }
            text += &write_part(route, part, kind == PartKind::Product, worked_out);
        }
    }
    text
}

fn bracketed(text: String, needs_brackets: bool) -> String {
    if needs_brackets { ["(", &text, ")"].concat() } else { text }
}

fn operator(kind: PartKind, inverse: bool) -> Operator {
    if kind == PartKind::Sum { Operator::Add } else { Operator::Multiply }.with_inverse(inverse)
}

fn neutral(kind: PartKind) -> Number {
    if kind == PartKind::Sum { Number::ZERO } else { Number::ONE }
}
