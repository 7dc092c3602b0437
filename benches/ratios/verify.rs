//! `peg-replay verify` as a whole process, by the tick, beside Box2D stepping.

use peg_benches::{Box2d, Replays, peg_replay};

use crate::contest::{Case, Contest, Lap};
use crate::table::Target;
use crate::tick;

const LONG: &str = "long replays, one core";
const ORDINARY: &str = "ordinary replays, one core";
const TWO_CORES: &str = "long replays, two cores";

pub(crate) fn contest() -> Contest {
    let cases = vec![
        verifying(LONG, || Replays::long(100), 1).against(TWO_CORES, Target::None),
        verifying(TWO_CORES, || Replays::long(100), 2),
        verifying(ORDINARY, || Replays::ordinary(1000), 1),
        tick::checked("Box2D", Box2d::new)
            .against(LONG, Target::AtLeast(20.0))
            .against(ORDINARY, Target::None),
    ];
    Contest { name: "verified tick", units: 1000, cases }
}

fn verifying(name: &'static str, record: fn() -> Replays, jobs: u32) -> Case {
    Case::new(name, move || {
        let replays = record();
        println!("{name}: {} ticks", replays.ticks());
        let mut command = peg_replay();
        command.arg("verify").arg(replays.folder()).arg(format!("--jobs={jobs}"));
        move || {
            Lap::of(|| {
                assert!(command.output().unwrap().status.success(), "a replay did not verify");
                replays.ticks()
            })
        }
    })
}
