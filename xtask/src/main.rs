//! The project's own tasks. Run them as `cargo xtask NAME`.

mod bench;
mod dist;
mod fixtures;
mod languages;
mod notices;
mod platforms;
mod project;
#[cfg(unix)]
mod terminal;
mod toolchain;
mod verify;
mod web;
mod wordlist;

use anyhow::Result;
use clap::Parser;

/// The project's own tasks
#[derive(Parser)]
#[command(name = "cargo xtask", bin_name = "cargo xtask")]
enum Task {
    /// Run every test: the workspace's, and then the fixtures
    Test,
    Fixtures(fixtures::Options),
    Bench(bench::Options),
    Platform(platforms::Options),
    Dist(dist::Options),
    Wordlist(wordlist::Options),
    /// Remake the alphabets and the names of languages, from the CLDR packages that npm fetches
    Languages,
    Notices(notices::Options),
    Web(web::Options),
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Test => {
            project::run(project::cargo().args(["test", "--workspace", "--locked"]))?;
            fixtures::run(&fixtures::Options::default())
        }
        Task::Fixtures(options) => fixtures::run(&options),
        Task::Bench(options) => bench::run(&options),
        Task::Platform(options) => platforms::run(&options),
        Task::Dist(options) => dist::run(options),
        Task::Languages => languages::run(),
        Task::Notices(options) => notices::run(&options),
        Task::Web(options) => web::run(&options),
        Task::Wordlist(options) => wordlist::run(&options),
    }
}
