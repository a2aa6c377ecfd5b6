//! Reading the tables, puzzles and folders that hold a constructor's earlier clues.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use formats::xword::ReadOptions;
use jobs::Notes;
use jobs::clue_archive::{ArchiveBuilder, ClueArchive, MAX_MIB};

use crate::input::{Origin, files_under};

/// Reads them all. A file in a folder that holds no clues is skipped, with a note.
pub(crate) fn read(
    paths: &[PathBuf],
    options: &ReadOptions,
    notes: &dyn Notes,
) -> Result<ClueArchive> {
    let groups: Vec<Vec<PathBuf>> =
        paths.iter().map(|path| files_under(path)).collect::<Result<_>>()?;
    let sizes = groups.iter().flatten().filter_map(|file| Some(fs::metadata(file).ok()?.len()));
    ensure!(
        sizes.sum::<u64>() <= MAX_MIB << 20,
        "the earlier clues are larger than the limit of {MAX_MIB} MiB in all"
    );

    let mut builder = ArchiveBuilder::default();
    let mut skipped = Vec::new();
    for (path, files) in paths.iter().zip(&groups) {
        for file in files {
            match add(&mut builder, file, options, notes) {
                Err(_) if file != path => skipped.push(file.display().to_string()),
                result => result?,
            }
        }
    }
    if !skipped.is_empty() {
        notes.note(format!("no clues could be read from {}", formats::listed(&skipped, ", ")));
    }
    Ok(builder.finish())
}

fn add(
    builder: &mut ArchiveBuilder,
    file: &Path,
    options: &ReadOptions,
    notes: &dyn Notes,
) -> Result<()> {
    Ok(builder.add(Origin::of(Some(file)).read_up_to(MAX_MIB)?, options, notes)?)
}
