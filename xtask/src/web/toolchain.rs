//! Finds or installs a Rust toolchain that can build for WebAssembly.

use std::env;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::project::{self, cargo, output, root};

pub(super) const TARGET: &str = "wasm32-unknown-unknown";
/// conda-forge has no WebAssembly library for our minimum version of Rust, so this is the next.
const CONDA_VERSION: &str = "1.96.0";

/// Cargo, with a compiler that has the target. It asks rustup for that. If rustup cannot fetch it,
/// conda-forge's toolchain is installed under `target/`.
pub(super) fn cargo_for_wasm() -> Result<Command> {
    let prefix = root().join("target/wasm-toolchain");
    if has_target()
        || (!prefix.exists()
            && output(Command::new("rustup").args(["target", "add", TARGET])).is_ok())
    {
        return Ok(cargo());
    }

    if !prefix.join("bin/cargo").exists() {
        let mut install = Command::new("micromamba");
        install
            .args(["create", "--quiet", "--yes", "--channel", "conda-forge", "--prefix"])
            .arg(&prefix);
        install
            .args([format!("rust={CONDA_VERSION}"), format!("rust-std-{TARGET}={CONDA_VERSION}")]);
        project::run(&mut install).with_context(|| {
            format!("Rust cannot build for the browser yet; install rustup and run `rustup target add {TARGET}`, or install micromamba")
        })?;
    }

    let programs = prefix.join("bin");
    let mut command = Command::new(programs.join("cargo"));
    command.current_dir(root()).env("RUSTC", programs.join("rustc"));
    // Build scripts run on this machine, and conda's own linker is not installed.
    command.env(
        format!("CARGO_TARGET_{}_UNKNOWN_LINUX_GNU_LINKER", env::consts::ARCH.to_uppercase()),
        "cc",
    );
    Ok(command)
}

fn has_target() -> bool {
    let folder =
        output(Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]));
    folder.is_ok_and(|folder| Path::new(folder.trim()).exists())
}
