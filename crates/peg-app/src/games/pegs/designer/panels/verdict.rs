//! Whether the level can be won, and how hard it is.

use egui::{Rect, Sense, vec2};
use peg_render::theme::{self, GOLD, MIST};
use peg_render::{Painter, Rgba, Text};
use peg_solver::{Grade, Rating};

use super::super::Designer;
use super::super::assessment::Verdict;
use super::super::model::{Selection, vector};
use crate::games::editor::verdict::{PITCH, ROW, badge_of, working};
use crate::ui::{Button, Ui, capitalised};

impl Designer {
    /// Shows the badge and the difficulty, from the top of `area`.
    pub(super) fn show_verdict(&mut self, stage: &mut Painter, ui: &mut Ui, area: Rect) {
        let badge = area.with_max_y(area.top() + ROW);
        let (below, progress) = (badge.translate(vec2(0.0, PITCH)), self.assessment.progress());
        match &self.assessment.verdict {
            None => return working(stage, ui, badge, "Looking for a win…", progress),
            Some(verdict) => badge_of(stage, ui, badge, matches!(verdict, Verdict::Winnable(_))),
        }
        match &self.assessment.rating {
            _ if !self.assessment.unreached().is_empty() => self.show_unreached(stage, ui, below),
            Some(rating) => difficulty(stage, ui, below, rating),
            None => working(stage, ui, below, "Rating…", progress),
        }
    }

    /// A count of the orange pegs never reached, which leads to them.
    fn show_unreached(&mut self, stage: &mut Painter, ui: &mut Ui, row: Rect) {
        let unreached = self.assessment.unreached();
        let words = format!("{} orange never reached", unreached.len());
        let state = Button::new(&words).without_focus().interact(stage, ui, row);
        theme::well(stage, row, 8.0);
        stage.rect(row, 8.0, Rgba::WHITE.faded(0.12 * state.highlight));
        stage.text(row.center(), Text::new(&words, 14.0).within(row.width() - 12.0));
        if state.is_clicked
            && let Some(first) = self.bench.sketch().get(unreached[0])
        {
            self.viewport.go_to(vector(first.center()));
            self.pick(unreached.iter().copied().collect::<Selection>());
            ui.keep_moving();
        }
    }
}

/// The grade, as rising bars and in words, and the win rate.
fn difficulty(stage: &mut Painter, ui: &Ui, row: Rect, rating: &Rating) {
    for (&grade, step) in Grade::ALL.iter().zip(0u8..) {
        let (step, foot) = (f32::from(step), row.left_bottom() + vec2(2.0, -6.0));
        let corners = [vec2(0.0, -6.0 - 3.0 * step), vec2(4.0, 0.0)];
        let bar = Rect::from_points(&corners.map(|corner| foot + vec2(5.5 * step, 0.0) + corner));
        stage.rect(bar, 1.5, if grade <= rating.grade() { GOLD } else { MIST.faded(0.22) });
    }
    let grade = capitalised(rating.grade().name());
    stage.text(row.left_center() + vec2(35.0, 0.0), Text::new(&grade, 17.0).left());
    let rate = format!("{}%", rating.percent());
    stage.text(row.right_center(), Text::new(&rate, 16.0).color(MIST).right());

    let meaning = format!("{grade}: a bot with a person's aim {rating}");
    let response = ui.area(stage, row, &meaning, Sense::hover());
    ui.offer_tip(stage, row, &meaning, None, response.contains_pointer());
}
