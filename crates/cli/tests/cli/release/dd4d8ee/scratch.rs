//! A scratch copy of the release's records, in which commands are free to write files.

use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, iter};

use tempfile::TempDir;

use crate::release::{binary, records_of};

/// A temporary folder with the release's files, and with the binary under test as `bin/crossbox`.
pub(super) struct Scratch {
    folder: TempDir,
}

impl Scratch {
    pub(super) fn new() -> Self {
        let scratch = Self { folder: tempfile::tempdir().unwrap() };
        for name in ["editor", "inputs", "stored"] {
            copy_files(&records_of("dd4d8ee").join(name), &scratch.path(name));
        }

        fs::create_dir(scratch.path("bin")).unwrap();
        symlink(binary(), scratch.path("bin/crossbox")).unwrap();
        scratch
    }

    pub(super) fn root(&self) -> &Path {
        self.folder.path()
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.root().join(name)
    }

    /// Prepares a shell to run a command line here, with the binary under test first on its path.
    pub(super) fn shell(&self, command_line: &str) -> Command {
        let inherited = env::var_os("PATH").unwrap_or_default();
        let search_path = iter::once(self.path("bin")).chain(env::split_paths(&inherited));

        let mut command = Command::new("sh");
        command.args(["-c", command_line]).current_dir(self.root());
        command.env("PATH", env::join_paths(search_path).unwrap());
        // The locale decides the order in which file names are listed.
        command.env("LC_ALL", "C");
        command.env("NO_COLOR", "1");
        command
    }
}

fn copy_files(from: &Path, to: &Path) {
    fs::create_dir(to).unwrap();
    for entry in from.read_dir().unwrap() {
        let entry = entry.unwrap();
        fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
    }
}
