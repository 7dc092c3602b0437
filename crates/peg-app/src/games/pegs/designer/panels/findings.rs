//! The list of what is wrong with the level. Each line leads to what it is about.

use egui::Rect;
use peg_core::Problem;
use peg_core::pegs::Color;
use peg_render::Painter;

use super::super::Designer;
use super::super::actions::Action;
use super::super::checks::Finding;
use super::super::model::{Selection, vector};
use crate::games::editor::findings::Line;
use crate::ui::{Ui, capitalised};

impl Designer {
    pub(super) fn show_findings(
        &mut self,
        stage: &mut Painter,
        ui: &mut Ui,
        panel: Rect,
        actions: &mut Vec<Action>,
    ) {
        let checks = &mut self.checks;
        let (count, is_stale) = (checks.findings.len(), checks.is_stale());
        let line = |index: usize| {
            let problem = &checks.findings[index].problem;
            let words = in_words(problem);
            Line { severity: problem.severity, name: format!("{words} ({})", problem.place), words }
        };
        if let Some(index) = checks.list.show(stage, ui, panel, count, is_stale, line) {
            self.jump_to(index, actions);
        }
    }

    /// Selects the piece at fault, or else offers what would mend the level.
    fn jump_to(&mut self, index: usize, actions: &mut Vec<Action>) {
        let Finding { problem, piece } = &self.checks.findings[index];
        match piece.and_then(|id| Some((id, self.bench.sketch().get(id)?.center()))) {
            Some((id, center)) => {
                self.viewport.go_to(vector(center));
                self.pick(Selection::unit(id));
            }
            None if problem.place == "pegs" => actions.push(Action::Color(Color::Orange)),
            None => actions.push(Action::Settings),
        }
    }
}

/// A problem without the place in the file, which a click on it makes needless.
fn in_words(problem: &Problem) -> String {
    let key = problem.place.split_once('.').map_or("", |(_, key)| key).replace('_', " ");
    match problem.item() {
        Some((list, _)) => format!("A {}: {key} {}", list.trim_end_matches('s'), problem.message)
            .replace("  ", " "),
        None if problem.place == "pegs" => capitalised(&problem.message),
        None if key.is_empty() => capitalised(&problem.to_string()),
        None => capitalised(&format!("{key}: {}", problem.message)),
    }
}
