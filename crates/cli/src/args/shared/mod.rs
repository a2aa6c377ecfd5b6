//! The groups of options that mean the same in every subcommand that has them.

mod contest;
mod crossword;
mod game;
mod house_rules;
mod language;
mod output;
mod page;
mod search;
mod words;

pub(super) use self::contest::{PackageOptions, ProblemName};
pub(super) use self::crossword::{
    ColumnOptions, CreditOptions, FillInOptions, GradeName, GridOptions,
};
pub(super) use self::game::{GameOptions, explain_single_thread};
pub(super) use self::house_rules::HouseRuleOptions;
pub(super) use self::language::{LanguageOption, language_in};
pub(super) use self::output::{BookOptions, KeyOptions, OutputOptions, allow_formats};
pub(super) use self::page::PageOptions;
pub(super) use self::search::{LimitOptions, QuantityOptions, parse_seconds};
pub(super) use self::words::{DictionaryOptions, PreferOptions, SpellingOptions};
