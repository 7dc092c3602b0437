//! Watching a replay, written once for every game.

mod command;
mod dock;
mod export;
mod layout;
mod marks;
mod questions;
mod seek_bar;
mod speed;
mod transport;

use std::path::{Path, PathBuf};

use egui::{Rect, Sense};
use peg_audio::{Effect, Music, Sound};
use peg_core::{Outcome, Recorder, Replay, Seconds, Tick, Unplayable};
use peg_format::Notes;
use peg_render::Painter;

use self::command::Command;
use self::export::Export;
use self::layout::Layout;
use self::questions::Question;
use self::speed::Speed;
use self::transport::Transport;
use super::play::Play;
use super::{Navigation, Screen, banner};
use crate::data::given_name;
use crate::games::Playable;
use crate::ui::{Dialog, NameDialog, Services, Ui};

/// How far the arrow keys go.
const SKIP: Tick = Seconds(2.0).ticks();

/// Seconds that an instant replay stays on its end, in which the last effects play out.
const LINGER: f64 = 1.2;

enum Programme {
    Whole,
    /// The end of a run that is being played. It has been at its own end for so long.
    Instant(Seconds),
}

pub(crate) struct Theatre<G: Playable> {
    replay: Replay<G>,
    notes: Notes,
    file: Option<PathBuf>,
    given_name: Option<String>,
    /// Whether it is in the replays folder under that name.
    is_kept: bool,
    programme: Programme,
    transport: Transport<G>,
    is_scrubbing: bool,
    export: Option<Export>,
    question: Option<Question>,
}

impl<G: Playable> Theatre<G> {
    /// Shows a run that has no file. Keeping it writes one.
    pub(crate) fn new(replay: Replay<G>, notes: Notes) -> Result<Self, Unplayable> {
        Self::showing(replay, notes, Programme::Whole, Tick(0))
    }

    /// Shows a replay from a tick to its end, and then goes back by itself.
    pub(crate) fn instant_replay(replay: Replay<G>, from: Tick) -> Result<Self, Unplayable> {
        Self::showing(replay, Notes::default(), Programme::Instant(Seconds(0.0)), from)
    }

    /// The same, for a run that was read from `file`.
    pub(super) fn of_file(self, file: Option<&Path>, services: &Services) -> Self {
        let is_kept =
            self.given_name.is_some() && file.is_some_and(|it| services.replays.holds(it));
        Self { file: file.map(Path::to_owned), is_kept, ..self }
    }

    fn showing(
        replay: Replay<G>,
        notes: Notes,
        programme: Programme,
        from: Tick,
    ) -> Result<Self, Unplayable> {
        Ok(Self {
            transport: Transport::new(&replay, from)?,
            given_name: given_name(&notes),
            replay,
            notes,
            file: None,
            is_kept: false,
            programme,
            is_scrubbing: false,
            export: None,
            question: None,
        })
    }

    fn name(&self) -> String {
        let name = self.given_name.as_deref().unwrap_or(G::level_name(&self.replay.level));
        name.replace(char::is_control, " ")
    }

    fn is_whole(&self) -> bool {
        matches!(self.programme, Programme::Whole)
    }

    /// Whether the game has ended by the tick that is shown, and not just its recording.
    fn is_game_over(&self) -> bool {
        let last = self.transport.surveyed().game();
        last.outcome() != Outcome::Playing && self.transport.now() >= last.tick()
    }

    fn obey(&mut self, command: Command, ui: &mut Ui) -> Option<Navigation> {
        ui.keep_moving();
        let (now, transport) = (self.transport.now(), &mut self.transport);
        match command {
            Command::Leave if self.export.is_some() => {
                self.question = Some(Question::Leave(Dialog::default()));
            }
            Command::Leave => return Some(Navigation::Back),
            Command::PlayOrPause if transport.has_ended() => {
                transport.seek(transport.start());
                transport.is_playing = true;
            }
            Command::PlayOrPause => transport.is_playing = !transport.is_playing,
            Command::StepBack | Command::StepOn => {
                transport.is_playing = false;
                transport.seek(if command == Command::StepOn {
                    now + Tick(1)
                } else {
                    now.since(Tick(1))
                });
            }
            Command::SkipBack => transport.seek(now.since(SKIP)),
            Command::SkipOn => transport.seek(now + SKIP),
            Command::PreviousMark => transport.jump_back(),
            Command::NextMark => transport.jump_on(),
            Command::ToStart => transport.seek(transport.start()),
            Command::ToEnd => transport.seek(transport.end()),
            Command::Slower => transport.speed = transport.speed.slower(),
            Command::NormalSpeed => transport.speed = Speed::NORMAL,
            Command::Faster => transport.speed = transport.speed.faster(),
            Command::TakeOver => {
                transport.is_playing = false;
                let run = Recorder::resume(&self.replay, now).expect("the level is being played");
                return Some(Navigation::Open(Box::new(Play::taken_over(run))));
            }
            Command::Keep => {
                self.question = Some(Question::Name(NameDialog::for_run(&self.name())));
            }
            Command::Gif => match self.export.take() {
                Some(_) => ui.services.notices.announce("GIF cancelled".into()),
                None => self.question = Some(Question::Gif(Dialog::default())),
            },
        }
        None
    }

    /// What there is to say about the tick that is shown.
    fn remark(&self) -> Option<String> {
        let playback = self.transport.projector.playback();
        if let Some(divergence) = playback.divergence() {
            return Some(format!("Replay differs from its recording: it {divergence}"));
        }
        let game = playback.game();
        let (heading, words) = match game.outcome() {
            _ if !self.is_whole() || !self.transport.has_ended() => return None,
            Outcome::Playing => ("End of replay", "The run was left unfinished.".into()),
            Outcome::Won => ("A winning run", game.verdict().1),
            Outcome::Lost if G::ABOUT.is_endless() => ("End of the run", game.verdict().1),
            Outcome::Lost => ("A losing run", game.verdict().1),
        };
        Some(format!("{heading}. {words} Total {}", (G::ABOUT.tally)(game.total())))
    }

    /// Draws the play in `area`. Returns whether it was pressed.
    fn show_play(&self, painter: &mut Painter, ui: &Ui, area: Rect) -> bool {
        let painter = &mut painter.clipped(area);
        self.transport.draw(painter);
        if let Some(remark) = self.remark() {
            banner::draw::<G>(painter, &remark, 1.0);
            ui.area(painter, area, &remark, Sense::hover());
        }
        ui.area(painter, area, "Picture", Sense::CLICK).clicked()
    }

    /// Whether an instant replay has had its time. One that is being looked into stays.
    fn has_run_out(&mut self, ui: &Ui, is_held: bool) -> bool {
        let Programme::Instant(Seconds(lingered)) = &mut self.programme else { return false };
        let is_left_alone = self.transport.is_playing && !is_held && self.export.is_none();
        if is_left_alone && self.transport.has_ended() {
            *lingered += ui.elapsed.0;
            ui.keep_moving();
        } else {
            *lingered = 0.0;
        }
        *lingered >= LINGER
    }
}

impl<G: Playable> Screen for Theatre<G> {
    fn show(&mut self, painter: &mut Painter, ui: &mut Ui) -> Option<Navigation> {
        self.follow_export(ui);
        ui.is_enabled = self.question.is_none();
        self.transport.is_playing &= !ui.keyboard.lost_focus();
        let mut commands = if ui.is_enabled { Command::typed(ui) } else { Vec::new() };
        if commands.contains(&Command::Leave) {
            ui.services.play(Sound::new(Effect::Back));
        }
        let is_held = self.is_scrubbing || !ui.is_enabled;
        self.transport.move_on(ui, is_held);

        let layout = Layout::of(painter.visible());
        let (picture, dock) = layout.split(painter.visible());
        commands.extend(self.show_play(painter, ui, picture).then_some(Command::PlayOrPause));
        commands.extend(self.show_dock(painter, ui, &layout, dock));
        commands.extend(self.has_run_out(ui, is_held).then_some(Command::Leave));
        self.show_question(painter, ui).or_else(|| {
            commands
                .into_iter()
                .find_map(|command| self.allows(command).then(|| self.obey(command, ui))?)
        })
    }

    fn music(&self) -> Music {
        self.transport.projector.game().music()
    }

    fn title(&self) -> Option<String> {
        Some(format!("{} (replay)", self.name()))
    }

    fn is_run(&self) -> bool {
        true
    }
}
