//! `check boxed` judges a chain or, without one, the box.

use std::path::PathBuf;

use anyhow::{Result, bail};
use jobs::boxed::check::{JudgedChain, judge_box, judge_chain};
use jobs::boxed::game::Game;
use jobs::boxed::render;
use jobs::{Format, Input};

use super::Command;
use crate::input::is_dash;
use crate::output::Destination;
use crate::results::verdict;
use crate::run::{Limits, Run};
use crate::sources::GameFiles;
use crate::status::Status;

pub(crate) struct CheckBoxed {
    pub(crate) game: GameFiles,
    pub(crate) chain: Option<ChainSource>,
    pub(crate) destination: Destination,
    pub(crate) limits: Limits,
}

pub(crate) enum ChainSource {
    Typed(Input),
    File(PathBuf),
}

impl Command for CheckBoxed {
    fn limits(&self) -> Limits {
        self.limits
    }

    fn output_if_abandoned(&self) -> Vec<u8> {
        verdict::unknown_json(&self.destination)
    }

    fn execute(&self, run: &Run) -> Result<Status> {
        let settings = self.game.read(run)?;
        let answer = self.chain.as_ref().map(|source| source.read(run)).transpose()?;
        let game = Game::load(&settings, run)?;
        let out = run.open(&self.destination, self.destination.format_or(Format::Text))?;

        let budget = run.budget();
        let judged = match &answer {
            Some(answer) => judge_chain(&game, answer, &settings, &budget)?,
            None => JudgedChain { chain: Vec::new(), verdict: judge_box(&game, &budget)? },
        };
        verdict::write(run, out, &judged.verdict, |options| match options.format {
            Format::Html => jobs::boxed::play::page_of_game(&game, options.setup, &budget),
            _ => render::draw(options, game.board(), &judged.chain),
        })
    }
}

impl ChainSource {
    fn read(&self, run: &Run) -> Result<Input> {
        match self {
            Self::Typed(chain) => Ok(chain.clone()),
            Self::File(path) if !is_dash(path) && !path.exists() => {
                bail!(
                    "there is no file {}; to type the words themselves, use --chain",
                    path.display()
                )
            }
            Self::File(path) => run.read(Some(path), "a chain of words"),
        }
    }
}
