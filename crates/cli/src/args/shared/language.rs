//! `--language`, which decides both how words are spelled and the language of a page.
//!
//! Two groups of options therefore read it. A derived reader would take the value out of the
//! matches and leave nothing for the second, so these are written by hand.

use clap::{Arg, ArgMatches, Args, Command, Error, FromArgMatches, value_parser};
use formats::Language;

const ID: &str = "language";
const HELP: &str = "Spell by the rules of a language, such as tr, de or hi. They decide what the \
                    capitals are, what one cell holds, and which letters --fold-accents keeps. It \
                    is also the language of a page's headings";

/// The value of `--language`. If `DECLARES` is true, this also adds the option to the subcommand.
#[derive(Clone, Copy)]
pub(crate) struct LanguageReader<const DECLARES: bool>(pub(crate) Option<Language>);

/// Adds the option, and reads it.
pub(crate) type LanguageOption = LanguageReader<true>;

/// Reads the option if the subcommand has it.
pub(crate) type LanguageIfDeclared = LanguageReader<false>;

/// The language that was given to a subcommand.
pub(crate) fn language_in(matches: &ArgMatches) -> Option<Language> {
    matches.try_get_one(ID).ok().flatten().copied()
}

impl<const DECLARES: bool> FromArgMatches for LanguageReader<DECLARES> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        Ok(Self(language_in(matches)))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        self.0 = language_in(matches);
        Ok(())
    }
}

impl<const DECLARES: bool> Args for LanguageReader<DECLARES> {
    fn augment_args(command: Command) -> Command {
        if !DECLARES {
            return command;
        }
        let option = Arg::new(ID).long(ID).value_name("TAG").help(HELP);
        command.arg(option.value_parser(value_parser!(Language)))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}
