//! Runs every `console` example in the README and the docs.

use std::fs;

use crate::{Ran, crossbox, root};

#[test]
fn the_examples_print_what_the_manual_says() {
    let docs = root().join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let pages = docs
        .chain([root().join("README.md")])
        .filter(|path| path.extension().is_some_and(|kind| kind == "md"));
    let mut examples = 0;
    for page in pages {
        // Examples may write files, so they run in a scratch folder.
        let scratch = tempfile::tempdir().unwrap();
        let text = fs::read_to_string(&page).unwrap();
        let blocks =
            text.split("```console").skip(1).map(|block| block.split("```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
            let found = match command.split_once(' ').unwrap() {
                ("cat", file) => fs::read_to_string(root().join(file)).unwrap(),
                ("crossbox", args) => {
                    let args =
                        args.replace("fixtures/", &format!("'{}'/fixtures/", root().display()));
                    let ran = Ran::from(crossbox(&args).current_dir(&scratch).output().unwrap());
                    ran.stdout + &ran.stderr
                }
                _ => panic!("{}: cannot run `{command}`", page.display()),
            };
            assert_eq!(found.trim_end(), expected.trim_end(), "{}: {command}", page.display());
            examples += 1;
        }
    }
    assert!(examples >= 15, "only {examples} examples were found");
}

#[test]
fn the_readme_picture_is_the_product_s_own() {
    let drawn = crate::ok("solve boxed fixtures/boxed/sample.in --format svg", "");
    assert_eq!(fs::read_to_string(root().join("docs/box.svg")).unwrap(), drawn);
}
