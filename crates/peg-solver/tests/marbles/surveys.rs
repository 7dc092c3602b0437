//! The bots, and the limits that are drawn from their games.

use peg_core::marbles::{Level, Marbles, Mode, Rank};
use peg_core::{Score, Seconds};
use peg_solver::internal::marbles::{Survey, survey};
use peg_solver::{Skill, Watch, rate};

use crate::boxes::{heaped, pair, walled_off};
use crate::threads::on_threads;

fn surveyed(level: &Level, mode: Mode, games: u32) -> Survey {
    survey(level, &mode.into(), games.try_into().unwrap(), &Watch::default()).unwrap().unwrap()
}

#[test]
fn each_skill_is_faster_than_the_last_and_the_suggested_times_give_each_its_rank() {
    let mut level = heaped(1, 8);
    let before = surveyed(&level, Mode::Time, 6);
    let medians: Vec<_> = before.samples().iter().map(|it| it.time(50).unwrap()).collect();
    assert!(medians.is_sorted_by(|slower, faster| slower > faster), "{medians:?}");
    assert_eq!(before.suggested_scores(), None);

    level.times = before.suggested_times().unwrap();
    assert_each_has_its_rank(&surveyed(&level, Mode::Time, 6));
}

#[test]
fn the_suggested_scores_give_each_skill_its_rank() {
    let mut level = heaped(2, 12);
    let before = surveyed(&level, Mode::Normal, 6);
    assert_eq!(before.suggested_times(), None);

    level.scores = before.suggested_scores().unwrap();
    assert_each_has_its_rank(&surveyed(&level, Mode::Normal, 6));
}

#[track_caller]
fn assert_each_has_its_rank(survey: &Survey) {
    for ((sample, rank), percent) in survey.samples().iter().zip(Rank::ALL).zip([90, 50, 33]) {
        let (reached, clears) = (sample.reached(rank), sample.clears());
        assert!(reached > 0 && reached * 100 >= clears * percent, "{rank:?}: {reached}/{clears}");
    }
}

#[test]
fn a_clear_that_misses_the_limits_is_measured_but_is_no_win() {
    let mut level = pair();
    let (scores, times) = (&mut level.scores, &mut level.times);
    [scores.min, scores.normal, scores.master] = [9_000, 9_001, 9_002].map(Score);
    [times.master, times.normal, times.max] = [0.1, 0.2, 0.3].map(Seconds);
    for (mode, wins) in [(Mode::Normal, 0), (Mode::Time, 0), (Mode::Relaxed, 3)] {
        for sample in surveyed(&level, mode, 3).samples() {
            let counts = (sample.clears(), sample.rating().wins, sample.reached(Rank::Amateur));
            assert_eq!(counts, (3, wins, 0), "{mode:?}");
        }
    }
}

#[test]
fn bots_give_up_on_a_level_that_cannot_be_cleared_and_nothing_is_suggested() {
    let survey = surveyed(&walled_off(), Mode::Normal, 1);
    assert!(survey.samples().iter().all(|it| it.clears() == 0 && it.score(50).is_none()));
    assert_eq!(survey.suggested_scores(), None);
}

#[test]
fn a_survey_is_the_same_on_any_number_of_threads_and_its_casual_bot_gives_the_rating() {
    let (level, games) = (heaped(3, 5), 3);
    let [alone, shared] = [1, 4].map(|n| on_threads(n, || surveyed(&level, Mode::Normal, games)));
    assert_eq!(alone, shared);
    let games = games.try_into().unwrap();
    let rating = rate::<Marbles>(&level, &Mode::Normal.into(), games, &Watch::default()).unwrap();
    assert_eq!(rating.as_ref(), Some(alone.sample(Skill::Casual).rating()));
}

#[test]
fn a_cancelled_survey_has_no_result() {
    let watch = Watch::default();
    watch.cancel();
    assert_eq!(survey(&pair(), &Mode::Normal.into(), 9.try_into().unwrap(), &watch), Ok(None));
}
