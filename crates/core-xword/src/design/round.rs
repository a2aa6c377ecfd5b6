//! One round of design: place the theme, anneal a pattern, and repair it until it fills.

use rand::prelude::*;
use rand_pcg::Pcg64Mcg;

use super::anneal::Annealer;
use super::blocks::Blocks;
use super::merit::Critic;
use super::odds::Profiles;
use super::site::Site;
use super::theme::Theme;
use crate::budget::Budget;
use crate::fill::{Filler, Lexicon, Options};
use crate::grid::{Direction, Grid, Position};
use crate::rules::{Kind, Style};

/// A pattern, and the fill that proves it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Design {
    /// The blocks, with the theme and the draft's letters in place and every other cell open.
    pub pattern: Grid,
    /// The same, filled.
    pub fill: Grid,
    /// What an editor would hold against it.
    pub(super) cost: f32,
}

/// What all rounds share. A round depends on this and its number alone.
pub(super) struct Rounds<'a> {
    pub(super) site: Site,
    pub(super) theme: Theme<'a>,
    pub(super) critic: Critic,
    pub(super) options: &'a Options,
    /// How many different patterns are wanted.
    pub(super) wanted: usize,
}

impl Rounds<'_> {
    /// `is_wanted` says whether anyone still waits for this round.
    pub(super) fn run(
        &self,
        number: usize,
        (lexicon, profiles): (&Lexicon, &mut Profiles),
        budget: &Budget,
        is_wanted: impl Fn() -> bool,
    ) -> Option<Design> {
        let tuning = &self.critic.tuning;
        let rng = &mut Pcg64Mcg::seed_from_u64(
            Pcg64Mcg::seed_from_u64(self.options.seed).next_u64() ^ number as u64,
        );
        let go_on = || (is_wanted() && !budget.is_spent()).then_some(());
        profiles.trim();
        let mut cautious = self.critic;
        cautious.tuning.shortfall *= 1.0 + tuning.caution * (number % 20) as f32;
        let mut annealers = Vec::new();
        for _ in 0..tuning.sites {
            go_on()?;
            if let Some((site, blocks)) = self.choose_site(number, rng) {
                annealers.push(Annealer::new(site, blocks, cautious));
                annealers.last_mut()?.run(tuning.brief_moves, tuning.hot, profiles, rng);
            }
        }
        let mut annealer = annealers.into_iter().min_by(|a, b| a.cost.total_cmp(&b.cost))?;
        annealer.run(tuning.full_moves, tuning.hot, profiles, rng);
        for _ in 0..tuning.fills {
            go_on()?;
            let pattern = annealer.site.grid(&annealer.blocks);
            if self.is_acceptable(&pattern, &annealer.blocks) {
                let options = Options { seed: rng.next_u64(), ..self.options.clone() };
                // Later rounds are more patient, as their grid has proved hard.
                let work = tuning.fill_work
                    * pattern.cells().len() as u64
                    * (1 + number / tuning.choosy_rounds) as u64;
                match Filler::with_lexicon(&pattern, lexicon, options)
                    .ok()?
                    .probe(&budget.subsearch(work))
                {
                    Ok(fill) => {
                        let Annealer { site, blocks, .. } = &annealer;
                        let critic = &self.critic;
                        let cost = critic.cost(blocks, site)
                            + critic.cost_of_flow(blocks, site)
                            + critic.cost_of_theme(site);
                        return Some(Design { pattern, fill, cost });
                    }
                    Err(failures) => annealer.blame(&failures),
                }
            }
            annealer.run(tuning.repair_moves, tuning.warm, profiles, rng);
        }
        None
    }

    /// The rules have the last word, whatever the costs said.
    fn is_acceptable(&self, pattern: &Grid, blocks: &Blocks) -> bool {
        blocks.count() <= self.critic.max_blocks
            && !pattern.slots().is_empty()
            && self.site.rules.review(pattern).iter().all(|problem| problem.kind == Kind::Related)
    }

    /// The likeliest of a few placings of the theme, with the pattern to start from.
    fn choose_site(&self, number: usize, rng: &mut Pcg64Mcg) -> Option<(Site, Blocks)> {
        let tuning = &self.critic.tuning;
        let draw = |_| {
            let (mut theme, mut site) = (self.theme.clone(), self.site.clone());
            if number >= tuning.choosy_rounds {
                theme.shuffle(rng);
            }
            let seam = match site.rules.style {
                Style::British => site.lay_lattice(
                    [0; 2].map(|_| usize::from(rng.random_bool(tuning.lattice_offset))),
                ),
                Style::American => Vec::new(),
            };
            let mut site = theme.place(
                site,
                rng.random_range(0.5..1.5 + number as f32 * tuning.leeway_per_round),
                rng,
            )?;
            let mut blocks = site.fixed;
            // On a small grid every round ends at the same best pattern, unless a block is in its way.
            if self.wanted > 1 && number >= tuning.least_rounds && number.is_multiple_of(3) {
                let [rows, columns] = Direction::BOTH.map(|way| blocks.lines(way).len());
                for _ in 0..rng.random_range(1..=2) {
                    let at = Position::new(rng.random_range(0..rows), rng.random_range(0..columns));
                    site.paint(&mut blocks, at, false);
                }
                site.fixed = blocks;
            }
            seam.into_iter().for_each(|at| _ = site.paint(&mut blocks, at, false));
            site.close(&mut blocks).ok()?;
            let cost = blocks.cheaters() as f32
                + self.critic.cost_of_theme(&site)
                + rng.random_range(0.0..tuning.site_luck);
            Some((cost, site, blocks))
        };
        let best = (0..tuning.draws_per_site).filter_map(draw).min_by(|a, b| a.0.total_cmp(&b.0));
        best.map(|(_, site, blocks)| (site, blocks))
    }
}
