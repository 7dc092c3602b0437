//! The three ranks, and a tube that shows where the run stands among them. It fills with the score in
//! Normal and drains with the clock in Time, so in both a rank is held while its mark is covered.

use emath::{Pos2, Rect, lerp, pos2, remap_clamp, vec2};
use peg_core::marbles::{Mode, Rank};
use peg_core::{Game, Score};

use super::Hud;
use crate::cabinet::panel::{below_figure, figure};
use crate::gloss::Gloss;
use crate::marbles::art::medal::{metal, rank_medal};
use crate::marbles::effects::Beat;
use crate::theme::{self, ALARM, INK};
use crate::{Painter, Rgba, Text};

const TUBE_WIDTH: f32 = 16.0;

/// The share of the tube that is under each rank's mark, the least first.
const MARKS: [f32; 3] = [1.0 / 6.0, 0.5, 5.0 / 6.0];

/// The tube is empty at a score of zero, or this far under Amateur's if that is lower.
const LEAST_CLIMB: f64 = 10.0;

/// What fills the tube while no rank is held.
const UNRANKED: Gloss = Gloss::hex([0xffc4cc, 0xff6b7d, 0x90243c]);

impl Hud<'_> {
    /// How full the tube is.
    fn filling(&self) -> f32 {
        let level = self.game.level();
        let (value, [empty, amateur, professional, master, full]) = if self.game.mode()
            == Mode::Time
        {
            let [max, normal, master] =
                Rank::ALL.map(|it| -f64::from(level.times.allowed_for(it).0));
            (-f64::from(self.game.tick().0), [max - 1.0, max, normal, master, 0.0])
        } else {
            let [min, normal, master] = Rank::ALL.map(|it| level.scores.needed_for(it).0 as f64);
            let ends = [(min - LEAST_CLIMB).min(0.0), master + (master - normal) / 2.0];
            (self.effects.readings.score.0, [ends[0], min, normal, master, ends[1]])
        };
        let [low, middle, high] = MARKS.map(f64::from);
        let stops =
            [(empty, 0.0), (amateur, low), (professional, middle), (master, high), (full, 1.0)];
        let stretches = stops.windows(2).filter(|pair| pair[0].0 < pair[1].0);
        stretches
            .map(|it| remap_clamp(value, it[0].0..=it[1].0, 0.0..=it[1].1 - it[0].1))
            .sum::<f64>() as f32
    }

    /// What a rank takes.
    fn limit(&self, rank: Rank) -> String {
        match self.game.mode() {
            Mode::Time => theme::clock(self.game.level().times.allowed_for(rank)),
            _ => theme::grouped(self.game.level().scores.needed_for(rank)),
        }
    }

    /// The rank that is being played for, and how far off its mark is.
    fn goal(&self) -> Option<(Rank, String)> {
        let (game, level) = (self.game, self.game.level());
        if game.mode() == Mode::Time {
            let left = level.times.allowed_for(game.rank()?).since(game.tick());
            return Some((game.rank()?, format!("{} left", theme::clock(left))));
        }
        let rank = Rank::ALL.into_iter().find(|&it| game.score() < level.scores.needed_for(it))?;
        let short = level.scores.needed_for(rank).0.saturating_sub(game.score().0);
        Some((rank, format!("{} to go", theme::grouped(Score(short)))))
    }

    fn liquid(&self) -> [Rgba; 2] {
        let Gloss([light, plain, _]) = self.game.rank().map_or(UNRANKED, metal);
        [light, plain]
    }

    /// A rank's medal: dim unless it is held, and jumping when it has just become the best that is.
    fn medal(&self, painter: &mut Painter, rank: Rank, at: Pos2, radius: f32) {
        let (held, sprite) = (self.game.rank(), rank_medal(painter, rank, radius));
        let jump = self.effects.pulses[Beat::Rank].sharp() * f32::from(held == Some(rank));
        painter.stamp_scaled(&sprite, at, 1.0 + 0.6 * jump);
        if held < Some(rank) {
            painter.disc(at, 1.05 * radius, self.palette.deep().faded(0.62));
        }
    }

    pub(super) fn ladder(&self, painter: &mut Painter) {
        let panel = self.layout.progress;
        let Some(area) = below_figure(panel) else { return self.low_ladder(painter, panel) };
        let name =
            Text::new(self.game.rank().map_or("None", Rank::name), 22.0).gradient(self.liquid());
        painter.text(figure(panel), name.within(panel.width() - 16.0));

        let tube = area.with_max_x(area.left() + TUBE_WIDTH);
        self.palette.draw_tube(painter, tube, TUBE_WIDTH / 2.0);
        let y = |share: f32| lerp(tube.bottom()..=tube.top(), share);
        let under_surface = tube.with_min_y(y(self.filling()));
        painter.clipped(under_surface).gradient_rect(tube.shrink(2.5), 5.5, self.liquid());
        let gleam = [tube.top() + 9.0, tube.bottom() - 9.0].map(|y| pos2(tube.left() + 5.5, y));
        painter.line(gleam, 2.0, Rgba::WHITE.faded(0.3));

        let goal = self.goal();
        for (rank, mark) in Rank::ALL.into_iter().zip(MARKS) {
            let half = area.height() / 6.0 - 3.0;
            let card = Rect::from_x_y_ranges(
                tube.right() + 7.0..=area.right(),
                y(mark) - half..=y(mark) + half,
            );
            let notch = [pos2(tube.left() + 1.0, y(mark)), pos2(card.left(), y(mark))];
            painter.line(notch, 3.6, INK);
            painter.line(notch, 1.6, metal(rank).0[0]);
            let note = goal.as_ref().filter(|(it, _)| *it == rank).map(|(_, note)| note.as_str());
            self.card(painter, card, rank, note);
        }
    }

    fn card(&self, painter: &mut Painter, card: Rect, rank: Rank, note: Option<&str>) {
        let (Gloss([light, plain, _]), room) = (metal(rank), card.width() - 8.0);
        let row =
            |y: f32| card.center_top() + vec2(0.0, y + if note.is_some() { 0.0 } else { 7.0 });
        self.palette.draw_well(painter, card, 10.0);
        if let Some(note) = note {
            painter.frame(card, 10.0, 1.6, plain);
            painter.text(row(91.0), Text::new(note, 13.0).color(light).within(room));
        }
        self.medal(painter, rank, row(26.0), 19.0);
        let is_lit = note.is_some() || self.game.rank() >= Some(rank);
        let painter = &mut painter.faded(if is_lit { 1.0 } else { 0.55 });
        painter
            .text(row(56.0), Text::new(rank.name(), 13.0).color(self.palette.quiet).within(room));
        painter.text(row(73.0), Text::new(&self.limit(rank), 18.0).within(room));
    }

    /// The tube on its side with the medals on it, under a line that names the goal.
    fn low_ladder(&self, painter: &mut Painter, panel: Rect) {
        let (words, color) = match (self.goal(), self.game.rank()) {
            (Some((rank, note)), _) => (format!("{}: {note}", rank.name()), metal(rank).0[0]),
            (None, Some(rank)) => (rank.name().into(), metal(rank).0[0]),
            (None, None) => ("No rank".into(), ALARM),
        };
        let words = Text::new(&words, 15.0).color(color).within(panel.width() - 16.0);
        painter.text(panel.center_top() + vec2(0.0, 19.0), words);
        let tube = Rect::from_center_size(figure(panel), vec2(panel.width() - 26.0, 12.0));
        self.palette.draw_tube(painter, tube, 6.0);
        let x = |share: f32| lerp(tube.x_range(), share);
        painter.clipped(tube.with_max_x(x(self.filling()))).gradient_rect(
            tube.shrink(2.0),
            4.0,
            self.liquid(),
        );
        for (rank, mark) in Rank::ALL.into_iter().zip(MARKS) {
            self.medal(painter, rank, pos2(x(mark), tube.center().y), 14.0);
        }
    }
}
