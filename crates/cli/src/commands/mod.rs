//! The commands, one to a file.
//!
//! A command is a struct of settings that have been checked against one another. It knows nothing
//! of how they were typed.

mod book;
mod check_boxed;
mod check_grid;
mod check_xword;
mod clues;
mod convert;
mod design;
mod edit;
mod fill;
mod generate_boxed;
mod generate_xword;
mod hint_xword;
pub(crate) mod judge;
mod package;
mod play;
mod print;
mod solve_boxed;
mod solve_contest;
mod solve_xword;
mod stress;
mod suggest;
mod words;

use anyhow::Result;

use crate::run::{Limits, Run};
use crate::status::Status;

pub(crate) use self::book::BindBook;
pub(crate) use self::check_boxed::{ChainSource, CheckBoxed};
pub(crate) use self::check_grid::CheckGrid;
pub(crate) use self::check_xword::CheckXword;
pub(crate) use self::clues::ShowClues;
pub(crate) use self::convert::Convert;
pub(crate) use self::design::{Design, DraftSource};
pub(crate) use self::edit::Edit;
pub(crate) use self::fill::{EntriesToReplace, Fill};
pub(crate) use self::generate_boxed::GenerateBoxed;
pub(crate) use self::generate_xword::{GenerateXword, MaterialSource};
pub(crate) use self::hint_xword::HintXword;
pub(crate) use self::judge::{Judge, Protocol};
pub(crate) use self::package::Package;
pub(crate) use self::play::{Play, lasting_path};
pub(crate) use self::print::{PrintText, WriteManPages};
pub(crate) use self::solve_boxed::SolveBoxed;
pub(crate) use self::solve_contest::SolveContest;
pub(crate) use self::solve_xword::SolveXword;
pub(crate) use self::stress::Stress;
pub(crate) use self::suggest::Suggest;
pub(crate) use self::words::SearchWords;

/// Something that the user has asked crossbox to do.
pub(crate) trait Command {
    /// The time and the threads that the run may use.
    fn limits(&self) -> Limits {
        Limits::default()
    }

    /// What to print if the run has to be ended before the command has written anything.
    fn output_if_abandoned(&self) -> Vec<u8> {
        Vec::new()
    }

    fn execute(&self, run: &Run) -> Result<Status>;
}

/// One of the two contest problems.
#[derive(Clone, Copy)]
pub(crate) enum Problem {
    Boxed,
    Xword,
}
