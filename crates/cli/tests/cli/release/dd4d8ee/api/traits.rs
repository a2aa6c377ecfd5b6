//! The traits that each public type implements. These checks are made by the compiler.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use core_xword::{Position, bank, check, design, fill, rules};
use formats::{boxed, json, page, wordlist, xword};

/// Compiles only if each type meets its bounds.
macro_rules! assert_traits {
    ($($type:ty: [$($bound:path),+];)+) => {
        $(const _: fn() = || {
            fn implements<T: $($bound +)+>() {}
            implements::<$type>();
        };)+
    };
}

// The types of `core-boxed`.
assert_traits! {
    core_boxed::Board: [Clone, Debug, Eq, Display, Send, Sync];
    core_boxed::BoardError: [Clone, Eq, Error, Send, Sync];
    core_boxed::ComposeError: [Clone, Eq, Error, Send, Sync];
    core_boxed::Fault: [Clone, Eq, Error, Send, Sync];
    core_boxed::GenerateError: [Clone, Eq, Error, Send, Sync];
    core_boxed::Lexicon: [Clone, Debug, Send, Sync];
    core_boxed::Obstacle: [Clone, Eq, Error, Send, Sync];
    core_boxed::Outcome<String>: [Clone, Debug, Eq, Send, Sync];
    core_boxed::Ranking: [Copy, Debug, Default, Eq, Send, Sync];
    core_boxed::Stopped: [Copy, Eq, Error, Send, Sync];
}

// The types of `core-xword`.
assert_traits! {
    core_xword::Budget<'static>: [Copy, Default, Send, Sync];
    core_xword::Cell: [Clone, Debug, Eq, Hash, Send, Sync];
    core_xword::Direction: [Copy, Debug, Ord, Hash, Display, Send, Sync];
    core_xword::Grid: [
        Clone, Debug, Eq, Hash, Index<Position, Output = core_xword::Cell>, IndexMut<Position>, Send, Sync
    ];
    core_xword::Mismatch: [Clone, Debug, Eq, Send, Sync];
    core_xword::Obstacle: [Clone, Debug, Eq, Send, Sync];
    core_xword::Outcome<String>: [Clone, Debug, Eq, Send, Sync];
    core_xword::Position: [Copy, Debug, Ord, Hash, Display, Send, Sync];
    core_xword::Progress: [Copy, Debug, PartialEq, Send, Sync];
    core_xword::SizeError: [Copy, Eq, Error, Send, Sync];
    core_xword::Slot: [Copy, Debug, Ord, Hash, Display, Send, Sync];
    core_xword::Split: [Copy, Debug, Default, Eq, Hash, Send, Sync];
    bank::FillIn<'static>: [Send, Sync];
    bank::GenerateError: [Clone, Eq, Error, Send, Sync];
    bank::Generated: [Clone, Debug, Eq, Send, Sync];
    bank::Grade: [Copy, Debug, Ord, Display, Send, Sync];
    bank::Hint: [Clone, Debug, Eq, Send, Sync];
    bank::Mend: [Clone, Debug, Eq, Send, Sync];
    bank::TooLarge: [Copy, Eq, Error, Send, Sync];
    bank::Verdict: [Clone, Debug, Eq, Send, Sync];
    bank::WordBank: [Clone, Debug, Default, Eq, FromIterator<String>, Send, Sync];
    check::Entry: [Clone, Debug, Eq, Send, Sync];
    check::Fault: [Clone, Eq, Error, Send, Sync];
    design::Brief: [Clone, Debug, Send, Sync];
    design::Design: [Clone, Debug, PartialEq, Send, Sync];
    design::Misfit: [Clone, Eq, Error, Send, Sync];
    design::Refusal: [
        Clone, Eq, Error, From<fill::TooManyLetters>, From<design::Misfit>, Send, Sync
    ];
    fill::Dictionary: [Clone, Debug, Default, Send, Sync];
    fill::Filler<'static>: [Send, Sync];
    fill::Lexicon: [Clone, Send, Sync];
    fill::Options: [Clone, Debug, Default, Send, Sync];
    fill::Scores: [Copy, Debug, PartialEq, Send, Sync];
    fill::Shard: [Copy, Debug, Eq, Send, Sync];
    fill::Standing: [Copy, Debug, Eq, Send, Sync];
    fill::Suggestion: [Clone, Debug, Eq, Send, Sync];
    fill::TooManyLetters: [Copy, Eq, Error, Send, Sync];
    rules::Kind: [Copy, Debug, Eq, Send, Sync];
    rules::Problem: [Clone, Debug, Eq, Send, Sync];
    rules::Rules: [Copy, Debug, Default, Eq, Send, Sync];
    rules::Style: [Copy, Debug, Default, Eq, Send, Sync];
    rules::Symmetry: [Copy, Debug, Default, Eq, Send, Sync];
}

// The types of `formats`.
assert_traits! {
    formats::Accents: [Copy, Debug, Default, Eq, Send, Sync];
    formats::Error: [Clone, Eq, Error, From<core_xword::SizeError>, Send, Sync];
    formats::Language: [Copy, Debug, Eq, FromStr, Send, Sync];
    formats::Located<String>: [Clone, Debug, Eq, Send, Sync];
    formats::Remedy: [Clone, Debug, Eq, Send, Sync];
    formats::Spelling: [Copy, Debug, Default, Eq, From<formats::Accents>, Send, Sync];
    boxed::Card: [Clone, Debug, Send, Sync];
    boxed::Puzzle<'static>: [Clone, Debug, Send, Sync];
    json::Object: [Debug, Default, Send, Sync];
    page::Pages: [Clone, Debug, Send, Sync];
    page::Paper: [Copy, Debug, Default, Eq, Send, Sync];
    page::Print: [Copy, Debug, Default, Eq, Send, Sync];
    wordlist::List<'static>: [Clone, Debug, Send, Sync];
    wordlist::Purpose: [Copy, Debug, Eq, Send, Sync];
    wordlist::Tally: [Clone, Debug, Default, Eq, Display, Send, Sync];
    xword::Answer: [Clone, Debug, Send, Sync];
    xword::Document: [Clone, Debug, PartialEq, Send, Sync];
    xword::Layout: [Copy, Debug, Eq, Send, Sync];
    xword::ReadOptions: [Clone, Debug, Default, Send, Sync];
    xword::Sheet<'static>: [Clone, Debug, Send, Sync];
    xword::WordList: [Clone, Debug, Default, Send, Sync];
    xword::Written: [Clone, Debug, Send, Sync];
}
