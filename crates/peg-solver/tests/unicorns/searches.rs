//! Looking for arrows that win.

use peg_core::unicorns::{
    CreatureId, Event, Facing, Input, Item, Level, Options, Placement, Speed, Tile, Unicorns,
};
use peg_core::{Game, Outcome, Script, Seconds, Seed, Tick};
use peg_solver::{Effort, Search, Solvable, Watch, solve, unicorns};

use crate::maps::{COMB, drawn, streets};
use crate::threads::{assert_stops_when_cancelled, on_threads};

fn search(level: &Level, effort: u64) -> Search<Unicorns> {
    solve(level, &Options::default(), Seed(0), Effort(effort), &Watch::default()).unwrap()
}

/// The win that was found, played again.
struct Win {
    inputs: Script<Input>,
    events: Vec<Event>,
    game: Unicorns,
}

impl Win {
    #[track_caller]
    fn of(level: &Level) -> Self {
        let inputs = search(level, 2_000_000).win.expect("a win").inputs;
        let mut game = Unicorns::new(level, &Options::default(), Seed(0)).unwrap();
        let mut events = Vec::new();
        while game.outcome() == Outcome::Playing {
            game.step(inputs.at(game.tick()), &mut events);
        }
        assert_eq!(game.outcome(), Outcome::Won);
        assert!(!events.iter().any(|event| matches!(event, Event::Refused { .. })));
        Self { inputs, events, game }
    }

    /// How many inputs come after the start.
    fn live(&self) -> usize {
        self.inputs.iter().filter(|&(tick, _)| tick > Tick(0)).count()
    }

    fn uses(&self, wanted: Item) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Used { item, .. } if *item == wanted))
    }
}

#[test]
fn a_level_that_wins_itself_takes_no_input() {
    assert_eq!(Win::of(&drawn("S.c.G", 3, 20)).inputs.len(), 0);
}

#[test]
fn with_arrows_to_spare_it_places_only_those_needed_and_all_before_the_start() {
    let win = Win::of(&drawn("S.....# ##.#### ##c.... ####.## ####G##", 5, 20));
    assert_eq!((win.inputs.len(), win.live(), win.game.home()), (2, 0, 5));
}

/// One arrow that stays where it is cannot serve three side paths.
#[test]
fn it_changes_arrows_during_the_run_when_the_level_needs_that() {
    let win = Win::of(&drawn(COMB, 3, 1));
    assert!(win.live() > 0 && win.game.speed() == Speed::Normal);
}

#[test]
fn one_arrow_is_moved_from_corner_to_corner_behind_the_herd() {
    let stairs = "
        S.......#####
        ###.#########
        ###.#########
        ###.#########
        ###c#########
        ###..........
        ###.#####.###
        #########.###
        #########.###
        #########.###
        ####G..c..###
        #########.###";
    let mut level = drawn(stairs, 3, 1);
    level.time_limit = Seconds(14.0);
    let win = Win::of(&level);
    assert!(win.events.iter().any(|event| matches!(event, Event::Removed { .. })));
}

/// It is 39 tiles, which take 19.5 s at 1x.
#[test]
fn it_goes_no_faster_than_the_clock_demands() {
    let mut level = drawn(&format!("S{}G", ".".repeat(38)), 1, 20);
    for (limit, speed) in [(19.5, Speed::Normal), (19.4, Speed::Double), (9.7, Speed::Triple)] {
        level.time_limit = Seconds(limit);
        assert_eq!(Win::of(&level).game.speed(), speed, "in {limit} s");
    }
    level.time_limit = Seconds(6.4);
    assert!(search(&level, 100_000).win.is_none());
}

#[test]
fn it_steers_a_cloud_out_of_the_way() {
    let win = Win::of(&drawn("S.....c.G ######.## ######.## ######^##", 3, 1));
    let is_turned_back = |event: &Event| matches!(event, Event::Steered { creature, by_arrow: true, .. } if creature.id == CreatureId::Cloud(0));
    assert!(win.live() == 0 && win.events.iter().any(is_turned_back));
}

/// No arrow can stand among the coins, and the clouds start there.
#[test]
fn it_goes_out_of_its_way_for_an_item_that_it_needs() {
    for (symbol, item) in [('f', Item::Fire), ('r', Item::Rainbow)] {
        let rows = format!("S..ccccccccccccccccG #.################## #{symbol}##################");
        let mut level = drawn(&rows, 2, 1);
        level.clouds = [12, 18].map(|x| Placement::new(Tile::new(x, 0), Facing::Left)).into();
        assert!(Win::of(&level).uses(item), "{item:?}");
    }
}

#[test]
fn unseen_maps_with_clouds_and_no_arrow_to_spare_are_won_at_1x_with_the_arrows_left_alone() {
    for seed in 0..12 {
        let win = Win::of(&streets(seed));
        assert_eq!((win.game.speed(), win.live()), (Speed::Normal, 0), "map {seed}");
    }
}

#[test]
fn the_result_is_the_same_on_any_number_of_threads() {
    let result = |threads| {
        let Search { win, tried, heat, .. } = on_threads(threads, || search(&streets(20), 600_000));
        (win.expect("a win"), tried, heat)
    };
    assert_eq!(result(1), result(5));
}

#[test]
fn it_stops_early_when_it_has_tried_everything_and_names_what_it_never_reached() {
    let level = drawn("S.c..G ###.## ###c##", 2, 0);
    let search = search(&level, Unicorns::USUAL_EFFORT.0);
    assert!(search.win.is_none() && search.tried < 10_000, "{} steps", search.tried);
    let targets = unicorns::targets(&level);
    let unreached: Vec<_> = search.unreached.iter().map(|&target| targets[target]).collect();
    assert_eq!(unreached, [Tile::new(3, 2), Tile::new(5, 0)]);
}

/// An open field, and too little time for the last of the herd even to come out.
fn doomed() -> Level {
    let mut level = drawn("S......... .......... ...c...... .........G", 50, 20);
    level.time_limit = Seconds(5.0);
    level
}

#[test]
fn with_no_win_it_spends_no_more_than_its_effort() {
    let search = search(&doomed(), 20_005);
    assert_eq!((search.win, search.tried), (None, 20_005));
}

#[test]
fn it_shows_progress_and_stops_when_cancelled() {
    assert_stops_when_cancelled::<Unicorns>(&doomed(), &Options::default());
}
