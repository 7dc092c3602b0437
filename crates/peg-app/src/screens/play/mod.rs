//! Playing a level, written once for every game.

mod billing;
mod buttons;
mod choice;
mod dialogs;
mod interval;
mod journal;
mod pace;
mod results;
mod run;

use std::cell::Cell;
use std::rc::Rc;

use egui::Sense;
use peg_audio::Music;
use peg_core::{Recorder, Replay, Seconds, Tick, Unplayable};
use peg_render::{Painter, View};

pub(super) use self::billing::{Billing, file_key};
use self::choice::Choice;
use self::interval::Break;
use self::pace::Pace;
use self::results::Results;
use self::run::Run;
use super::board::Board;
use super::pace::Metronome;
use super::{Navigation, Screen, banner};
use crate::data::Assistance;
use crate::games::{Controls, Mode, Playable, Wish};
use crate::ui::{Dialog, Services, Ui};

/// Seconds between the end of a run and its alert, in which its last effects play out.
const CURTAIN: f64 = 1.7;

enum Phase {
    Running,
    Paused(Dialog),
    /// The player is being asked whether they really want this.
    Offering(Dialog, Wish),
    /// A stage is over, and the run stands still before the next.
    Between(Break),
    /// The run is over, and has been for so long.
    Ending(Seconds),
    Over(Results),
}

/// Where a test play leaves its run for the editor.
pub(super) type Report<G> = Rc<Cell<Option<Replay<G>>>>;

pub(super) struct Play<G: Playable> {
    billing: Billing<G>,
    run: Run<G>,
    view: G::View,
    controls: G::Controls,
    metronome: Metronome,
    phase: Phase,
    wants_speed: bool,
    events: Vec<G::Event>,
    /// Only a test play has one.
    report: Option<Report<G>>,
}

impl<G: Playable> Play<G> {
    /// A new run of a level.
    pub(super) fn live(billing: Billing<G>, services: &Services) -> Result<Self, Unplayable> {
        let seed = billing.seed.unwrap_or_else(|| services.seed());
        let recorder = Recorder::new(&billing.level, billing.options.clone(), seed)?;
        Ok(Self::new(billing, Run::new(recorder, Assistance::None)))
    }

    /// A run that goes on from the middle of a replay.
    pub(super) fn taken_over(recorder: Recorder<G>) -> Self {
        let Replay { level, options, .. } = recorder.replay();
        Self::new(
            Billing::of(&level).with_options(options),
            Run::new(recorder, Assistance::Assisted),
        )
    }

    /// A screen for a new run of a level, or else a notice that says why there can be none.
    pub(super) fn start(billing: Billing<G>, services: &mut Services) -> Option<Box<dyn Screen>> {
        Self::or_notice(Self::live(billing, services), services)
    }

    /// Like [`start`](Self::start), but Esc leaves at once, and the run goes to `report`.
    pub(super) fn test(
        level: G::Level,
        report: &Report<G>,
        services: &mut Services,
    ) -> Option<Box<dyn Screen>> {
        let (billing, report) = (Billing::keyed(level, String::new()), Some(Rc::clone(report)));
        Self::or_notice(Self::live(billing, services).map(|play| Self { report, ..play }), services)
    }

    fn or_notice(
        play: Result<Self, Unplayable>,
        services: &mut Services,
    ) -> Option<Box<dyn Screen>> {
        let play = play
            .map_err(|why| services.notices.post(format!("This level cannot be played: {why}")));
        Some(Box::new(play.ok()?))
    }

    fn new(billing: Billing<G>, run: Run<G>) -> Self {
        let mut controls = G::Controls::default();
        controls.resume(run.game());
        Self {
            view: G::View::new(run.game()),
            billing,
            run,
            controls,
            metronome: Metronome::default(),
            phase: Phase::Running,
            wants_speed: false,
            events: Vec::new(),
            report: None,
        }
    }

    fn is_running(&self) -> bool {
        matches!(self.phase, Phase::Running)
    }

    /// Lets this frame's time pass, and asks for another frame if anything is still moving.
    fn move_on(&mut self, painter: &mut Painter, ui: &mut Ui) {
        let mut pace = Pace::Normal;
        match &mut self.phase {
            Phase::Running => pace = self.advance(painter, ui),
            Phase::Ending(Seconds(waited)) if *waited < CURTAIN => *waited += ui.elapsed.0,
            Phase::Ending(_) => self.phase = Phase::Over(Results::default()),
            Phase::Over(_) if !self.view.is_settled() => {}
            Phase::Between(rest) if rest.is_arriving() => {}
            Phase::Paused(_) | Phase::Offering(..) | Phase::Between(_) | Phase::Over(_) => return,
        }
        self.view
            .animate(self.controls.as_planned(self.run.game()), pace.for_animation(ui.elapsed));
        super::accents::play(self.view.accents(), ui.services);
        ui.keep_moving();
    }

    fn draw(&mut self, painter: &mut Painter, ui: &mut Ui) {
        let (game, is_running) = (self.run.game(), self.is_running());
        G::fit_optics(&mut self.view, ui.services);
        let settings = ui.services.settings();
        self.view.set_reduced_motion(settings.reduced_motion);
        self.controls.prepare_view(game, &mut self.view, is_running && settings.aim_guide);
        let between_ticks =
            if self.run.is_finished() { 1.0 } else { self.metronome.between_ticks() };
        self.view.draw(self.controls.as_planned(game), painter, between_ticks);
        let standing = match (&self.report, self.run.assistance) {
            (Some(_), _) => {
                Some("Testing. Esc, or Leave in the pause menu, goes back to the designer")
            }
            (None, Assistance::Assisted) => Some("Assisted run"),
            (None, Assistance::None) => None,
        };
        let wanted = self
            .controls
            .prompt(game, &self.view, standing, self.billing.lesson())
            .filter(|_| is_running);
        if let Some((words, opacity)) = ui.cross_fade("prompt", wanted) {
            let banner = banner::draw::<G>(painter, words, opacity);
            ui.area(painter, banner, words, Sense::hover());
        }
    }

    /// Reads the player's input and plays the ticks that are due.
    fn advance(&mut self, painter: &mut Painter, ui: &mut Ui) -> Pace {
        let is_stopped = self.controls.read(self.run.game(), &mut self.view, painter, ui);
        // Hurrying a game that waits for its player would only waste their clock.
        let pace = match (is_stopped, self.wants_speed && !self.run.game().awaits_input()) {
            (true, _) => Pace::Stopped,
            (_, true) => Pace::Fast,
            _ => Pace::Normal,
        };
        for _ in 0..self.metronome.ticks_due(self.view.paced(pace.for_game(ui.elapsed))).0 {
            self.run.step(&self.controls.take_inputs(), &mut self.events);
            self.controls.sift(&mut self.events);
            self.view.observe(self.run.game(), &self.events);
            self.run.game().heard(&self.events).for_each(|sound| ui.services.play(sound));
            if let Some(interval) = self.events.iter().find_map(G::interval) {
                self.enter(Phase::Between(Break::new(interval)));
            }
            if self.run.is_finished() || !self.is_running() {
                break;
            }
        }
        if self.run.is_finished() {
            self.save(ui.services);
            self.phase = Phase::Ending(Seconds(0.0));
        }
        pace
    }

    /// The mode that the run counts in, and the key of its record. A test play counts for nobody.
    fn record(&self) -> Option<(&'static Mode, String)> {
        self.billing.record().filter(|_| self.report.is_none())
    }

    /// The high scores of an endless game, with this run among them unless it has had help.
    fn board(&self, services: &Services) -> Option<Board> {
        let (mode, key) = self.record().filter(|_| G::ABOUT.is_endless())?;
        let (board, game) = (Board::new(G::ID, &key, services), self.run.game());
        let counts =
            self.run.assistance == Assistance::None && G::qualifies(game.outcome(), game.total());
        Some(if counts { board.with_run(game, mode, services) } else { board })
    }

    /// A run whose clock never started has nothing to show.
    fn save(&mut self, services: &mut Services) {
        if self.run.game().tick() > Tick(0) {
            self.run.save(self.record(), services);
        }
    }

    /// Whatever was half done with a pointer or a key is forgotten.
    fn enter(&mut self, phase: Phase) {
        self.controls.let_go();
        self.phase = phase;
    }

    /// Shows the buttons, and returns what was asked for by them or by their keys.
    fn show_buttons(&mut self, painter: &mut Painter, ui: &mut Ui) -> Option<Wish> {
        ui.is_enabled = self.is_running();
        self.controls.show_buttons(self.run.game(), &mut self.view, painter, ui);
        if G::Controls::CAPTURES_MOUSE && !ui.keyboard.is_touched() {
            return buttons::show_keys::<G>(painter, ui);
        }
        let wishes = buttons::show::<G>(painter, ui, |wish| match wish {
            Wish::Hint => self.run.game().awaits_input(),
            Wish::TakeBack | Wish::InstantReplay => self.run.last_move().is_some(),
            _ => true,
        });
        self.wants_speed = wishes.contains(&Wish::FastForward);
        wishes.first().copied()
    }

    fn show_dialog(&mut self, painter: &mut Painter, ui: &mut Ui) -> Option<Choice> {
        let shows_board = matches!(self.phase, Phase::Between(_) | Phase::Over(_));
        let board = shows_board.then(|| self.board(ui.services)).flatten();
        match &mut self.phase {
            Phase::Between(rest) => rest.show(board.as_ref(), painter, ui),
            Phase::Paused(dialog) => dialogs::pause::<G>(dialog, painter, ui),
            Phase::Offering(dialog, wish) => dialogs::offer::<G>(dialog, *wish, painter, ui),
            Phase::Over(results) => results.show(
                &self.run,
                &self.billing,
                board.as_ref(),
                self.report.is_some(),
                painter,
                ui,
            ),
            Phase::Running | Phase::Ending(_) => None,
        }
    }
}

impl<G: Playable> Screen for Play<G> {
    fn show(&mut self, painter: &mut Painter, ui: &mut Ui) -> Option<Navigation> {
        let keyed = self.chosen_by_key(ui);
        if keyed.is_none() {
            self.move_on(painter, ui);
        }
        self.run.autosave(self.is_running(), ui);
        self.draw(painter, ui);
        let wish = self.show_buttons(painter, ui);
        let choice = self.show_dialog(painter, ui).or(keyed);
        if wish.is_some() || choice.is_some() {
            ui.keep_moving();
        }
        self.obey(choice.or(wish.map(Choice::Ask))?, ui.services)
    }

    fn leave(&mut self, services: &mut Services) {
        self.run.conclude();
        self.save(services);
        if let Some(report) = &self.report {
            report.set(Some(self.run.replay()));
        }
    }

    fn music(&self) -> Music {
        self.run.game().music()
    }

    fn title(&self) -> Option<String> {
        let name = G::level_name(self.run.game().level());
        Some(name.replace(char::is_control, " "))
    }

    fn captures_mouse(&self) -> bool {
        G::Controls::CAPTURES_MOUSE && self.is_running()
    }

    fn is_run(&self) -> bool {
        true
    }
}
