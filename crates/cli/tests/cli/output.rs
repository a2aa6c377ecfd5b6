//! No signal, time limit or odd path loses or litters a file.
#![cfg(unix)]

use std::fs;
use std::io::Read;
use std::os::unix::fs::{PermissionsExt, symlink};
#[cfg(target_os = "linux")]
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::Duration;

use rustix::process::Signal;
use tempfile::TempDir;

use crate::{BINARY, ENDLESS_CHAINS, Ran, crossbox, file_names, root, send_signal, wait_until};

/// A quick command whose output is always the same.
const BOX: &str = "generate boxed --format contest --size 20";

/// A scratch folder to run in.
struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            fs::write(folder.path().join(name), text).unwrap();
        }
        Self(folder)
    }

    /// Runs a line of the shell, in which `$X` is the binary.
    fn shell(&self, line: &str) -> Ran {
        let mut shell = Command::new("sh");
        shell.args(["-c", line]).env("X", BINARY).env("ROOT", root());
        shell.current_dir(&self.0).output().unwrap().into()
    }

    fn start(&self, args: &str) -> Child {
        crossbox(args).current_dir(&self.0).spawn().unwrap()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn names(&self) -> Vec<String> {
        file_names(self.0.path())
    }
}

/// Waits until the child has written something to a file in `folder` that it holds open.
#[cfg(target_os = "linux")]
fn wait_for_results(child: &Child, folder: &Folder) {
    let folder = folder.0.path().canonicalize().unwrap();
    let is_written_in_folder = |descriptor: fs::DirEntry| {
        fs::read_link(descriptor.path()).is_ok_and(|file| file.starts_with(&folder))
            && fs::metadata(descriptor.path()).is_ok_and(|file| file.len() > 0)
    };
    let descriptors = format!("/proc/{}/fd", child.id());
    assert!(wait_until(|| fs::read_dir(&descriptors).unwrap().flatten().any(is_written_in_folder)));
}

#[test]
fn a_descriptor_is_added_to() {
    let puzzle = crate::ok(BOX, "");
    for way in ["/dev/stdout >>", "/dev/fd/1 >>", "/dev/stderr 2>>", "/dev/fd/7 7>>", "link >>"] {
        let folder = Folder::with(&[("log", "before\n")]);
        symlink("/dev/stdout", folder.0.path().join("link")).unwrap();
        assert_eq!(folder.shell(&format!("$X {BOX} -o {way} log")).status, 0, "{way}");
        assert_eq!(folder.read("log"), format!("before\n{puzzle}"), "{way}");
    }
    let folder = Folder::with(&[]);
    folder.shell(&format!("{{ echo a; $X {BOX} -o /dev/stdout; echo b; }} > log"));
    assert_eq!(folder.read("log"), format!("a\n{puzzle}b\n"));
}

#[test]
fn a_link_keeps_pointing_where_it_did_and_a_file_keeps_its_permissions() {
    let folder = Folder::with(&[("private", "old")]);
    let links = "chmod 600 private; mkdir sub; ln -s ../new sub/dangling; ln -s private link";
    assert_eq!(
        folder.shell(&format!("{links}; umask 022; $X {BOX} -o sub/dangling --key link")).status,
        0
    );
    assert_eq!(folder.read("new"), crate::ok(BOX, ""));
    assert_eq!(folder.read("private").lines().count(), 2);
    let found = |name| fs::symlink_metadata(folder.0.path().join(name)).unwrap();
    assert!(found("sub/dangling").is_symlink() && found("link").is_symlink());
    assert_eq!(
        ["new", "private"].map(|name| found(name).permissions().mode() & 0o777),
        [0o644, 0o600]
    );
}

#[test]
fn a_path_that_cannot_be_written_is_refused_before_the_search() {
    let folder = Folder::with(&[("file", "old")]);
    folder.shell("ln -s loop loop; ln -s nowhere/file lost");
    let long = "n".repeat(300);
    for (path, cause) in [
        (".", "names a folder"),
        ("new/", "names a folder"),
        ("file/", "names a folder"),
        ("file/new", "no folder"),
        ("lost", "no folder"),
        ("loop", "circle"),
        ("/dev/fd/9", "not open"),
        ("/dev/stdin < file", "not open"),
        (&long, "too long"),
    ] {
        let ran = folder.shell(&format!("$X {ENDLESS_CHAINS} --time-limit 1 -o {path}"));
        assert!(ran.status == 2 && ran.stderr.contains(cause), "{path}: {}", ran.stderr);
    }
    assert_eq!(folder.names(), ["file", "loop", "lost"]);
    assert_eq!(folder.read("file"), "old");
}

#[test]
fn a_puzzle_and_its_key_cannot_share_a_file() {
    let folder = Folder::with(&[("old", "old")]);
    folder.shell("mkdir sub; ln -s a dangling; ln -s . here; ln old hard");
    for paths in [
        "-o a --key sub/../a",
        "-o a --key dangling",
        "-o here/a --key a",
        "-o old --key hard",
        "--key old >> old",
        "-o old --key /dev/stdout >> old",
        "-o - --key /dev/fd/1",
    ] {
        for command in [BOX, "generate xword --digits", "convert $ROOT/fixtures/xword/ring.in"] {
            let ran = folder.shell(&format!("$X {command} {paths}"));
            assert!(ran.status == 2 && ran.stderr.contains("same file"), "{paths}: {}", ran.stderr);
        }
    }
    assert_eq!((folder.names().len(), folder.read("old")), (5, "old".into()));
}

#[test]
fn a_key_that_cannot_be_written_is_refused_before_any_work() {
    let hard = "convert $ROOT/fixtures/bench/fillins/lattice-50-k26-s1.txt --time-limit 0";
    for command in [BOX, "generate xword --digits --size 50 --time-limit 0", hard] {
        for key in ["key.png", "key.contest", "nowhere/key"] {
            let ran = Folder::with(&[]).shell(&format!("$X {command} --key {key}"));
            assert_eq!((ran.status, ran.stdout.as_str()), (2, ""), "{command} {key}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_puzzle_comes_with_its_key_or_not_at_all() {
    for paths in [
        "-o file --key /dev/full",
        "-o /dev/full --key file",
        "--key file > /dev/full",
        "--key /dev/full",
    ] {
        for command in [BOX, "generate xword --digits --size 5", "design --size 4"] {
            let folder = Folder::with(&[("file", "old")]);
            let ran = folder.shell(&format!("$X {command} {paths}"));
            assert_eq!((ran.status, ran.stdout.as_str()), (2, ""), "{paths}");
            assert_eq!((folder.names().len(), folder.read("file")), (1, "old".into()), "{paths}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn what_a_stopped_search_found_replaces_nothing() {
    let long = "n".repeat(252);
    let folder = Folder::with(&[("file", "old"), (&long, "old")]);
    let cases = [("file", "file.partial"), ("file", "file.partial.2"), (&long, "output.partial")];
    for (name, partial) in cases {
        let child = folder.start(&format!("{ENDLESS_CHAINS} -o {name}"));
        wait_for_results(&child, &folder);
        send_signal(&child, Signal::INT);

        let ran = Ran::from(child.wait_with_output().unwrap());
        assert_eq!(ran.status, 130);
        assert!(ran.stderr.contains(partial), "{}", ran.stderr);
        assert!(folder.read(partial).ends_with('\n'));
        assert_eq!(folder.read(name), "old");
    }
    assert_eq!(folder.names().len(), 5);
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_while_writing_leaves_nothing_behind() {
    for signal in [Signal::TERM, Signal::KILL] {
        let folder = Folder::with(&[("file", "old")]);
        let mut child = folder.start(&format!("{ENDLESS_CHAINS} -o file"));
        wait_for_results(&child, &folder);
        send_signal(&child, signal);
        assert_eq!(child.wait().unwrap().signal(), Some(signal.as_raw()));
        assert_eq!((folder.names().len(), folder.read("file")), (1, "old".into()));
    }
}

/// The delays only spread the signals over the stages of a run. The test passes wherever they fall.
#[test]
fn a_signal_at_any_moment_of_generate_leaves_both_files_or_neither() {
    let signals = [
        (Signal::INT, 0),
        (Signal::INT, 30),
        (Signal::HUP, 10),
        (Signal::HUP, 100),
        (Signal::TERM, 50),
    ];
    for (signal, milliseconds) in signals {
        for command in ["generate boxed --format contest --size 72000", "generate xword --digits"] {
            let folder = Folder::with(&[]);
            let mut child = folder.start(&format!("{command} -o puzzle --key key"));
            sleep(Duration::from_millis(milliseconds));
            send_signal(&child, signal);
            let is_written = match child.wait().unwrap().code() {
                // Ctrl-C during the search still lets it write what it has found.
                Some(130) => !folder.names().is_empty(),
                status => status == Some(0),
            };
            let expected: &[&str] = if is_written { &["key", "puzzle"] } else { &[] };
            assert_eq!(folder.names(), expected, "{command} {signal:?}");
        }
    }
}

#[test]
fn another_ctrl_c_ends_a_run_whose_reader_is_stalled() {
    let mut child = crossbox(ENDLESS_CHAINS).spawn().unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    // This lets the pipe fill up. If it has not, the first Ctrl-C ends the run with the same status.
    sleep(Duration::from_millis(500));
    assert!(wait_until(|| {
        send_signal(&child, Signal::INT);
        child.try_wait().unwrap().is_some()
    }));
    assert_eq!(child.wait().unwrap().code(), Some(130));
}
