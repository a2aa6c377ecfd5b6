//! `generate --package` writes a whole contest problem into a folder or a zip file.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use jobs::Credits;
use jobs::contest::package::{package_files, zipped};
use jobs::contest::{BoxedCase, TestCase, XwordCase};

use super::{Command, Problem};
use crate::output::{check_writable, folder, write_file};
use crate::run::Run;
use crate::status::Status;

pub(crate) struct Package {
    pub(crate) problem: Problem,
    pub(crate) folder: PathBuf,
    pub(crate) seed: u64,
    pub(crate) credits: Credits,
}

impl Command for Package {
    fn execute(&self, run: &Run) -> Result<Status> {
        match self.problem {
            Problem::Boxed => self.write::<BoxedCase>(run)?,
            Problem::Xword => self.write::<XwordCase>(run)?,
        }

        if self.seed == 0 {
            run.say("warning", "anyone can make these tests; give a --seed that nobody will guess");
        }
        if !self.has_name_that_kattis_accepts() {
            run.say("warning", "Kattis wants the package's name to have only a to z and digits");
        }
        Ok(Status::Yes)
    }
}

impl Package {
    fn write<C: TestCase>(&self, run: &Run) -> Result<()> {
        let failure = || format!("cannot write a package to {}", self.folder.display());
        if self.is_zip() {
            ensure!(!self.folder.exists(), "{}: it exists already; name a new file", failure());
            check_writable(&self.folder)?;
        } else {
            folder::check_unused(&self.folder).with_context(failure)?;
        }

        let files = package_files::<C>(self.seed, &self.credits)?;
        if self.is_zip() {
            write_file(&self.folder, &zipped(&files))?;
        } else {
            folder::write(&self.folder, &files).with_context(failure)?;
        }

        let tests = C::TRAPS.len();
        run.note(&format!(
            "the package has {tests} secret tests; a comment in problem.yaml says what to add"
        ));
        Ok(())
    }

    /// DOMjudge imports a zip file. A folder that happens to have such a name is still a folder.
    fn is_zip(&self) -> bool {
        let extension = self.folder.extension().unwrap_or_default();
        extension.eq_ignore_ascii_case("zip") && !self.folder.is_dir()
    }

    fn has_name_that_kattis_accepts(&self) -> bool {
        // The folder may have been named as `.`.
        let real_path = fs::canonicalize(&self.folder).unwrap_or_else(|_| self.folder.clone());
        let name = if self.is_zip() { real_path.file_stem() } else { real_path.file_name() };
        let name = name.unwrap_or_default().as_encoded_bytes();
        name.iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
    }
}
