//! Getting finished runs, profiles and settings onto the disk, however many tries that takes.

use peg_core::{Replay, Summary};
use peg_format::{HighScore, Stored};

use super::Services;
use crate::data::{self, Finished, Improvement, ProfileId};
use crate::ui::Ui;

/// Seconds from a save that failed to the next try.
const RETRY_INTERVAL: f64 = 5.0;

#[derive(Default)]
pub(super) struct Saving {
    /// What the last try had to report, which is not reported again until a try has worked.
    trouble: Vec<String>,
    /// When to try again, on the [`Ui`]'s clock.
    next_try: Option<f64>,
    /// The last run, if it was counted but its replay could not be saved.
    half_saved: Option<Counted>,
}

/// A run that is in its player's profile.
struct Counted {
    run: (ProfileId, Summary),
    improvement: Improvement,
    high_score: Option<HighScore>,
}

impl Services {
    /// Saves a run's replay, and counts the run for the one who is playing. Returns nothing if the
    /// replay was not saved. The run counts all the same, and only once if it is brought again.
    pub(crate) fn finish<G: Stored>(
        &mut self,
        replay: &Replay<G>,
        finished: Finished,
    ) -> Option<Improvement> {
        let run = (self.profiles.current_id(), replay.result);
        let earlier = self.saving.half_saved.take().filter(|counted| counted.run == run);
        let is_new = earlier.is_none();
        let counted = earlier.unwrap_or_else(|| self.count(run, &finished));

        let (player, is_high_score) = (self.profiles.name(), counted.high_score.is_some());
        let file = self.replays.save_for(player, replay, &finished, is_high_score);
        if let Some(mut score) = counted.high_score.clone().filter(|_| is_new || file.is_ok()) {
            score.replay = file.as_ref().ok().cloned();
            self.profiles.enter(finished, score);
        }
        let improvement = counted.improvement;
        if let Err(error) = &file {
            self.notices.post(format!("The replay was not saved. {error}"));
            self.saving.half_saved = Some(counted);
        }
        self.save_afresh();
        file.ok().map(|_| improvement)
    }

    fn count(&mut self, run: (ProfileId, Summary), finished: &Finished) -> Counted {
        let before = self.profiles.record(finished.game, &finished.level);
        let mut score = HighScore::new(finished.merit);
        (score.remark, score.date) = (finished.remark.clone(), Some(data::date_now()));
        let high_score = finished.is_high_score(before).then_some(score);
        let improvement = finished.improvement_on(before);
        self.profiles.count(finished.clone());
        Counted { run, improvement, high_score }
    }

    /// Saves whatever has changed, and reports any trouble even if it has been reported before.
    pub(crate) fn save_afresh(&mut self) {
        self.saving.trouble.clear();
        self.save();
    }

    fn save(&mut self) {
        let mut news = Vec::new();
        let results = [
            ("Your progress is", self.profiles.save(&mut news)),
            ("The settings are", self.preferences.save(&mut news)),
        ];
        let trouble: Vec<_> = results
            .into_iter()
            .filter_map(|(what, result)| {
                Some((
                    what,
                    format!("{what} not saved yet. The game keeps trying. {}", result.err()?),
                ))
            })
            .collect();
        // A failure's words can differ from one try to the next, as a draft's name does.
        let is_new = |what: &str| !self.saving.trouble.iter().any(|known| known == what);
        news.extend(trouble.iter().filter(|(what, _)| is_new(what)).map(|(_, it)| it.clone()));
        if trouble.is_empty() && !self.saving.trouble.is_empty() {
            self.notices.announce("Everything is saved now".into());
        }
        self.saving.trouble = trouble.into_iter().map(|(what, _)| what.to_owned()).collect();
        self.notices.post_all(news);
    }

    fn is_saved(&self) -> bool {
        self.profiles.is_saved() && self.preferences.is_saved()
    }
}

impl Ui<'_> {
    /// Saves what this frame changed, and tries again after a failure. A drag is left to end first.
    pub(crate) fn save_what_is_due(&mut self) {
        let now = self.now();
        let is_due = self.services.saving.next_try.is_none_or(|next| now >= next);
        if self.services.is_saved() {
            self.services.saving.next_try = None;
        } else if is_due && !self.is_held(egui::PointerButton::Primary) {
            self.services.save();
            self.services.saving.next_try =
                (!self.services.is_saved()).then_some(now + RETRY_INTERVAL);
        }
        if let Some(next) = self.services.saving.next_try.filter(|&next| next > now) {
            self.wake_after(next - now);
        }
    }
}
