//! Checks of the other platforms, from a Linux machine.

#[cfg(unix)]
mod wine_editor;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::fixtures;
use crate::project::{self, executable_built_by, root};
use crate::toolchain::{ARM_LINUX, MACOS, WASM, WINDOWS, cargo_for, target_setting};

const QEMU: [&str; 3] = ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"];

/// Build for another platform, and test there as far as Linux can
#[derive(clap::Args)]
pub(crate) struct Options {
    platform: Platform,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Platform {
    /// The fixtures and the vector kernels. This needs qemu-user and gcc-aarch64-linux-gnu
    Arm,
    /// clippy, the fixtures, `stress`, saving, the editor and the archive. This needs wine,
    /// gcc-mingw-w64-x86-64, and the app from `cargo xtask web`
    Windows,
    /// clippy alone, as nothing can be run
    Macos,
    /// The vector kernel. This needs Node
    Wasm,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    match options.platform {
        Platform::Arm => arm(),
        Platform::Windows => windows(),
        Platform::Macos => clippy(MACOS),
        Platform::Wasm => wasm(),
    }
}

/// A subcommand of Cargo for a target.
fn cross(subcommand: &str, target: &str) -> Result<Command> {
    let mut command = cargo_for(target)?;
    command.args([subcommand, "--locked", "--profile", "cross", "--target", target]);
    command.env(target_setting(ARM_LINUX, "LINKER"), "aarch64-linux-gnu-gcc");
    command.env(target_setting(ARM_LINUX, "RUNNER"), QEMU.join(" "));
    command.env(target_setting(WINDOWS, "LINKER"), "x86_64-w64-mingw32-gcc");
    Ok(command)
}

fn clippy(target: &str) -> Result<()> {
    let packages = ["--package", "cli", "--package", "xtask", "--all-targets"];
    project::run(cross("clippy", target)?.args(packages).args(["--", "-D", "warnings"]))
}

fn arm() -> Result<()> {
    let binary =
        executable_built_by(cross("build", ARM_LINUX)?.args(["--package", "cli"]), "crossbox")?;
    fixtures::run_with(&fixtures::Options::default(), &|| {
        let mut qemu = Command::new(QEMU[0]);
        qemu.args(&QEMU[1..]).arg(&binary);
        qemu
    })?;

    for (package, tests) in [("core-xword", "fill::words::filter::"), ("core-boxed", "scan::")] {
        run_tests(cross("test", ARM_LINUX)?.args(["--package", package, "--lib", tests]))?;
    }
    Ok(())
}

/// Runs tests that are picked by name, and fails if there are none of that name.
fn run_tests(command: &mut Command) -> Result<()> {
    let report = command.stderr(Stdio::inherit()).output()?;
    let text = String::from_utf8_lossy(&report.stdout);
    print!("{text}");
    ensure!(report.status.success() && !text.contains("running 0 tests"), "{command:?} failed");
    Ok(())
}

fn wasm() -> Result<()> {
    let mut build = cross("test", WASM)?;
    build.args(["--package", "core-xword", "--lib", "--no-run"]);
    // The tests are seeded, so they never ask for the random numbers that this target lacks.
    build.env(target_setting(WASM, "RUSTFLAGS"), "--cfg getrandom_backend=\"unsupported\"");
    let module = executable_built_by(&mut build, "core_xword")?;
    project::run(Command::new("node").arg(root().join("crates/web/tests/kernel.js")).arg(module))
}

fn windows() -> Result<()> {
    clippy(WINDOWS)?;
    let wine = Wine::set_up()?;

    // One build for all three, so that their dependencies are compiled once.
    let build = |name: &str, what: &[&str]| {
        let mut command = cross("build", WINDOWS)?;
        command.args(["--package", "cli", "--package", "xtask", "--test", "cli"]);
        executable_built_by(command.args(what), name)
    };
    let binary = build("crossbox", &[])?;
    let tests = build("cli", &[])?;
    let xtask = build("xtask", &["--bin", "xtask"])?;

    fixtures::run_with(&fixtures::Options::default(), &|| wine.command(&binary))?;
    run_tests(wine.command(&tests).arg("windows::"))?;
    #[cfg(unix)]
    wine_editor::paste_and_save(&wine.command(&binary))?;

    let app = root().join("target/web/crossbox.html");
    ensure!(app.exists(), "build the app first, with `cargo xtask web`");
    project::run(wine.command(&xtask).args(["dist", "--binary"]).arg(&binary).arg("--app").arg(app))
}

/// An installation of Wine that belongs to this checkout.
struct Wine {
    prefix: PathBuf,
}

impl Wine {
    fn set_up() -> Result<Self> {
        let wine = Self { prefix: root().join("target/wine") };
        let library = wine.prefix.join("drive_c/windows/system32/bcryptprimitives.dll");
        // Wine's services would otherwise start and end with each command, which takes seconds. They
        // must not inherit a pipe, or whoever reads it would wait for them.
        fs::create_dir_all(&wine.prefix)?;
        for mut start in [wine.server("--persistent"), wine.command(Path::new("wineboot"))] {
            start.stdout(Stdio::null()).stderr(Stdio::null()).status().context("install wine")?;
        }

        // Rust gets its random numbers from this library, which Wine lacks before version 9. An older
        // function does the same job.
        if !library.exists() {
            let definition = wine.prefix.join("bcryptprimitives.def");
            fs::write(&definition, "EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")?;
            let mut compiler = Command::new("x86_64-w64-mingw32-gcc");
            project::run(compiler.arg("-shared").arg(definition).arg("-o").arg(library))
                .context("install gcc-mingw-w64-x86-64")?;
        }
        Ok(wine)
    }

    fn server(&self, option: &str) -> Command {
        let mut server = Command::new("wineserver");
        server.arg(option).env("WINEPREFIX", &self.prefix);
        server
    }

    fn command(&self, program: &Path) -> Command {
        let mut wine = Command::new("wine");
        wine.arg(program).env("WINEPREFIX", &self.prefix).env("WINEDEBUG", "-all");
        // Wine reads arguments and file names in the encoding of the locale.
        wine.env("LC_ALL", "C.UTF-8");
        wine
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        // This ends the services of our own installation, and no other's.
        let _ = self.server("--kill").status();
    }
}
