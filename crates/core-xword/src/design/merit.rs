//! What an editor would hold against a pattern.

use super::blocks::{Blocks, position, runs};
use super::site::Site;
use super::tuning::Tuning;
use crate::grid::Direction;
use crate::rules::{MIN_ENTRY, Style};

/// The limits and the tastes that do not depend on where the theme lies.
#[derive(Clone, Copy)]
pub(super) struct Critic {
    pub(super) max_words: usize,
    pub(super) max_blocks: usize,
    /// An across entry this long would be taken for one of the theme's.
    pub(super) theme_length: usize,
    pub(super) tuning: Tuning,
}

impl Critic {
    /// The cost of all but the flow, which takes longer to judge.
    pub(super) fn cost(&self, blocks: &Blocks, site: &Site) -> f32 {
        let (tuning, is_british) = (&self.tuning, site.rules.style == Style::British);
        let (mut words, mut threes, mut long, mut rivals, mut faults) = (0usize, 0, 0, 0, 0);
        for way in Direction::BOTH {
            for (index, &line) in blocks.lines(way).iter().enumerate() {
                let crossed = blocks.crossed(way, index);
                let uncrossed = line & !crossed;
                faults += (uncrossed & uncrossed >> 1).count_ones() as usize;
                for (start, length) in runs(line) {
                    let crossings = (crossed >> start & ((1 << length) - 1)).count_ones() as usize;
                    let is_theme = || {
                        site.entries.iter().any(|entry| {
                            (entry.start, entry.direction) == (position(way, index, start), way)
                        })
                    };
                    words += 1;
                    faults += usize::from(length < MIN_ENTRY || crossings < length / 2);
                    threes += usize::from(length == MIN_ENTRY);
                    long += usize::from(length > 11 && !is_theme());
                    rivals += usize::from(
                        way == Direction::Across && length >= self.theme_length && !is_theme(),
                    );
                }
            }
        }
        faults +=
            words.saturating_sub(self.max_words) + blocks.count().saturating_sub(self.max_blocks);
        let cost = tuning.fault * faults as f32 + tuning.cheater * blocks.cheaters() as f32;
        if is_british {
            let usual_words = site.letters.cells().len() as f32 / tuning.lattice_cells_per_word;
            let lengths =
                tuning.lattice_three_letters * threes as f32 + tuning.lattice_long * long as f32;
            return cost
                + lengths
                + tuning.lattice_block * blocks.count() as f32
                + tuning.lattice_word * (words as f32 - usual_words).abs();
        }
        cost + blocks.count() as f32
            + tuning.three_letters * threes as f32
            + tuning.rival_of_theme * rivals as f32
    }

    pub(super) fn cost_of_flow(&self, blocks: &Blocks, site: &Site) -> f32 {
        match site.rules.style {
            _ if !blocks.is_connected() => self.tuning.island,
            Style::American => self.tuning.bottleneck * blocks.bottlenecks() as f32,
            Style::British => 0.0,
        }
    }

    /// Editors like theme entries with a row or two between them, and off the edges.
    pub(super) fn cost_of_theme(&self, site: &Site) -> f32 {
        let height = site.letters.height();
        let across = site.entries.iter().filter(|entry| entry.direction == Direction::Across);
        let mut rows: Vec<usize> = across.map(|entry| entry.start.row).collect();
        rows.sort_unstable();
        let crowding =
            rows.windows(2).map(|pair| self.tuning.crowding.get(pair[1] - pair[0]).unwrap_or(&0.0));
        let on_edges =
            rows.iter().filter(|&&row| height > 10 && row.min(height - 1 - row) < 2).count();
        if site.rules.style == Style::British {
            0.0
        } else {
            crowding.sum::<f32>() + self.tuning.theme_on_edge * on_edges as f32
        }
    }
}
