//! No ball is ever inside or beyond anything that is solid for it.

use parry2d_f64::math::{Pose, Vector};
use peg_core::pegs::{Ball, BallId, Event, Level, Pegs, Setting, Surface};
use peg_core::{Game, Point, TICKS_PER_SECOND, Tick};

use super::figure::vector;
use super::solids::{Placed, Solid, at_the_bottom};
use crate::foul::finite;
use crate::{Foul, Offence, Referee};

/// A ball this deep in something is inside it. At a quarter of this it has come out again.
const INSIDE: f64 = 2e-5;

/// Riding over the seams between bricks adds less than this to a ball's way in a tick.
const SEAMS: f64 = 1.0;

/// The main ball and its helpers.
const BALLS: usize = 5;

/// The referee for Pegs.
pub struct PegsReferee {
    pieces: Vec<Placed>,
    /// The [`Placed::stride`] of each.
    strides: Vec<f64>,
    height: f64,
    max_speed: f64,
    /// A touch too soft to report bends a path by less than this. It is more under strong gravity.
    bend: f64,
    trails: [Trail; BALLS],
    /// The balls that were let into something and are not out yet.
    passing: Vec<(BallId, Surface)>,
    had_lid: bool,
    had_posts: bool,
}

/// What was last seen of one ball.
#[derive(Clone)]
struct Trail {
    center: Vector,
    tick: Tick,
    is_stuck: bool,
    /// Each piece was at least this far from the centre. It is measured again only once the two may
    /// have come close, which is what lets a million shots be watched.
    gaps: Vec<f64>,
}

/// One ball in one tick.
struct Flight<'a> {
    ball: &'a Ball,
    events: &'a [Event],
    was_stuck: bool,
    was_passing: &'a [(BallId, Surface)],
    bend: f64,
}

impl Referee<Pegs> for PegsReferee {
    fn new(level: &Level) -> Self {
        let pieces = Placed::all(level);
        let gaps = vec![f64::NEG_INFINITY; pieces.len()];
        let trail = Trail { center: Vector::ZERO, tick: Tick(0), is_stuck: false, gaps };
        Self {
            strides: pieces.iter().map(Placed::stride).collect(),
            pieces,
            height: level.height,
            max_speed: level.tuning[Setting::MaxSpeed],
            bend: 1.0 + level.tuning[Setting::Gravity] / 5000.0,
            trails: std::array::from_fn(|_| trail.clone()),
            passing: Vec::new(),
            had_lid: false,
            had_posts: false,
        }
    }

    fn watch(&mut self, game: &Pegs, events: &[Event]) -> Result<(), Foul> {
        let was_passing = &std::mem::take(&mut self.passing);
        for ball in game.balls() {
            self.is_in_bounds(ball, game)?;
            let trail = &self.trails[usize::from(ball.id().number())];
            let was_stuck = trail.is_stuck && game.tick().since(trail.tick) == Tick(1);
            self.follow(&Flight { ball, events, was_stuck, was_passing, bend: self.bend }, game)?;
        }
        (self.had_lid, self.had_posts) = (game.is_spooky(), game.is_finale());
        Ok(())
    }
}

impl PegsReferee {
    fn is_in_bounds(&self, ball: &Ball, game: &Pegs) -> Result<(), Foul> {
        let (Point { x, y }, radius, speed) =
            (ball.center(), ball.radius(), ball.velocity().speed());
        let way = ball.previous_center().distance(ball.center());
        finite(ball, [x, y, radius, speed, way])?;
        let longest = self.max_speed / f64::from(TICKS_PER_SECOND) + SEAMS;
        Offence::Jump.unless(speed <= self.max_speed && way <= longest, || format!("{ball:?}"))?;
        let least = radius - INSIDE;
        let is_on_board = x.min(Level::WIDTH - x).min(y) > least && y - radius <= self.height;
        Offence::Escape.unless(is_on_board, || format!("{ball:?} is off the board"))?;
        game.balls().iter().filter(|other| other.id() != ball.id()).try_for_each(|other| {
            let gap = ball.center().distance(other.center()) - other.radius();
            Offence::Inside.unless(gap > least, || format!("{ball:?} is inside {other:?}"))
        })
    }

    fn follow(&mut self, flight: &Flight<'_>, game: &Pegs) -> Result<(), Foul> {
        let (ball, center) = (flight.ball, vector(flight.ball.center()));
        let roamed = flight.path().map(|point| point.distance(center)).fold(0.0, f64::max);
        let reach = ball.radius().max(roamed);

        let trail = &mut self.trails[usize::from(ball.id().number())];
        let (way, ticks) = (trail.center.distance(center), game.tick().since(trail.tick));
        (trail.center, trail.tick, trail.is_stuck) = (center, game.tick(), ball.is_stuck());
        for ((gap, stride), piece) in trail.gaps.iter_mut().zip(&self.strides).zip(&self.pieces) {
            *gap -= way + stride * f64::from(ticks.0);
            if *gap > reach + stride {
                continue;
            }
            let Some(solid) = piece.now(game) else {
                *gap = f64::INFINITY;
                continue;
            };
            let (distance, stretch) = (solid.distance(center), piece.stretch(&solid));
            Offence::Escape.unless(stretch <= piece.spring + INSIDE, || format!("{solid:?}"))?;
            *gap = distance - stretch - piece.spring;
            if flight.is_passing(&solid, distance, &mut self.passing)? {
                continue;
            }
            if distance < roamed + stride + 2.0 * piece.spring {
                flight.went_round(&solid, piece.before(game), distance - roamed)?;
            }
        }

        if center.y + reach > self.height - Level::BOTTOM_MARGIN {
            for (solid, from) in at_the_bottom(game) {
                let distance = solid.distance(center);
                let is_new = solid.surface == Surface::Lid && !self.had_lid
                    || solid.surface == Surface::Post && !self.had_posts;
                if !flight.is_passing(&solid, distance, &mut self.passing)? && !is_new {
                    flight.went_round(&solid, from, distance - roamed)?;
                }
            }
        }
        Ok(())
    }
}

impl Flight<'_> {
    /// Points that the ball covered, in order. It also covered the lines between them.
    fn path(&self) -> impl Iterator<Item = Vector> {
        let ball = self.ball;
        let events = if ball.previous_center() == ball.center() { &[] } else { self.events };
        let bounces = events.iter().filter_map(move |event| match *event {
            Event::Bounced { ball: id, surface, at, .. } => {
                (id == ball.id() || surface == Surface::Ball(ball.id())).then_some(at)
            }
            _ => None,
        });
        [ball.previous_center()].into_iter().chain(bounces).chain([ball.center()]).map(vector)
    }

    /// Whether the rules let the ball into `solid`, which is `distance` from its centre. If they do
    /// not, it must be outside. If it is still inside, that is added to `passing`.
    fn is_passing(
        &self,
        solid: &Solid,
        distance: f64,
        passing: &mut Vec<(BallId, Surface)>,
    ) -> Result<bool, Foul> {
        let (ball, pair) = (self.ball, (self.ball.id(), solid.surface));
        let names_it = |event: &Event| matches!(*event, Event::LetThrough { ball, surface, .. } if (ball, surface) == pair);
        let may_enter = self.was_passing.contains(&pair)
            || self.events.iter().any(names_it)
            || self.was_stuck && !matches!(solid.surface, Surface::Peg(_));
        let depth = ball.radius() - distance;
        Offence::Inside.unless(may_enter || depth < INSIDE, || {
            format!("{ball:?} is {depth} inside {solid:?}")
        })?;
        if may_enter && depth > INSIDE / 4.0 {
            passing.push(pair);
        }
        Ok(may_enter)
    }

    /// Fails if the path goes through `solid`, which came `from` there and is now at least `gap` from
    /// all of the path.
    fn went_round(&self, solid: &Solid, from: Pose, gap: f64) -> Result<(), Foul> {
        let (ball, start) = (self.ball, vector(self.ball.previous_center()));
        let motion_at = |point| solid.carried(from, point).distance(point);
        if ball.previous_center() == ball.center() || gap > motion_at(start) {
            return Ok(());
        }
        let crosses = match self.path().collect::<Vec<_>>()[..] {
            [_, end] => solid.depth_along(solid.carried(from, start), end) > self.bend,
            // Events do not say when in the tick a bounce was, so the solid may have been anywhere.
            ref path => (path.windows(2))
                .any(|leg| solid.depth_along(leg[0], leg[1]) > self.bend + motion_at(leg[0])),
        };
        Offence::Tunnel.unless(!crosses, || format!("{ball:?} crossed {solid:?}"))
    }
}
