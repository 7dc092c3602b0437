//! One place where a ball touches something, or may soon, and the impulses that act there.

use std::f64::consts::TAU;

use glam::DVec2;

use crate::physics::Gap;
use crate::units::DT;

/// The short steps in a tick, and the seconds in each.
pub(super) const STEPS: u32 = 4;
pub(super) const STEP: f64 = DT / STEPS as f64;

/// Things that meet more slowly than this, in units a second, do not bounce. So bouncing ends.
const LEAST_IMPACT: f64 = 45.0;

/// The most friction, as a share of the push.
const GRIP: f64 = 0.3;

/// An overlap is a heavily damped spring, as stiff as the steps can follow. A rigid one would need
/// all the pushes in a pile to agree exactly, and would jitter while they did not.
const OMEGA: f64 = TAU * 0.25 / STEP;
const DAMPING_RATIO: f64 = 5.0;

/// With the spring's force taken at the end of a step of length h, its impulse on a unit mass is
/// λ = −h (ω² (x + h v) + 2ζω v). That is v + RECOVERY x + λ / STIFFNESS = 0, which is the rigid
/// rule v = 0 with a bias and some give.
const RECOVERY: f64 = OMEGA / (2.0 * DAMPING_RATIO + STEP * OMEGA);
const STIFFNESS: f64 = STEP * OMEGA * (2.0 * DAMPING_RATIO + STEP * OMEGA);
const GIVE: f64 = 1.0 / (1.0 + STIFFNESS);

/// An overlap is undone no faster than this, in units a second, so that it throws nothing.
const MOST_RECOVERY: f64 = 120.0;

/// Two balls. The normal points from `b`, which is the later, to `a`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pair {
    pub a: u32,
    pub b: u32,
    pub contact: Contact,
}

/// A ball and a solid. The normal points out of the solid.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rest {
    pub ball: u32,
    pub solid: u32,
    pub mount: Option<u32>,
    /// The impulse against rolling, in the last step.
    pub brake: f64,
    pub contact: Contact,
}

/// Which of a step's two rounds of impulses is being found.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Round {
    /// Before moving: overlaps push back.
    Separate,
    /// After moving: the speed that did that is taken away again, and so adds no energy.
    Relax,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Contact {
    pub normal: DVec2,
    /// The impulses along the normal and across it, in the last step.
    pub push: f64,
    pub friction: f64,
    /// The least gap in this tick. One that carried a push counts as closed.
    pub least_gap: f64,
    /// A sleeping contact keeps its impulses, so that a pile does not sag as it wakes.
    pub is_asleep: bool,
    /// The parting speed that this step asks for: negative across a gap.
    wanted: f64,
    /// How fast the two closed before the first push of this tick.
    closing: f64,
    has_pushed: bool,
}

impl Contact {
    /// The contact at the start of a tick, with the impulses that it had at the end of the last.
    #[inline(always)]
    pub(super) fn carried_over(self, gap: f64) -> Self {
        let least_gap = if self.push > 0.0 { gap.min(0.0) } else { gap };
        Self { least_gap, closing: 0.0, has_pushed: self.push > 0.0, ..self }
    }

    /// Takes note of where the two are at the start of a step. `velocity` is relative.
    #[inline(always)]
    pub(super) fn measure(&mut self, Gap { width, normal }: Gap, velocity: DVec2) {
        self.normal = normal;
        self.least_gap = self.least_gap.min(width);
        self.wanted = (-width * if width > 0.0 { 1.0 / STEP } else { RECOVERY }).min(MOST_RECOVERY);
        if !self.has_pushed {
            self.closing = -velocity.dot(normal);
        }
    }

    /// Whether it has no impulse and, at this parting speed, needs none.
    #[inline(always)]
    pub(super) fn is_slack(&self, parting: f64) -> bool {
        self.push == 0.0 && parting >= self.wanted
    }

    /// Adjusts the push for a parting speed and a mass along the normal. Returns the change.
    #[inline(always)]
    pub(super) fn press(&mut self, round: Round, parting: f64, mass: f64) -> f64 {
        let rigid = |wanted: f64| self.push + mass * (wanted - parting);
        let push = match round {
            Round::Separate if self.wanted >= 0.0 => rigid(self.wanted) * (1.0 - GIVE),
            _ => rigid(self.wanted.min(0.0)),
        };
        let push = if push > 0.0 { push } else { 0.0 };
        if push > 0.0 {
            (self.has_pushed, self.least_gap) = (true, self.least_gap.min(0.0));
        }
        push - std::mem::replace(&mut self.push, push)
    }

    /// Adjusts the friction for a slip and a mass across the normal. Returns the change.
    #[inline(always)]
    pub(super) fn rub(&mut self, slip: f64, mass: f64) -> f64 {
        resist(&mut self.friction, slip * mass, GRIP * self.push)
    }

    /// How fast the two met in this tick, if that was hard enough to bounce.
    #[inline(always)]
    pub(super) fn impact(&self) -> Option<f64> {
        (self.has_pushed && self.closing > LEAST_IMPACT).then_some(self.closing)
    }

    /// The impulse that makes the two part with a share of the speed at which they met.
    pub(super) fn rebound(&mut self, share: f64, parting: f64, mass: f64) -> f64 {
        (self.push, self.friction) = (0.0, 0.0);
        (mass * (share * self.closing - parting)).max(0.0)
    }
}

/// Has `impulse` cancel as much of `momentum` as it can within `limit`. Returns the change.
#[inline(always)]
pub(super) fn resist(impulse: &mut f64, momentum: f64, limit: f64) -> f64 {
    let wanted = *impulse - momentum;
    let wanted = if wanted < limit { wanted } else { limit };
    let allowed = if wanted > -limit { wanted } else { -limit };
    allowed - std::mem::replace(impulse, allowed)
}
