//! The shape of an expression, packed into a word so that the solver never allocates one.

use super::{MAX_TILES, Operator};

const TOKEN_BITS: u32 = 5;
const TOKEN_MASK: u64 = (1 << TOKEN_BITS) - 1;
/// Tokens below this are operand indexes.
const FIRST_JOIN: u64 = 8;
const LEAVES_SHIFT: u32 = 56;
const OPERATORS: u64 = Operator::COUNT as u64;

const _: () = assert!(
    FIRST_JOIN + OPERATORS * (MAX_TILES as u64 - 1) <= 1 << TOKEN_BITS,
    "every operator, with every number of leaves on its right, needs a token of its own"
);

/// A binary tree whose leaves are indexes into a list of at most six operands.
///
/// The top byte counts the leaves. Below it lie up to eleven tokens in postfix order, the root
/// lowest. A join's token holds its operator and the number of leaves on its right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tree(u64);

pub enum Node {
    Leaf(usize),
    Join(Tree, Operator, Tree),
}

impl Tree {
    pub const fn leaf(operand: usize) -> Self {
        Self::pack(1, operand as u64)
    }

    #[inline]
    pub fn join(self, operator: Operator, right: Self) -> Self {
        let root = FIRST_JOIN + OPERATORS * u64::from(right.leaves() - 1) + operator.index() as u64;
        let children = self.tokens() << Self::width(right.leaves()) | right.tokens();
        Self::pack(self.leaves() + right.leaves(), children << TOKEN_BITS | root)
    }

    /// [`join`](Self::join), with `other` on the left if `swapped`.
    #[inline]
    pub fn join_either(self, operator: Operator, other: Self, swapped: bool) -> Self {
        if swapped { other.join(operator, self) } else { self.join(operator, other) }
    }

    #[inline]
    pub fn node(self) -> Node {
        let root = self.0 & TOKEN_MASK;
        let Some(join) = root.checked_sub(FIRST_JOIN) else {
            return Node::Leaf(root as usize);
        };
        let right_leaves = (join / OPERATORS) as u32 + 1;
        let (children, width) = (self.tokens() >> TOKEN_BITS, Self::width(right_leaves));
        Node::Join(
            Self::pack(self.leaves() - right_leaves, children >> width),
            Operator::ALL[(join % OPERATORS) as usize],
            Self::pack(right_leaves, children & ((1 << width) - 1)),
        )
    }

    /// The last step's operator, unless this is a leaf.
    pub fn operator(self) -> Option<Operator> {
        match self.node() {
            Node::Leaf(_) => None,
            Node::Join(_, operator, _) => Some(operator),
        }
    }

    /// Whether the last step has the same precedence as `operator`.
    pub fn chains_with(self, operator: Operator) -> bool {
        self.operator().is_some_and(|own| own.is_additive() == operator.is_additive())
    }

    pub const fn leaves(self) -> u32 {
        (self.0 >> LEAVES_SHIFT) as u32
    }

    const fn pack(leaves: u32, tokens: u64) -> Self {
        Self((leaves as u64) << LEAVES_SHIFT | tokens)
    }

    const fn tokens(self) -> u64 {
        self.0 & ((1 << LEAVES_SHIFT) - 1)
    }

    /// The bits taken by the tokens of a tree with this many leaves.
    const fn width(leaves: u32) -> u32 {
        (2 * leaves - 1) * TOKEN_BITS
    }
}
