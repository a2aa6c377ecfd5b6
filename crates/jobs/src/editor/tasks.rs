//! The state of the tasks, which are the searches that change the grid: fill, replace and design.
//!
//! At most one task runs at a time. An edit of the grid cancels it.

use core_xword::Slot;

use super::effect::EffectQueue;
use super::notice::TaskKind;
use super::search::{SearchId, SearchRequest, TaskRequest};

pub(super) struct RunningTask {
    id: SearchId,
    pub(super) kind: TaskKind,
    /// Whether the user has done nothing since starting the task. Only then may the task open a
    /// prompt, which would otherwise catch input that was meant for the grid.
    pub(super) is_awaited: bool,
}

/// The entries that have been replaced in one slot, and are not offered there again.
struct RejectedEntries {
    slot: Slot,
    words: Vec<String>,
}

#[derive(Default)]
pub(super) struct Tasks {
    running: Option<RunningTask>,
    /// Each task has a seed of its own, so that asking again gives another result.
    next_seed: u64,
    rejected: Option<RejectedEntries>,
    /// The theme as it was last typed. It is offered again until a design has placed it.
    pub(super) theme: String,
}

impl Tasks {
    pub(super) fn running(&self) -> Option<TaskKind> {
        self.running.as_ref().map(|task| task.kind)
    }

    /// Starts a task in place of any that is running.
    pub(super) fn start(&mut self, request: TaskRequest, effects: &mut EffectQueue) {
        self.cancel(effects);

        let kind = request.kind();
        let request = SearchRequest::Task { request: Box::new(request), seed: self.next_seed };
        let id = effects.start_search(request);
        self.running = Some(RunningTask { id, kind, is_awaited: true });
        self.next_seed += 1;
    }

    pub(super) fn cancel(&mut self, effects: &mut EffectQueue) {
        if let Some(task) = self.running.take() {
            effects.cancel_search(task.id);
        }
    }

    /// Ends the task that has this id, and returns it. Returns `None` if it has been cancelled.
    pub(super) fn finish(&mut self, id: SearchId) -> Option<RunningTask> {
        self.running.take_if(|task| task.id == id)
    }

    /// Records that the user has gone on to something else.
    pub(super) fn stop_awaiting(&mut self) {
        if let Some(task) = &mut self.running {
            task.is_awaited = false;
        }
    }

    /// Returns the entries that have been rejected in a slot.
    pub(super) fn rejected_in(&self, slot: Slot) -> &[String] {
        self.rejected
            .as_ref()
            .filter(|earlier| earlier.slot == slot)
            .map_or(&[], |earlier| &earlier.words)
    }

    /// Rejects an entry in its slot. Those of any other slot are forgotten.
    pub(super) fn reject(&mut self, slot: Slot, entry: String) {
        let words = [self.rejected_in(slot), &[entry]].concat();
        self.rejected = Some(RejectedEntries { slot, words });
    }
}
