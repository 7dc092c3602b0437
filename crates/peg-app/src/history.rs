//! Unlimited undo and redo, for any editor.

use std::sync::atomic::{AtomicU64, Ordering};

/// Every state that a document has been in. Undoing gives back the very state, not a reversed edit,
/// so it cannot be wrong; for that to be cheap, clones of `T` should share what they have in common.
///
/// A gesture shows its progress as a draft, and becomes one step when it is settled.
#[derive(Debug)]
pub(crate) struct History<T> {
    /// Oldest first, each with its revision.
    states: Vec<(T, u64)>,
    present: usize,
    draft: Option<T>,
}

/// No two states share a revision, even in different histories, so a revision can key a cache.
fn next_revision() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    LAST.fetch_add(1, Ordering::Relaxed)
}

impl<T> History<T> {
    pub(crate) fn new(first: T) -> Self {
        Self { states: vec![(first, next_revision())], present: 0, draft: None }
    }

    /// The state before the gesture that is under way.
    pub(crate) fn settled(&self) -> &T {
        &self.states[self.present].0
    }

    /// The state to show.
    pub(crate) fn current(&self) -> &T {
        self.draft.as_ref().unwrap_or(self.settled())
    }

    /// The current state, for changes that are no step of their own, such as selecting.
    pub(crate) fn amend(&mut self) -> &mut T {
        self.draft.as_mut().unwrap_or(&mut self.states[self.present].0)
    }

    /// Makes a change to every state, as if it had always been so.
    pub(crate) fn amend_all(&mut self, change: impl FnMut(&mut T)) {
        self.states.iter_mut().map(|(state, _)| state).chain(&mut self.draft).for_each(change);
    }

    /// Names the settled state.
    pub(crate) fn revision(&self) -> u64 {
        self.states[self.present].1
    }

    pub(crate) fn draft(&mut self, state: T) {
        self.draft = Some(state);
    }

    pub(crate) fn has_draft(&self) -> bool {
        self.draft.is_some()
    }

    pub(crate) fn abandon_draft(&mut self) {
        self.draft = None;
    }

    /// Makes the draft a step, unless it is the `same` as the state before it.
    pub(crate) fn settle(&mut self, same: impl FnOnce(&T, &T) -> bool) {
        let Some(draft) = self.draft.take() else { return };
        if same(&draft, self.settled()) {
            self.states[self.present].0 = draft;
        } else {
            self.present += 1;
            self.states.truncate(self.present);
            self.states.push((draft, next_revision()));
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.present > 0
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.present + 1 < self.states.len()
    }

    pub(crate) fn undo(&mut self) {
        self.abandon_draft();
        self.present -= usize::from(self.can_undo());
    }

    pub(crate) fn redo(&mut self) {
        self.abandon_draft();
        self.present += usize::from(self.can_redo());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn step(history: &mut History<u32>, drafts: &[u32]) {
        drafts.iter().for_each(|&draft| history.draft(draft));
        history.settle(u32::eq);
    }

    #[test]
    fn a_gesture_is_one_step_and_one_that_changes_nothing_is_none() {
        let mut history = History::new(0);
        let first = history.revision();
        step(&mut history, &[1, 2, 3]);
        step(&mut history, &[4, 3]);
        history.undo();
        assert_eq!((*history.current(), history.revision(), history.can_undo()), (0, first, false));
    }

    #[test]
    fn a_step_after_undoing_drops_what_could_be_redone_and_takes_a_new_revision() {
        let mut history = History::new(0);
        step(&mut history, &[1]);
        let undone = history.revision();
        history.undo();
        step(&mut history, &[2]);
        history.redo();
        assert_eq!(*history.current(), 2);
        assert_ne!(history.revision(), undone);
    }
}
