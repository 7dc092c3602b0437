//! A run as a card.

use egui::{Pos2, Rect, Vec2, vec2};
use peg_core::Outcome;
use peg_render::theme::{self, ALARM, GOLD, INK, MINT, MIST};
use peg_render::{Painter, Rgba, Text};

use super::listing::{Entry, Picture};
use crate::data::{RunFacts, RunSource, SavedRun, local_date};
use crate::games::race_time;
use crate::screens::card::{self, PICTURE};
use crate::ui::Ui;

/// What a run is called, or its file if it cannot be read.
pub(super) fn title(run: &SavedRun) -> String {
    run.facts.as_ref().map_or_else(|_| file_name(run), |facts| facts.title.clone())
}

fn file_name(run: &SavedRun) -> String {
    run.source.path().map_or_else(String::new, card::file_name)
}

/// Returns whether it was clicked.
pub(super) fn show(
    (run, is_best): &Entry,
    picture: Option<&Picture>,
    stage: &mut Painter,
    ui: &mut Ui,
    rect: Rect,
    is_chosen: bool,
) -> bool {
    let (title, tags) = (title(run), tags(run, *is_best));
    let date = run.date.map_or_else(String::new, local_date);
    let (remark, details) = match &run.facts {
        Ok(facts) => (
            result(facts),
            format!("{}, {}, {date}", result(facts), theme::stopwatch(facts.length)),
        ),
        Err(error) => ("This file cannot be read".into(), error.clone()),
    };
    let label = tags
        .iter()
        .fold(format!("{title}: {details}"), |label, (tag, _)| format!("{label}, {tag}"));
    // Runs can agree in all else, but not in their files.
    let label = format!("{label} {}", file_name(run));

    let key = (picture.is_some(), run.facts.as_ref().ok().map(|facts| facts.level));
    card::show_face(stage, ui, rect, &label, is_chosen, key, |painter| {
        match &run.facts {
            Ok(facts) => draw_picture(painter, facts, picture, &date),
            Err(error) => card::draw_error(painter, error),
        }
        card::draw_caption(painter, 0.0, &title, &remark);
        card::draw_tags(painter, &tags);
    })
}

fn result(facts: &RunFacts) -> String {
    let outcome = match facts.outcome {
        Outcome::Won => Some("Won"),
        Outcome::Lost => (!facts.is_endless).then_some("Lost"),
        Outcome::Playing => Some("Unfinished"),
    };
    let time = facts.merit.time.filter(|_| facts.outcome == Outcome::Won);
    let figure = time.map_or_else(|| facts.tally.clone(), race_time);
    Vec::from_iter([facts.mode, outcome, Some(&figure)].into_iter().flatten()).join(" · ")
}

fn tags(run: &SavedRun, is_best: bool) -> Vec<(&'static str, Rgba)> {
    let facts = match (&run.source, &run.facts) {
        (_, Err(_)) => return vec![("BROKEN", ALARM)],
        (RunSource::Proof(_), _) => return vec![("PROOF", GOLD)],
        (_, Ok(facts)) => facts,
    };
    let tags = [
        (("BEST", GOLD), is_best),
        (("KEPT", MINT), facts.is_kept),
        (("ASSISTED", MIST), facts.is_assisted),
    ];
    tags.into_iter().filter_map(|(tag, applies)| applies.then_some(tag)).collect()
}

/// The level, with the run's date and length along its foot.
fn draw_picture(painter: &mut Painter, facts: &RunFacts, picture: Option<&Picture>, date: &str) {
    match picture {
        Some(picture) => {
            // Many runs share a level, and so its thumbnail.
            let thumbnail =
                painter.sprite(facts.level, PICTURE, |painter| picture(painter, PICTURE));
            painter.stamp(&thumbnail, Pos2::ZERO);
        }
        None => theme::well(painter, PICTURE, 6.0),
    }
    let foot = PICTURE.with_min_y(PICTURE.bottom() - 46.0);
    painter.gradient_rect(foot, 0.0, [INK.faded(0.0), INK.faded(0.9)]);
    let (inset, length): (Vec2, _) = (vec2(9.0, 0.0), theme::stopwatch(facts.length));
    let line = foot.with_min_y(foot.bottom() - 30.0).shrink2(inset);
    painter.text(line.left_center(), Text::new(date, 16.0).left().edged());
    painter.text(line.right_center(), Text::new(&length, 16.0).right().edged());
}
