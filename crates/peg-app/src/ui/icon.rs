//! The pictures on buttons.

use egui::{Pos2, Rect, Vec2, pos2};
use peg_render::theme::INK;
use peg_render::{Outline, Painter, Rgba};

/// Icons are drawn about the origin, and reach about this far.
const REACH: f32 = 10.0;

/// Defines [`Icon`] from each one's solid parts and its lines, as SVG path data.
macro_rules! icons {
    ($($name:ident: $solid:literal, $lines:literal;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Icon {
            $($name),+
        }

        impl Icon {
            fn paths(self) -> [&'static str; 2] {
                match self {
                    $(Self::$name => [$solid, $lines]),+
                }
            }
        }
    };
}

icons! {
    Play: "M-5-7 7.5 0-5 7z", "";
    Pause: "M-6-7.5h3.4v15H-6zM2.6-7.5H6v15H2.6z", "";
    Menu: "", "M-8-6H8M-8 0H8M-8 6H8";
    Pencil: "M-8 8l1.2-4.6L3-6.4 6.4-3-3.4 6.8z", "M6-8.6 8.6-6";
    FastForward: "M-9.5-7 0 0-9.5 7zM1-7 10.5 0 1 7z", "";
    JumpBack: "M7-6.5-2.5 0 7 6.5z", "M-6.5-7V7";
    JumpOn: "M-7-6.5 2.5 0-7 6.5z", "M6.5-7V7";
    Less: "", "M-6.5 0h13";
    More: "", "M-6.5 0h13M0-6.5v13";
    Cancel: "", "M-6-6 6 6M-6 6 6-6";
    Film: "M-1.8-2.4 2.6 0-1.8 2.4z", "M-9.5-7.5h19v15h-19z";
    Bookmark: "M-5.5-8h11V8L0 3.5-5.5 8z", "";
    Joystick: "M-3.2-5.5a3.2 3.2 0 1 1 0 .1zM-7.5 5.5h15v3h-15z", "M0-3V5";
    Mouse: "", "M-6-3a6 6 0 0 1 12 0v6a6 6 0 0 1-12 0zM0-5v3";
    Hint: "M-2.2 7.4h4.4v1.4h-4.4z", "M-2.8 4c0-3-3.8-3.6-3.8-7a6.6 6.4 0 0 1 13.2 0c0 3.4-3.8 4-3.8 7z";
    Question: "M-1.3 7.6a1.3 1.3 0 1 1 0 .1z", "M-4.8-4.2a4.8 4.4 0 0 1 9.6 0C4.8-.6 0-.8 0 3";
    InstantReplay: "M-1.4-2.8 3.4 0l-4.8 2.8z", "M-8.2-3.6A9 9 0 1 1-8.2 3.6M-9.4-9v5.6h5.6";
    Heat: "M.5-9.5C2-4 7-3 7 2.6a7 6.6 0 0 1-14 0C-7 0-5.6-1.6-4.4-3c.4 2 1.4 3 2.4 3-1-4 0-7 2.5-9.5z", "";
    Tick: "", "M-7.5.5-2.5 6 8-5.5";
    Back: "", "M0-7-7 0 0 7M-6 0H8";
    FullScreen: "", "M-8.5-3v-5.5H-3M3-8.5h5.5V-3M8.5 3v5.5H3M-3 8.5h-5.5V3";
    SoundOn: "M-10-2.8h4l5-4.7v15l-5-4.7h-4z", "M3.5-2.8q2 2.8 0 5.6M7.2-6.2q4.8 6.2 0 12.4";
    SoundOff: "M-10-2.8h4l5-4.7v15l-5-4.7h-4z", "M4-3.2l6.4 6.4M4 3.2l6.4-6.4";
    Undo: "", "M-4-8.5-9-3.5l5 5M-8-3.5H2.5a5.8 5.8 0 0 1 0 11.6H-2";
    Redo: "", "M4-8.5 9-3.5l-5 5M8-3.5H-2.5a5.8 5.8 0 0 0 0 11.6H2";
    Settings: "M-6-8h2.5v4H-6zM3-2h2.5v4H3zM-3.5 4H-1v4h-2.5z", "M-9-6H9M-9 0H9M-9 6H9";
    Power: "", "M0-9v8M-4.8-5.6a7.6 7.6 0 1 0 9.6 0";
    Music: "M-8.4 6a2.4 2.2 0 1 1 0 .1zM2.6 4a2.4 2.2 0 1 1 0 .1zM-3.5-6.5 7.5-8.5v2.5l-11 2z", "M-3.6 6V-6.5M7.4 4V-8.5";
    Burst: "M0-9.5 2-3.4l5.6-3.4L4.2-1 9.5 2 3.2 2.8 4 9 0 4.2-4.6 8.6-3.2 2.6-9.5 1.4-4-1.4-7-7-1.8-3.6z", "";
    Calm: "", "M-9-5.5q4.5-5 9 0t9 0M-9 1q4.5-2.4 9 0t9 0M-9 7H9";
    Trophy: "M-4.6-8h9.2v5a4.6 4.8 0 0 1-9.2 0zM-4 7h8v1.4h-8z", "M0 1v6M-5-6.2h-3.8q0 5.4 4.6 5.6M5-6.2h3.8q0 5.4-4.6 5.6";
    ZoomIn: "", "M-8.5-2a6.5 6.5 0 1 1 0 .1M3 3l6 6M-4.4-2h4.8M-2-4.4V.4";
    ZoomOut: "", "M-8.5-2a6.5 6.5 0 1 1 0 .1M3 3l6 6M-4.4-2h4.8";
    Snap: "", "M-4-9V9M4-9V9M-9-4H9M-9 4H9";
    Mirror: "M-4.5-5v10H-10zM4.5-5v10H10z", "M0-9v2.5M0-1.2v2.4M0 6.5V9";
    Preview: "M-2.2 0a2.2 2.2 0 1 1 0 .1z", "M-10 0Q0-12.5 10 0 0 12.5-10 0z";
    Paths: "M5-5a2 2 0 1 1 0 .1z", "M-9-7Q-5-3-4.5 8-1-4 2-4.6";
    Select: "M-5.5-8.5 6.5 2 1 2.6l3 5.6-1.8 1-3-5.8-4.7 3.8z", "";
    Extend: "M-8-8.5 2 0l-4.6.6L0 5.6l-1.2.6-2.6-5L-8 4.6z", "M7 2.5v7M3.5 6h7";
    Place: "M-4.6 3a4.2 4.2 0 1 1 0 .1z", "M7-9.5v7M3.5-6h7";
    Erase: "M-3.6-2.2 2.6-8.4 9.4-1.6 3.2 4.6z", "M-3.6-2.2-9 3.2l5 5h3.6l3.6-3.6M0 8.2h8";
    Line: "M-8.6 7a1.6 1.6 0 1 1 0 .1zM-1.6 0a1.6 1.6 0 1 1 0 .1zM5.4-7a1.6 1.6 0 1 1 0 .1z", "";
    Arc: "", "M-9 5A9.2 9.2 0 0 1 9 5";
    Ring: "", "M-8 0a8 8 0 1 1 0 .1";
    Spiral: "", "M0 0a2.2 2.2 0 0 1 4.4 0A4.6 4.6 0 0 1-4.8 0 7 7 0 0 1 9.2 0 9.2 9.2 0 0 1 3 8.7";
    Grid: "M-8-7h2v2h-2zM-1-7h2v2h-2zM6-7h2v2H6zM-4.5-1h2v2h-2zM2.5-1h2v2h-2zM-8 5h2v2h-2zM-1 5h2v2h-2zM6 5h2v2H6z", "";
    Curve: "", "M-9.5 5C-5-16 0-2 1 2S7 10 9.5-5";
    Duplicate: "", "M-3-3H8.5V8.5H-3zM-8.5 3V-8.5H3M2.7.5V5M.5 2.7H5";
    Copy: "M-2-2H8V8H-2z", "M-8.5 3.5v-12h12";
    Paste: "M-2.5-9h5v3h-5z", "M-7-7H7V9H-7zM-2.5 0h5M-2.5 4.2h5";
    Delete: "M-5-1.5H5l-1 10h-8z", "M-8-5.8H8M-2.4-8.6h4.8";
    SelectAll: "M-2.5-2.5h5v5h-5z", "M-8.5-4v-4.5H-4M4-8.5h4.5V-4M8.5 4v4.5H4M-4 8.5h-4.5V4";
    TurnLeft: "", "M-7.6-2.5A8 8 0 1 1-6 5.4M-8.6-8.4v6h6";
    TurnRight: "", "M7.6-2.5A8 8 0 1 0 6 5.4M8.6-8.4v6h-6";
    FlipAcross: "M-3-7V7H-9.5z", "M3.3-7V7h6.2z";
    FlipDown: "M-7-3H7V-9.5z", "M-7 3.3H7v6.2z";
    AlignLeft: "M-4-5.5H8v3H-4zM-4 2.5h7v3h-7z", "M-8.5-9V9";
    AlignCenter: "M-7-5.5H7v3H-7zM-4 2.5h8v3h-8z", "M0-9V9";
    AlignRight: "M4-5.5H-8v3H4zM4 2.5h-7v3h7z", "M8.5-9V9";
    AlignTop: "M-5.5-4V8h3V-4zM2.5-4v7h3v-7z", "M-9-8.5H9";
    AlignMiddle: "M-5.5-7V7h3V-7zM2.5-4v8h3v-8z", "M-9 0H9";
    AlignBottom: "M-5.5 4V-8h3V4zM2.5 4v-7h3v7z", "M-9 8.5H9";
    SpreadAcross: "M-1.6-4.5h3.2v9h-3.2z", "M-8-8.5v17M8-8.5v17";
    SpreadDown: "M-4.5-1.6h9v3.2h-9z", "M-8.5-8h17M-8.5 8h17";
    Left: "", "M3-7-4 0l7 7";
    Right: "", "M-3-7 4 0l-7 7";
    Up: "", "M-7 3 0-4l7 7";
    Down: "", "M-7-3 0 4l7-7";
    Scatter: "M-4.6-4a.6.6 0 1 1 0 .1zM-.6 0a.6.6 0 1 1 0 .1zM3.4 4a.6.6 0 1 1 0 .1z", "M-8.5-8.5h17v17h-17z";
    Wheel: "M-1.4 0a1.4 1.4 0 1 1 0 .1z", "M-8 1A8 8 0 0 1 5-6.2M8-1A8 8 0 0 1-5 6.2M5.6-10v4.4H1.2M-5.6 10V5.6h4.4";
    Shuttle: "", "M-9 0H9M-5-4.5-9.5 0-5 4.5M5-4.5 9.5 0 5 4.5";
}

impl Icon {
    /// Draws it reaching `reach` from `center`.
    pub(crate) fn draw(self, painter: &mut Painter, center: Pos2, reach: f32, color: Rgba) {
        let bounds = Rect::from_center_size(Pos2::ZERO, Vec2::splat(reach * 2.8));
        let sprite = painter.sprite((self, color), bounds, |painter| {
            let shadow = if color == INK { Rgba::CLEAR } else { INK.faded(0.5) };
            for (drop, color) in [(reach * 0.12, shadow), (0.0, color)] {
                let placed = |path| Outline::svg(path).placed(pos2(0.0, drop), reach / REACH, 0.0);
                let [solid, lines] = self.paths().map(placed);
                painter.fill(&solid, color);
                painter.stroke(&solid, reach * 0.2, color);
                painter.stroke(&lines, reach * 0.24, color);
            }
        });
        painter.stamp(&sprite, center);
    }
}
