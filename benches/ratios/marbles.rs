//! A tick of tumbling marbles, beside Box2D and at ten times the number.

use peg_benches::Box2dTumble;
use peg_benches::tumble::{LENGTH, Overlaps, Scene, Tumbler};
use peg_core::internal::marbles::Settling;

use crate::contest::{Case, Contest, Lap};
use crate::table::Target;

const USUAL: &str = "100 usual marbles";
const FEW: &str = "100 small";
const MANY: &str = "1,000 small";

pub(crate) fn contest() -> Contest {
    let (few, many, as_fast) = (|| Scene::small(100), || Scene::small(1000), Target::AtLeast(1.0));
    let cases = vec![
        ours(USUAL, Scene::usual),
        box2d("Box2D, 100 usual", Scene::usual).against(USUAL, as_fast),
        ours(FEW, few),
        box2d("Box2D, 100 small", few).against(FEW, as_fast),
        // Linear, with some allowance: the narrow pile is mostly edge, and has fewer contacts a marble.
        ours(MANY, many).against(FEW, Target::AtMost(12.0)),
        box2d("Box2D, 1,000 small", many).against(MANY, as_fast),
    ];
    Contest { name: "marbles tick", units: 1, cases }
}

/// `peg-core`, once it is seen to overlap no more deeply than Box2D and to stay awake.
fn ours(name: &'static str, scene: fn() -> Scene) -> Case {
    Case::new(name, move || {
        let scene = scene();
        let (ours, peer) = (Overlaps::of::<Settling>(&scene), Overlaps::of::<Box2dTumble>(&scene));
        println!("{name}: {ours:.4?}; Box2D's {peer:.4?}");
        assert!(ours.tumbling <= peer.tumbling && ours.settled <= peer.settled, "{name}: too deep");
        let mut engine = <Settling as Tumbler>::new(&scene);
        (0..LENGTH.0).for_each(|_| engine.tick());
        assert!(engine.marbles().all(|marble| !marble.is_asleep), "{name}: it sleeps too soon");
        tumbles::<Settling>(scene)
    })
}

fn box2d(name: &'static str, scene: fn() -> Scene) -> Case {
    Case::new(name, move || tumbles::<Box2dTumble>(scene()))
}

/// A lap is one tumble. Building the scene is not timed.
fn tumbles<T: Tumbler>(scene: Scene) -> impl FnMut() -> Lap {
    move || {
        let mut engine = T::new(&scene);
        Lap::of(|| {
            (0..LENGTH.0).for_each(|_| engine.tick());
            LENGTH.0.into()
        })
    }
}
