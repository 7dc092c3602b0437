//! Runs that have ended, on their way into the replays folder and their players' profiles.

use peg_format::{HighScore, Kind};

use super::Services;
use crate::data::{self, Failure, Finished, Improvement, ProfileId, Recording, Slot};

/// A run whose replay is not written yet.
pub(super) struct UnsavedRun {
    recording: Recording,
    /// It stands in for the replay until then.
    autosave: Option<Slot>,
    /// The high score that is to lead to the replay.
    entry: Option<Entry>,
}

struct Entry {
    player: ProfileId,
    run: Finished,
    score: HighScore,
}

impl Services {
    /// Saves a run's replay, now or as soon as that works. If it is `finished` it counts for the one
    /// who is playing, and is compared with their earlier runs.
    pub(crate) fn end_run(
        &mut self,
        mut recording: Recording,
        autosave: Option<Slot>,
        finished: Option<Finished>,
    ) -> Option<Improvement> {
        let (mut improvement, mut entry) = (None, None);
        if let Some(run) = finished {
            improvement = Some(run.improvement_on(self.profiles.record(run.game, &run.level)));
            entry = self.count(run);
            recording.credit(self.profiles.name(), entry.is_some());
        }
        self.unsaved_runs.push(UnsavedRun { recording, autosave, entry });
        self.save_afresh();
        improvement
    }

    /// A high score stands at once, with no replay to lead to.
    fn count(&mut self, run: Finished) -> Option<Entry> {
        let is_high_score = run.is_high_score(self.profiles.record(run.game, &run.level));
        self.profiles.count(run.clone());
        is_high_score.then(|| {
            let (player, mut score) = (self.profiles.current_id(), HighScore::new(run.merit));
            (score.remark, score.date) = (run.remark.clone(), Some(data::date_now()));
            self.profiles.enter(&player, run.clone(), score.clone());
            Entry { player, run, score }
        })
    }

    /// Writes the replays that are waiting, the oldest first, as far as the disk lets it.
    pub(super) fn save_runs(&mut self, news: &mut Vec<String>) -> Result<(), Failure> {
        while let Some(next) = self.unsaved_runs.first() {
            match self.replays.save(&next.recording) {
                Ok(file) => {
                    let UnsavedRun { autosave, entry, .. } = self.unsaved_runs.remove(0);
                    autosave.into_iter().for_each(|mut slot| slot.clear());
                    if let Some(Entry { player, run, mut score }) = entry {
                        score.replay = Some(file);
                        self.profiles.enter(&player, run, score);
                    }
                }
                Err(failure) if failure.may_pass() => return Err(failure),
                Err(failure) => {
                    news.push(format!("The replay was not saved. {failure}"));
                    self.unsaved_runs.remove(0);
                }
            }
        }
        Ok(())
    }

    /// Moves to the replays folder each run that was still being played, or waiting for the disk, when
    /// a game ended.
    pub(super) fn recover_runs(&mut self) {
        for slot in self.autosaves.abandoned(Kind::Replay) {
            self.notices.post(match self.replays.take_in(slot.path()) {
                Ok(()) => "The game ended before a run was saved. It is now in Replays.".into(),
                Err(why) => format!("A run's autosave cannot be used, and is left as it is. {why}"),
            });
        }
    }
}
