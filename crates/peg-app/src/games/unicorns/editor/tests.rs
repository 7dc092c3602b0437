//! What must hold whatever is done to a level.

use peg_core::unicorns::{Facing, Ground, Item, Level, Map, Motif, Tile, Unicorns};
use peg_format::{Document, level_to_json};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::Designer;
use super::edits::{Edit, Refusal};
use super::gesture::steps;
use super::tools::Tool;
use crate::games::{Editable, Editor};

#[derive(Clone, Copy, Debug)]
enum Step {
    Click(Tool, Tile),
    Edit(Edit),
}

/// Most are in one corner, so that they meet, and some are off the map.
fn tile() -> impl Strategy<Value = Tile> {
    prop_oneof![4 => (0..4u8, 0..3u8), 1 => (0..16u8, 0..9u8)].prop_map(|(x, y)| Tile::new(x, y))
}

fn step() -> impl Strategy<Value = Step> {
    let mut tools = vec![Tool::Path, Tool::Start, Tool::Goal, Tool::Coin, Tool::Cloud];
    tools.extend([Tool::Destroy; 3].into_iter().chain(Item::ALL.iter().copied().map(Tool::Item)));
    tools.extend(Motif::ALL.iter().copied().map(Tool::Decoration));
    let edges = Facing::ALL.into_iter().flat_map(|side| [Edit::Grow(side), Edit::Shrink(side)]);
    prop_oneof![
        5 => (select(tools), tile()).prop_map(|(tool, tile)| Step::Click(tool, tile)),
        1 => select(Vec::from_iter(edges.chain([Edit::Trim]))).prop_map(Step::Edit),
    ]
}

/// The rules that no tool may break, however unfinished the level.
fn assert_sound(Level { map, clouds, decorations, .. }: &Level) {
    assert!((1..=Map::MAX_COLUMNS).contains(&map.columns()));
    assert!((1..=Map::MAX_ROWS).contains(&map.rows()));
    assert!(map.find(Ground::Start).count() <= 1 && map.find(Ground::Goal).count() <= 1);
    assert!(clouds.iter().all(|it| !matches!(map.get(it.tile), Ground::Sky | Ground::Start)));
    assert!(decorations.iter().all(|it| map.contains(it.tile) && map.get(it.tile) == Ground::Sky));
    let tiles = clouds.iter().map(|it| it.tile).chain(decorations.iter().map(|it| it.tile));
    let distinct = std::collections::BTreeSet::from_iter(tiles);
    assert_eq!(distinct.len(), clouds.len() + decorations.len());
}

/// All that is on the map, as seen from the first thing on it.
fn contents(level: &Level) -> Vec<(i16, i16, String)> {
    let paths = level.map.tiles().filter(|&(_, ground)| ground != Ground::Sky);
    let mut all: Vec<_> = paths.map(|(tile, ground)| (tile, ground.name())).collect();
    all.extend(level.clouds.iter().map(|it| (it.tile, it.facing.name())));
    all.extend(level.decorations.iter().map(|it| (it.tile, it.motif.name())));
    let first = all.first().map(|&(tile, _)| tile).unwrap_or_default();
    let from = |at: u8, first: u8| i16::from(at) - i16::from(first);
    all.iter().map(|&(at, name)| (from(at.x, first.x), from(at.y, first.y), name.into())).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_edits_keep_the_rules_survive_a_file_and_are_undone_and_redone_exactly(
        steps in prop::collection::vec(step(), 1..80),
    ) {
        let mut states = vec![Unicorns::blank("Any")];
        let mut designer = Designer::new(&states[0]);
        for step in steps {
            let (before, mut level) = (designer.level().clone(), designer.level().clone());
            let edit = match step {
                Step::Click(tool, tile) => tool.edit(&before, tile),
                Step::Edit(edit) => edit,
            };
            if edit.apply(&mut level).is_err() {
                prop_assert_eq!(&level, &before);
            }
            if matches!(step, Step::Edit(_)) {
                prop_assert_eq!(contents(&level), contents(&before));
            }
            assert_sound(&level);
            let json = level_to_json::<Unicorns>(&level).unwrap();
            let read = Document::from_bytes("", json.as_bytes()).unwrap().level::<Unicorns>();
            prop_assert_eq!(&read.unwrap(), &level);
            states.extend((level != before).then(|| level.clone()));
            designer.replace(level);
        }
        for state in states.iter().rev() {
            prop_assert_eq!(designer.level(), state);
            designer.history.undo();
        }
        for state in &states {
            prop_assert_eq!(designer.level(), state);
            designer.history.redo();
        }
    }

    #[test]
    fn a_stroke_of_any_speed_leaves_no_gap(from in tile(), to in tile()) {
        let line = [vec![from], steps(from, to)].concat();
        prop_assert_eq!(line.last(), Some(&to));
        for pair in line.windows(2) {
            prop_assert!(Facing::ALL.iter().any(|&way| pair[0].toward(way) == Some(pair[1])));
        }
    }
}

#[test]
fn a_map_fills_to_each_limit_and_no_further() {
    let mut level = Unicorns::blank("Full");
    let mut refusal =
        |edit: &dyn Fn(u8) -> Edit| (0..=255).find_map(|n| edit(n).apply(&mut level).err());
    assert_eq!(refusal(&|_| Edit::Grow(Facing::Left)), Some(Refusal::Limit(40, "columns")));
    assert_eq!(refusal(&|_| Edit::Grow(Facing::Down)), Some(Refusal::Limit(24, "rows")));
    let cloud = |n| Edit::Cloud(Tile::new(n % 40, n / 40), Facing::Up);
    assert_eq!(refusal(&cloud), Some(Refusal::Limit(50, "clouds")));
    let star = |n| Edit::Decorate(Tile::new(n % 40, 10 + n / 40), Motif::Star);
    assert_eq!(refusal(&star), Some(Refusal::Limit(200, "decorations")));
    assert_eq!((level.map.columns(), level.map.rows()), (40, 24));
    assert_eq!((level.clouds.len(), level.decorations.len()), (50, 200));
    assert_sound(&level);
}
