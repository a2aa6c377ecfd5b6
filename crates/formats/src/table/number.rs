//! Reads scores and counts, as the spreadsheets of any country write them.
//!
//! The difficulty is that `.` and `,` swap their meanings from one country to another. Most numbers
//! show which mark is decimal: `0,25` and `1.500.000` can each be read in only one way. A number
//! such as `1,500` does not, so it is read in the same way as the rest of its column.

use std::cmp::Ordering;

use nom::Parser;
use nom::bytes::complete::is_a;
use nom::character::complete::{char, digit1, one_of};
use nom::combinator::{all_consuming, opt, recognize};

use crate::grammar::Parsed;

/// The decimal mark of a column in which no number shows one.
pub(super) const DEFAULT_DECIMAL_MARK: char = '.';

/// The marks that can stand between groups of thousands.
const GROUP_MARKS: [char; 4] = ['.', ',', '\'', ' '];
const DIGITS_PER_GROUP: usize = 3;

/// A finite number that can be sorted.
///
/// Counts from a large corpus can be too big for a float to tell apart. They still sort correctly.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Score {
    /// The nearest float.
    pub(crate) value: f64,
    /// For a whole number, its exact value minus `value`. For any other number, zero.
    rounding_error: f64,
}

impl Score {
    /// The score as a 32-bit integer, if it is exactly one.
    #[inline]
    pub(crate) fn to_i32(self) -> Option<i32> {
        let integer = self.value as i32;
        (f64::from(integer) == self.value).then_some(integer)
    }
}

impl From<u32> for Score {
    #[inline]
    fn from(value: u32) -> Self {
        Self { value: value.into(), rounding_error: 0.0 }
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_value = self.value.total_cmp(&other.value);
        by_value.then(self.rounding_error.total_cmp(&other.rounding_error))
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

/// Reads a whole field as a number, such as `-1,234.5`, `2.5e-3` or `50%`.
///
/// `column_decimal_mark` is used only if the number does not show its own decimal mark.
pub(super) fn parse(field: &str, column_decimal_mark: char) -> Option<Score> {
    let parts = NumberParts::of(field)?;
    let digits = parts.digits.trim_end();
    if !digits.ends_with(|c: char| c.is_ascii_digit()) {
        return None;
    }

    let decimal_mark = parts.evident_decimal_mark().unwrap_or(column_decimal_mark);
    let (grouped_integer, fraction) = digits.split_once(decimal_mark).unwrap_or((digits, ""));

    // Only the last group is checked, because India writes 1,50,000.
    if let Some((_, last_group)) = grouped_integer.rsplit_once(GROUP_MARKS)
        && last_group.len() != DIGITS_PER_GROUP
    {
        return None;
    }

    let mut integer = String::from(if parts.is_negative { "-" } else { "" });
    integer.extend(grouped_integer.split(GROUP_MARKS));
    let value: f64 = format!("{integer}.{fraction}{}", parts.exponent).parse().ok()?;
    if !value.is_finite() {
        return None;
    }

    let is_whole = fraction.is_empty() && parts.exponent.is_empty();
    let rounding_error = match integer.parse::<i128>() {
        Ok(exact) if is_whole => (exact - value as i128) as f64,
        _ => 0.0,
    };

    // Adding zero turns -0 into 0, so that the two compare as equal.
    Some(Score { value: value + 0.0, rounding_error })
}

pub(crate) fn is_number(field: &str) -> bool {
    parse(field, DEFAULT_DECIMAL_MARK).is_some()
}

/// The decimal mark that a number shows by itself. `1,500` and `1.500` show none.
pub(super) fn evident_decimal_mark(field: &str) -> Option<char> {
    NumberParts::of(field)?.evident_decimal_mark()
}

/// Whether the field is a number with a mark that could set off either thousands or a fraction.
pub(super) fn is_ambiguous(field: &str) -> bool {
    field.contains(['.', ',']) && is_number(field) && evident_decimal_mark(field).is_none()
}

/// A field that has the shape of a number. Its marks have not been checked yet.
struct NumberParts<'a> {
    is_negative: bool,
    /// The digits, with any marks among them.
    digits: &'a str,
    /// The exponent with its `e`, or nothing.
    exponent: &'a str,
}

impl<'a> NumberParts<'a> {
    fn of(field: &'a str) -> Option<Self> {
        // The third sign is Unicode's minus.
        let sign = opt(one_of("+-−"));
        let digits = is_a("0123456789.,' ");
        let exponent = recognize(opt((one_of("eE"), opt(one_of("+-")), digit1)));
        let percent = opt(char('%'));

        let parsed: Parsed<_> = all_consuming((sign, digits, exponent, percent)).parse(field);
        let (_, (sign, digits, exponent, _)) = parsed.ok()?;
        Some(Self { is_negative: sign.is_some_and(|sign| sign != '+'), digits, exponent })
    }

    fn evident_decimal_mark(&self) -> Option<char> {
        let (before, after) = self.digits.rsplit_once(['.', ','])?;
        let last_mark = self.digits[before.len()..].chars().next()?;

        // A mark that comes twice sets off thousands, so the other mark is the decimal one.
        if before.contains(last_mark) {
            return Some(if last_mark == '.' { ',' } else { '.' });
        }

        let could_set_off_thousands = after.len() == DIGITS_PER_GROUP
            && (1..=DIGITS_PER_GROUP).contains(&before.len())
            && !before.starts_with('0');
        if could_set_off_thousands { None } else { Some(last_mark) }
    }
}
