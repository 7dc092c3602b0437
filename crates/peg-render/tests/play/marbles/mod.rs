//! What a player sees of Marbles.

mod looks;
mod pixels;

use peg_core::marbles::{
    Backdrop, Bowl, Color, Input, Level, Marbles, Mode, Pad, Pin, Placement, Ramp, Spot, Throw,
};
use peg_core::{Degrees, Game, Point, Seed};

use crate::viewer::Viewer;

/// The usual radius, and the height of the centre of a marble on the floor.
const R: f64 = 18.0;
const FLOOR: f64 = Level::HEIGHT - R;

fn floor(marbles: &[(f64, Color)]) -> Level {
    let mut level = Level::new("Test");
    level
        .marbles
        .extend(marbles.iter().map(|&(x, color)| Placement::new(Point::new(x, FLOOR), color)));
    level
}

/// One of every fixture, and marbles of every colour on the floor and in the bowl.
fn showroom(backdrop: Backdrop) -> Level {
    let (mut level, at) = (Level::new("The Curiosity Shop"), Point::new);
    level.backdrop = backdrop;
    level.ramps.push(Ramp::new(at(30.0, 190.0), at(230.0, 260.0)));
    level.bowls.push(Bowl::new(at(400.0, 290.0), 120.0));
    level
        .pins
        .extend([(600.0, 190.0), (660.0, 240.0), (720.0, 190.0)].map(|(x, y)| Pin::new(at(x, y))));
    level.pins.push(Pin::new(at(130.0, 400.0)));
    level.pins[3].radius = 30.0;
    level.springs.push(Pad::new(at(680.0, 390.0)));
    level.springs[0].angle = Degrees(-20.0);
    let color = |index: u8| Color::ALL[usize::from(index) % Color::ALL.len()];
    for index in 0..43 {
        let (row, column) = (f64::from(index / 22), f64::from(index % 22));
        let center = at(18.2 + 18.0 * row + 36.36 * column, FLOOR - 32.0 * row);
        level.marbles.push(Placement::new(
            center,
            color(index + index / 22 * (5 + u8::from(index > 33) * 3)),
        ));
    }
    level.marbles.extend(
        (0..5).map(|it| Placement::new(at(326.0 + 37.0 * f64::from(it), 340.0), color(it))),
    );
    (level.marbles[29].is_bomb, level.marbles[46].is_bomb) = (true, true);
    level
}

/// The first game of a level in which the held marble has this colour.
fn holding(level: &Level, mode: Mode, color: Color) -> Viewer<Marbles> {
    let mut games = (0..).map(|seed| Marbles::new(level, &mode.into(), Seed(seed)).unwrap());
    Viewer::watching(games.find(|game| game.rail().held().color == color).unwrap())
}

impl Viewer<Marbles> {
    fn throw(&mut self, x: f64, speed: i16) -> &mut Self {
        self.give(Input::Release(Throw { spot: Spot::nearest(x), speed }))
    }
}

/// A game in which a marble has just been set on two others, which rest on pins under the rail.
fn piled_up(mode: Mode) -> Viewer<Marbles> {
    let mut level = floor(&[(100.0, Color::Red), (700.0, Color::Blue)]);
    level.pins.extend([364.0, 400.0, 436.0].map(|x| Pin::new(Point::new(x, 116.0))));
    level.tuning.bounce = 0.0;
    let mut games = (0..).map(|seed| Marbles::new(&level, &mode.into(), Seed(seed)).unwrap());
    let mut viewer =
        Viewer::watching(games.find(|it| it.rail().held() != it.rail().next()).unwrap());
    viewer.throw(382.0, 0).wait(1.0).throw(418.0, 0).wait(1.0).throw(400.0, 0);
    viewer
}
