//! The options that give a publisher's rules for grids.

use clap::{Args, ValueEnum, value_parser};
use core_xword::rules::{Rules, Style, Symmetry};

#[derive(Args)]
pub(crate) struct HouseRuleOptions {
    /// An American grid has every cell in two entries, and a British one is a lattice
    #[arg(long, value_name = "NAME", default_value = "american", help_heading = "House rules")]
    style: StyleName,
    /// The blocks look the same after a half turn (rotational), or with left and right swapped
    /// (mirror)
    #[arg(long, value_name = "NAME", default_value = "rotational", help_heading = "House rules")]
    symmetry: SymmetryName,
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
    pub(crate) fn resolve(self) -> Rules {
        let mut rules = Rules::default();
        rules.style = match self.style {
            StyleName::American => Style::American,
            StyleName::British => Style::British,
        };
        rules.symmetry = match self.symmetry {
            SymmetryName::Rotational => Symmetry::Rotational,
            SymmetryName::Mirror => Symmetry::Mirror,
            SymmetryName::None => Symmetry::None,
        };
        rules.max_words = self.max_words.map(|words| words as usize);
        rules
    }
}
