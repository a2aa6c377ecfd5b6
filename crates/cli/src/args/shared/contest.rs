//! The options that the contest subcommands share.

use std::path::PathBuf;

use clap::{Arg, Args, ValueEnum};

use crate::commands::Problem;

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum ProblemName {
    Boxed,
    Xword,
}

impl From<ProblemName> for Problem {
    fn from(name: ProblemName) -> Self {
        match name {
            ProblemName::Boxed => Self::Boxed,
            ProblemName::Xword => Self::Xword,
        }
    }
}

#[derive(Args)]
pub(crate) struct PackageOptions {
    /// Write a whole contest problem for Kattis or DOMjudge into this folder, which must be new or
    /// empty. A name that ends in .zip gives a zip file
    #[arg(long, value_name = "FOLDER", help_heading = "Output")]
    pub(crate) package: Option<PathBuf>,
}

impl PackageOptions {
    /// Makes an option of `generate` conflict with `--package`, unless a package can use it.
    pub(crate) fn rule_out_others(arg: Arg) -> Arg {
        match arg.get_id().as_str() {
            "package" | "seed" | "title" | "author" => arg,
            _ => arg.conflicts_with("package"),
        }
    }
}
