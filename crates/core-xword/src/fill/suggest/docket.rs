//! The words for one slot that extend to a whole fill.
//!
//! One fill is known at the start. A word is tried first with most of that fill left standing, which
//! proves most good words at once, and then by a search of the whole grid, which alone can refute
//! it. The words are taken best first, in passes that allow ever more dead ends, so that a hard word
//! never holds up the easy ones.

use std::sync::Mutex;

use crate::budget::Budget;
use crate::fill::domains::Fill;
use crate::fill::model::Model;
use crate::fill::packed::{CLASSES, class_at};
use crate::fill::refill::{Attempt, Refiller, keep};
use crate::fill::space::Search;
use crate::ids::SlotId;
use crate::search::{Space, Stopped, into_inner, lock, run_on_threads, thread_count};

/// What is known of a word for a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The whole grid can be filled with it there.
    Proved,
    /// It cannot.
    Refuted,
    /// The search has not said.
    Undecided,
}

/// A word that has a slot's given letters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suggestion {
    /// The word.
    pub word: String,
    /// Its score; 0 for a finished entry that is not listed.
    pub score: i32,
    /// What is known of it.
    pub standing: Standing,
}

/// A word, and the same as the search holds it.
pub(in crate::fill) type Candidate = (Suggestion, Vec<u64>);

/// A slot's stock by falling score, and then with the commonest letters first.
pub(in crate::fill) fn ranked(model: &Model, slot: SlotId) -> Vec<Candidate> {
    let info = &model.slots[slot];
    let words = || info.stock.words.chunks_exact(info.chunks);
    let mut uses = vec![[0.0f32; CLASSES]; info.length];
    for word in words() {
        uses.iter_mut().enumerate().for_each(|(at, uses)| uses[class_at(word, at)] += 1.0);
    }
    uses.as_flattened_mut().iter_mut().for_each(|uses| *uses = uses.ln());
    let suggest = |word: &[u64]| {
        let text = model.lexicon.spell(word, info.length);
        let score = model.lexicon.score(&text).unwrap_or(0);
        let ease: f32 = uses.iter().enumerate().map(|(at, uses)| uses[class_at(word, at)]).sum();
        (ease, Suggestion { word: text, score, standing: Standing::Undecided }, word.to_vec())
    };
    let mut ranked = Vec::from_iter(words().map(suggest));
    ranked.sort_by(|a, b| b.1.score.cmp(&a.1.score).then(b.0.total_cmp(&a.0)));
    ranked.into_iter().map(|(_, shown, word)| (shown, word)).collect()
}

/// Which words are to be decided.
#[derive(Clone, Copy)]
pub(in crate::fill) enum Goal {
    /// Enough for so many proved ones that no other could outscore.
    Best(usize),
    /// Every one, until so many from the top have not been refuted.
    Top(usize),
}

/// Is told each word's place and standing as it is decided.
pub(in crate::fill) type Observer<'a> = dyn Fn(usize, Standing) + Sync + 'a;

/// The words of a slot, and whose turn it is to be tried.
pub(in crate::fill) struct Docket<'a> {
    suggestions: Vec<Suggestion>,
    packed: Vec<Vec<u64>>,
    is_being_tried: Vec<bool>,
    goal: Goal,
    /// The words from here on are beyond the goal, so far.
    end: usize,
    /// The scores of the words proved so far, falling.
    proved: Vec<i32>,
    next: usize,
    pass: u32,
    observer: &'a Observer<'a>,
}

impl<'a> Docket<'a> {
    pub(in crate::fill) fn new(
        words: Vec<Candidate>,
        goal: Goal,
        observer: &'a Observer<'a>,
    ) -> Self {
        let (suggestions, packed): (Vec<_>, _) = words.into_iter().unzip();
        let is_being_tried = vec![false; suggestions.len()];
        let (proved, end, next, pass) = Default::default();
        let mut docket =
            Self { suggestions, packed, is_being_tried, goal, end, proved, next, pass, observer };
        docket.admit(if let Goal::Top(words) = goal { words } else { usize::MAX });
        docket
    }

    /// Moves the end past so many more words that are not refuted.
    fn admit(&mut self, words: usize) {
        let is_live = |&index: &usize| self.suggestions[index].standing != Standing::Refuted;
        let last = (self.end..self.packed.len()).filter(is_live).take(words).last();
        self.end = last.map_or(self.end, |last| last + 1);
    }

    /// Whether a word is undecided, and could still matter to the goal.
    fn is_open(&self, index: usize) -> bool {
        let Suggestion { score, standing, .. } = self.suggestions[index];
        standing == Standing::Undecided
            && match self.goal {
                Goal::Best(words) => self.proved.get(words - 1).is_none_or(|&least| score > least),
                Goal::Top(_) => true,
            }
    }

    /// The next word to try, with its place and the number of the pass.
    fn take(&mut self) -> Option<(usize, Vec<u64>, u32)> {
        let is_due = |&index: &usize| self.is_open(index) && !self.is_being_tried[index];
        let index = (self.next..self.end).chain(0..self.next).find(is_due)?;
        self.pass += u32::from(index < self.next);
        (self.next, self.is_being_tried[index]) = (index + 1, true);
        Some((index, self.packed[index].clone(), self.pass))
    }

    fn settle(&mut self, index: usize, standing: Standing) {
        (self.suggestions[index].standing, self.is_being_tried[index]) = (standing, false);
        match standing {
            Standing::Proved => {
                let score = self.suggestions[index].score;
                self.proved.insert(self.proved.partition_point(|&other| other >= score), score);
            }
            Standing::Refuted => self.admit(1),
            Standing::Undecided => return,
        }
        (self.observer)(index, standing);
    }

    /// Tries words until none is open or the budget is spent. `root` must have been started.
    pub(in crate::fill) fn decide(
        self,
        root: &Search,
        slot: SlotId,
        known: &Fill,
        seed: u64,
        budget: &Budget,
    ) -> Self {
        let (docket, tuning) = (Mutex::new(self), &root.domains.model.tuning);
        let work = |number: u64, until: u64| {
            let mut refiller = Refiller::new(root, seed ^ number << 40, tuning.proof_greed);
            while refiller.work() < until && !budget.is_spent() {
                let Some((index, word, pass)) = lock(&docket).take() else { break };
                let Ok(standing) = try_word(&mut refiller, slot, &word, known, pass) else { break };
                lock(&docket).settle(index, standing);
            }
        };
        // One thread at first, so that all but long searches give the same words every time.
        work(0, tuning.driver.single_thread_work_for_one);
        run_on_threads(
            thread_count(budget, root.max_bytes()),
            || work(0, u64::MAX),
            |number| work(number, u64::MAX),
        );
        into_inner(docket)
    }

    /// The best words that are proved, and any undecided ones that could be better.
    pub(in crate::fill) fn into_suggestions(self, limit: usize) -> Vec<Suggestion> {
        let all = self.suggestions.iter().enumerate();
        let proved = self.suggestions.iter().filter(|word| word.standing == Standing::Proved);
        let open = all.filter(|&(index, _)| self.is_open(index)).map(|(_, word)| word);
        let mut kept = Vec::from_iter(proved.take(limit).chain(open).cloned());
        kept.sort_by(|a, b| b.score.cmp(&a.score).then_with(|| a.word.cmp(&b.word)));
        kept
    }
}

fn try_word(
    refiller: &mut Refiller,
    slot: SlotId,
    word: &[u64],
    known: &Fill,
    pass: u32,
) -> Result<Standing, Stopped> {
    let model = refiller.model;
    let dead_ends = model.tuning.proof_dead_ends << (2 * pass).min(40);
    let standing = refiller.supposing(
        |domains| domains.replace_list(slot, word),
        |refiller| {
            let touched = || model.crossing(slot).chain([slot]);
            for more in model.tuning.proof_freed {
                let freed = refiller.neighbourhood(touched(), more);
                let near = model.tuning.proof_dead_ends << pass.min(40);
                if let Attempt::Filled(_) =
                    refiller.attempt(near, |domains| keep(domains, known, &freed))?
                {
                    return Ok(Standing::Proved);
                }
            }
            // Several short dives are surer to find a fill, and one long one to refute the word.
            for dead_ends in [dead_ends / 8, dead_ends / 8, dead_ends / 4, dead_ends] {
                match refiller.attempt(dead_ends, |_| {})? {
                    Attempt::Filled(_) => return Ok(Standing::Proved),
                    Attempt::Refuted => return Ok(Standing::Refuted),
                    Attempt::Undecided => {}
                }
            }
            Ok(Standing::Undecided)
        },
    );
    Ok(standing?.unwrap_or(Standing::Refuted))
}
