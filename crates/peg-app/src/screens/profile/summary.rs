//! A player's name, progress and statistics.

use egui::{Rect, Sense, vec2};
use peg_core::{GameId, Score, TICKS_PER_SECOND, Tick};
use peg_format::{Profile, Record};
use peg_render::theme::{self, GILT, MINT, MIST};
use peg_render::{Painter, Text};

use crate::data::{Finished, Progress};
use crate::games::About;
use crate::ui::{Ui, avatar, capitalised};

const MARGIN: f32 = 22.0;

/// From the top of the panel's inside to the first meter, and to the statistics.
const METERS_TOP: f32 = 82.0;
const STATISTICS_TOP: f32 = 190.0;

const METER_HEIGHT: f32 = 52.0;

/// Lines of statistics close up from the first of these heights to the second. Any more are left out.
const LINE_HEIGHTS: [f32; 2] = [30.0, 19.0];

pub(super) fn show(stage: &mut Painter, ui: &Ui, panel: Rect, game: GameId) {
    let (profile, inside) = (ui.services.profiles.current(), panel.shrink(MARGIN));
    let band = |top: f32, height: f32| {
        Rect::from_min_size(inside.min + vec2(0.0, top), vec2(inside.width(), height))
    };
    theme::panel(stage, panel);
    let head = band(0.0, 64.0);
    avatar(stage, head.left_center() + vec2(32.0, 0.0), 31.0, profile.name());
    let name = Text::new(profile.name(), 32.0).left().within(head.width() - 78.0);
    stage.text(head.left_center() + vec2(78.0, 0.0), name);
    ui.area(stage, head, &format!("Name: {}", profile.name()), Sense::hover());

    let progress = Progress::in_game(game, profile);
    let meters = [
        ("Levels completed", progress.completed, progress.levels, [MINT; 2]),
        (About::of(game).awards.name, progress.stars, progress.most_stars, GILT),
    ];
    let meters = if About::of(game).is_endless() { &[][..] } else { &meters };
    for (&(name, reached, most, colors), index) in meters.iter().zip(0u8..) {
        let rect = band(METERS_TOP + f32::from(index) * METER_HEIGHT, 24.0);
        show_line(stage, ui, rect, name, &format!("{reached} of {most}"));
        let track =
            Rect::from_min_size(rect.left_bottom() + vec2(0.0, 3.0), vec2(rect.width(), 12.0));
        theme::well(stage, track, 6.0);
        if reached > 0 {
            let width = (track.width() * reached as f32 / most as f32).max(track.height());
            stage.gradient_rect(track.with_max_x(track.left() + width), 6.0, colors);
        }
    }

    let top = if meters.is_empty() { METERS_TOP } else { STATISTICS_TOP };
    let (lines, room) = (statistics(profile, game), inside.height() - top);
    let height = (room / lines.len() as f32).clamp(LINE_HEIGHTS[1], LINE_HEIGHTS[0]);
    for ((name, value), index) in lines.iter().zip(0..(room / height).round() as u8) {
        let rect = band(top + f32::from(index) * height, height);
        stage.line([rect.left_top(), rect.right_top()], 1.0, MIST.faded(0.12));
        show_line(stage, ui, rect, name, value);
    }
}

fn show_line(stage: &mut Painter, ui: &Ui, rect: Rect, name: &str, value: &str) {
    let size = (rect.height() * 0.8).min(18.0);
    let figure = Text::new(value, size + 1.0).right().within(rect.width() * 0.6);
    let room = rect.width() - stage.text_width(figure) - 10.0;
    stage.text(rect.left_center(), Text::new(name, size).color(MIST).left().within(room));
    stage.text(rect.right_center(), figure);
    ui.area(stage, rect, &format!("{name}: {value}"), Sense::hover());
}

/// The game's haul, then what any game has, and then the rest of what this one counts.
fn statistics(profile: &Profile, game: GameId) -> Vec<(String, String)> {
    let records = || profile.records().filter(|&(of, ..)| of == game.name()).map(|it| it.2);
    let sum = |part: fn(&Record) -> u64| records().map(part).fold(0, u64::saturating_add);
    let best = |record: &Record| record.best().map_or(0, |best| best.0.max(0).unsigned_abs());
    let mut shared = vec![
        ("Sum of best scores", grouped(sum(best))),
        ("Time played", duration(sum(Record::ticks))),
        ("Games played", grouped(sum(Record::plays))),
        ("Games won", grouped(sum(Record::wins))),
    ];
    if let Some(endless) = &About::of(game).endless {
        let longest = profile.statistic(game.name(), Finished::LONGEST).try_into();
        shared[0] = ("Best score", grouped(records().map(best).max().unwrap_or(0)));
        shared.pop();
        shared.insert(1, (endless.longest, theme::stopwatch(Tick(longest.unwrap_or(u32::MAX)))));
    }
    let haul = About::of(game).haul;
    let first = haul.map(|name| (name, grouped(profile.statistic(game.name(), name))));
    let is_shown = |name| Some(name) == haul || name == Finished::LONGEST;
    let own = profile.statistics().filter(|&(of, name, _)| of == game.name() && !is_shown(name));
    let own = own.map(|(_, name, count)| (name, grouped(count)));
    let lines = first.into_iter().chain(shared).chain(own);
    lines.map(|(name, value)| (capitalised(name), value)).collect()
}

fn grouped(count: u64) -> String {
    theme::grouped(Score(count.try_into().unwrap_or(i64::MAX)))
}

fn duration(ticks: u64) -> String {
    let seconds = ticks / u64::from(TICKS_PER_SECOND);
    match (seconds / 3600, seconds / 60 % 60) {
        (0, 0) => format!("{seconds} s"),
        (0, minutes) => format!("{minutes} min"),
        (hours, minutes) => format!("{hours} h {minutes} min"),
    }
}
