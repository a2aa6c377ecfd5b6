//! Writing chains, hints and counts in each format.

use std::io::{self, Write};

use anyhow::Result;
use core_boxed::Board;
use formats::boxed::write_chain;
use formats::json::{Object, Value};

use super::draw;
use crate::Status;
use crate::args::common::Format;
use crate::commands::status_name;
use crate::output::Output;

/// Results between two looks at the clock while listing.
const CLOCK_EVERY: u64 = 1024;

pub(super) struct Chains<'a> {
    out: Output,
    format: Format,
    board: &'a Board,
    /// These go before every chain.
    played: &'a [String],
    json: Object,
    pub(super) listed: u64,
}

impl<'a> Chains<'a> {
    pub(super) fn new(
        mut out: Output,
        format: Format,
        board: &'a Board,
        played: &'a [String],
    ) -> Result<Self> {
        let mut json = Object::default();
        if format == Format::Json {
            json.field(&mut out, "sides", board.sides())?;
        }
        Ok(Self { out, format, board, played, json, listed: 0 })
    }

    pub(super) fn is_on_screen(&self) -> bool {
        self.out.is_terminal()
    }

    /// Lets what has been written come before a note about it.
    pub(super) fn show_now(&mut self) -> io::Result<()> {
        if self.format == Format::Json { Ok(()) } else { self.out.flush() }
    }

    /// Writes a field that only JSON has.
    pub(super) fn field(&mut self, name: &str, value: impl Into<Value>) -> io::Result<()> {
        if self.format == Format::Json {
            self.json.field(&mut self.out, name, value)
        } else {
            Ok(())
        }
    }

    fn whole<'w>(&self, rest: &'w [&'w str]) -> impl Iterator<Item = &'w str> + use<'w, 'a>
    where
        'a: 'w,
    {
        self.played.iter().map(String::as_str).chain(rest.iter().copied())
    }

    fn draw(&mut self, rest: &[&str]) -> io::Result<()> {
        let picture = draw(
            self.format,
            self.board,
            &Vec::from_iter(self.whole(rest)),
            self.out.is_coloured(),
        );
        self.out.write_all(picture.as_bytes())
    }

    pub(super) fn one(&mut self, rest: &[&str]) -> io::Result<()> {
        let chain = self.whole(rest);
        match self.format {
            Format::Json => self.field("chain", Value::from_iter(chain)),
            Format::Picture | Format::Svg => self.draw(rest),
            _ => write_chain(&mut self.out, chain, b'\n'),
        }
    }

    /// Shows the words played, and of the others only their lengths and first letters.
    pub(super) fn hint(&mut self, rest: &[&str], letters: usize) -> io::Result<()> {
        let mask = |word: &&str| {
            word.chars().enumerate().map(|(at, c)| if at < letters { c } else { '_' }).collect()
        };
        let hints: Vec<String> = rest.iter().map(mask).collect();
        match self.format {
            Format::Json => {
                self.field("played", self.played)?;
                return self.field("hints", hints);
            }
            Format::Picture => self.draw(&[])?,
            _ => self.played.iter().try_for_each(|word| writeln!(self.out, "{word}"))?,
        }
        hints.iter().try_for_each(|hint| writeln!(self.out, "{hint} ({})", hint.chars().count()))
    }

    pub(super) fn begin_list(&mut self) -> io::Result<()> {
        if self.format == Format::Json { self.json.list(&mut self.out, "chains") } else { Ok(()) }
    }

    #[inline]
    pub(super) fn another(&mut self, rest: &[&str]) -> io::Result<()> {
        let chain = self.whole(rest);
        match self.format {
            Format::Json => self.json.strings(&mut self.out, &Vec::from_iter(chain))?,
            Format::Picture => {
                self.out.write_all(if self.listed > 0 { b"\n" } else { b"" })?;
                self.draw(rest)?;
            }
            _ => write_chain(&mut self.out, chain, b' ')?,
        }
        self.listed += 1;
        self.out.end_result(self.listed.is_multiple_of(CLOCK_EVERY))
    }

    pub(super) fn count(&mut self, count: impl ToString) -> io::Result<()> {
        match self.format {
            Format::Json => self.field("count", count.to_string()),
            _ => writeln!(self.out, "{}", count.to_string()),
        }
    }

    pub(super) fn finish(mut self, status: Status) -> Result<Status> {
        self.field("status", status_name(status))?;
        if self.format == Format::Json {
            self.json.finish(&mut self.out)?;
        }
        self.out.finish(status)
    }
}
