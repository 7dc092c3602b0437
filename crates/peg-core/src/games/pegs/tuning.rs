//! The numbers behind the rules, which each level may set.

use std::ops::{Index, IndexMut, RangeInclusive};

/// One number in a [`Tuning`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Setting {
    /// The balls that a player starts with: a whole number.
    Balls,
    /// The seconds until the game is lost.
    TimeLimit,
    /// The downward pull, in units a second squared.
    Gravity,
    /// A ball's speed out of the cannon, in units a second.
    LaunchSpeed,
    /// The speed that no ball ever exceeds, in units a second.
    MaxSpeed,
    /// The share of its speed into a surface that a ball gets back.
    Bounce,
    /// The probability that Shape Shift or Flash takes effect.
    PowerChance,
    /// How far a Ka-Boom reaches, from centre to centre.
    BlastRadius,
    /// The most speed that a Ka-Boom gives a ball, in units a second.
    BlastKick,
    /// The width of the bucket's mouth. At 0 there is no bucket.
    BucketWidth,
    /// How far the bucket travels either side of the middle, walls permitting.
    BucketSweep,
    /// The seconds that the bucket takes to go there and back.
    BucketPeriod,
}

impl Setting {
    /// Every setting.
    pub const ALL: &[Self] = &[
        Self::Balls,
        Self::TimeLimit,
        Self::Gravity,
        Self::LaunchSpeed,
        Self::MaxSpeed,
        Self::Bounce,
        Self::PowerChance,
        Self::BlastRadius,
        Self::BlastKick,
        Self::BucketWidth,
        Self::BucketSweep,
        Self::BucketPeriod,
    ];

    /// The key, the default and the range.
    const fn row(self) -> (&'static str, f64, RangeInclusive<f64>) {
        match self {
            Self::Balls => ("balls", 10.0, 1.0..=1000.0),
            Self::TimeLimit => ("time_limit", 300.0, 1.0..=3600.0),
            Self::Gravity => ("gravity", 500.0, 0.0..=10_000.0),
            Self::LaunchSpeed => ("launch_speed", 520.0, 0.0..=5000.0),
            Self::MaxSpeed => ("max_speed", 1500.0, 50.0..=5000.0),
            Self::Bounce => ("bounce", 0.76, 0.0..=1.0),
            Self::PowerChance => ("power_chance", 0.75, 0.0..=1.0),
            Self::BlastRadius => ("blast_radius", 55.0, 0.0..=400.0),
            Self::BlastKick => ("blast_kick", 400.0, 0.0..=5000.0),
            Self::BucketWidth => ("bucket_width", 110.0, 0.0..=800.0),
            Self::BucketSweep => ("bucket_sweep", 330.0, 0.0..=400.0),
            Self::BucketPeriod => ("bucket_period", 6.0, 0.5..=3600.0),
        }
    }

    /// The setting as level files spell it.
    pub const fn name(self) -> &'static str {
        self.row().0
    }

    /// Its value in a level that does not set it.
    pub const fn default_value(self) -> f64 {
        self.row().1
    }

    /// The values allowed. Within them the simulation stays finite and a tick stays cheap.
    pub const fn range(self) -> RangeInclusive<f64> {
        self.row().2
    }

    /// Whether it counts something, and so takes no fractions.
    pub const fn is_whole(self) -> bool {
        matches!(self, Self::Balls)
    }
}

/// A value for every [`Setting`].
///
/// ```
/// use peg_core::pegs::{Setting, Tuning};
///
/// let mut tuning = Tuning::default();
/// assert_eq!(tuning[Setting::Balls], 10.0);
/// tuning[Setting::Gravity] = 80.0;
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Tuning([f64; Setting::ALL.len()]);

impl Default for Tuning {
    fn default() -> Self {
        Self(std::array::from_fn(|index| Setting::ALL[index].default_value()))
    }
}

impl Index<Setting> for Tuning {
    type Output = f64;

    fn index(&self, setting: Setting) -> &f64 {
        &self.0[setting as usize]
    }
}

impl IndexMut<Setting> for Tuning {
    fn index_mut(&mut self, setting: Setting) -> &mut f64 {
        &mut self.0[setting as usize]
    }
}
