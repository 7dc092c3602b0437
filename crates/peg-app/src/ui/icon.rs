//! The pictures on buttons.

use egui::{Pos2, Rect, Vec2, pos2};
use peg_render::theme::INK;
use peg_render::{Outline, Painter, Rgba};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Icon {
    Play,
    Pause,
    FastForward,
    Back,
    FullScreen,
    SoundOn,
    SoundOff,
}

impl Icon {
    /// Draws it reaching `reach` from `center`.
    pub(crate) fn draw(self, painter: &mut Painter, center: Pos2, reach: f32, color: Rgba) {
        let bounds = Rect::from_center_size(Pos2::ZERO, Vec2::splat(reach * 2.8));
        let sprite = painter.sprite((self, color), bounds, |painter| {
            let shadow = if color == INK { Rgba::CLEAR } else { INK.faded(0.5) };
            for (drop, color) in [(reach * 0.12, shadow), (0.0, color)] {
                let [solid, lines] =
                    self.outlines().map(|outline| outline.placed(pos2(0.0, drop), reach, 0.0));
                painter.fill(&solid, color);
                painter.stroke(&solid, reach * 0.2, color);
                painter.stroke(&lines, reach * 0.28, color);
            }
        });
        painter.stamp(&sprite, center);
    }

    /// The solid parts and the lines, within a radius of about 1.
    fn outlines(self) -> [Outline; 2] {
        let none = Outline::default;
        let arrow = |outline: Outline, x: f32, length: f32| {
            outline.jump(x, -0.72).line(x + length, 0.0).line(x, 0.72).close()
        };
        let bar = |outline: Outline, x: f32| {
            outline.jump(x, -0.75).line(x + 0.35, -0.75).line(x + 0.35, 0.75).line(x, 0.75).close()
        };
        let speaker = || {
            Outline::through([
                (-1.0, -0.28),
                (-0.6, -0.28),
                (-0.1, -0.75),
                (-0.1, 0.75),
                (-0.6, 0.28),
                (-1.0, 0.28),
            ])
            .close()
        };
        match self {
            Self::Play => [arrow(none(), -0.5, 1.25), none()],
            Self::Pause => [bar(bar(none(), -0.62), 0.27), none()],
            Self::FastForward => [arrow(arrow(none(), -0.95, 0.95), 0.1, 0.95), none()],
            Self::Back => [
                none(),
                Outline::at(0.0, -0.7)
                    .line(-0.7, 0.0)
                    .line(0.0, 0.7)
                    .jump(-0.6, 0.0)
                    .line(0.8, 0.0),
            ],
            Self::FullScreen => {
                let corner = |outline: Outline, (x, y): (f32, f32)| {
                    outline.jump(x * 0.35, y).line(x, y).line(x, y * 0.35)
                };
                [
                    none(),
                    [(0.85, 0.85), (-0.85, 0.85), (0.85, -0.85), (-0.85, -0.85)]
                        .into_iter()
                        .fold(none(), corner),
                ]
            }
            Self::SoundOn => [
                speaker(),
                Outline::at(0.35, -0.28)
                    .curve((0.55, 0.0), (0.35, 0.28))
                    .jump(0.72, -0.62)
                    .curve((1.2, 0.0), (0.72, 0.62)),
            ],
            Self::SoundOff => [
                speaker(),
                Outline::at(0.4, -0.32).line(1.04, 0.32).jump(0.4, 0.32).line(1.04, -0.32),
            ],
        }
    }
}
