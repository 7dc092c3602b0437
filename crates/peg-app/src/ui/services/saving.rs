//! Getting replays, profiles and settings onto the disk, however many tries that takes.

use super::Services;
use crate::ui::Ui;

/// Seconds from a save that failed to the next try.
const RETRY_INTERVAL: f64 = 5.0;

#[derive(Default)]
pub(super) struct Saving {
    /// What the last try left unsaved, which is not reported again until it changes.
    reported: Option<String>,
    /// When to try again, on the [`Ui`]'s clock.
    next_try: Option<f64>,
}

impl Services {
    /// What is waiting to be saved, in words, if anything is.
    pub(crate) fn unsaved(&self) -> Option<String> {
        let replays = match self.unsaved_runs.len() {
            0 => None,
            1 => Some("a replay".into()),
            count => Some(format!("{count} replays")),
        };
        let progress = (!self.profiles.is_saved()).then(|| "your progress".into());
        let settings = (!self.preferences.is_saved()).then(|| "the settings".into());
        let things: Vec<String> = [replays, progress, settings].into_iter().flatten().collect();
        Some(match things.split_last()? {
            (only, []) => only.clone(),
            (last, others) => format!("{} and {last}", others.join(", ")),
        })
    }

    /// Saves whatever has changed, and reports any trouble even if it has been reported before.
    pub(crate) fn save_afresh(&mut self) {
        self.saving.reported.iter_mut().for_each(String::clear);
        self.save();
    }

    fn save(&mut self) {
        let mut news = Vec::new();
        let runs = self.save_runs(&mut news);
        let saved = runs.and(self.profiles.save(&mut news)).and(self.preferences.save(&mut news));
        let unsaved = self.unsaved();
        if std::mem::replace(&mut self.saving.reported, unsaved.clone()) != unsaved {
            match unsaved.zip(saved.err()) {
                Some((what, why)) => {
                    news.push(format!("Not saved yet: {what}. The game keeps trying.\n{why}"));
                }
                None => self.notices.announce("Everything is saved now".into()),
            }
        }
        self.notices.post_all(news);
    }
}

impl Ui<'_> {
    /// Saves what this frame changed, and tries again after a failure. A drag is left to end first.
    pub(crate) fn save_what_is_due(&mut self) {
        let now = self.now();
        let is_due = self.services.saving.next_try.is_none_or(|next| now >= next);
        if self.services.unsaved().is_none() {
            self.services.saving.next_try = None;
        } else if is_due && !self.is_held(egui::PointerButton::Primary) {
            self.services.save();
            self.services.saving.next_try = self.services.unsaved().map(|_| now + RETRY_INTERVAL);
        }
        if let Some(next) = self.services.saving.next_try.filter(|&next| next > now) {
            self.wake_after(next - now);
        }
    }
}
