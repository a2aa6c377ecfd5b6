//! Placing blocks round theme entries, so that the grid keeps the house rules and can be filled.
//!
//! The work is done in numbered rounds, each of which may yield a filled pattern. Threads take
//! rounds in order, and the answer is drawn from the shortest run of first rounds that is enough.
//! So it is the same on any number of threads, unless time runs out.

mod anneal;
mod blocks;
mod ledger;
mod merit;
mod odds;
mod round;
mod site;
mod theme;
mod tuning;

use rustc_hash::FxHashSet;

use self::ledger::Ledger;
use self::merit::Critic;
use self::odds::Profiles;
pub use self::round::Design;
use self::round::Rounds;
use self::site::Site;
pub use self::theme::Misfit;
use self::theme::Theme;
use self::tuning::Tuning;
use crate::budget::{Budget, Progress};
use crate::fill::{Filler, Lexicon, Options, TooManyLetters};
use crate::grid::{Cell, Grid, Position};
use crate::rules::{Kind, Rules, Style};
use crate::search::{JOB_BYTES, run_on_threads, thread_count};

/// What is to be designed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Brief {
    /// Gives the size. Its blocks and letters stay.
    pub draft: Grid,
    /// Entries to place, from the top down if their lengths allow. They need not be listed.
    pub theme: Vec<String>,
    /// The house rules.
    pub rules: Rules,
    /// The most blocks.
    pub max_blocks: Option<usize>,
    /// How many different patterns are wanted.
    pub count: usize,
    is_for_fill_in: bool,
}

/// Why nothing can be designed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The grid is outside what the designer handles.
    #[error("a grid to design has 3 to {} rows and columns, and no bars", blocks::MAX_SIDE)]
    Unsupported,
    /// The theme, the draft and the words have too many different letters.
    #[error(transparent)]
    Letters(#[from] TooManyLetters),
    /// The rules leave a theme entry no place.
    #[error(transparent)]
    Theme(#[from] Misfit),
    /// The rules need a block on a letter of the draft, or opposite one.
    #[error(
        "the draft's blocks and letters cannot all stay: {0} would have to be both a block and white"
    )]
    Cell(Position),
    /// The draft breaks a rule that more blocks cannot mend.
    #[error("{0}")]
    Draft(String),
}

impl Brief {
    /// One pattern on `draft`, with no theme, under the usual rules.
    pub fn new(draft: Grid) -> Self {
        Self {
            draft,
            theme: Vec::new(),
            rules: Rules::default(),
            max_blocks: None,
            count: 1,
            is_for_fill_in: false,
        }
    }

    /// The same for a fill-in, which may have any number of entries, and needs no editor's polish.
    pub fn for_fill_in(draft: Grid) -> Self {
        let rules = Rules { max_words: Some(usize::MAX), ..Rules::default() };
        Self { rules, is_for_fill_in: true, ..Self::new(draft) }
    }

    /// Finds patterns, best first. There are fewer than were wanted only if the budget ran out,
    /// which proves nothing.
    pub fn design(
        &self,
        lexicon: &Lexicon,
        options: &Options,
        budget: &Budget,
    ) -> Result<Vec<Design>, Refusal> {
        let rounds = self.rounds(options)?;
        let mut letters = Grid::new(1, 1).expect("it is the least size");
        letters[Position::new(0, 0)] = Cell::Filled(
            self.draft
                .cells()
                .iter()
                .filter_map(Cell::text)
                .chain(self.theme.iter().map(String::as_str))
                .collect(),
        );
        letters.set_split(self.draft.split());
        Filler::with_lexicon(&letters, lexicon, Options::default())?;
        let choosy = lexicon.above(options.preferred_scores.last().copied());
        let (tuning, count) = (&rounds.critic.tuning, self.count.max(1));
        let ledger = Ledger::new(count, tuning.least_rounds);
        let work = |_| {
            let mut lexicons = [&choosy, lexicon].map(|lexicon| (lexicon, Profiles::new(lexicon)));
            while let Some(number) = ledger.begin().filter(|_| !budget.is_spent()) {
                let takes_any = !options.preferred_scores.is_empty()
                    && number >= tuning.choosy_rounds
                    && number % 2 == 1;
                let (lexicon, profiles) = &mut lexicons[usize::from(takes_any)];
                let design = rounds.run(number, (lexicon, profiles), budget, || ledger.is_open());
                let found = ledger.record(number, design).min(count);
                let progress =
                    Progress { covered: found as f64 / count as f64, found: found as u64 };
                budget.report(progress);
            }
        };
        run_on_threads(thread_count(budget, JOB_BYTES), || work(0), work);

        let mut designs = ledger.into_designs();
        for Design { pattern, fill, .. } in &mut designs {
            for at in self.draft.positions().filter(|&at| self.draft[at] == Cell::Outside) {
                (pattern[at], fill[at]) = (Cell::Outside, Cell::Outside);
            }
        }
        Ok(designs)
    }

    fn rounds<'a>(&'a self, options: &'a Options) -> Result<Rounds<'a>, Refusal> {
        let (draft, (width, height)) = (&self.draft, (self.draft.width(), self.draft.height()));
        if draft.has_bars()
            || ![width, height].iter().all(|side| (3..=blocks::MAX_SIDE).contains(side))
        {
            return Err(Refusal::Unsupported);
        }
        let mut site = Site::of_draft(draft, self.rules).map_err(Refusal::Cell)?;
        let mut seen = FxHashSet::default();
        let words = self.theme.iter().map(String::as_str).filter(|&word| seen.insert(word));
        let theme = Theme::new(&Vec::from_iter(words), &mut site)?;
        // The space around a shaped grid is as good as blocks to the search, but counts as none.
        let outside = draft.cells().iter().filter(|&cell| *cell == Cell::Outside).count();
        self.refuse_lost_cause(&site, outside)?;
        let critic = Critic {
            max_words: self.rules.word_limit(width, height).unwrap_or(usize::MAX),
            max_blocks: self.max_blocks.unwrap_or(usize::MAX).saturating_add(outside),
            theme_length: theme.shortest().unwrap_or(usize::MAX),
            tuning: if self.is_for_fill_in { Tuning::FILL_IN } else { Tuning::DEFAULT },
        };
        Ok(Rounds { site, theme, critic, options, wanted: self.count })
    }

    fn refuse_lost_cause(&self, site: &Site, outside: usize) -> Result<(), Refusal> {
        let mut needed = site.fixed;
        site.close(&mut needed).map_err(Refusal::Cell)?;
        let blocks = needed.count() - outside;
        if let Some(most) = self.max_blocks.filter(|&most| blocks > most) {
            return Err(Refusal::Draft(format!(
                "the draft needs {} blocks, and the limit is {most}",
                blocks
            )));
        }
        // An island can be blackened, unless it has a letter and so does the rest.
        let grid = site.grid(&needed);
        let letters_among =
            |cells: &[Position]| cells.iter().filter(|&&at| site.reserved.is_white(at)).count();
        let all_letters = letters_among(&Vec::from_iter(grid.positions()));
        let lasting = self.rules.review(&grid).into_iter().find(|problem| match problem.kind {
            Kind::Disconnected => (1..all_letters).contains(&letters_among(&problem.cells)),
            Kind::Duplicate => true,
            Kind::Short => {
                self.rules.style == Style::British
                    && letters_among(&problem.cells) == problem.cells.len()
            }
            _ => false,
        });
        lasting.map_or(Ok(()), |problem| Err(Refusal::Draft(problem.message)))
    }
}
