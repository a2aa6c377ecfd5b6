//! Scores and counts, as spreadsheets of any country write them.

use std::cmp::Ordering;

use nom::Parser;
use nom::bytes::complete::is_a;
use nom::character::complete::{char, digit1, one_of};
use nom::combinator::{all_consuming, opt, recognize};

use crate::grammar::Parsed;

/// A number that keeps its place among counts too large for a float to tell apart.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Score {
    pub(crate) value: f64,
    /// What rounding took from a whole number.
    excess: f64,
}

impl Score {
    pub(crate) fn small(value: u32) -> Self {
        Self { value: value.into(), excess: 0.0 }
    }

    #[inline]
    pub(crate) fn as_integer(self) -> Option<i32> {
        Some(self.value as i32).filter(|&whole| f64::from(whole) == self.value)
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        self.value.total_cmp(&other.value).then(self.excess.total_cmp(&other.excess))
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Score {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Score {}

/// The digits with their marks, and the exponent, of `-1,234.5`, `2.5e-3` or `50%`.
fn parts(field: &str) -> Parsed<'_, (Option<char>, &str, &str)> {
    let exponent = recognize(opt((one_of("eE"), opt(one_of("+-")), digit1)));
    let whole = (opt(one_of("+-−")), is_a("0123456789.,' "), exponent, opt(char('%')));
    all_consuming(whole).map(|(sign, digits, exponent, _)| (sign, digits, exponent)).parse(field)
}

/// The decimal mark that a number shows by itself. `1,500` and `1.500` show none.
pub(super) fn decimal_mark(field: &str) -> Option<char> {
    let (_, (_, digits, _)) = parts(field).ok()?;
    let (before, after) = digits.rsplit_once(['.', ','])?;
    let mark = digits[before.len()..].chars().next()?;
    if before.contains(mark) {
        return Some(if mark == '.' { ',' } else { '.' });
    }
    let could_group =
        after.len() == 3 && (1..=3).contains(&before.len()) && !before.starts_with('0');
    (!could_group).then_some(mark)
}

/// Whether the number has a mark that could set off either thousands or a fraction.
pub(super) fn is_ambiguous(field: &str) -> bool {
    field.contains(['.', ',']) && is_number(field) && decimal_mark(field).is_none()
}

pub(crate) fn is_number(field: &str) -> bool {
    parse(field, '.').is_some()
}

/// `usual_mark` is the decimal mark of the field's column.
pub(super) fn parse(field: &str, usual_mark: char) -> Option<Score> {
    let (_, (sign, digits, exponent)) = parts(field).ok()?;
    let digits = digits.trim_end();
    let mark = decimal_mark(field).unwrap_or(usual_mark);
    let (whole, fraction) = digits.split_once(mark).unwrap_or((digits, ""));
    let groups = || whole.split(['.', ',', '\'', ' ']);
    if !digits.ends_with(|c: char| c.is_ascii_digit())
        || groups().skip(1).last().is_some_and(|last| last.len() != 3)
    {
        return None;
    }
    let whole = String::from_iter(
        sign.filter(|&sign| sign != '+').map(|_| "-").into_iter().chain(groups()),
    );
    let value: f64 = format!("{whole}.{fraction}{exponent}").parse().ok()?;
    let exact = whole.parse::<i128>().ok().filter(|_| fraction.is_empty() && exponent.is_empty());
    let excess = exact.map_or(0.0, |exact| (exact - value as i128) as f64);
    // Adding zero makes -0 equal to 0.
    value.is_finite().then_some(Score { value: value + 0.0, excess })
}
