//! Finds or installs a Rust toolchain that can build for another platform.

use std::env;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::project::{self, cargo, output, root};

pub(crate) const WASM: &str = "wasm32-unknown-unknown";
pub(crate) const MACOS: &str = "aarch64-apple-darwin";
pub(crate) const ARM_LINUX: &str = "aarch64-unknown-linux-gnu";
pub(crate) const WINDOWS: &str = "x86_64-pc-windows-gnu";

/// conda-forge has no WebAssembly library for our minimum version of Rust, so this is the next.
const CONDA_VERSION: &str = "1.96.0";
/// The targets whose standard library conda-forge has. For any other, it is built from source.
const CONDA_TARGETS: [&str; 2] = [WASM, MACOS];

/// Cargo, with a compiler that has the target. It asks rustup for that. If rustup cannot fetch it,
/// conda-forge's toolchain is installed under `target/`.
pub(crate) fn cargo_for(target: &str) -> Result<Command> {
    let prefix = root().join("target/conda-toolchain");
    let add_with_rustup = || output(Command::new("rustup").args(["target", "add", target])).is_ok();
    if has_target(target) || (!prefix.exists() && add_with_rustup()) {
        return Ok(cargo());
    }

    let programs = prefix.join("bin");
    if !programs.join("cargo").exists() {
        install_from_conda(&prefix).with_context(|| {
            format!("Rust cannot build for {target} yet; install rustup, or else micromamba")
        })?;
    }

    let mut command = Command::new(programs.join("cargo"));
    let path = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([programs.clone()].into_iter().chain(env::split_paths(&path)))?;
    command.current_dir(root()).env("PATH", path).env("RUSTC", programs.join("rustc"));
    // Build scripts run on this machine, and conda's own linker is not installed.
    let host = format!("{}-unknown-linux-gnu", env::consts::ARCH);
    command.env(target_setting(&host, "LINKER"), "cc");
    if !CONDA_TARGETS.contains(&target) {
        command.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std");
    }
    Ok(command)
}

/// The environment variable that gives Cargo one setting for one target.
pub(crate) fn target_setting(target: &str, setting: &str) -> String {
    format!("CARGO_TARGET_{}_{setting}", target.to_uppercase().replace('-', "_"))
}

fn has_target(target: &str) -> bool {
    let folder =
        output(Command::new("rustc").args(["--print", "target-libdir", "--target", target]));
    folder.is_ok_and(|folder| Path::new(folder.trim()).exists())
}

fn install_from_conda(prefix: &Path) -> Result<()> {
    let mut install = Command::new("micromamba");
    install
        .args(["create", "--quiet", "--yes", "--channel", "conda-forge", "--prefix"])
        .arg(prefix);
    install.args(["rust", "rust-src"].map(|package| format!("{package}={CONDA_VERSION}")));
    install.args(CONDA_TARGETS.map(|target| format!("rust-std-{target}={CONDA_VERSION}")));
    project::run(&mut install)
}
