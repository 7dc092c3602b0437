//! A game and its view, moved on frame by frame as a screen moves them.

use peg_core::Seconds;
use peg_render::{Accent, Cache, Drawn, Image, Size, View};

pub(crate) const FRAME: Seconds = Seconds(1.0 / 60.0);

/// The windows that most pictures are taken in.
pub(crate) const WIDE: Size = Size::new(852, 480);
pub(crate) const TALL: Size = Size::new(540, 640);

#[derive(Clone)]
pub(crate) struct Viewer<G: Drawn> {
    pub game: G,
    pub view: G::View,
    pub events: Vec<G::Event>,
    pub accents: Vec<Accent>,
    pub frames: u32,
    /// What the next tick is given.
    pub input: Option<G::Input>,
    played: Seconds,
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

    /// Goes on until a tick has been given this input.
    pub(crate) fn give(&mut self, input: G::Input) -> &mut Self {
        self.input = Some(input);
        self.until(|it| it.input.is_none())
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
        self.view.draw(&self.game, &mut image.painter(cache), 1.0);
        image
    }
}
