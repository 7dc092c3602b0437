//! Style shots: feats that earn a bonus, each at most once in a shot.

use glam::DVec2;

use super::{Color, Event, Pegs, Surface};
use crate::hash::Digest;
use crate::{Events, Point, Score, Seconds, Tick};

/// A long shot crosses this far. Height does not count, since falling is no feat.
const LONG_WAY_ACROSS: f64 = 250.0;

/// A bank shot flies at least this far from the wall, so that rattling beside it is not one.
const CLEAR_OF_THE_WALL: f64 = 120.0;

/// A slide lights this many bricks, with no longer than this from each to the next.
const SLIDE_BRICKS: u32 = 6;
const SLIDE_PAUSE: Tick = Seconds(0.35).ticks();

const GROVE_ORANGES: u32 = 5;
const CHAIN_BLASTS: u32 = 3;
const STREAK_CATCHES: u32 = 2;

/// A feat that earns a bonus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// The main ball flies from a peg to light an orange one 250 or more across the board.
    LongShot,
    /// The main ball flies from a wall to light an orange peg 120 or more away.
    OffTheWall,
    /// The main ball flies from a spring block to light an orange peg.
    Springboard,
    /// The main ball lights six bricks, each within 0.35 s of the last, and touches nothing else.
    Slide,
    /// One shot lights five orange pegs.
    OrangeGrove,
    /// Three blue pegs explode at once.
    ChainReaction,
    /// The main ball goes from a rim into the bucket.
    RimAndIn,
    /// A shot ends in the bucket, as the one before it did.
    CatchStreak,
}

impl Style {
    /// Every style.
    pub const ALL: &[Self] = &[
        Self::LongShot,
        Self::OffTheWall,
        Self::Springboard,
        Self::Slide,
        Self::OrangeGrove,
        Self::ChainReaction,
        Self::RimAndIn,
        Self::CatchStreak,
    ];

    const fn row(self) -> (&'static str, i64, &'static str) {
        match self {
            Self::LongShot => ("Long Shot", 2_500, "From a peg to an orange one far across"),
            Self::OffTheWall => ("Off the Wall", 1_500, "From a wall to a distant orange peg"),
            Self::Springboard => ("Springboard", 1_500, "From a spring straight to an orange peg"),
            Self::Slide => ("Slide", 2_500, "Along six bricks in one go"),
            Self::OrangeGrove => ("Orange Grove", 2_000, "Five orange pegs in one shot"),
            Self::ChainReaction => ("Chain Reaction", 1_000, "Three blasts at once"),
            Self::RimAndIn => ("Rim and In", 1_000, "Off the rim and into the bucket"),
            Self::CatchStreak => ("Catch Streak", 3_000, "A free ball straight after another"),
        }
    }

    /// What it is called on screen.
    pub const fn name(self) -> &'static str {
        self.row().0
    }

    /// The bonus that it earns.
    pub const fn points(self) -> Score {
        Score(self.row().1)
    }

    /// How to earn it, in a line.
    pub const fn meaning(self) -> &'static str {
        self.row().2
    }
}

/// What must be remembered of a shot to judge its style.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Flair {
    /// A bit for each style that the shot has earned.
    earned: u16,
    /// What the main ball touched last, and where its centre was.
    last_touch: Option<(Surface, DVec2)>,
    /// The bricks lit in the slide so far, and when the last was.
    slide: (u32, Tick),
    orange_at_first: u32,
    /// How many shots in a row have ended in the bucket. It alone outlasts a shot.
    catches: u32,
}

impl Flair {
    pub(super) fn begin_shot(&mut self, orange_left: u32) {
        *self = Self { orange_at_first: orange_left, catches: self.catches, ..Self::default() };
    }

    /// The main ball has been put somewhere that it did not fly to.
    pub(super) fn forget_flight(&mut self) {
        (self.last_touch, self.slide) = (None, Default::default());
    }

    pub(super) fn break_streak(&mut self) {
        self.catches = 0;
    }

    pub(super) fn hash(&self, digest: &mut Digest) {
        digest.word(self.earned).word(self.slide.0).word(self.slide.1.0).word(self.catches);
        // The place of a touch tells what was touched.
        digest.word(self.orange_at_first).vector(self.last_touch.map_or(DVec2::ZERO, |(_, at)| at));
    }
}

impl Pegs {
    /// The main ball has touched `surface`, which may be a peg that it `has_lit` by doing so.
    pub(super) fn judge_touch(
        &mut self,
        surface: Surface,
        has_lit: bool,
        events: &mut dyn Events<Event>,
    ) {
        let here = self.balls[0].center;
        let before = self.flair.last_touch.replace((surface, here));
        let peg = if let Surface::Peg(peg) = surface { Some(peg) } else { None };
        if peg.is_none_or(|peg| self.board.is_round(peg)) {
            self.flair.slide.0 = 0;
        } else if has_lit {
            let (bricks, last) = self.flair.slide;
            let bricks = if self.tick.since(last) <= SLIDE_PAUSE { bricks + 1 } else { 1 };
            self.flair.slide = (bricks, self.tick);
            self.award_if(bricks >= SLIDE_BRICKS, Style::Slide, here, events);
        }

        let is_orange = has_lit && peg.is_some_and(|peg| self.board.colors[peg] == Color::Orange);
        let Some((from, there)) = before.filter(|_| is_orange) else { return };
        let (style, is_earned) = match from {
            Surface::Peg(_) => (Style::LongShot, (here.x - there.x).abs() >= LONG_WAY_ACROSS),
            Surface::Wall => (Style::OffTheWall, here.distance(there) >= CLEAR_OF_THE_WALL),
            Surface::Block(block) => (Style::Springboard, self.board.springs[block].is_some()),
            _ => return,
        };
        self.award_if(is_earned, style, here, events);
    }

    /// A tick's powers have all fired, with so many `blasts` among them.
    pub(super) fn judge_haul(&mut self, blasts: u32, events: &mut dyn Events<Event>) {
        let (here, oranges) =
            (self.balls[0].center, self.flair.orange_at_first - self.orange_left());
        self.award_if(blasts >= CHAIN_BLASTS, Style::ChainReaction, here, events);
        self.award_if(oranges >= GROVE_ORANGES, Style::OrangeGrove, here, events);
    }

    /// A ball has dropped into the bucket at `here`.
    pub(super) fn judge_catch(
        &mut self,
        is_main: bool,
        here: DVec2,
        events: &mut dyn Events<Event>,
    ) {
        let is_off_the_rim = is_main && matches!(self.flair.last_touch, Some((Surface::Rim, _)));
        self.flair.catches += 1;
        self.award_if(is_off_the_rim, Style::RimAndIn, here, events);
        self.award_if(self.flair.catches >= STREAK_CATCHES, Style::CatchStreak, here, events);
    }

    #[inline(always)]
    fn award_if(
        &mut self,
        is_earned: bool,
        style: Style,
        at: DVec2,
        events: &mut dyn Events<Event>,
    ) {
        let bit = 1 << style as u16;
        if is_earned && self.flair.earned & bit == 0 {
            self.flair.earned |= bit;
            self.bonus.style += style.points();
            events.push(Event::Style { style, at: Point::at(at), points: style.points() });
        }
    }
}
