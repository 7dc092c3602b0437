//! All that surrounds the map.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use egui::{Rect, Sense, Vec2, vec2};
use peg_core::unicorns::{Backdrop, Facing, Ground, Level, Map};
use peg_core::{Seconds, Tick};
use peg_render::theme::{self, MIST};
use peg_render::unicorns::{Grid, Icon, draw_icon, paint_backdrop};
use peg_render::{Painter, Rgba, Text};

use super::Designer;
use super::actions::{self, Action};
use super::canvas::direction;
use super::checks::Lead;
use super::search::{Move, Search};
use crate::games::counted;
use crate::games::editor::form::{backdrop_button, cell};
use crate::games::editor::frame::{self, Frame, cut_right, cut_top};
use crate::games::editor::tiles::{Console, Tiles, Toolbar};
use crate::games::editor::verdict::{PITCH, ROW, badge_of, working};
use crate::ui::{Slider, Ui};

/// The side of a button that moves an edge of the map.
const EDGE_BUTTON: f32 = 24.0;

/// The room for those buttons, all around the map.
const MARGIN: f32 = EDGE_BUTTON + 6.0;

const LARGEST_TILE: f32 = 84.0;

/// The width of the four backdrops together.
const SKIES: f32 = 330.0;

pub(super) struct Layout {
    toolbar: Rect,
    palette: Rect,
    settings: Rect,
    solver: Rect,
    /// Only a level of the story has this.
    story: Option<Rect>,
    checks: Rect,
    status: Rect,
    pub canvas: Rect,
}

impl Layout {
    pub(super) fn filling(window: Rect, is_of_the_story: bool) -> Self {
        let Frame { toolbar, status, palette, mut rest } = Frame::filling(window, 134.0);
        let settings = cut_top(&mut rest, 60.0);
        let mut checks = cut_right(&mut rest, 196.0);
        let story = is_of_the_story.then(|| cut_top(&mut checks, 70.0));
        let solver = cut_top(&mut checks, 34.0 + 4.0 * PITCH);
        Self { toolbar, palette, settings, solver, story, checks, status, canvas: rest.shrink(2.0) }
    }

    pub(super) fn grid(&self, map: &Map) -> Grid {
        Grid::fit(map, self.canvas.shrink(MARGIN), LARGEST_TILE)
    }

    /// Draws all that no edit changes.
    pub(super) fn draw(&self, stage: &mut Painter) {
        let mut panels =
            vec![self.toolbar, self.palette, self.settings, self.solver, self.checks, self.status];
        panels.extend(self.story);
        stage.backdrop(self.story.is_some(), |stage| {
            stage.wash(|_| theme::PANEL[1]);
            frame::draw(stage, &panels, self.canvas);
        });
    }
}

impl Designer {
    /// Shows every panel, and adds to `actions` what its buttons ask for.
    pub(super) fn show_panels(
        &mut self,
        stage: &mut Painter,
        ui: &mut Ui,
        layout: &Layout,
        grid: &Grid,
        is_saved: bool,
        actions: &mut Vec<Action>,
    ) {
        self.show_settings(stage, ui, layout.settings.shrink2(vec2(14.0, 9.0)));
        self.show_status(stage, ui, layout.status, grid);
        let (level, checks) = (&self.checked, &self.checks);
        let (count, line) = (checks.problems.len(), |index| checks.line(index, level));
        let pressed = self.findings.show(stage, ui, layout.checks, count, false, line);
        match pressed.and_then(|index| checks.lead(index, level)) {
            Some(Lead::Spot(tile)) => self.spotlight = Some(tile),
            Some(Lead::Mend(action)) => actions.push(action),
            None => {}
        }

        let mut tiles = Tiles { console: &*self, stage, ui, actions };
        let (name, naming) = (&self.level().name, &actions::NAME[0]);
        tiles.toolbar(layout.toolbar, &Toolbar { name, is_saved, naming, pairs: actions::VIEW });
        let palette = layout.palette.shrink2(vec2(9.0, 6.0));
        let below = tiles.table(palette, "TOOLS", actions::TOOLS, 1, 43.0);
        tiles.table(palette.with_min_y(below + 2.0), "DECORATION", actions::DECORATIONS, 2, 43.0);
        tiles.edges(layout.canvas);
        tiles.solver(layout.solver.shrink2(vec2(9.0, 6.0)));
        if let Some(panel) = layout.story {
            let is_modified = self.original.as_ref() != Some(self.level());
            let caption = match (is_modified, is_saved) {
                (true, _) => "STORY: MODIFIED",
                (false, true) => "STORY LEVEL",
                (false, false) => "SAVE TO REVERT",
            };
            tiles.table(panel.shrink2(vec2(9.0, 6.0)), caption, actions::STORY, 1, ROW);
        }
    }

    fn show_settings(&mut self, stage: &mut Painter, ui: &mut Ui, row: Rect) {
        let (sliders, skies) = row.split_left_right_at_x(row.right() - SKIES);
        let sliders = sliders.with_max_x(sliders.right() - 20.0);
        let (mut level, mut is_held) = (self.level().clone(), false);
        let mut slide = |index, slider: Slider, value: f64| {
            let slid = slider.show(stage, ui, cell(sliders, 4, index), value);
            is_held |= slid.is_held;
            slid.to
        };
        let mut count = |index, name, range: RangeInclusive<u32>, unit: &str, value: &mut u32| {
            let range = f64::from(*range.start())..=f64::from(*range.end());
            let to = slide(index, Slider::new(name, range).unit(unit), f64::from(*value));
            *value = to.map_or(*value, |to| to as u32);
        };
        let needed = format!("% ({})", level.needed());
        count(0, "Unicorns", Level::HERDS, "", &mut level.herd);
        count(1, "Quota", Level::QUOTAS, &needed, &mut level.quota_percent);
        count(3, "Arrows", 0..=Level::MAX_ARROWS, "", &mut level.arrows);
        let time = Slider::new("Time limit", Level::TIME_LIMITS).step(5.0).unit(" s");
        let time = slide(2, time.favouring(60.0), level.time_limit.0);
        level.time_limit = time.map_or(level.time_limit, Seconds);

        for (index, &backdrop) in Backdrop::ALL.iter().enumerate() {
            let rect = cell(skies, Backdrop::ALL.len(), index).shrink2(vec2(-2.0, 2.0));
            let (name, is_chosen) = (backdrop.name(), level.backdrop == backdrop);
            if backdrop_button(stage, ui, rect, name, is_chosen, |it| paint_backdrop(backdrop, it))
            {
                level.backdrop = backdrop;
            }
        }
        self.is_sliding = is_held;
        if level != *self.level() && self.gesture.is_none() {
            self.history.draft(level);
            ui.keep_moving();
        }
    }

    fn show_status(&self, stage: &mut Painter, ui: &Ui, panel: Rect, grid: &Grid) {
        let Level { map, clouds, .. } = self.level();
        let mut rest = panel.shrink2(vec2(16.0, 0.0));
        let mut figure = |stage: &mut Painter, icon, name: &str, words: String, width: f32| {
            let room = rest.with_max_x(rest.left() + width);
            rest.min.x = room.right();
            draw_icon(stage, icon, room.left_center() + vec2(11.0, 0.0), 11.0);
            stage.text(room.left_center() + vec2(28.0, 0.0), Text::new(&words, 17.0).left());
            ui.area(stage, room, &format!("{name}: {words}"), Sense::hover());
        };
        figure(stage, Icon::Path, "Size", format!("{} × {}", map.columns(), map.rows()), 104.0);
        figure(stage, Icon::Coin, "Coins", map.find(Ground::Coin).count().to_string(), 66.0);
        figure(stage, Icon::Cloud, "Clouds", clouds.len().to_string(), 66.0);
        if let Some(tile) = self.hovered(stage, ui, grid) {
            let words = format!("Row {}, column {}", tile.y + 1, tile.x + 1);
            stage.text(rest.left_center(), Text::new(&words, 15.0).color(MIST).left());
        }
        self.complaint.show_or(self.tool.hint(), stage, ui, rest.with_min_x(rest.left() + 150.0));
    }
}

impl Tiles<'_, '_, '_, Designer, Action> {
    /// A pair of buttons at each side of the canvas. They stay put while the map changes size.
    fn edges(&mut self, canvas: Rect) {
        for (pair, side) in actions::EDGES.chunks(2).zip(Facing::ALL) {
            let outward = direction(side);
            let middle = canvas.center() + outward * (canvas.size() - Vec2::splat(MARGIN)) / 2.0;
            let along = outward.rot90().abs();
            let size = Vec2::splat(EDGE_BUTTON) + 10.0 * along;
            for (entry, offset) in pair.iter().zip([-19.0, 19.0]) {
                self.entry(entry, Rect::from_center_size(middle + offset * along, size));
            }
        }
    }

    fn solver(&mut self, area: Rect) {
        let (designer, search) = (self.console, &self.console.search);
        self.table(area, "SOLVER", &[], 1, ROW);
        let row = |index: f32| {
            Rect::from_min_size(area.min + vec2(0.0, 24.0 + index * PITCH), vec2(area.width(), ROW))
        };
        let has_verdict = search.win().is_some() || search.has_failed;
        if has_verdict {
            badge_of(self.stage, self.ui, row(0.0), !search.has_failed);
        }
        if let Some(win) = search.win() {
            let words = summary(win.result.ticks, search);
            self.note(row(1.0), &words, Rgba::WHITE);
            self.row(row(2.0), actions::WIN);
        } else {
            let words = match designer.suggested_time() {
                _ if !designer.checks.is_playable() => {
                    "It waits until the level passes the checks."
                }
                _ if !has_verdict => {
                    "It looks for arrows that win, and works out a fair time limit."
                }
                Some(time) if time.0 > designer.level().time_limit.0 => {
                    "With more time, there is one."
                }
                _ => "Try more arrows or fewer clouds. A win of your own in a test counts too.",
            };
            self.note(row(has_verdict.into()).union(row(2.0)), words, MIST);
        }

        let (bar, stop) = row(3.0).split_left_right_at_x(area.right() - ROW);
        let is_timed = has_verdict && designer.suggested_time().is_some();
        if search.is_working() {
            let words = if has_verdict { "Timing the level…" } else { "Looking for a win…" };
            working(
                self.stage,
                self.ui,
                bar.with_max_x(bar.right() - 4.0),
                words,
                search.progress(),
            );
            self.row(stop, actions::STOP);
        } else if is_timed
            && (search.win().is_some() || designer.is_available(&actions::TIME[0].action))
        {
            self.row(row(3.0), actions::TIME);
        } else {
            self.row(row(3.0), actions::SOLVE);
        }
    }

    /// Small lines of words in the middle of `area`.
    fn note(&mut self, area: Rect, words: &str, color: Rgba) {
        const SIZE: f32 = 14.5;
        const LINE: f32 = 17.0;
        let lines = self.stage.wrap(words, SIZE, area.width());
        let first = area.center() - vec2(0.0, (lines.len() as f32 - 1.0) * LINE / 2.0);
        for (line, row) in lines.into_iter().zip(0u8..) {
            let at = first + vec2(0.0, LINE * f32::from(row));
            self.stage.text(at, Text::new(line, SIZE).color(color));
        }
        self.ui.area(self.stage, area, words, Sense::hover());
    }
}

/// A winning run in a line or two.
fn summary(length: Tick, search: &Search) -> String {
    let (late, early): (Vec<Move>, _) = search.moves().into_iter().partition(|it| it.is_late());
    let tiles = BTreeSet::from_iter(early.iter().map(|it| it.tile));
    let arrows = counted(tiles.len() as i64, "arrow");
    let time = format!("{:.1} s at {}×", length.seconds().0, search.top_speed().factor());
    match late.len() {
        0 => format!("{arrows}, {time}"),
        changes => format!("{arrows}, then {}\n{time}", counted(changes as i64, "change")),
    }
}
