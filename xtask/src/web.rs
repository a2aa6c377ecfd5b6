//! The tasks for the code that runs in a browser. These are the only ones that need Node.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::Args;

use crate::project::{self, cargo, root};
use crate::toolchain::{WASM, cargo_for};

/// The app must be small enough to mail, and to open at once.
const MAX_APP_BYTES: u64 = 10_000_000;

/// Build the browser app as target/web/crossbox.html. This needs Node
#[derive(Args)]
pub(crate) struct Options {
    /// Then run ESLint, the type checker, and every browser test. This needs Chromium too
    #[arg(long)]
    test: bool,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    println!("{}", build_app()?.display());
    if options.test {
        project::run(npm().args(["run", "--silent", "check"]))?;
        project::run(
            npm().args(["test", "--silent"]).env("CROSSBOX_BINARY", project::build_as_for_tests()?),
        )?;
    }
    Ok(())
}

/// Builds the app, and returns its path.
pub(crate) fn build_app() -> Result<PathBuf> {
    install_packages()?;
    let folder = root().join("target/web");

    let mut build = cargo_for(WASM)?;
    build.args(["build", "--locked", "--package", "web", "--profile", "web", "--target", WASM]);
    project::run(build.arg("--target-dir").arg(root().join("target/wasm")))?;

    let mut bindgen = cargo();
    bindgen.args([
        "run",
        "--locked",
        "--package",
        "xtask",
        "--features",
        "bindgen",
        "--bin",
        "bindgen",
    ]);
    bindgen.arg(root().join("target/wasm").join(WASM).join("web/web.wasm"));
    project::run(bindgen.arg(folder.join("engine")))?;
    project::run(npm().args(["run", "--silent", "build"]))?;

    let app = folder.join("crossbox.html");
    let size = app.metadata()?.len();
    ensure!(size <= MAX_APP_BYTES, "the app has {size} bytes, and may have only {MAX_APP_BYTES}");
    Ok(app)
}

/// Installs exactly the packages of the lock file, unless they have been installed since it changed.
fn install_packages() -> Result<()> {
    let modified = |path| root().join("crates/web").join(path).metadata()?.modified();
    let locked = modified("package-lock.json")?;
    if modified("node_modules/.package-lock.json").is_ok_and(|installed| installed >= locked) {
        return Ok(());
    }
    project::run(npm().args(["ci", "--no-audit", "--no-fund"]))
        .context("install Node 20.19 or later, with npm")
}

/// npm, in the folder of the browser code.
pub(crate) fn npm() -> Command {
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    npm.current_dir(root().join("crates/web"));
    npm
}
