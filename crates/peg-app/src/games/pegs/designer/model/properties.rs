//! Whatever is done to a level, it keeps the rules, survives its file, and undoes and redoes exactly.

use glam::DVec2;
use peg_core::internal::pegs::Piece;
use peg_core::pegs::{Block, BlockShape, Brick, Color, Level, Motion, Peg, PegShape, Pegs};
use peg_core::{Degrees, Game, Point, Seed};
use peg_format::Document;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;

#[derive(Clone, Debug)]
enum Edit {
    Place(Piece, DVec2),
    Lay(Pattern, Piece, [DVec2; 3]),
    Select(DVec2, DVec2),
    Drag(DVec2),
    Nudge(DVec2),
    Arrange(Arrangement),
    Resize(Measure, f64),
    Recolor(Color),
    Scatter(u64),
    Oscillate(bool),
    Turn,
    Shuttle,
    MovePivot(DVec2),
    Still,
    Duplicate,
    CopyAndPaste(DVec2),
    Erase,
    Mirror(bool),
    Snap(bool),
}

impl Edit {
    /// A refused edit is as good a test as one that is made.
    fn make(&self, bench: &mut Bench) -> Result<(), Refusal> {
        let lifted = bench.lift();
        let group = &lifted.group;
        match *self {
            Self::Place(piece, at) => bench.place(piece, at)?,
            Self::Lay(pattern, piece, stroke) => bench.lay(
                &bench.sketch().clone(),
                &pattern.lay(&stroke, piece, Spacing::default()),
                bench.is_mirrored,
            ),
            Self::Select(a, b) => bench.select(
                bench.sketch().centered_in(Area::between(a, b)).map(|(id, _)| id).collect(),
            ),
            Self::Mirror(is_on) => bench.is_mirrored = is_on,
            Self::Snap(is_on) => bench.is_snapping = is_on,
            _ if group.pieces.is_empty() => {}
            Self::Drag(to) => bench
                .draft(lifted.down(&group.moved((to - group.middle()).round()), bench.sliding())?),
            Self::Nudge(steps) => bench.nudge(steps)?,
            Self::Arrange(arrangement) => bench.arrange(arrangement)?,
            Self::Resize(measure, share) => {
                let value = (measure.range().start() * (1.0 - share)
                    + measure.range().end() * share)
                    .round();
                bench.draft(lifted.down_reshaped(
                    &group.with_each(|piece| measure.set(piece, value)),
                    Fit::CLOSE,
                )?);
            }
            Self::Recolor(color) => bench.recolor(color),
            Self::Scatter(seed) => {
                bench
                    .draft(lifted.down_anyway(&group.scattered(&[(Color::Orange, 3)], Seed(seed))));
            }
            Self::Oscillate(is_on) => bench.set_oscillating(is_on),
            Self::Turn => bench.make_turn()?,
            Self::Shuttle => bench.make_shuttle()?,
            Self::MovePivot(to) => {
                if let Some((id, _)) = bench.selected_mover() {
                    let motion = Motion::Turn { pivot: point(to), clockwise: false };
                    bench.change_mover(&bench.lift_riders(id), |mover| mover.motion = motion)?;
                }
            }
            Self::Still => bench.make_still(),
            Self::Duplicate => bench.duplicate()?,
            Self::CopyAndPaste(by) => bench
                .add_copy(Group::from_level(&through_a_file(&group.to_level("Copy"))).moved(by))?,
            Self::Erase => bench.erase(&bench.selection().clone()),
        }
        Ok(())
    }
}

fn through_a_file(level: &Level) -> Level {
    let json = peg_format::level_to_json::<Pegs>(level).unwrap();
    Document::from_bytes("level", json.as_bytes()).unwrap().level::<Pegs>().unwrap()
}

fn peg(shape: PegShape) -> Piece {
    let mut peg = Peg::new(Point::default(), Color::Green);
    peg.shape = shape;
    Piece::Peg(peg)
}

fn brushes() -> Vec<Piece> {
    let (block, mut triangle) = (Block::new(Point::default()), Block::new(Point::default()));
    triangle.shape = BlockShape::Triangle;
    let curved = PegShape::Brick(Brick::new(60.0, 20.0, Degrees(-50.0)));
    vec![
        peg(PegShape::default()),
        peg(PegShape::Brick(Brick::default())),
        peg(curved),
        Piece::Block(block),
        Piece::Block(triangle),
    ]
}

fn edit() -> impl Strategy<Value = Edit> {
    use Pattern::{Arc, Curve, Grid, Line, Ring, Spiral};
    let at = || (-50.0..850.0, 0.0..900.0).prop_map(|(x, y)| DVec2::new(x, y));
    let near = || (-9i8..=9, -9i8..=9).prop_map(|(x, y)| DVec2::new(x.into(), y.into()));
    let axis = || select(vec![Axis::Across, Axis::Down]);
    let stroke =
        (at(), near(), near()).prop_map(|(from, a, b)| [from, from + a * 15.0, from + b * 15.0]);
    let arrangement = prop_oneof![
        (0.0..360.0).prop_map(|angle| Arrangement::Turn(Degrees(angle))),
        axis().prop_map(Arrangement::Flip),
        axis().prop_map(Arrangement::Spread),
        (axis(), select(vec![Edge::Start, Edge::Middle, Edge::End]))
            .prop_map(|(axis, edge)| Arrangement::Align(axis, edge)),
    ];
    prop_oneof![
        3 => (select(brushes()), at()).prop_map(|(piece, at)| Edit::Place(piece, at)),
        3 => (select(vec![Line, Arc, Ring, Spiral, Grid, Curve]), select(brushes()), stroke)
            .prop_map(|(pattern, piece, stroke)| Edit::Lay(pattern, piece, stroke)),
        3 => (at(), at()).prop_map(|(a, b)| Edit::Select(a, b)),
        2 => at().prop_map(Edit::Drag),
        1 => near().prop_map(Edit::Nudge),
        3 => arrangement.prop_map(Edit::Arrange),
        2 => (select(Measure::ALL.to_vec()), 0.0..=1.0).prop_map(|(measure, share)| Edit::Resize(measure, share)),
        1 => prop_oneof![select(Color::ALL).prop_map(Edit::Recolor), any::<u64>().prop_map(Edit::Scatter)],
        2 => any::<bool>().prop_flat_map(|is_on| select(vec![Edit::Oscillate(is_on), Edit::Mirror(is_on), Edit::Snap(is_on)])),
        4 => select(vec![Edit::Turn, Edit::Shuttle, Edit::Still, Edit::Duplicate, Edit::Erase]),
        1 => prop_oneof![at().prop_map(Edit::MovePivot), near().prop_map(Edit::CopyAndPaste)],
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_edits_keep_the_rules_survive_a_file_and_undo_exactly(edits in prop::collection::vec(edit(), 1..30)) {
        let mut first = Level::new("Property");
        first.pegs.push(Peg::new(Point::new(400.123_456, 300.0), Color::Orange));
        let mut bench = Bench::new(&first);
        let mut levels = vec![first];
        for edit in &edits {
            let before = bench.revision();
            let _ = edit.make(&mut bench);
            bench.settle();
            let level = bench.sketch().to_level();
            if bench.revision() == before {
                prop_assert_eq!(Some(&level), levels.last(), "{:?} changed the level without a step", edit);
                continue;
            }
            prop_assert_eq!(&through_a_file(&level), &level);
            prop_assert_eq!(&Sketch::new(&level).to_level(), &level);
            // An author may leave out the orange pegs, and nothing else may be wrong or doubtful.
            let mut problems = Pegs::check(&level);
            problems.retain(|problem| problem.item().is_some());
            prop_assert_eq!(problems, [], "after {:?}", edit);
            levels.push(level);
        }
        for level in levels.iter().rev().skip(1) {
            bench.undo();
            prop_assert_eq!(&bench.sketch().to_level(), level);
        }
        prop_assert!(!bench.can_undo());
        for level in &levels[1..] {
            bench.redo();
            prop_assert_eq!(&bench.sketch().to_level(), level);
        }
    }
}

#[test]
fn bricks_close_a_ring_end_to_end_with_none_left_out() {
    let (center, radius) = (DVec2::new(400.0, 350.0), 140.0);
    let mut bench = Bench::new(&Level::new("Ring"));
    let bricks =
        Pattern::Ring.lay(&[center, center + DVec2::X * radius], brushes()[1], Spacing::default());
    bench.lay(&Sketch::empty(), &bricks, false);

    // A circumference of 879.6 holds 22 bricks of about 40, each turning through a 22nd of a circle.
    let level = bench.sketch().to_level();
    assert_eq!(level.pegs.len(), 22);
    for peg in level.pegs {
        let PegShape::Brick(brick) = peg.shape else { panic!("{peg:?} is not a brick") };
        assert!((vector(peg.center).distance(center) - radius).abs() < 0.05, "{peg:?}");
        assert!(
            (brick.length - 39.8).abs() < 0.1 && (brick.curve.0 - 360.0 / 22.0).abs() < 0.15,
            "{peg:?}"
        );
    }
}

#[test]
fn scattered_colours_are_spread_over_the_pegs_and_differ_by_seed() {
    let group = Group { pieces: vec![brushes()[0]; 100], movers: Vec::new() };
    let deal = |seed| group.scattered(&[(Color::Orange, 25)], Seed(seed)).pieces;
    let is_orange = |piece: &&Piece| matches!(piece, Piece::Peg(peg) if peg.color == Color::Orange);
    for seed in 0..50 {
        // A fifth of the pegs should get about five. A plain shuffle strays further in most deals.
        let fifths: Vec<_> =
            deal(seed).chunks(20).map(|fifth| fifth.iter().filter(is_orange).count()).collect();
        assert!(fifths.iter().all(|count| (3..=7).contains(count)), "{fifths:?}");
        assert_eq!(fifths.iter().sum::<usize>(), 25);
        assert_ne!(deal(seed), deal(seed + 1));
    }
}
