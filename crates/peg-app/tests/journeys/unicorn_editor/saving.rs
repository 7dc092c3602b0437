//! The check before a save, drafts, and work that was never saved.

use super::{Easel, FORK, SKY, read, rows};

#[test]
fn what_is_out_of_reach_is_named_and_the_level_is_kept_only_as_a_draft() {
    let mut easel = Easel::new(&FORK);
    easel.right_click((3, 1));
    easel.right_click((5, 0));
    assert!(easel.sees("No unicorn can reach the coin at row 3, column 4"));
    easel.press("Save");
    assert!(easel.sees("No unicorn can reach the goal or 1 of the coins."));
    easel.press("Keep editing");
    assert_eq!(rows(&read(&easel.file)), FORK);

    assert_eq!(rows(&easel.saved()), ["S....#G", "#######", "###c###"]);
    assert!(easel.sees("Saved “Mine” as a draft"));
    easel.press("Test");
    assert!(easel.is_editing());
    easel.press("Library");
    easel.press("Play");
    assert!(easel.sees("This level cannot be played"));
}

#[test]
fn a_level_with_no_start_or_goal_is_saved_on_the_way_out() {
    let mut easel = Easel::new(&SKY);
    easel.stroke(&[(0, 0), (2, 0)]);
    easel.press("Back");
    easel.press("Save");
    assert!(easel.sees("The level has no start and no goal."));
    easel.press("Save as a draft");
    assert!(!easel.is_editing());
    assert_eq!(rows(&read(&easel.file))[0], "...####");
}

#[test]
fn unsaved_work_outlives_the_game_and_still_saves_to_its_file() {
    let mut easel = Easel::new(&SKY);
    easel.put("Coin:", (1, 1));
    easel.terminate();
    let mut later = Easel { author: easel.another(), file: easel.file.clone() };
    later.press("Restore");
    assert_eq!(rows(&later.saved()), ["#######", "#c#####", "#######"]);
}

#[test]
fn the_news_of_a_save_covers_no_control() {
    let mut easel = Easel::new(&FORK);
    easel.saved();
    easel.wait(0.3);
    let news = easel.widget("Saved “Mine”");
    for name in ["Rename the level", "Quota", "Time limit", "Map", "Add a row at the bottom"] {
        assert!(!easel.widget(name).intersects(news), "{name}");
    }
}
