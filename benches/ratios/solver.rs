//! Whole shots tried by the solver, with its copies and its ranking, beside Box2D playing them.

use peg_benches::board::{Board, spread};
use peg_benches::{Box2d, Engine, PegCore};
use peg_core::Seed;
use peg_core::pegs::{Aim, Level, Options, Pegs, Setting};
use peg_solver::{Effort, Watch, solve};
use rayon::ThreadPoolBuilder;

use crate::contest::{Case, Contest, Lap};
use crate::table::Target;

const ONE_CORE: &str = "first shots, one core";
const TWO_CORES: &str = "first shots, two cores";

/// Enough for a search to go through each width of its beam.
const EFFORT: Effort = Effort(20_000);

/// Box2D plays this many shots a lap, which is enough to even out their lengths.
const PEER_SHOTS: u32 = 200;

pub(crate) fn contest() -> Contest {
    let cases = vec![
        searching(ONE_CORE, first_shots_only(), 1).against(TWO_CORES, Target::AtLeast(1.8)),
        searching(TWO_CORES, first_shots_only(), 2),
        Case::new("Box2D", peer).against(ONE_CORE, Target::AtLeast(25.0)),
        searching("a whole game, one core", PegCore::level(&Board::standard()), 1),
    ];
    Contest { name: "solver shot", units: 1, cases }
}

/// With one ball and no bucket, each shot that a search tries is on the full board, as Box2D's are.
fn first_shots_only() -> Level {
    let mut level = PegCore::level(&Board::standard());
    level.tuning[Setting::Balls] = 1.0;
    level.tuning[Setting::BucketWidth] = 0.0;
    level
}

fn searching(name: &'static str, level: Level, threads: usize) -> Case {
    Case::new(name, move || {
        let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        move || {
            let (options, watch) = (Options::default(), Watch::default());
            let search = || solve::<Pegs>(&level, &options, Seed(0), EFFORT, &watch).unwrap();
            Lap::of(|| pool.install(search).tried)
        }
    })
}

/// The solver spreads its aims evenly over all that the cannon can reach, and so does this.
fn peer() -> impl FnMut() -> Lap {
    let mut engine = Box2d::new(&Board::standard());
    move || {
        Lap::of(|| {
            for aim in spread(PEER_SHOTS, Aim::MAX.degrees()) {
                engine.load(aim);
                engine.finish_shot();
            }
            PEER_SHOTS.into()
        })
    }
}
