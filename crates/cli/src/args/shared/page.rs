//! The options that shape a page, on paper or in a browser.

use std::path::PathBuf;

use clap::{ArgMatches, Args, FromArgMatches, ValueEnum};
use formats::Language;
use formats::page::{Paper, Setup};
use jobs::Format;

use crate::output::{Destination, PageOption};

#[derive(Args)]
#[command(next_help_heading = "Pages")]
pub(crate) struct PageOptions {
    /// Lay a PDF out for this paper [default: a4]
    #[arg(long, value_name = "SIZE", ignore_case = true)]
    paper: Option<PaperName>,
    /// Set a PDF in type of 16 points or more
    #[arg(long)]
    large_print: bool,
    /// Make an HTML page that cannot check, reveal or hint. It only says when all is right
    #[arg(long)]
    no_reveal: bool,
    #[command(flatten)]
    language: SubcommandLanguage,
}

#[derive(Clone, Copy, ValueEnum)]
enum PaperName {
    A4,
    Letter,
}

impl PageOptions {
    pub(crate) fn resolve(self, path: Option<PathBuf>, format: Option<Format>) -> Destination {
        let mut setup = Setup::default();
        setup.print.is_large = self.large_print;
        setup.print.paper = match self.paper {
            Some(PaperName::A4) | None => Paper::A4,
            Some(PaperName::Letter) => Paper::Letter,
        };
        setup.language = self.language.0;
        setup.forbids_revealing = self.no_reveal;

        let mut page_options = Vec::new();
        let mut add = |is_given: bool, flag, applies_to| {
            if is_given {
                page_options.push(PageOption { flag, applies_to });
            }
        };
        add(self.paper.is_some(), "--paper", Format::has_pages);
        add(self.large_print, "--large-print", Format::has_pages);
        add(self.no_reveal, "--no-reveal", |format| format == Format::Html);
        Destination { path, format, setup, page_options, key: None }
    }
}

/// The value of the subcommand's `--language`, if it has that option.
///
/// The option belongs to those that say how words are spelled. It also chooses the language of a
/// page, so this reads it a second time and adds no option of its own.
struct SubcommandLanguage(Option<Language>);

impl FromArgMatches for SubcommandLanguage {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(matches.try_get_one("language").ok().flatten().copied()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

impl Args for SubcommandLanguage {
    fn augment_args(command: clap::Command) -> clap::Command {
        command
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        command
    }
}
