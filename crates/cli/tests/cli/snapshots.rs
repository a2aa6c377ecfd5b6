//! The help, the refusals of options, and pictures of verdicts.

use insta::assert_snapshot;

use crate::{ok, run};

#[test]
fn help() {
    let commands = [
        "solve boxed",
        "solve xword",
        "fill",
        "design",
        "edit",
        "words",
        "clues",
        "check grid",
        "check boxed",
        "check xword",
        "generate boxed",
        "generate xword",
        "convert",
        "book",
        "play",
        "judge",
        "stress",
    ];
    assert_snapshot!("help", ok("--help", ""));
    for command in commands {
        assert_snapshot!(
            format!("help {command}").replace(' ', "_"),
            ok(&format!("{command} --help"), "")
        );
    }
}

#[test]
fn options_that_do_not_apply_are_refused() {
    let refusals = [
        "solve boxed --sides abc-def --limit 3",
        "solve boxed --sides abc-def --hint --limit 3",
        "solve boxed --sides abc-def --max-words 3",
        "solve boxed --sides abc-def --strict",
        "solve boxed --sides abc-def --all --format svg",
        "solve boxed --sides abc-def --format puz",
        "solve boxed --sides abc-def -o chain.ipuz",
        "solve boxed --sides abcdefghijk",
        "solve xword fixtures/xword/ring.in --count --format picture",
        "solve xword fixtures/xword/ring.in --words fixtures/xword/ring.words",
        "solve xword fixtures/xword/sample-1.in --block X",
        "solve xword fixtures/xword/ring.in --time-limit soon",
        "solve xword no-such-file",
        "fill fixtures/fill/mini.in --improve 1 --all",
        "fill fixtures/fill/mini.in --count --shard 3/2",
        "check boxed --sides abc-def DRUM",
        "check xword - -",
        "generate boxed --size 100",
        "generate boxed -o same --key ./same",
        "solve boxed rin-dsb-utk-mca",
        "solve boxed --sides abc-def --dict fixtures/boxed/game-data.in",
        "fill fixtures/fill/mini.in --count --seed 3",
        "generate xword --digits --size 2",
        "convert fixtures/fill/mini.in --solved",
        "convert fixtures/fill/mini.in -o mini.png",
        "generate xword --digits --puzzles 3",
        "generate xword --digits --dict fixtures/fill/nothing-fits.dict",
        "generate boxed --chain birthday --format contest",
        "solve boxed fixtures/boxed/sample.in --editors",
        "solve boxed fixtures/boxed/sample.in --hint-word 3",
        "solve xword fixtures/xword/ring.in --hint --format svg",
        "convert fixtures/fill/mini.in -o no-such-folder/mini.puz",
    ];
    let transcript = refusals.map(|args| {
        let ran = run(args, "...\n\nCAT\n");
        assert_eq!((ran.status, ran.stdout.as_str()), (2, ""), "{args}");
        let message =
            ran.stderr.split("\n\nUsage").next().unwrap().split("\n\nFor more").next().unwrap();
        format!("$ crossbox {args}\n{}\n", message.trim_end())
    });
    assert_snapshot!(transcript.join("\n"));
}

#[test]
fn verdicts_as_pictures() {
    assert_snapshot!(run("check xword fixtures/xword/ring.in --format picture", "").stdout);
    assert_snapshot!(run("solve xword fixtures/xword/nothing-fits.in --format picture", "").stdout);
}
