//! The arguments of `fill`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::{Args, value_parser};
use core_xword::fill::Shard;
use jobs::xword::fill::{FillRequest, FillRules};
use jobs::{Format, Wanted};

use super::shared::{
    CreditOptions, DictionaryOptions, GridOptions, KeyOptions, LimitOptions, OutputOptions,
    PreferOptions, QuantityOptions, allow_formats, parse_seconds,
};
use crate::commands::{Command, EntriesToReplace, Fill, Suggest};
use crate::sources::{CrosswordFiles, DictionaryFiles};

const AFTER_HELP: &str = "\
In a drawn grid, `#` is a block, `.` is a cell to fill, and `*` is a cell to leave for later.

Examples:
  crossbox fill grid.txt
  crossbox fill draft.puz --dict words.dict --min-score 50 --improve 2 -o done.puz
  crossbox fill draft.puz --suggest 17A --limit 10
  crossbox fill done.puz --replace ETUI -o done.puz
  crossbox fill corner.txt --dict words.dict --count --shard 1/8";

const LIMIT_HELP: &str = "Stop --all or --count at N solutions, stop --suggest at the best N words, \
                          or print N ways for --replace";
/// Each further way makes the search for a replacement longer.
const MAX_WAYS: u64 = 100;

#[derive(Args)]
#[command(
    mut_arg("format", allow_formats(Format::for_solutions())),
    mut_arg("key", |key| key.conflicts_with_all(["count", "suggest"])),
    mut_arg("limit", |limit| limit.help(LIMIT_HELP)),
    after_help = AFTER_HELP
)]
pub(super) struct FillArgs {
    /// A drawn grid, or a .puz, .ipuz, .xd or .jpz file. Its letters stay [default: standard input]
    grid: Option<PathBuf>,
    #[command(flatten)]
    dictionary: DictionaryOptions,
    #[command(flatten)]
    preference: PreferOptions,
    /// Let no two entries share a run of more than N letters
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..), hide_short_help = true)]
    max_shared_substring: Option<u16>,
    /// Let no two entries be forms of one word, such as SET and SETS
    #[arg(long)]
    no_related: bool,
    /// Let no two entries share a word, as TOP and TOPBANANA do. This implies --no-related
    #[arg(long)]
    no_shared_words: bool,
    /// List the words for one slot, such as 17A, with the best first. Each word is proved to leave
    /// a grid that can be filled
    #[arg(long, value_name = "SLOT", group = "many", conflicts_with_all = ["shard", "timings"], help_heading = "One entry")]
    suggest: Option<String>,
    /// Take these entries out, and change few others. Name each by its word or its slot
    #[arg(
        long,
        value_name = "ENTRY,...",
        group = "many",
        conflicts_with = "shard",
        help_heading = "One entry"
    )]
    replace: Vec<String>,
    /// With --replace, never change these entries. An entry that is in no list is always kept
    #[arg(long, value_name = "ENTRY,...", requires = "replace", conflicts_with_all = ["all", "count", "suggest", "improve"], help_heading = "One entry", hide_short_help = true)]
    keep: Vec<String>,
    /// After the first fill, look this long for one that scores better. The result varies between
    /// runs
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, conflicts_with_all = ["many", "limit", "shard"])]
    improve: Option<Duration>,
    /// Each seed gives its own first fill. With --all, a seed above 0 also lists good fills first
    #[arg(long, value_name = "N", default_value_t = 0, conflicts_with_all = ["count", "shard"])]
    seed: u64,
    #[command(flatten)]
    reading: GridOptions,
    #[command(flatten)]
    quantity: QuantityOptions,
    /// With --all or --count, split the fills into N parts and do only part K. The parts are the
    /// same on every machine
    #[arg(long, value_name = "K/N", requires = "many", value_parser = parse_shard, help_heading = "Solutions", hide_short_help = true)]
    shard: Option<Shard>,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    key: KeyOptions,
    #[command(flatten)]
    credits: CreditOptions,
    #[command(flatten)]
    limits: LimitOptions,
    /// Report how long it took to load the words and to search
    #[arg(long, help_heading = "Search", hide_short_help = true)]
    timings: bool,
}

impl FillArgs {
    pub(super) fn resolve(self) -> Result<Box<dyn Command>> {
        let is_replacing = !self.replace.is_empty();
        let dictionary = DictionaryFiles {
            preferred: self.preference.prefer,
            // An entry that scores under the minimum may be changed, unlike one that is in no list.
            keeps_low_scores: is_replacing,
            ..self.dictionary.resolve(self.reading.spelling())
        };
        let draft =
            CrosswordFiles { credits: self.credits.resolve(), ..self.reading.resolve(self.grid) };
        let rules = FillRules {
            seed: self.seed,
            max_shared_substring: self.max_shared_substring.map(usize::from),
            no_related: self.no_related || self.no_shared_words,
            no_shared_words: self.no_shared_words,
        };
        let mut destination = self.output.resolve(&Format::for_solutions())?;
        self.key.add_to(&mut destination, &Format::for_solutions())?;
        let format = destination.format_or(Format::GRID);
        let limits = self.limits.resolve();

        if let Some(slot) = self.suggest {
            if !matches!(format, Format::GRID | Format::Json) {
                bail!("--suggest lists words, which cannot be {format}; use --format json or none");
            }
            let limit = self.quantity.limit.map(|limit| limit as usize);
            return Ok(Box::new(Suggest {
                draft,
                dictionary,
                rules,
                slot,
                limit,
                destination,
                limits,
            }));
        }

        let ways = self.quantity.limit.filter(|_| is_replacing).unwrap_or(1);
        if ways > MAX_WAYS {
            bail!("--replace gives at most {MAX_WAYS} ways");
        }
        let wanted = self.quantity.resolve(format)?;
        for part in destination.key.as_deref().into_iter().chain([&destination]) {
            let format = part.format_or(Format::GRID);
            if (ways > 1 || matches!(wanted, Wanted::All(_))) && !format.holds_many() {
                let option = if is_replacing { "--limit" } else { "--all" };
                bail!("{format} holds one grid; leave out {option}, or choose another format");
            }
        }
        let to_replace = EntriesToReplace {
            unwanted: self.replace.join(","),
            kept: self.keep.join(","),
            limit: ways as usize,
        };
        Ok(Box::new(Fill {
            draft,
            dictionary,
            rules,
            request: FillRequest { wanted, shard: self.shard, improve: self.improve },
            to_replace: is_replacing.then_some(to_replace),
            reports_timings: self.timings,
            destination,
            limits,
        }))
    }
}

fn parse_shard(text: &str) -> Result<Shard, &'static str> {
    if let Some((part, parts)) = text.split_once('/')
        && let Ok(part) = part.parse()
        && let Ok(parts) = parts.parse::<u16>()
        && let Some(shard) = Shard::new(part, parts.into())
    {
        return Ok(shard);
    }
    Err("give K/N, with K from 1 to N and N at most 65535")
}
