//! The proofs that play behind the main menu.

use std::time::Duration;

use egui::Event;
use peg_audio::Cue;
use peg_core::pegs::Pegs;
use peg_format::Document;
use peg_render::{Image, Size};

use crate::player::Player;

#[test]
fn the_menu_plays_only_while_its_window_has_the_focus() {
    let mut player = Player::at_the_menu();
    player.wait(2.0);
    for (has_focus, redraw_after) in
        [(true, Duration::ZERO), (false, Duration::MAX), (true, Duration::ZERO)]
    {
        player.send([Event::WindowFocused(has_focus)]);
        player.wait(0.2);
        let before = player.screen.clone();
        player.wait(0.2);
        assert_eq!((player.screen != before, player.redraw_after), (has_focus, redraw_after));
    }
}

#[test]
fn the_menu_goes_on_to_the_next_level_in_silence_and_saves_nothing() {
    let proof = Document::from_bytes("", peg_levels::ALL[0].proof).unwrap();
    let length = proof.replay::<Pegs>().unwrap().0.result.ticks.seconds().0;
    let mut player = Player::at_the_menu();
    player.screen = Image::new(Size::new(142, 80));
    // Nothing but scenery is in the corner.
    let mut scenery_after = |seconds| {
        player.wait(seconds);
        player.screen.pixels()[141]
    };
    let first = scenery_after(0.1);
    assert_eq!(scenery_after(length), first);
    // Slow motion and the fireworks add to the proof's own length.
    assert!((0..20).any(|_| scenery_after(1.0) != first));
    assert!(!player.cues.iter().any(|cue| matches!(cue, Cue::Sound(_))));
    assert!(player.replay_files().is_empty());
}
