//! Which sounds a ride of Bananas makes, heard by riding small tracks.

use peg_audio::{Audible, Effect, Music, Step};
use peg_core::bananas::{Banana, Bananas, Input, Kind, Level, Spot, Wave, Waypoint, Zone};
use peg_core::space::{Look, Metres, Place};
use peg_core::{Degrees, Game, Outcome, Score, Seconds, Seed};

use crate::{idle, listen, news, only, steps};

/// A ring of country road, 200 m in radius, whose laps ask for a point.
fn ring(speed: f64, waves: &[Wave]) -> Level {
    let waypoint = |index: u32| {
        let (sin, cos) = (f64::from(index) * 10.0).to_radians().sin_cos();
        let mut waypoint =
            Waypoint::new(Place::new(-200.0 * cos, 0.0, -200.0 * sin), Zone::Country);
        waypoint.speed = speed;
        waypoint
    };
    let mut level = Level::new("Sounds", (0..36).map(waypoint).collect());
    level.goals = vec![Score(1)];
    level.waves = waves.to_vec();
    level
}

/// One target that stands near the starting line for half a minute.
fn wave(kind: Kind, ahead: f64, side: f64) -> Wave {
    let mut wave = Wave::new(Metres(0.0), kind, Spot::new(ahead, side, 0.0));
    wave.time = Seconds(30.0);
    wave
}

fn start(level: &Level) -> Bananas {
    Bananas::new(level, &Default::default(), Seed(0)).unwrap()
}

/// Throws one banana at a time at a fireball, or else at the oldest target.
fn pelt(game: &Bananas) -> Vec<Input> {
    let lead = match (game.fireballs().first(), game.targets().first()) {
        (Some(fireball), _) => game.lead(|later| game.foresee_fireball(fireball, later)),
        (_, Some(target)) => game.lead(|later| game.foresee(target, later)),
        _ => None,
    };
    let lead = lead.filter(|_| game.bananas().is_empty());
    lead.map_or(Vec::new(), |lead| vec![Input::Look(game.look_at(lead)), Input::Throw])
}

#[test]
fn each_villain_has_its_own_yelp_which_is_over_before_the_next_banana() {
    use Effect::{Bell, Bellow, Caw, Oof, Peek, Splat, Squeal, Toss, Wail};
    let villains = [Kind::Preacher, Kind::Robber, Kind::Crow, Kind::Imp, Kind::Demon];
    for (kind, yelp) in villains.into_iter().zip([Wail, Oof, Caw, Squeal, Bellow]) {
        let sounds = listen(&mut start(&ring(10.0, &[wave(kind, 30.0, 0.0)])), 2.0, pelt);
        assert_eq!(news(&sounds), [Peek, Toss, Splat, yelp, Bell]);
        for effect in [Toss, Splat, yelp] {
            assert!(effect.length().as_secs_f64() < Banana::INTERVAL.seconds().0, "{effect:?}");
        }
    }
}

#[test]
fn yelps_rise_with_a_run_of_hits_and_a_miss_ends_it_with_a_sigh() {
    let robbers = [30.0, 35.0, 40.0, 45.0, 50.0].map(|ahead| wave(Kind::Robber, ahead, 0.0));
    let mut game = start(&ring(4.0, &robbers));
    let sounds = listen(&mut game, 6.0, pelt);
    assert_eq!(steps(Effect::Oof, &sounds), [0, 1, 2, 3, 4].map(Step));
    assert_eq!(only(Effect::Multiplier, &sounds).len(), 1);

    let down = Input::Look(Look::nearest(Degrees(0.0), Degrees(-30.0)));
    let sounds = listen(&mut game, 0.2, |_| vec![down, Input::Throw]);
    assert_eq!(news(&sounds), [Effect::Toss, Effect::Splat, Effect::Slump]);
}

#[test]
fn left_is_left_far_is_quiet_and_behind_is_dull() {
    let peek = |ahead, side, yaw| {
        let look = Input::Look(Look::nearest(Degrees(yaw), Degrees(0.0)));
        let mut game = start(&ring(10.0, &[wave(Kind::Imp, ahead, side)]));
        only(Effect::Peek, &listen(&mut game, 0.1, |_| vec![look]))[0]
    };
    let (left, right) = (peek(10.0, -9.0, 0.0), peek(10.0, 9.0, 0.0));
    assert!(left.pan.0 < -0.4 && right.pan.0 > 0.4 && left.dullness.0 == 0.0);
    assert!(peek(120.0, -9.0, 0.0).loudness.0 < left.loudness.0 / 2.0);
    let turned_round = peek(10.0, -9.0, 180.0);
    assert!(turned_round.pan.0 > 0.4 && turned_round.dullness.0 > 0.5);
}

#[test]
fn a_villain_that_gets_away_snickers_and_a_token_goes_in_silence() {
    use Effect::{Glint, Peek, Snicker};
    let mut waves = [wave(Kind::Double, 60.0, 0.0), wave(Kind::Robber, 60.0, 3.0)];
    waves.iter_mut().for_each(|wave| wave.time = Seconds(2.0));
    assert_eq!(news(&listen(&mut start(&ring(4.0, &waves)), 4.0, idle)), [Glint, Peek, Snicker]);
}

#[test]
fn a_token_glints_rings_and_wears_off() {
    use Effect::{Glint, Splat, Token, Toss, WearOff};
    let mut robber = wave(Kind::Robber, 30.0, 0.0);
    robber.at = Metres(600.0);
    let level = ring(10.0, &[wave(Kind::Double, 30.0, 0.0), robber]);
    assert_eq!(news(&listen(&mut start(&level), 12.0, pelt)), [Glint, Toss, Splat, Token, WearOff]);
}

#[test]
fn a_fireball_is_heard_from_its_wind_up_to_its_end() {
    use Effect::{Douse, Flare, Lob, Peek, Scorch, Splat, Toss, Win, WindUp};
    let mut demon = wave(Kind::Demon, 45.0, 0.0);
    (demon.to.ahead, demon.time) = (145.0, Seconds(4.0));
    let mut game = start(&ring(25.0, &[demon]));
    let mut first_lap = Vec::new();
    while game.lap().number == 1 {
        assert_eq!(game.outcome(), Outcome::Playing);
        let is_early = game.tally().hits == 0;
        let ahead = |_: &Bananas| vec![Input::Look(Look::AHEAD)];
        first_lap.extend(listen(&mut game, 1.0 / 120.0, if is_early { pelt } else { ahead }));
    }
    assert_eq!(only(Win, &first_lap).len(), 1);

    let thrown = listen(&mut game, 1.6, idle);
    assert_eq!(news(&thrown), [Peek, WindUp, Lob]);
    assert_eq!(news(&listen(&mut game.clone(), 1.5, pelt))[..3], [Toss, Splat, Douse]);
    let flight = listen(&mut game, 2.2, idle);
    let flares = only(Flare, &flight);
    assert!(flares.len() > 10 && flares.is_sorted_by(|one, next| one.loudness < next.loudness));
    assert!(news(&flight).contains(&Scorch));
}

#[test]
fn the_clatter_is_faster_and_louder_with_speed_and_stops_with_the_run() {
    let [slow, fast] = [5.0, 20.0].map(|speed| {
        let mut game = start(&ring(speed, &[wave(Kind::Imp, 30.0, 0.0)]));
        listen(&mut game, 4.0, idle);
        let joints = only(Effect::Joint, &listen(&mut game, 10.0, idle));
        assert_eq!(news(&listen(&mut game, 300.0, idle)).last(), Some(&Effect::Loss));
        assert_eq!(listen(&mut game, 1.0, idle), []);
        joints
    });
    assert_eq!((slow.len(), fast.len()), (20, 80));
    assert!(fast[0].loudness > slow[0].loudness);
}

#[test]
fn the_music_changes_with_the_zone_to_a_whistle() {
    let mut level = ring(25.0, &[wave(Kind::Imp, 30.0, 0.0)]);
    level.road[..12].iter_mut().for_each(|waypoint| waypoint.zone = Zone::Town);
    level.road[24..].iter_mut().for_each(|waypoint| waypoint.zone = Zone::Hell);
    let mut game = start(&level);
    listen(&mut game, 10.0, idle);
    assert_eq!(game.music(), Music::Rag);
    for piece in [Music::Hoedown, Music::Inferno] {
        assert_eq!(news(&listen(&mut game, 17.0, idle)), [Effect::Whistle]);
        assert_eq!(game.music(), piece);
    }
}
