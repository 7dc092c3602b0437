//! A game and its view, moved on frame by frame as a screen moves them.

use peg_core::pegs::{Aim, Color, Input, Level, Options, Peg, Pegs, Setting};
use peg_core::{Game, Point, Seconds, Seed};
use peg_render::{Accent, Cache, Drawn, Image, Painter, Size, View};

pub(crate) const FRAME: Seconds = Seconds(1.0 / 60.0);

/// Just off the line of a shot straight down, so that the ball glances off to the left.
pub(crate) const IN_THE_WAY: (f64, f64) = (405.0, 340.0);

/// Out of the reach of every shot in these tests.
pub(crate) const OUT_OF_THE_WAY: (f64, f64) = (780.0, 120.0);

/// A level with these pegs, no bucket, and powers that always work.
pub(crate) fn level(pegs: &[((f64, f64), Color)]) -> Level {
    let mut level = Level::new("Test");
    level.pegs.extend(pegs.iter().map(|&((x, y), color)| Peg::new(Point::new(x, y), color)));
    (level.tuning[Setting::BucketWidth], level.tuning[Setting::PowerChance]) = (0.0, 1.0);
    level
}

#[derive(Clone)]
pub(crate) struct Viewer<G: Drawn = Pegs> {
    pub game: G,
    pub view: G::View,
    pub events: Vec<G::Event>,
    pub accents: Vec<Accent>,
    pub frames: u32,
    /// What the next tick is given.
    pub input: Option<G::Input>,
    played: Seconds,
}

impl Viewer {
    /// About to shoot straight down.
    pub(crate) fn of(level: &Level) -> Self {
        Self::with(level, &Options::default(), Aim::DOWN)
    }

    pub(crate) fn with(level: &Level, options: &Options, aim: Aim) -> Self {
        let mut viewer = Self::watching(Pegs::new(level, options, Seed(0)).unwrap());
        viewer.input = Some(Input::Fire(aim));
        viewer
    }

    #[track_caller]
    pub(crate) fn until_settled(&mut self) -> &mut Self {
        self.until(|it| it.frames > 0 && it.game.balls().is_empty() && it.view.is_settled())
    }
}

impl<G: Drawn> Viewer<G> {
    pub(crate) fn watching(game: G) -> Self {
        let view = G::View::new(&game);
        Self {
            game,
            view,
            events: vec![],
            accents: vec![],
            frames: 0,
            input: None,
            played: Seconds(0.0),
        }
    }

    pub(crate) fn frame(&mut self) {
        let before = self.played.ticks();
        self.played.0 += self.view.paced(FRAME).0;
        for _ in before.0..self.played.ticks().0 {
            let first = self.events.len();
            self.game.step(self.input.take().as_slice(), &mut self.events);
            self.view.observe(&self.game, &self.events[first..]);
        }
        self.view.animate(&self.game, FRAME);
        self.accents.extend(self.view.accents());
        self.frames += 1;
    }

    pub(crate) fn wait(&mut self, seconds: f64) -> &mut Self {
        (0..(seconds / FRAME.0).round() as u32).for_each(|_| self.frame());
        self
    }

    #[track_caller]
    pub(crate) fn until(&mut self, is_so: impl Fn(&Self) -> bool) -> &mut Self {
        while !is_so(self) {
            assert!(self.frames < 3_600, "it never happened");
            self.frame();
        }
        self
    }

    #[track_caller]
    pub(crate) fn until_event(&mut self, is_it: fn(&G::Event) -> bool) -> &mut Self {
        self.until(|it| it.events.iter().any(is_it))
    }

    pub(crate) fn pace(&self) -> f64 {
        self.view.paced(Seconds(1.0)).0
    }

    pub(crate) fn heard(&self, accent: Accent) -> usize {
        self.accents.iter().filter(|&&it| it == accent).count()
    }

    pub(crate) fn screen(&self, size: Size) -> Image {
        self.screen_with(size, &mut Cache::default())
    }

    pub(crate) fn screen_with(&self, size: Size, cache: &mut Cache) -> Image {
        let mut image = Image::new(size);
        self.view.draw(&self.game, &mut Painter::new(image.pixels_mut(), size, cache), 1.0);
        image
    }
}
