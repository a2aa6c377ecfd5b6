//! The designer's public entry. It refuses a request that plainly cannot be met, and otherwise runs
//! attempts on the budget's threads.

use rustc_hash::FxHashSet;

use super::attempt::Designer;
use super::constraints::{CellConflict, Constraints};
use super::cost::PatternCost;
use super::pattern::MAX_SIDE;
use super::results::{AttemptResults, Design};
use super::statistics::LexiconStatistics;
use super::theme::{ScatteredEntries, Theme, ThemeError};
use super::tuning::Tuning;
use crate::budget::{Budget, Progress};
use crate::fill::{Filler, Lexicon, Options, TooManyLetters};
use crate::grid::{Cell, Grid, Position};
use crate::rules::{MIN_ENTRY_LENGTH, Problem, ProblemKind, Rules, Style};
use crate::search::{JOB_BYTES, run_on_threads, thread_count};

/// Says what is to be designed. Make one with [`Self::new`], and then set its fields.
///
/// ```
/// use core_xword::design::DesignRequest;
/// use core_xword::fill::{Dictionary, Lexicon, Options};
/// use core_xword::{Budget, Grid};
///
/// let mut dictionary = Dictionary::default();
/// for word in ["CAB", "TEN", "COT", "ARE", "BEN"] {
///     dictionary.insert(word, 50)?;
/// }
/// let lexicon = Lexicon::new(dictionary, None);
///
/// let mut request = DesignRequest::new(Grid::new(3, 3)?);
/// request.theme = vec!["ORE".to_owned()];
/// let designs = request.design(&lexicon, &Options::default(), &Budget::new())?;
///
/// let fill = &designs[0].fill;
/// assert_eq!(fill.pattern(&fill.slots()[0]), "CAB");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DesignRequest {
    /// The grid to start from. It gives the size, and every design keeps its blocks and letters.
    pub draft: Grid,
    /// The entries to place, from the top down if their lengths allow. They need not be listed.
    /// Letters between parentheses share one cell, as in `PURPLE(HEART)`.
    pub theme: Vec<String>,
    /// More entries to place. Each may go anywhere, across or down, and needs no partner.
    pub include: Vec<String>,
    /// Entries like those, of which only some need be placed. The designer tries for about one in
    /// every twenty cells, and settles for fewer if it must.
    pub optional: Vec<String>,
    /// The most entries of three letters that a design may have.
    pub max_threes: Option<usize>,
    /// The search gives up after this many attempts, each of which takes some hundredths of a second.
    /// Unlike a deadline, that ends every run at the same point.
    pub max_attempts: Option<usize>,
    /// The house rules that every design keeps.
    pub rules: Rules,
    /// The most blocks that a design may have.
    pub max_blocks: Option<usize>,
    /// How many different patterns are wanted.
    pub count: usize,
    purpose: Purpose,
}

/// The kind of puzzle that a pattern is for.
#[derive(Clone, Copy, Debug)]
enum Purpose {
    Crossword,
    FillIn,
}

/// The reason that nothing can be designed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DesignError {
    /// The draft has bars, or is too small or too large for the designer.
    #[error("a grid to design has {MIN_ENTRY_LENGTH} to {MAX_SIDE} rows and columns, and no bars")]
    Unsupported,
    /// The theme, the draft and the word list together have too many different letters.
    #[error(transparent)]
    Letters(#[from] TooManyLetters),
    /// The rules leave no place for a theme entry.
    #[error(transparent)]
    Theme(#[from] ThemeError),
    /// The rules need a block in this cell, but it or its twin has a letter in the draft.
    #[error(
        "the draft's blocks and letters cannot all stay: {0} would have to be both a block and white"
    )]
    Cell(Position),
    /// The draft breaks a rule, and adding blocks cannot put that right. The text says which.
    #[error("{0}")]
    Draft(String),
}

impl DesignError {
    fn from_conflict(CellConflict(at): CellConflict) -> Self {
        Self::Cell(at)
    }
}

impl DesignRequest {
    /// Asks for one pattern on `draft`, with no theme, under the default rules.
    pub fn new(draft: Grid) -> Self {
        Self {
            draft,
            theme: Vec::new(),
            include: Vec::new(),
            optional: Vec::new(),
            max_threes: None,
            max_attempts: None,
            rules: Rules::default(),
            max_blocks: None,
            count: 1,
            purpose: Purpose::Crossword,
        }
    }

    /// Asks for one pattern for a fill-in puzzle.
    ///
    /// A fill-in may have any number of entries. No editor will judge it, so the designer takes the
    /// first pattern that it can fill.
    pub fn for_fill_in(draft: Grid) -> Self {
        let rules = Rules { max_words: Some(usize::MAX), ..Rules::default() };
        Self { rules, purpose: Purpose::FillIn, ..Self::new(draft) }
    }

    /// Finds patterns, each with a fill, and returns them best first.
    ///
    /// The search goes on until it has as many as were wanted or the budget runs out. Finding too
    /// few does not prove that there are no more.
    ///
    /// # Errors
    ///
    /// Fails before any search if the request cannot be met. [`DesignError`] lists the reasons.
    pub fn design(
        &self,
        lexicon: &Lexicon,
        options: &Options,
        budget: &Budget,
    ) -> Result<Vec<Design>, DesignError> {
        let designer = self.designer(options)?;
        self.check_letter_count(lexicon)?;

        let mut designs =
            run_attempts(&designer, self.max_attempts.unwrap_or(usize::MAX), lexicon, budget);
        for design in &mut designs {
            self.restore_outside_cells(design);
        }
        Ok(designs)
    }

    /// Checks the draft and the theme, and prepares what all the attempts share.
    fn designer<'a>(&'a self, options: &'a Options) -> Result<Designer<'a>, DesignError> {
        let width = self.draft.width();
        let height = self.draft.height();
        let allowed_sides = MIN_ENTRY_LENGTH..=MAX_SIDE;
        if self.draft.has_bars()
            || !allowed_sides.contains(&width)
            || !allowed_sides.contains(&height)
        {
            return Err(DesignError::Unsupported);
        }

        let mut constraints =
            Constraints::of_draft(&self.draft, self.rules).map_err(DesignError::from_conflict)?;
        let mut seen = FxHashSet::default();
        let mut distinct = |words: &'a [String]| -> Vec<&'a str> {
            words.iter().map(String::as_str).filter(|&word| seen.insert(word)).collect()
        };
        let theme = Theme::new(&distinct(&self.theme), &mut constraints)?;
        let scattered =
            ScatteredEntries::new(&distinct(&self.include), &self.optional, &mut constraints)?;
        self.check_draft_is_usable(&constraints)?;

        let max_blocks = self.max_blocks.unwrap_or(usize::MAX);
        let pattern_cost = PatternCost {
            max_entries: self.rules.word_limit(width, height).unwrap_or(usize::MAX),
            max_blocks: max_blocks.saturating_add(self.outside_cell_count()),
            max_threes: self.max_threes.unwrap_or(usize::MAX),
            theme_like_length: theme.theme_like_length().unwrap_or(usize::MAX),
            tuning: match self.purpose {
                Purpose::Crossword => Tuning::DEFAULT,
                Purpose::FillIn => Tuning::FILL_IN,
            },
        };
        let patterns_wanted = self.count.max(1);
        Ok(Designer { constraints, theme, scattered, pattern_cost, options, patterns_wanted })
    }

    /// Counts the cells around a shaped grid. The search treats them as blocks, but they do not
    /// count towards the limit on blocks.
    fn outside_cell_count(&self) -> usize {
        self.draft.cells().iter().filter(|&cell| *cell == Cell::Outside).count()
    }

    /// Turns the blocks that stood for the cells around a shaped grid back into such cells.
    fn restore_outside_cells(&self, design: &mut Design) {
        for at in self.draft.positions() {
            if self.draft[at] == Cell::Outside {
                design.pattern[at] = Cell::Outside;
                design.fill[at] = Cell::Outside;
            }
        }
    }

    /// Checks that the draft breaks no rule that it would go on breaking, whatever blocks were added.
    fn check_draft_is_usable(&self, constraints: &Constraints) -> Result<(), DesignError> {
        let pattern = constraints.minimal_pattern().map_err(DesignError::from_conflict)?;

        let blocks = pattern.block_count() - self.outside_cell_count();
        if let Some(limit) = self.max_blocks
            && blocks > limit
        {
            let message = format!("the draft needs {blocks} blocks, and the limit is {limit}");
            return Err(DesignError::Draft(message));
        }

        for problem in self.rules.review(&constraints.grid_with(&pattern)) {
            if is_permanent(&problem, constraints) {
                return Err(DesignError::Draft(problem.message));
            }
        }
        Ok(())
    }

    /// Checks that the filler can tell apart all the letters of the draft, theme and word list.
    fn check_letter_count(&self, lexicon: &Lexicon) -> Result<(), TooManyLetters> {
        let draft_texts = self.draft.cells().iter().filter_map(Cell::text);
        let all_text =
            draft_texts.chain(self.theme.iter().chain(&self.include).map(String::as_str)).collect();

        // The theme has no place yet, so the filler is shown all the letters as one large rebus.
        let mut grid = Grid::new(1, 1).expect("one cell is a valid size");
        grid[Position::new(0, 0)] = Cell::Filled(all_text);
        grid.set_split(self.draft.split());
        Filler::with_lexicon(&grid, lexicon, Options::default())?;
        Ok(())
    }
}

/// Returns whether a problem of the minimal pattern would remain, whatever blocks were added.
fn is_permanent(problem: &Problem, constraints: &Constraints) -> bool {
    let must_be_white = |at: &Position| constraints.must_be_white(*at);
    match problem.kind {
        // A region that is cut off can be turned into blocks, and so can all the other regions. So
        // the problem remains only if both have cells that must be white.
        ProblemKind::Disconnected => {
            let in_region = problem.cells.iter().copied().filter(must_be_white).count();
            let in_grid = constraints.letters.positions().filter(must_be_white).count();
            0 < in_region && in_region < in_grid
        }
        ProblemKind::Duplicate => true,
        // The minimal pattern of an American grid never has a short entry.
        ProblemKind::Short => {
            constraints.rules.style == Style::British && problem.cells.iter().all(must_be_white)
        }
        _ => false,
    }
}

/// Makes attempts on each of the budget's threads, until there are enough patterns or the budget
/// runs out.
fn run_attempts(
    designer: &Designer,
    max_attempts: usize,
    lexicon: &Lexicon,
    budget: &Budget,
) -> Vec<Design> {
    let wanted = designer.patterns_wanted;
    let results = AttemptResults::new(wanted, designer.tuning());
    let preferred_lexicon = lexicon.above(designer.options.preferred_scores.last().copied());
    let should_stop = || results.has_enough() || budget.is_spent();

    let run_thread = || {
        let mut preferred_words = LexiconStatistics::new(&preferred_lexicon);
        let mut all_words = LexiconStatistics::new(lexicon);

        while !should_stop() {
            let number = results.take_next_number();
            if number >= max_attempts {
                break;
            }
            let statistics =
                if designer.uses_all_words(number) { &mut all_words } else { &mut preferred_words };
            let design = designer.attempt(number, statistics, budget, &should_stop);

            let found = results.record(number, design).min(wanted);
            budget.report(Progress::of_count(found, wanted));
        }
    };
    run_on_threads(thread_count(budget, JOB_BYTES), run_thread, |_| run_thread());

    results.into_best_designs()
}
