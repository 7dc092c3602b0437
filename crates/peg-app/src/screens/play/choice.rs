//! What a player can choose besides playing, and what comes of each choice.

use egui::Key;
use peg_audio::{Effect, Sound};
use peg_core::{Seconds, Tick};
use peg_render::View;

use super::results::Results;
use super::{Billing, Phase, Play, buttons};
use crate::data::Assistance;
use crate::games::{Controls, Playable, Wish};
use crate::screens::help::Help;
use crate::screens::{HighScores, Navigation, Settings, Theatre};
use crate::ui::{Dialog, Services, Ui};

/// An instant replay starts this long before the move.
const RUN_UP: Tick = Seconds(0.6).ticks();

#[derive(Clone, Copy, Debug)]
pub(super) enum Choice {
    Resume,
    Leave,
    Next,
    Settings,
    HighScores,
    /// Grants it, after a question if it would spoil the run.
    Ask(Wish),
    Grant(Wish),
}

impl<G: Playable> Play<G> {
    /// What keys and the loss of the window's focus choose, whatever is on screen.
    pub(super) fn chosen_by_key(&self, ui: &mut Ui) -> Option<Choice> {
        let escaped = ui.keyboard.typed(Key::Escape);
        let (choice, effect) = match self.phase {
            _ if escaped && self.report.is_some() => (Choice::Leave, Effect::Back),
            Phase::Running if escaped || ui.keyboard.lost_focus() => {
                (Choice::Grant(Wish::Pause), Effect::Click)
            }
            Phase::Between(_) if escaped => (Choice::Grant(Wish::Pause), Effect::Click),
            Phase::Paused(_) if escaped || ui.keyboard.typed(Key::P) => {
                (Choice::Resume, Effect::Back)
            }
            Phase::Paused(_) => (Choice::Ask(buttons::typed_in_a_pause::<G>(ui)?), Effect::Click),
            Phase::Over(_) if escaped => (Choice::Leave, Effect::Back),
            _ => return None,
        };
        ui.services.play(Sound::new(effect));
        Some(choice)
    }

    pub(super) fn obey(&mut self, choice: Choice, services: &mut Services) -> Option<Navigation> {
        match choice {
            Choice::Resume => {
                self.enter(if self.run.is_finished() {
                    Phase::Over(Results::counted())
                } else {
                    Phase::Running
                });
                None
            }
            Choice::Leave => Some(Navigation::Back),
            Choice::Grant(wish) => self.grant(wish, services),
            Choice::Ask(wish) => self.ask_for(wish, services),
            Choice::Settings if G::Controls::CAPTURES_MOUSE => {
                Some(Navigation::Open(Box::new(Settings::of_first_person())))
            }
            Choice::Settings => Some(Navigation::Open(Box::new(Settings::new()))),
            Choice::HighScores => {
                let name = G::level_name(&self.billing.level);
                Some(Navigation::Open(Box::new(HighScores::new(
                    G::ID,
                    &self.record()?.1,
                    name,
                    services,
                ))))
            }
            Choice::Next => {
                let next = Billing::in_campaign(self.billing.next()?, &services.levels)
                    .with_options(self.billing.options.clone());
                Self::start(next, services).map(Navigation::Replace)
            }
        }
    }

    fn ask_for(&mut self, wish: Wish, services: &mut Services) -> Option<Navigation> {
        let has_a_record_at_stake =
            self.run.assistance == Assistance::None && self.record().is_some();
        let is_costly = match wish {
            Wish::Hint | Wish::TakeBack => has_a_record_at_stake,
            Wish::Restart if G::ABOUT.is_endless() => self.run.game().tick() > Tick(0),
            Wish::Restart => self.run.last_move().is_some(),
            _ => false,
        };
        if is_costly {
            self.enter(Phase::Offering(Dialog::default(), wish));
            return None;
        }
        self.grant(wish, services)
    }

    fn grant(&mut self, wish: Wish, services: &mut Services) -> Option<Navigation> {
        match wish {
            Wish::Pause | Wish::Menu => self.enter(Phase::Paused(Dialog::default())),
            Wish::Help => {
                self.enter(Phase::Paused(Dialog::default()));
                return Some(Navigation::Open(Box::new(Help::<G>::new())));
            }
            Wish::Restart | Wish::Retry => {
                let again = Self::live(self.billing.clone(), services).map(|mut play| {
                    let earlier = self.controls.as_planned(self.run.game());
                    play.controls.carry_over(play.run.game(), earlier);
                    Self { report: self.report.clone(), ..play }
                });
                return Self::or_notice(again, services).map(Navigation::Replace);
            }
            Wish::Hint => {
                self.enter(Phase::Running);
                self.run.assistance = Assistance::Assisted;
                self.controls.toggle_hint(self.run.game());
            }
            Wish::TakeBack => {
                self.enter(Phase::Running);
                self.run.take_back();
                self.controls.resume(self.run.game());
                self.view = G::View::new(self.run.game());
                return Some(Navigation::Dissolve);
            }
            Wish::InstantReplay => {
                self.controls.let_go();
                let last = self.run.last_move()?.ticks.clone();
                let replay = self.run.replay_until(last.end);
                let theatre = Theatre::instant_replay(replay, last.start.since(RUN_UP)).ok()?;
                return Some(Navigation::Open(Box::new(theatre)));
            }
            Wish::FastForward => {}
        }
        None
    }
}
