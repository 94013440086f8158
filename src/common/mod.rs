//! Types and helpers that every part of the generator uses. Nothing here knows about puzzles.

pub mod address;
pub mod atomic_write;
pub mod date;
pub mod diagnostic;
pub mod files;
pub mod fingerprint;
pub mod folder_guard;
pub mod html;
pub mod jinja;
pub mod language;
pub mod limits;
pub mod notice;
