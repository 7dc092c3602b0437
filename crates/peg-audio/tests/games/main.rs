//! Which sounds each game makes, heard by playing it.

mod bananas;
mod chomp;
mod marbles;
mod pegs;
mod unicorns;

use peg_audio::{Audible, Effect, Sound, Step};
use peg_core::{Outcome, Seconds};

/// The time between two frames of a screen, in seconds. Sounds are cued once in each.
const FRAME: f64 = 1.0 / 60.0;

/// The sounds of one tick with these inputs.
fn tick<G: Audible>(game: &mut G, inputs: &[G::Input]) -> Vec<Sound> {
    let mut events = Vec::new();
    game.step(inputs, &mut events);
    game.heard(&events).collect()
}

/// The sounds of so many seconds, in which `player` gives the inputs for each tick.
fn listen<G: Audible>(
    game: &mut G,
    seconds: f64,
    mut player: impl FnMut(&G) -> Vec<G::Input>,
) -> Vec<Sound> {
    let heard = |_| {
        let inputs = player(game);
        tick(game, &inputs)
    };
    (0..Seconds(seconds).ticks().0).flat_map(heard).collect()
}

/// The sounds of a tick with these inputs, and of all that follow until the game is over or waits.
fn play_out<G: Audible>(game: &mut G, inputs: &[G::Input]) -> Vec<Sound> {
    let mut sounds = tick(game, inputs);
    while game.outcome() == Outcome::Playing && !game.awaits_input() {
        sounds.extend(tick(game, &[]));
    }
    sounds
}

/// A player who does nothing.
fn idle<G: Audible>(_: &G) -> Vec<G::Input> {
    Vec::new()
}

fn only(effect: Effect, sounds: &[Sound]) -> Vec<Sound> {
    sounds.iter().copied().filter(|sound| sound.effect == effect).collect()
}

fn steps(effect: Effect, sounds: &[Sound]) -> Vec<Step> {
    only(effect, sounds).iter().map(|sound| sound.step).collect()
}

/// The effects in order, without those that go on all the time in any game.
fn news(sounds: &[Sound]) -> Vec<Effect> {
    use Effect::{Clack, Clink, Flare, Heartbeat, Hoof, Joint, Ping, Rumble};
    let is_news = |effect: &Effect| {
        ![Clink, Clack, Ping, Hoof, Joint, Rumble, Flare, Heartbeat].contains(effect)
            && !chomp::FOOTSTEPS.contains(effect)
    };
    sounds.iter().map(|sound| sound.effect).filter(is_news).collect()
}
