//! Playing a level or watching a replay, written once for every game.

mod dialogs;
mod pace;
mod run;

use std::cell::Cell;
use std::rc::Rc;

use egui::{Key, PointerButton};
use peg_audio::{Effect, Music, Sound};
use peg_core::{Playback, Recorder, Replay, Seconds, Unplayable};
use peg_render::{Painter, View};

use self::dialogs::Choice;
use self::pace::Pace;
use self::run::Run;
use super::pace::Metronome;
use super::{Navigation, Screen};
use crate::data::Assistance;
use crate::games::{Controls, Playable};
use crate::ui::{Button, Dialog, Icon, Services, Ui};

/// Seconds between the end of a run and its alert, in which the last pegs pop.
const CURTAIN: f64 = 1.7;

enum Phase {
    Running,
    Paused(Dialog),
    /// The run is over, and has been for so long.
    Ending(Seconds),
    Over(Dialog),
}

/// Where a test play leaves its run for the editor.
pub(super) type Report<G> = Rc<Cell<Option<Replay<G>>>>;

pub(super) struct Play<G: Playable> {
    run: Run<G>,
    view: G::View,
    controls: G::Controls,
    metronome: Metronome,
    phase: Phase,
    is_fast_forward_held: bool,
    events: Vec<G::Event>,
    /// Only a test play has one.
    report: Option<Report<G>>,
}

impl<G: Playable> Play<G> {
    /// A new run of a level.
    pub(super) fn live(level: &G::Level, services: &Services) -> Result<Self, Unplayable> {
        let recorder = Recorder::new(level, G::Options::default(), services.seed())?;
        Ok(Self::new(Run::Live { recorder, assistance: Assistance::None, is_saved: false }))
    }

    /// A run that goes on from the middle of a replay.
    pub(super) fn taken_over(recorder: Recorder<G>) -> Self {
        Self::new(Run::Live { recorder, assistance: Assistance::Assisted, is_saved: false })
    }

    /// A replay, from its start.
    pub(super) fn recorded(replay: Replay<G>) -> Result<Self, Unplayable> {
        Ok(Self::new(Run::Recorded { playback: Playback::new(&replay)?, replay }))
    }

    /// A screen for a new run of a level, or else a notice that says why there can be none.
    pub(super) fn start(level: &G::Level, services: &mut Services) -> Option<Box<dyn Screen>> {
        Self::or_notice(Self::live(level, services), services)
    }

    /// Like [`start`](Self::start), but Esc leaves at once, and the run goes to `report`.
    pub(super) fn test(
        level: &G::Level,
        report: &Report<G>,
        services: &mut Services,
    ) -> Option<Box<dyn Screen>> {
        let report = Some(Rc::clone(report));
        Self::or_notice(Self::live(level, services).map(|play| Self { report, ..play }), services)
    }

    fn or_notice(
        play: Result<Self, Unplayable>,
        services: &mut Services,
    ) -> Option<Box<dyn Screen>> {
        let play = play
            .map_err(|why| services.notices.post(format!("This level cannot be played: {why}")));
        Some(Box::new(play.ok()?))
    }

    fn new(run: Run<G>) -> Self {
        Self {
            view: G::View::new(run.game()),
            run,
            controls: G::Controls::default(),
            metronome: Metronome::default(),
            phase: Phase::Running,
            is_fast_forward_held: false,
            events: Vec::new(),
            report: None,
        }
    }

    /// Lets this frame's time pass, and asks for another frame if anything is still moving.
    fn move_on(&mut self, painter: &mut Painter, ui: &mut Ui) {
        let mut pace = Pace::Normal;
        match &mut self.phase {
            Phase::Running => pace = self.advance(painter, ui),
            Phase::Ending(Seconds(waited)) if *waited < CURTAIN => *waited += ui.elapsed.0,
            Phase::Ending(_) => self.phase = Phase::Over(Dialog::default()),
            Phase::Over(_) if !self.view.is_settled() => {}
            Phase::Paused(_) | Phase::Over(_) => return,
        }
        self.view.animate(self.run.game(), pace.for_animation(ui.elapsed));
        ui.keep_moving();
    }

    fn draw(&mut self, painter: &mut Painter, ui: &mut Ui) {
        let game = self.run.game();
        let is_playing = self.run.is_live() && matches!(self.phase, Phase::Running);
        self.controls.prepare_view(game, &mut self.view, is_playing);
        let between_ticks =
            if self.run.is_finished() { 1.0 } else { self.metronome.between_ticks() };
        self.view.draw(game, painter, between_ticks);
        if self.report.is_some() {
            G::Controls::draw_banner(
                painter,
                "Testing. Press Esc, or pause and leave, to go back to the designer",
                1.0,
            );
        } else if is_playing {
            self.controls.draw_prompts(game, &self.view, painter, ui);
        } else if !self.run.is_live() {
            G::Controls::draw_banner(painter, "Replay", 1.0);
        }
    }

    /// Reads the player's input and plays the ticks that are due.
    fn advance(&mut self, painter: &mut Painter, ui: &mut Ui) -> Pace {
        let is_stopped =
            self.run.is_live() && self.controls.read(self.run.game(), &mut self.view, painter, ui);
        let is_fast = self.is_fast_forward_held
            || ui.keyboard.holds(&[Key::F])
            || ui.is_held(PointerButton::Secondary);
        // Hurrying a game that waits for its player would only waste their clock.
        let is_waiting = self.run.is_live() && self.run.game().awaits_input();
        let pace = match (is_stopped, is_fast && !is_waiting) {
            (true, _) => Pace::Stopped,
            (_, true) => Pace::Fast,
            _ => Pace::Normal,
        };
        for _ in 0..self.metronome.ticks_due(pace.for_game(ui.elapsed)).0 {
            self.events.clear();
            self.run.step(&self.controls.take_inputs(), &mut self.events);
            self.view.observe(self.run.game(), &self.events);
            self.events.iter().filter_map(G::sound).for_each(|sound| ui.services.play(sound));
            if self.run.is_finished() {
                break;
            }
        }
        if self.run.is_finished() {
            self.run.save(ui.services);
            self.phase = Phase::Ending(Seconds(0.0));
        }
        pace
    }

    /// Pauses or resumes. Whatever was half done with a pointer or a key is forgotten.
    fn toggle_pause(&mut self) {
        self.controls.let_go();
        match self.phase {
            Phase::Running => self.phase = Phase::Paused(Dialog::default()),
            Phase::Paused(_) => self.phase = Phase::Running,
            Phase::Ending(_) | Phase::Over(_) => {}
        }
    }

    fn show_buttons(&mut self, painter: &mut Painter, ui: &mut Ui) {
        ui.is_enabled = matches!(self.phase, Phase::Running);
        let (mut stage, [pause, fast_forward]) = G::Controls::button_places(painter);
        let mut show =
            |name, icon, rect| Button::icon(name, icon).without_focus().show(&mut stage, ui, rect);
        self.is_fast_forward_held = show("Fast-forward", Icon::FastForward, fast_forward).is_held;
        if show("Pause", Icon::Pause, pause).is_clicked {
            self.toggle_pause();
        }
    }

    fn show_dialog(&mut self, painter: &mut Painter, ui: &mut Ui) -> Option<Choice> {
        match &mut self.phase {
            Phase::Paused(dialog) => dialogs::pause(dialog, &self.run, painter, ui),
            Phase::Over(dialog) => dialogs::result(dialog, &self.run, painter, ui),
            Phase::Running | Phase::Ending(_) => None,
        }
    }
}

impl<G: Playable> Screen for Play<G> {
    fn show(&mut self, painter: &mut Painter, ui: &mut Ui) -> Option<Navigation> {
        let is_running = matches!(self.phase, Phase::Running);
        let escaped = ui.keyboard.typed(Key::Escape);
        if escaped && self.report.is_some() {
            ui.services.play(Sound::new(Effect::Back));
            self.draw(painter, ui);
            return Some(Navigation::Back);
        }
        if escaped || ui.keyboard.typed(Key::P) || ui.keyboard.lost_focus() && is_running {
            self.toggle_pause();
            ui.services.play(Sound::new(if is_running { Effect::Click } else { Effect::Back }));
        }
        let is_dismissed = escaped && matches!(self.phase, Phase::Over(_));

        self.move_on(painter, ui);
        self.draw(painter, ui);
        self.show_buttons(painter, ui);
        match self.show_dialog(painter, ui).or(is_dismissed.then_some(Choice::Leave))? {
            Choice::Resume => {
                self.toggle_pause();
                ui.keep_moving();
                None
            }
            Choice::Leave => Some(Navigation::Back),
            Choice::Again => {
                let again = match &self.run {
                    Run::Live { recorder, .. } => Self::live(recorder.game().level(), ui.services),
                    Run::Recorded { replay, .. } => Self::recorded(replay.clone()),
                };
                let again = again.map(|play| Self { report: self.report.clone(), ..play });
                Self::or_notice(again, ui.services).map(Navigation::Replace)
            }
        }
    }

    fn leave(&mut self, services: &mut Services) {
        self.run.save(services);
        if let (Some(report), Run::Live { recorder, .. }) = (&self.report, &self.run) {
            report.set(Some(recorder.replay()));
        }
    }

    fn music(&self) -> Music {
        G::MUSIC
    }

    fn title(&self) -> Option<String> {
        let name = G::level_name(self.run.game().level());
        Some(name.replace(char::is_control, " "))
    }

    fn is_run(&self) -> bool {
        true
    }
}
