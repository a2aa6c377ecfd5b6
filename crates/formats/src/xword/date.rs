//! Reading dates as people write them.
//!
//! A document stores its date as `YYYY-MM-DD` if the text can mean only one day. Any other text is
//! kept as it came, since a guess could change the date without anyone noticing.

use std::fmt;
use std::ops::RangeInclusive;

/// The name of the fact that holds a document's date.
pub(super) const DATE_FACT: &str = "date";

/// A year must have four digits, because in `25-12-24` nothing shows which number it is.
const YEARS: RangeInclusive<usize> = 1000..=9999;
const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/// A day that exists. It displays as `YYYY-MM-DD`.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Date {
    year: usize,
    month: usize,
    day: usize,
}

impl Date {
    /// Reads a date that can mean only one day. `01/02/2024` could mean two, so it gives `None`.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let parts = DateParts::parse(text)?;
        match (parts.to_date(Order::MonthFirst), parts.to_date(Order::DayFirst)) {
            (Some(month_first), Some(day_first)) if month_first != day_first => None,
            (month_first, day_first) => month_first.or(day_first),
        }
    }

    /// Reads a date from a format which specifies that `01/02/2024` is in January. Text of any
    /// other form is read as [`Self::parse`] reads it.
    pub(super) fn parse_month_first(text: &str) -> Option<Self> {
        if text.contains('/')
            && let Some(date) = DateParts::parse(text)?.to_date(Order::MonthFirst)
        {
            return Some(date);
        }
        Self::parse(text)
    }

    /// Writes the date as `MM/DD/YYYY`.
    pub(super) fn format_month_first(self) -> String {
        format!("{:02}/{:02}/{}", self.month, self.day, self.year)
    }

    fn new(year: usize, month: usize, day: usize) -> Option<Self> {
        let days_in_month = match month {
            2 if is_leap_year(year) => 29,
            2 => 28,
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => return None,
        };
        if !YEARS.contains(&year) || !(1..=days_in_month).contains(&day) {
            return None;
        }
        Some(Self { year, month, day })
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

fn is_leap_year(year: usize) -> bool {
    (year.is_multiple_of(4) && !year.is_multiple_of(100)) || year.is_multiple_of(400)
}

/// How to take the two numbers before the year in a date such as `01/02/2024`.
#[derive(Clone, Copy)]
enum Order {
    MonthFirst,
    DayFirst,
}

/// The pieces of a written date, before it is decided what each number means.
#[derive(Default)]
struct DateParts {
    numbers: Vec<usize>,
    /// The number of the month, if it is written as a word.
    named_month: Option<usize>,
}

impl DateParts {
    /// Returns `None` if the text has a word that does not belong in a date.
    fn parse(text: &str) -> Option<Self> {
        let text = without_time(text).to_lowercase();
        let mut parts = Self::default();
        for word in text.split([' ', '-', '/', '.', ',']).filter(|word| !word.is_empty()) {
            if let Some(number) = parse_number(word) {
                parts.numbers.push(number);
            } else if parts.named_month.is_none()
                && let Some(index) = find_name(&MONTHS, word)
            {
                parts.named_month = Some(index + 1);
            } else if find_name(&WEEKDAYS, word).is_none() {
                return None;
            }
        }
        Some(parts)
    }

    fn to_date(&self, order: Order) -> Option<Date> {
        match (self.named_month, self.numbers.as_slice()) {
            (Some(month), &[year, day]) if YEARS.contains(&year) => Date::new(year, month, day),
            (Some(month), &[day, year]) => Date::new(year, month, day),
            (None, &[year, month, day]) if YEARS.contains(&year) => Date::new(year, month, day),
            (None, &[first, second, year]) => match order {
                Order::MonthFirst => Date::new(year, first, second),
                Order::DayFirst => Date::new(year, second, first),
            },
            (None, &[yyyymmdd]) => {
                Date::new(yyyymmdd / 10_000, yyyymmdd / 100 % 100, yyyymmdd % 100)
            }
            _ => None,
        }
    }
}

/// Reads a number such as `25` or `25th`.
fn parse_number(word: &str) -> Option<usize> {
    let ordinal = ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending));
    ordinal.unwrap_or(word).parse().ok()
}

/// The index of the name that `word` spells or abbreviates.
fn find_name(names: &[&str], word: &str) -> Option<usize> {
    const SHORTEST_ABBREVIATION: usize = 3;
    if word.len() < SHORTEST_ABBREVIATION {
        return None;
    }
    names.iter().position(|name| name.starts_with(word))
}

/// Cuts off a time of day, as in `2024-12-25T09:00`.
fn without_time(text: &str) -> &str {
    // The minutes may be followed by AM or PM and by a zone, such as CEST, and by nothing else.
    const MAX_WORDS: usize = 3;
    const MAX_WORD_LENGTH: usize = 4;

    let Some((up_to_hour, from_minutes)) = text.split_once(':') else { return text };
    let mut names = from_minutes.split(|c: char| !c.is_alphabetic());
    let is_time = from_minutes.split(' ').count() <= MAX_WORDS
        && names.all(|name| name.len() <= MAX_WORD_LENGTH);
    if !is_time {
        return text;
    }
    up_to_hour.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches(['T', ' '])
}
