//! The tasks for the code that runs in a browser. These are the only tests that need Node.

use std::process::Command;

use anyhow::{Context, Result};
use clap::Args;

use crate::project::{self, root};

/// Check and test the code that runs in a browser. This needs Node and Chromium
#[derive(Args)]
pub(crate) struct Options {
    /// Run ESLint, the type checker, and every browser test
    #[arg(long, required = true)]
    test: bool,
}

pub(crate) fn run(_: &Options) -> Result<()> {
    install_packages()?;
    project::run(npm().args(["run", "--silent", "check"]))?;
    project::run(
        npm().args(["test", "--silent"]).env("CROSSBOX_BINARY", project::build_as_for_tests()?),
    )
}

/// Installs exactly the packages of the lock file, unless they have been installed since it changed.
fn install_packages() -> Result<()> {
    let modified = |path| root().join("crates/web").join(path).metadata()?.modified();
    let locked = modified("package-lock.json")?;
    if modified("node_modules/.package-lock.json").is_ok_and(|installed| installed >= locked) {
        return Ok(());
    }
    project::run(npm().args(["ci", "--no-audit", "--no-fund"]))
        .context("install Node 20 or later, with npm")
}

fn npm() -> Command {
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    npm.current_dir(root().join("crates/web"));
    npm
}
