//! The options that shape a page, on paper or in a browser.

use std::path::PathBuf;

use clap::{Arg, Args, value_parser};
use formats::page::{Paper, Setup};
use jobs::Format;

use super::language::LanguageIfDeclared;
use crate::output::{Destination, PageOption};

const HEADING: &str = "Pages";

// Only `--help` shows the rarer ones, so that `-h` stays short.
#[derive(Args)]
#[command(next_help_heading = HEADING)]
pub(crate) struct PageOptions {
    /// Lay a PDF out for a4, letter, a5, or a size in inches such as 6x9 [default: a4]
    #[arg(long, value_name = "SIZE")]
    paper: Option<Paper>,
    /// Set a PDF in type of 16 points or more
    #[arg(long)]
    large_print: bool,
    /// Use this TrueType or OpenType font before the built-in one. You may give several
    #[arg(long, value_name = "FILE", hide_short_help = true)]
    font: Vec<PathBuf>,
    /// Add lines for a pupil's name and the date
    #[arg(long, hide_short_help = true)]
    name_line: bool,
    /// Put this sentence under the title
    #[arg(long, value_name = "TEXT", hide_short_help = true)]
    instructions: Option<String>,
    /// List a crossword's answers beside its clues, in alphabetical order
    #[arg(long, hide_short_help = true)]
    word_bank: bool,
    /// Give the first letter of each entry
    #[arg(long, hide_short_help = true)]
    first_letters: bool,
    /// Keep a printer's rules for a bound book. A book also gets a title page
    #[arg(long, hide_short_help = true)]
    bind: bool,
    /// Number the pages from N
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=9999), hide_short_help = true)]
    first_page: Option<u16>,
    /// Leave the answers out of a book or a class set. --key still writes them
    #[arg(long, hide_short_help = true)]
    no_answers: bool,
    /// Add this line to a manuscript's address block. You may give several
    #[arg(long, value_name = "TEXT", hide_short_help = true)]
    contact: Vec<String>,
    /// Make an HTML page that cannot check, reveal or hint. It only says when all is right
    #[arg(long, hide_short_help = true)]
    no_reveal: bool,
    #[command(flatten)]
    language: LanguageIfDeclared,
}

impl PageOptions {
    /// Keeps these options out of the help of a subcommand that writes no page.
    pub(crate) fn hide(arg: Arg) -> Arg {
        if arg.get_help_heading() == Some(HEADING) { arg.hide(true) } else { arg }
    }

    /// Keeps those that do nothing to a box out of the help of a Letter Boxed subcommand.
    pub(crate) fn hide_those_for_crosswords(arg: Arg) -> Arg {
        match arg.get_id().as_str() {
            "word_bank" | "first_letters" | "contact" => arg.hide(true),
            _ => arg,
        }
    }

    /// Shows in the help of `play` those that change its page, even under `-h`, and hides the rest.
    pub(crate) fn show_only_those_for_play(arg: Arg) -> Arg {
        match arg.get_id().as_str() {
            "instructions" | "word_bank" | "first_letters" | "no_reveal" => {
                arg.hide_short_help(false)
            }
            _ => Self::hide(arg),
        }
    }

    pub(crate) fn resolve(self, path: Option<PathBuf>, format: Option<Format>) -> Destination {
        let page_options = self.given_options();

        let mut setup = Setup::default();
        setup.print.paper = self.paper.unwrap_or_default();
        setup.print.is_large = self.large_print;
        setup.language = self.language.0;
        setup.is_bound = self.bind;
        setup.first_page = self.first_page.map(usize::from);
        setup.omits_answers = self.no_answers;
        setup.has_name_line = self.name_line;
        setup.instructions = self.instructions.unwrap_or_default();
        setup.has_word_bank = self.word_bank;
        setup.gives_first_letters = self.first_letters;
        setup.contact = self.contact;
        setup.forbids_revealing = self.no_reveal;
        Destination { path, format, setup, font_files: self.font, page_options, key: None }
    }

    fn given_options(&self) -> Vec<PageOption> {
        let is_sheet = |format| matches!(format, Format::Pdf | Format::Svg);
        let is_for_solving = |format| matches!(format, Format::Pdf | Format::Svg | Format::Html);

        let mut given = Vec::new();
        let mut add = |is_given: bool, flag, applies_to| {
            if is_given {
                given.push(PageOption { flag, applies_to });
            }
        };
        add(self.paper.is_some(), "--paper", Format::has_pages);
        add(self.large_print, "--large-print", Format::has_pages);
        add(!self.font.is_empty(), "--font", Format::has_pages);
        add(self.name_line, "--name-line", is_sheet);
        add(self.instructions.is_some(), "--instructions", is_for_solving);
        add(self.word_bank, "--word-bank", is_for_solving);
        add(self.first_letters, "--first-letters", |format| {
            matches!(format, Format::Pdf | Format::Svg | Format::Html | Format::Picture)
        });
        add(self.bind, "--bind", Format::has_pages);
        add(self.first_page.is_some(), "--first-page", Format::has_pages);
        add(self.no_answers, "--no-answers", |format| format == Format::Pdf);
        add(!self.contact.is_empty(), "--contact", |format| format == Format::Manuscript);
        add(self.no_reveal, "--no-reveal", |format| format == Format::Html);
        given
    }
}
