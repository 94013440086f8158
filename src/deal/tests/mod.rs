//! Tests that span the dealers.

mod census;
mod days;
mod good_boards;
mod sets;
