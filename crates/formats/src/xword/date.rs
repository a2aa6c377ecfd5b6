//! Dates as people write them. A document holds `YYYY-MM-DD` if the day is beyond doubt, and
//! otherwise the text as it came.

use std::fmt;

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
    /// The one day that the text can mean. `01/02/2024` has two, and so gives none.
    pub(super) fn parse(text: &str) -> Option<Self> {
        match readings(text)? {
            [Some(one), Some(other)] if one != other => None,
            [one, other] => one.or(other),
        }
    }

    /// As [`Self::parse`], for a format which says that `01/02/2024` is in January.
    pub(super) fn parse_month_first(text: &str) -> Option<Self> {
        let [month_first, _] = readings(text)?;
        month_first.filter(|_| text.contains('/')).or_else(|| Self::parse(text))
    }

    pub(super) fn month_first(self) -> String {
        format!("{:02}/{:02}/{}", self.month, self.day, self.year)
    }

    fn new(year: usize, month: usize, day: usize) -> Option<Self> {
        let is_leap =
            year.is_multiple_of(4) && !year.is_multiple_of(100) || year.is_multiple_of(400);
        let days = match month {
            2 => 28 + usize::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => 0,
        };
        ((1000..=9999).contains(&year) && (1..=days).contains(&day)).then_some(Self {
            year,
            month,
            day,
        })
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

/// What the text means with the month before the day, and with the day before the month.
fn readings(text: &str) -> Option<[Option<Date>; 2]> {
    let text = without_time(text).to_lowercase();
    let place_in = |names: &[&str], word: &str| {
        names.iter().position(|name| word.len() >= 3 && name.starts_with(word))
    };
    let (mut numbers, mut named_month) = (Vec::new(), None);
    for word in text.split([' ', '-', '/', '.', ',']).filter(|word| !word.is_empty()) {
        let digits = ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending));
        if let Ok(number) = digits.unwrap_or(word).parse::<usize>() {
            numbers.push(number);
        } else if let Some(month) = place_in(&MONTHS, word).filter(|_| named_month.is_none()) {
            named_month = Some(month + 1);
        } else {
            place_in(&WEEKDAYS, word)?;
        }
    }
    Some(match (named_month, &numbers[..]) {
        (Some(month), &[year @ 1000..=9999, day] | &[day, year]) => {
            [Date::new(year, month, day), None]
        }
        (None, &[year @ 1000..=9999, month, day]) => [Date::new(year, month, day), None],
        (None, &[one, other, year]) => [Date::new(year, one, other), Date::new(year, other, one)],
        (None, &[run]) => [Date::new(run / 10_000, run / 100 % 100, run % 100), None],
        _ => return None,
    })
}

/// Cuts off a time of day, as in `2024-12-25T09:00`.
fn without_time(text: &str) -> &str {
    // Seconds, AM or PM, and a zone may follow.
    let is_time = |(_, rest): &(&str, &str)| {
        rest.split(|c: char| !c.is_alphabetic()).all(|word| word.len() <= 4)
            && rest.split(' ').count() <= 3
    };
    let Some((before, _)) = text.split_once(':').filter(is_time) else { return text };
    before.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches(['T', ' '])
}
