//! SCOWL, whose *sizes* run from 10 for the commonest words to 95.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;

use crate::project::read_text;

/// Most of size 95 is in no dictionary that a player would have.
const SIZES: [u32; 9] = [10, 20, 35, 40, 50, 55, 60, 70, 80];
/// Each family of files, and the least size that its words are given.
const FAMILIES: [(&str, u32); 5] =
    [("english", 10), ("american", 10), ("british", 60), ("british_z", 60), ("variant_1", 70)];

/// Each word as it is written, with its smallest size.
pub(super) type Sizes = BTreeMap<String, u32>;

pub(super) struct Scowl {
    pub(super) words: Sizes,
    pub(super) names: Sizes,
    pub(super) abbreviations: Sizes,
    pub(super) contractions: Sizes,
    /// The spellings that only the Americans use, and those that only the British do.
    pub(super) american: Sizes,
    pub(super) british: Sizes,
}

impl Scowl {
    pub(super) fn read(folder: &Path) -> Result<Self> {
        // Not every family has a file of every kind and size.
        anyhow::ensure!(folder.is_dir(), "cannot find {}", folder.display());
        let american = sizes(folder, &[("american", 0)], &["words"])?;
        let british = sizes(folder, &[("british", 0)], &["words"])?;
        let without = |mut own: Sizes, other: &Sizes| {
            own.retain(|word, _| !other.contains_key(word));
            own
        };
        Ok(Self {
            american: without(american.clone(), &british),
            british: without(british, &american),
            words: sizes(folder, &FAMILIES, &["words"])?,
            names: sizes(folder, &FAMILIES, &["upper", "proper-names"])?,
            abbreviations: sizes(folder, &FAMILIES, &["abbreviations"])?,
            contractions: sizes(folder, &FAMILIES, &["contractions"])?,
        })
    }
}

fn sizes(folder: &Path, families: &[(&str, u32)], kinds: &[&str]) -> Result<Sizes> {
    let mut sizes = Sizes::new();
    for kind in kinds {
        for &(family, least) in families {
            for size in SIZES {
                let path = folder.join(format!("{family}-{kind}.{size}"));
                if !path.exists() {
                    continue;
                }
                for word in read_text(&path)?.lines().filter(|word| !word.ends_with("'s")) {
                    let smallest = sizes.entry(word.to_owned()).or_insert(u32::MAX);
                    *smallest = size.max(least).min(*smallest);
                }
            }
        }
    }
    Ok(sizes)
}
