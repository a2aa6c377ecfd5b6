//! Pastes into the Windows editor, under Wine, and saves the result.

use std::fs;
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::terminal::Terminal;

/// No passing run comes near this time.
const HANG_LIMIT: Duration = Duration::from_secs(120);
const SAVE: &str = "\x13";

/// `crossbox` is the command that starts the program.
pub(super) fn paste_and_save(crossbox: &Command) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let grid = folder.path().join("grid.txt");
    fs::write(&grid, ".......\n".repeat(7))?;
    fs::write(folder.path().join("words.txt"), "cat\n")?;

    let environment = crossbox.get_envs().filter_map(|(name, value)| Some((name, value?)));
    let edit = pty_process::blocking::Command::new(crossbox.get_program())
        .args(crossbox.get_args())
        .args(["edit", "grid.txt", "--dict", "words.txt"])
        .envs(environment)
        .current_dir(folder.path());
    let mut terminal = Terminal::start(edit, HANG_LIMIT)?;
    // Wine's console garbles a full screen, so from here on the files show what has happened.
    terminal.wait_until(|screen| screen.shows("entries"))?;

    // If this were typed, the full stop would make a block, and the other mark would be a command too.
    terminal.send("St. Paul!")?;
    terminal.wait_until(|_| folder.path().join(".grid.txt.unsaved").exists())?;
    terminal.send(SAVE)?;
    terminal.wait_until(|_| fs::read_to_string(&grid).is_ok_and(|rows| rows.contains('S')))?;

    let saved = fs::read_to_string(&grid)?;
    ensure!(saved.starts_with("STPAUL.\n") && !saved.contains('#'), "the editor saved\n{saved}");
    println!("the editor took a paste as text, and saved it");
    Ok(())
}
