//! The contest subcommands.

mod folder;
mod judge;
#[cfg(unix)]
mod program;
#[cfg(unix)]
mod strays;
#[cfg(unix)]
mod stress;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use jobs::contest::boxed::Boxed;
use jobs::contest::xword::Xword;
use jobs::contest::{Case, package};

pub(crate) use self::judge::refuse_arguments;
use crate::args::contest::{Judge, Problem, Stress};
use crate::report;
use crate::status::Status;

/// The status is the protocol's, and no [`Status`].
pub(super) fn judge(args: &Judge) -> u8 {
    match args.problem {
        Problem::Boxed => judge::run::<Boxed>(args),
        Problem::Xword => judge::run::<Xword>(args),
    }
}

#[cfg(unix)]
pub(super) fn stress(args: &Stress) -> Result<Status> {
    match args.problem {
        Problem::Boxed => stress::run::<Boxed>(args),
        Problem::Xword => stress::run::<Xword>(args),
    }
}

#[cfg(not(unix))]
pub(super) fn stress(_: &Stress) -> Result<Status> {
    anyhow::bail!("stress needs Unix's process groups, to be sure of ending what it starts")
}

pub(super) fn package<C: Case>(path: &Path, seed: u64) -> Result<Status> {
    let failure = || format!("cannot write a package to {}", path.display());
    folder::check_unused(path).with_context(failure)?;
    let binary = std::env::current_exe().and_then(fs::read);
    let binary = binary.context("cannot read this program, to copy it into the package")?;
    folder::write(path, &package::package::<C>(seed, &binary)?).with_context(failure)?;

    report::note(format!(
        "the package has {} secret tests; add its licence and owner to problem.yaml",
        C::TRAPS.len()
    ));
    if seed == 0 {
        report::say("warning", "anyone can make these tests; give a --seed that nobody will guess");
    }
    let whole = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let name = whole.file_name().unwrap_or_default().as_encoded_bytes();
    if !name.iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()) {
        report::say("warning", "Kattis wants the folder's name to have only a to z and digits");
    }
    Ok(Status::Yes)
}
