//! Raising a fill's score by refilling one neighbourhood at a time.

use std::sync::{Mutex, PoisonError};

use rand::prelude::*;
use rand_pcg::Pcg64Mcg;

use super::branch::Taste;
use super::dictionary::byte_at;
use super::layout::Line;
use super::lexicon::Lexicon;
use super::propagate::Search;
use crate::budget::Budget;
use crate::search::{Space, Step, Task, Walk};

/// A refill can afford to be choosier than a first fill, as there is one to fall back on.
const GREED: f32 = 20.0;
const REFILL_DEAD_ENDS: u64 = 100;
const FAILURE_DECAY: f32 = 0.5;
const REACH_STEP: f32 = 1.05;

/// A word for each line.
#[derive(Clone)]
pub(super) struct Fill(pub(super) Vec<Vec<u64>>);

impl Fill {
    pub(super) fn of(search: &Search) -> Self {
        Self((0..search.lists.len()).map(|line| search.words(line).to_vec()).collect())
    }
}

/// Returns the best fill found before the budget runs out, or sooner if none can be better.
pub(super) fn improve(
    mut root: Search,
    lexicon: &Lexicon,
    first: Fill,
    seed: u64,
    budget: &Budget,
) -> Fill {
    root.start();
    let best = Mutex::new((total(&root, lexicon, &first), first));
    std::thread::scope(|scope| {
        let climb = |number: u64| Climber::new(&root, seed, number).run(lexicon, &best, budget);
        for number in 1..budget.thread_count() as u64 {
            let _ = std::thread::Builder::new().spawn_scoped(scope, move || climb(number));
        }
        climb(0);
    });
    best.into_inner().unwrap_or_else(PoisonError::into_inner).1
}

/// The exact total, where the search sees only each quality's top score.
fn total(search: &Search, lexicon: &Lexicon, fill: &Fill) -> i64 {
    let whole = search.layout.lines.iter().zip(&fill.0).filter(|(line, _)| !line.partial);
    whole.filter_map(|(line, word)| lexicon.score(word, line.length)).map(i64::from).sum()
}

struct Climber<'a> {
    walk: Walk<Search<'a>>,
    rng: Pcg64Mcg,
    /// The best quality that each line could have in any fill.
    ceilings: Vec<u32>,
    /// How many lines to free. It grows while refills are refuted, and shrinks when they time out.
    reach: f32,
}

impl<'a> Climber<'a> {
    fn new(root: &Search<'a>, seed: u64, number: u64) -> Self {
        let mut rng = Pcg64Mcg::seed_from_u64(seed ^ number << 40);
        let mut search = root.clone();
        let mut taste = Taste::new(root.rules.qualities, rng.next_u64());
        taste.set_greed(root.rules.qualities, GREED);
        search.taste = Some(taste);
        let ceiling = |line: &Line| root.lane(line.quality_lane() as u32).ilog2();
        let ceilings = root.layout.lines.iter().map(ceiling).collect();
        Self { walk: Walk::new(search), rng, ceilings, reach: 8.0 }
    }

    fn run(&mut self, lexicon: &Lexicon, best: &Mutex<(i64, Fill)>, budget: &Budget) {
        let lock = || best.lock().unwrap_or_else(PoisonError::into_inner);
        while !budget.is_spent() {
            let current = lock().1.clone();
            let lines = self.walk.space.layout.lines.iter().zip(&current.0);
            let qualities: Vec<u32> =
                lines.map(|(line, word)| byte_at(word, line.length).into()).collect();
            let mut weak: Vec<usize> = (0..qualities.len()).collect();
            weak.retain(|&line| qualities[line] < self.ceilings[line]);
            let Some(&focus) = weak.choose(&mut self.rng) else { return };
            if let Some(fill) = self.refill(&current, &qualities, focus) {
                let total = total(&self.walk.space, lexicon, &fill);
                let mut best = lock();
                if total >= best.0 {
                    *best = (total, fill);
                }
            }
        }
    }

    /// Looks for a fill that is no worse, with a better word at `focus` and changes only near it.
    /// Equal totals are welcome: they move a weak spot to where it may be easier to mend.
    fn refill(&mut self, current: &Fill, qualities: &[u32], focus: usize) -> Option<Fill> {
        let free = self.neighbourhood(focus);
        let search = &mut self.walk.space;
        search.save();
        search.failures.iter_mut().for_each(|failures| *failures *= FAILURE_DECAY);
        let scores =
            qualities.iter().map(|&quality| i64::from(search.rules.qualities[quality as usize]));
        search.target = Some(scores.sum());
        for (line, word) in current.0.iter().enumerate().filter(|&(line, _)| !free[line]) {
            search.replace_words(line, word);
        }
        search.narrow(
            search.layout.lines[focus].quality_lane() as u32,
            u32::MAX << (qualities[focus] + 1),
        );
        let step = match search.propagate() && self.walk.begin(Task::whole()) {
            true => self.walk.advance(u64::MAX, REFILL_DEAD_ENDS),
            false => Step::Finished,
        };
        let fill = (step == Step::Solution).then(|| Fill::of(&self.walk.space));
        self.walk.return_to_root();
        self.walk.space.restore();
        self.reach = match step {
            Step::Finished => (self.reach * REACH_STEP).min(free.len() as f32),
            Step::Paused => (self.reach / REACH_STEP).max(3.0),
            Step::Solution => self.reach,
        };
        fill
    }

    /// Marks a random connected set of lines around `focus`, favouring those that cross it often.
    fn neighbourhood(&mut self, focus: usize) -> Vec<bool> {
        let layout = self.walk.space.layout;
        let mut free = vec![false; layout.lines.len()];
        let mut border = vec![focus];
        let mut wanted = (self.reach * self.rng.random_range(0.7..1.4)) as usize + 1;
        while wanted > 0 && !border.is_empty() {
            let index = border.swap_remove(self.rng.random_range(0..border.len()));
            if !std::mem::replace(&mut free[index], true) {
                wanted -= 1;
                let line = &layout.lines[index];
                let twins = &layout.twin[8 * line.chunk..][..line.length];
                border.extend(twins.iter().map(|&twin| layout.line_of[twin as usize / 8] as usize));
            }
        }
        free
    }
}
