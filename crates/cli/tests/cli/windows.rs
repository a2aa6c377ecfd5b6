//! What Windows does in its own way. `cargo xtask platform windows` runs these under Wine.

use std::fs::{self, File};

use crate::{BINARY, Ran, Scratch, crossbox, wait_until};

/// Runs `stress` on a batch file, in which `%1` is crossbox.
fn stress(scratch: &Scratch, options: &str, script: &str) -> Ran {
    fs::write(scratch.path("contestant.bat"), format!("@echo off\r\n{script}\r\n")).unwrap();
    let mut command =
        crossbox(&format!("stress boxed --runs 2 {options} -- cmd /c contestant.bat"));
    command.arg(std::path::absolute(BINARY).unwrap()).current_dir(scratch.path(""));
    command.output().unwrap().into()
}

#[test]
fn an_input_can_come_through_a_pipe() {
    let input = "2\r\nDRUMSTICKS\r\nSUBURBAN\r\nRIN\r\nMD\r\nCS\r\nAB\r\nUTK\r\n";
    assert_eq!(crate::ok("solve boxed", input), "DRUMSTICKS\nSUBURBAN\n");
}

#[test]
fn a_right_program_passes_the_stress_test() {
    let mut command = crossbox("stress xword --runs 3 --time-limit 60 --");
    let ran = Ran::from(command.args([BINARY, "solve", "xword"]).output().unwrap());
    assert!(ran.status == 0 && ran.stderr.starts_with("passed: "), "{}", ran.stderr);
}

#[test]
fn each_kind_of_failure_is_named() {
    for (script, start) in [
        ("%1 solve boxed >nul\r\necho NONE", "wrong: NONE "),
        ("%1 solve boxed\r\nexit 7", "crash: the program exited with status 7\n"),
        (
            "%1 solve boxed\r\nexit -1073741819",
            "crash: the program was ended by an access violation",
        ),
        ("exit 0", "unread: the program never read its input"),
    ] {
        let ran = stress(&Scratch::new(), "--time-limit 60", script);
        assert!(ran.status == 1 && ran.stderr.starts_with(start), "{script}: {}", ran.stderr);
    }
}

#[test]
fn a_hang_leaves_no_descendant_behind() {
    let scratch = Scratch::with("grid.txt", &".........\n".repeat(9));
    // This count cannot finish, and its output stays open for as long as it runs.
    let ran = stress(&scratch, "--time-limit 3", "%1 fill grid.txt --count -j 1 >>held.txt");
    assert!(ran.stderr.starts_with("hang: "), "{}", ran.stderr);

    let mut exclusively = File::options();
    std::os::windows::fs::OpenOptionsExt::share_mode(exclusively.write(true), 0);
    assert!(wait_until(|| exclusively.open(scratch.path("held.txt")).is_ok()));
}

#[test]
fn saving_replaces_a_file_and_leaves_nothing_else() {
    let scratch = Scratch::with("café.txt", "CAT\n.#.\n...\n");
    scratch.ok("fill café.txt -o café.txt --key key.txt", "");
    scratch.ok("fill café.txt -o café.txt --key key.txt", "");
    assert!(!scratch.read("café.txt").contains('.'));
    assert_eq!(scratch.read("café.txt"), scratch.read("key.txt"));
    assert_eq!(crate::file_names(&scratch.path("")), ["café.txt", "key.txt"]);
}

#[test]
fn a_file_that_another_program_holds_is_kept() {
    let scratch = Scratch::with("held.txt", "mine");
    let mut exclusively = File::options();
    std::os::windows::fs::OpenOptionsExt::share_mode(exclusively.read(true), 0);
    let held = exclusively.open(scratch.path("held.txt")).unwrap();

    let ran = scratch.run("generate boxed -o held.txt", "");
    assert!(ran.status == 2 && ran.stderr.contains("cannot write"), "{}", ran.stderr);
    drop(held);
    assert_eq!(scratch.read("held.txt"), "mine");
    assert_eq!(crate::file_names(&scratch.path("")), ["held.txt"]);
}

#[test]
fn a_package_is_written_whole() {
    let scratch = Scratch::new();
    scratch.ok("generate xword --package words --seed 5", "");
    assert!(scratch.read("words/output_validators/check.cpp").contains("int main("));
}
