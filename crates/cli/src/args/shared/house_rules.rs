//! The options that give a publisher's rules for grids.

use clap::{Args, ValueEnum, value_parser};
use core_xword::rules::{Style, Symmetry};
use jobs::xword::drafting::RuleChoices;

#[derive(Args)]
pub(crate) struct HouseRuleOptions {
    /// An American grid has every cell in two entries, and a British one is a lattice [default: the
    /// draft's own, or else american]
    #[arg(long, value_name = "NAME", help_heading = "House rules")]
    style: Option<StyleName>,
    /// The blocks look the same after a half turn (rotational), or with left and right swapped
    /// (mirror) [default: the draft's own, or else rotational]
    #[arg(long, value_name = "NAME", help_heading = "House rules")]
    symmetry: Option<SymmetryName>,
    /// Allow at most N entries [default for an American grid: 78 at 15×15, 140 at 21×21]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..), help_heading = "House rules")]
    max_words: Option<u32>,
}

#[derive(Clone, Copy, ValueEnum)]
enum StyleName {
    American,
    British,
}

#[derive(Clone, Copy, ValueEnum)]
enum SymmetryName {
    Rotational,
    Mirror,
    None,
}

impl HouseRuleOptions {
    pub(crate) fn resolve(self) -> RuleChoices {
        RuleChoices {
            style: self.style.map(|name| match name {
                StyleName::American => Style::American,
                StyleName::British => Style::British,
            }),
            symmetry: self.symmetry.map(|name| match name {
                SymmetryName::Rotational => Symmetry::Rotational,
                SymmetryName::Mirror => Symmetry::Mirror,
                SymmetryName::None => Symmetry::None,
            }),
            max_words: self.max_words.map(|words| words as usize),
        }
    }
}
