//! The file beside a puzzle that keeps one editor's unsaved work on it.
//!
//! The recovery file of `NAME` is `.NAME.unsaved`. Several editors may have one puzzle open, so
//! there may also be `.NAME.unsaved.2` and so on. An editor claims one of these names by locking a
//! file beside it, whose name ends in `.lock`. The system releases that lock however the editor
//! ends. So a recovery file that is not locked holds work that an earlier editor has left.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

/// How many recovery files one puzzle can have.
const MAX_FILES: usize = 20;

pub(super) struct RecoveryFile {
    puzzle: PathBuf,
    /// There is none while no name can be claimed, as in a read-only folder.
    claim: Option<Claim>,
}

/// The sole right to one recovery file.
struct Claim {
    path: PathBuf,
    /// The lock lasts as long as this file is open.
    _lock: File,
}

impl RecoveryFile {
    /// Takes over the work that an earlier editor has left, or else claims an unused name.
    pub(super) fn resume(puzzle: &Path) -> Self {
        let mut left = all_paths(puzzle).filter(|path| path.exists());
        match left.find_map(|path| Claim::take(path).ok().flatten()) {
            Some(claim) => Self { puzzle: puzzle.to_owned(), claim: Some(claim) },
            None => Self::unused(puzzle),
        }
    }

    /// Claims a name that holds nobody's work.
    pub(super) fn unused(puzzle: &Path) -> Self {
        Self { puzzle: puzzle.to_owned(), claim: Claim::of_unused_name(puzzle).ok() }
    }

    /// The work that this editor has taken over or written, if there is any.
    pub(super) fn read(&self) -> Option<Vec<u8>> {
        fs::read(&self.claim.as_ref()?.path).ok()
    }

    pub(super) fn exists(&self) -> bool {
        self.claim.as_ref().is_some_and(|claim| claim.path.exists())
    }

    /// Whether another editor has the puzzle open.
    pub(super) fn is_open_elsewhere(&self) -> bool {
        self.other_paths(&self.puzzle).any(|path| is_locked(&path))
    }

    /// How many other recovery files of the puzzle are waiting for an editor to take them over.
    pub(super) fn count_waiting(&self) -> usize {
        self.other_paths(&self.puzzle).filter(|path| path.exists() && !is_locked(path)).count()
    }

    /// Whether the puzzle of this name has unsaved work that is not this editor's.
    pub(super) fn has_other_work_on(&self, puzzle: &Path) -> bool {
        self.other_paths(puzzle).any(|path| path.exists())
    }

    /// Replaces the file in one step.
    ///
    /// It is not synced to the disk. It is written after every key, and it guards against the death
    /// of the program, not that of the machine.
    pub(super) fn write(&mut self, bytes: &[u8]) -> Result<()> {
        let claim = match self.claim.take() {
            Some(claim) => claim,
            None => Claim::of_unused_name(&self.puzzle)?,
        };
        let path = &self.claim.insert(claim).path;
        let staged_path = staged_path(path);
        remove_if_present(&staged_path)?;
        create_private(&staged_path)
            .and_then(|mut file| file.write_all(bytes))
            .and_then(|()| fs::rename(&staged_path, path))
            .with_context(|| format!("cannot write {}", path.display()))
    }

    /// Removes the file. It is no error if there is none.
    pub(super) fn remove(&self) -> Result<()> {
        let Some(claim) = &self.claim else { return Ok(()) };
        remove_if_present(&staged_path(&claim.path))?;
        remove_if_present(&claim.path)
    }

    /// Renames the file so that it will not be overwritten, and returns its new path.
    pub(super) fn set_aside(&self) -> Result<PathBuf> {
        let path = &self.claim.as_ref().context("there is no recovery file")?.path;
        let mut new_path = path.with_added_extension("damaged");
        while new_path.exists() {
            new_path.add_extension("again");
        }
        fs::rename(path, &new_path)?;
        Ok(new_path)
    }

    fn other_paths(&self, puzzle: &Path) -> impl Iterator<Item = PathBuf> {
        // The same file can be named in many ways, as `x.xd` and `./x.xd` show.
        let own_file = self.claim.as_ref().and_then(|claim| claim.path.canonicalize().ok());
        let own_path = self.claim.as_ref().map(|claim| &claim.path);
        all_paths(puzzle).filter(move |path| {
            Some(path) != own_path && (own_file.is_none() || path.canonicalize().ok() != own_file)
        })
    }
}

impl Claim {
    /// Returns `None` if another editor has claimed the path.
    fn take(path: PathBuf) -> io::Result<Option<Self>> {
        let lock = File::options().append(true).create(true).open(lock_path(&path))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // On a file system with no locks, it is better to keep the work unguarded than not at all.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Self { path, _lock: lock })),
        }
    }

    fn of_unused_name(puzzle: &Path) -> Result<Self> {
        for path in all_paths(puzzle).filter(|path| !path.exists()) {
            let failure = format!("cannot write {}", path.display());
            if let Some(claim) = Self::take(path).context(failure)? {
                return Ok(claim);
            }
        }
        bail!("{} has {MAX_FILES} unsaved drafts already", puzzle.display())
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        // A lock file that stays behind does no harm, and the next editor removes it.
        let _ = fs::remove_file(lock_path(&self.path));
    }
}

/// Every name that a recovery file of the puzzle can have.
fn all_paths(puzzle: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let mut name = OsString::from(".");
    name.push(puzzle.file_name().unwrap_or_default());
    name.push(".unsaved");
    let first = puzzle.with_file_name(name);
    (1..=MAX_FILES).map(move |number| match number {
        1 => first.clone(),
        _ => first.with_added_extension(number.to_string()),
    })
}

fn lock_path(path: &Path) -> PathBuf {
    path.with_added_extension("lock")
}

/// The file is written under this name first, so that it is never seen half written.
fn staged_path(path: &Path) -> PathBuf {
    path.with_added_extension("new")
}

fn is_locked(path: &Path) -> bool {
    File::open(lock_path(path))
        .is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

/// Makes a file that only its owner can read, so that it is at least as private as any puzzle.
fn create_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.write(true).create_new(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.open(path)
}

fn remove_if_present(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        // A read-only file system refuses even to remove a file that is not there.
        Err(error) if error.kind() != ErrorKind::NotFound && path.exists() => Err(error.into()),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_editors_of_one_puzzle_each_leave_their_own_work() {
        let folder = tempfile::tempdir().unwrap();
        let puzzle = folder.path().join("g.xd");
        let mut first = RecoveryFile::resume(&puzzle);
        let mut second = RecoveryFile::resume(&puzzle);
        assert!(first.is_open_elsewhere() && second.is_open_elsewhere());
        first.write(b"one").unwrap();
        second.write(b"two").unwrap();
        assert_eq!(RecoveryFile::resume(&puzzle).read(), None);
        drop((first, second));

        let resumed = RecoveryFile::resume(&puzzle);
        assert_eq!((resumed.read().unwrap(), resumed.count_waiting()), (b"one".to_vec(), 1));
        resumed.remove().unwrap();
        drop(resumed);
        assert_eq!(RecoveryFile::resume(&puzzle).read().unwrap(), b"two");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }

    #[test]
    fn an_unused_name_is_never_that_of_other_work() {
        let folder = tempfile::tempdir().unwrap();
        let puzzle = folder.path().join("g.xd");
        RecoveryFile::resume(&puzzle).write(b"theirs").unwrap();
        let mut own = RecoveryFile::unused(&puzzle);
        own.write(b"mine").unwrap();
        own.remove().unwrap();
        assert_eq!(fs::read(folder.path().join(".g.xd.unsaved")).unwrap(), b"theirs");
    }

    #[cfg(unix)]
    #[test]
    fn only_its_owner_can_read_it() {
        use std::os::unix::fs::PermissionsExt;

        let folder = tempfile::tempdir().unwrap();
        RecoveryFile::resume(&folder.path().join("g.xd")).write(b"secret").unwrap();
        let metadata = fs::metadata(folder.path().join(".g.xd.unsaved")).unwrap();
        assert_eq!(metadata.permissions().mode() & 0o077, 0);
    }
}
