//! How each event is answered on screen.

use emath::{Rect, pos2, vec2};
use peg_core::marbles::{
    Cluster, DROP_COST, Event, Fixture, Level, Link, Loss, Marble, Marbles, Rail, Rank, Style,
    Surface,
};
use peg_core::{Game, Point, Tick};

use super::{Beat, Effects, MEDAL, MEDAL_RADIUS};
use crate::Rgba;
use crate::cabinet::{SCREEN, place};
use crate::callouts::{Callouts, SETBACK};
use crate::marbles::art::glass::{shine, tint};
use crate::motion::Pulse;
use crate::particles::Shape;
use crate::theme::{self, ALARM, FESTIVE, GOLD};

/// A knock that is slower than this, in units a second, raises no glint.
const GLINTING: f64 = 260.0;

/// The height of a win's headline.
const HEADLINE: f32 = 140.0;

const FIRE: Rgba = Rgba::hex(0xff8a30);
const SMOKE: Rgba = Rgba::hex(0xd8ccd0).faded(0.45);

/// The ribbon of good news.
const ADVANCE: Rgba = Rgba::hex(0x1c9c74);

impl Effects {
    pub(super) fn answer(&mut self, game: &Marbles, event: Event) {
        let radius = game.radius() as f32;
        match event {
            Event::Released { marble, .. } => self.charge_for(&marble),
            Event::Refused { .. } => self.pulses[Beat::Refused] = Pulse::FULL,
            Event::Recolored { is_held: false, .. } => {
                self.pulses[Beat::NextRecolored] = Pulse::FULL;
            }
            Event::Recolored { color, .. } => {
                self.pulses[Beat::HeldRecolored] = Pulse::FULL;
                let (at, radii) = (game.hanging_at(game.rail().spot()), [radius, 2.6 * radius]);
                self.particles.add(Shape::Ripple { radii }.at(at, shine(color), 0.5));
            }
            Event::Knocked { surface, at, speed, .. } => self.knock(surface, at, speed),
            Event::Matched { cluster, .. } => {
                self.tallies.add(&cluster, game);
                self.celebrate(&cluster, radius);
            }
            Event::Joined { link, .. } => self.recall(&link),
            Event::Popped { marble, .. } => self.pop(marble, radius),
            Event::Exploded { at, reach, .. } => self.blast(at, reach as f32),
            Event::Promoted { rank, .. } => {
                self.pulses[Beat::Rank] = Pulse::FULL;
                self.callouts.ribbon(ADVANCE, rank.name(), "score reached");
            }
            Event::Demoted { rank, .. } => {
                self.pulses[Beat::Rank] = Pulse::FULL;
                let limit = theme::clock(game.level().times.allowed_for(rank));
                self.callouts.ribbon(
                    SETBACK,
                    format!("Now for {}", rank.name()),
                    format!("by {limit}"),
                );
            }
            Event::Blocked { .. } => self.pulses[Beat::Alarm] = Pulse::FULL,
            Event::Lifted { marble, .. } => self.departures.lift(marble),
            Event::Won { rank, .. } => self.triumph(rank),
            Event::Lost { cause, .. } => self.lament(game.level(), cause),
            _ => {}
        }
    }

    /// Shows the cost beside the marble, on the side away from the nearer wall.
    fn charge_for(&mut self, marble: &Marble) {
        let aside = if marble.center.x < 80.0 { 42.0 } else { -42.0 };
        let at = Point::new(marble.center.x + aside, marble.center.y + 34.0);
        self.particles.words(at, ALARM, format!("-{}", DROP_COST.0), 17.0);
        self.readings.hand.0 = marble.center.x;
    }

    fn knock(&mut self, surface: Surface, at: Point, speed: f64) {
        if let Surface::Fixture(Fixture::Spring(index)) = surface {
            self.struck_springs.insert(index, Pulse((speed / GLINTING).min(1.0) as f32));
        }
        if speed > GLINTING {
            let radius = (speed / 36.0).min(22.0) as f32;
            self.particles.add(Shape::Glint { radius }.at(at, Rgba::WHITE, 0.22));
        }
    }

    fn celebrate(&mut self, cluster: &Cluster, radius: f32) {
        (self.pulses[Beat::Score], self.pulses[Beat::Left]) = (Pulse::FULL, Pulse::FULL);
        let (at, color) = (cluster.center, shine(cluster.color));
        self.particles.flash(at, color * 0.6, 4.5 * radius, 0.35);
        if cluster.is_multi() || cluster.style().is_some() {
            self.particles.add(Shape::Rays { radius: 5.0 * radius, count: 12 }.at(at, color, 0.45));
        }
        if cluster.combo().is_some() || cluster.style() >= Some(Style::Perfect) {
            self.pulses[Beat::Savor] = Pulse::FULL;
            self.particles.confetti(at, &FESTIVE, 18, vec2(0.0, -300.0));
        }
    }

    /// Leaves the link that earned a call where it was, so that the player sees what was paid for.
    fn recall(&mut self, link: &Link) {
        if Style::of(link.age).is_some() {
            let [from, to] = link.ends.map(|end| end.center);
            let color = shine(link.ends[0].kind.color).mix(Rgba::WHITE, 0.5);
            self.particles.add(Shape::Tether { way: place(to) - place(from) }.at(from, color, 1.2));
        }
    }

    fn pop(&mut self, marble: Marble, radius: f32) {
        let (at, color) = (marble.center, marble.kind.color);
        self.departures.pop(marble);
        self.particles.add(Shape::Ripple { radii: [radius, 2.5 * radius] }.at(
            at,
            shine(color),
            0.45,
        ));
        self.particles.shards(at, tint(color).plain(), 8, radius);
        self.particles.sparks(at, shine(color), 4, 12.0 * radius);
    }

    fn blast(&mut self, at: Point, reach: f32) {
        self.pulses[Beat::Shake] = Pulse::FULL;
        self.particles.smoke(at, SMOKE, 7, vec2(0.0, -60.0), 0.3 * reach);
        self.particles.flash(at, FIRE, 1.1 * reach, 0.45);
        self.particles.add(Shape::Rays { radius: reach, count: 16 }.at(at, GOLD, 0.4));
        for (color, delay) in [(Rgba::WHITE, 0.0), (FIRE, 0.07)] {
            self.particles
                .add(Shape::Ripple { radii: [8.0, reach] }.at(at, color, 0.5).after(delay));
        }
        self.particles.sparks(at, FIRE, 26, 4.0 * reach);
    }

    fn triumph(&mut self, rank: Option<Rank>) {
        let (words, rockets) = match rank {
            Some(Rank::Master) => ("Master!", 6),
            Some(Rank::Professional) => ("Professional!", 4),
            Some(Rank::Amateur) | None => ("Cleared!", 3),
        };
        (self.medal, self.fireworks.rockets) = (rank, rockets);
        (self.pulses[Beat::Won], self.callouts) = (Pulse::FULL, Callouts::default());
        self.callouts.headline(words, HEADLINE);
        let foot = MEDAL.y + 1.2 * MEDAL_RADIUS;
        self.tallies.make_way(Rect::from_min_max(pos2(0.0, 0.0), pos2(SCREEN.x, foot)));
        self.particles.salute();
    }

    fn lament(&mut self, level: &Level, cause: Loss) {
        let seconds = |span: Tick| format!("for {} s", span.seconds().0);
        let (title, detail) = match cause {
            Loss::Blocked => ("Rail blocked", seconds(Rail::MOST_BLOCKED)),
            Loss::LowScore => {
                ("Too few points", format!("{} needed", theme::grouped(level.scores.min)))
            }
            _ => ("Out of time", theme::clock(level.times.allowed_for(Rank::Amateur))),
        };
        self.pulses[Beat::Shake] = Pulse::FULL;
        self.callouts.ribbon(SETBACK, title, detail);
    }
}
