//! Where the project's files are, and how to run Cargo on it.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// The top folder of the workspace.
pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the workspace")
}

/// A command that runs Cargo in the top folder.
pub(crate) fn cargo() -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.current_dir(root());
    cargo
}

/// Runs a command that must succeed.
pub(crate) fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(status.success(), "{command:?} failed");
    Ok(())
}

/// Runs a command that must succeed, and returns what it prints.
pub(crate) fn output(command: &mut Command) -> Result<String> {
    let output = command
        .stderr(Stdio::inherit())
        .output()
        .with_context(|| format!("cannot start {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?)
}

/// Builds `crossbox` with a Cargo profile, and returns its path.
pub(crate) fn build(profile: &str) -> Result<PathBuf> {
    executable_built_by(
        cargo().args(["build", "--locked", "--package", "cli", "--profile", profile]),
        "crossbox",
    )
}

/// Builds `crossbox` as `cargo test --workspace` does, and returns its path.
///
/// A plain `cargo build` would turn on fewer features of the dependencies, and so compile many of
/// them a second time.
pub(crate) fn build_as_for_tests() -> Result<PathBuf> {
    let arguments = ["test", "--locked", "--workspace", "--no-run", "--test", "cli"];
    executable_built_by(cargo().args(arguments), "crossbox")
}

/// Runs a build, and returns the path of its program or test of this name.
pub(crate) fn executable_built_by(build: &mut Command, name: &str) -> Result<PathBuf> {
    build.args(["--quiet", "--message-format", "json-render-diagnostics"]);
    for line in output(build)?.lines() {
        let message: serde_json::Value = serde_json::from_str(line)?;
        if message["target"]["name"] == name
            && let Some(path) = message["executable"].as_str()
        {
            return Ok(path.into());
        }
    }
    anyhow::bail!("cargo did not build {name}")
}

/// Unpacks a package from npm into `cache` unless it is there already, and returns its folder. None
/// of the package's code is run.
pub(crate) fn fetch_npm_package(name: &str, version: &str, cache: &Path) -> Result<PathBuf> {
    let folder = cache.join(format!("{name}-{version}"));
    let package = folder.join("package");
    if !package.exists() {
        std::fs::create_dir_all(&folder)?;
        let wanted = format!("{name}@{version}");
        let archive = format!("{name}-{version}.tgz");
        run(Command::new("npm").args(["pack", "--silent", &wanted]).current_dir(&folder))?;
        run(Command::new("tar").args(["xzf", &archive]).current_dir(&folder))?;
    }
    Ok(package)
}

/// The paths in a folder, sorted by name.
pub(crate) fn paths_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = folder.read_dir().with_context(|| format!("cannot read {}", folder.display()))?;
    let mut paths = Vec::new();
    for entry in entries {
        paths.push(entry?.path());
    }
    paths.sort();
    Ok(paths)
}

/// Reads a file. The error names it.
pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Reads a file as text, with a replacement character for any byte that is not UTF-8.
pub(crate) fn read_text(path: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&read_bytes(path)?).into_owned())
}

/// Whether a path ends in a full stop and `extension`.
pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own == extension)
}
