//! Everything that a button or a shortcut can do, with its name, its face and its keys.

use egui::{Event, Key};
use peg_core::Degrees;
use peg_core::pegs::Color;

use super::model::{Arrangement, Axis, Edge, Pattern};
use super::toolbox::{Form, Tool};
use crate::games::Command;
use crate::games::editor::entry::{Deed, entries};

pub(super) const NUDGE_KEYS: [Key; 4] =
    [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];

/// How far the turning buttons turn.
const TURN: f64 = 15.0;

/// How many steps a nudge is with Shift.
const BIG_NUDGE: i8 = 10;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Action {
    File(Command),
    Undo,
    Redo,
    Settings,
    Snap,
    Mirror,
    Preview,
    ShowPaths,
    ShowHeat,
    Zoom(i8),
    ResetZoom,
    /// Scrolls by so many screens.
    Page(f32),
    Use(Tool),
    Color(Color),
    Form(Form),
    Extend,
    Duplicate,
    Copy,
    Cut,
    /// Pastes this text, or else what was last copied in this program.
    Paste(Option<String>),
    Delete,
    SelectAll,
    Arrange(Arrangement),
    Nudge(i8, i8),
    Scatter,
    MakeTurn,
    MakeShuttle,
    Escape,
}

use Action::{Arrange, File, Nudge, Use};
use Arrangement::{Align, Flip, Spread, Turn};

entries! {
    Action;
    LEVEL {
        "Name, backdrop and tuning" Icon(Settings), PLAIN + F2 => Action::Settings;
    }
    VIEW {
        "Undo" Icon(Undo), CTRL + Z => Action::Undo;
        "Redo" Icon(Redo), CTRL_SHIFT + Z => Action::Redo;
        "Snap to grid" Icon(Snap), PLAIN + G => Action::Snap;
        "Mirror" Icon(Mirror), PLAIN + X => Action::Mirror;
        "Preview motion" Icon(Preview), PLAIN + Space => Action::Preview;
        "Paths of the last test" Icon(Paths), SHIFT + T => Action::ShowPaths;
        "Zoom out" Icon(ZoomOut), CTRL + Minus => Action::Zoom(-1);
        "Zoom in" Icon(ZoomIn), CTRL + Plus => Action::Zoom(1);
    }
    SOLVER {
        "Watch the proof" Labelled(Play, "Proof"), SHIFT + P => File(Command::WatchProof);
        "Heat map" Labelled(Heat, "Heat"), PLAIN + H => Action::ShowHeat;
    }
    PIECES {
        "Orange: the pegs to clear" Sample, PLAIN + Num1 => Action::Color(Color::Orange);
        "Green: plain" Sample, PLAIN + Num2 => Action::Color(Color::Green);
        "Blue: Ka-Boom" Sample, PLAIN + Num3 => Action::Color(Color::Blue);
        "Pink: Rain Fire" Sample, PLAIN + Num4 => Action::Color(Color::Pink);
        "Purple: Spooky Ball" Sample, PLAIN + Num5 => Action::Color(Color::Purple);
        "Gray: Shape Shift" Sample, PLAIN + Num6 => Action::Color(Color::Gray);
        "Yellow: Flash" Sample, PLAIN + Num7 => Action::Color(Color::Yellow);
    }
    FORMS {
        "Round peg" Sample, PLAIN + Q => Action::Form(Form::Round);
        "Brick" Sample, PLAIN + W => Action::Form(Form::Brick);
        "Curved brick" Sample, SHIFT + W => Action::Form(Form::CurvedBrick);
        "Block" Sample, PLAIN + B => Action::Form(Form::Block);
        "Triangle" Sample, SHIFT + B => Action::Form(Form::Triangle);
    }
    TOOLS {
        "Place" Icon(Place), PLAIN + P => Use(Tool::Place);
        "Eraser" Icon(Erase), PLAIN + E => Use(Tool::Erase);
        "Select" Icon(Select), PLAIN + V => Use(Tool::Select);
        "Add to selection" Icon(Extend), SHIFT + V => Action::Extend;
        "Line" Icon(Line), PLAIN + L => Use(Tool::Lay(Pattern::Line));
        "Arc" Icon(Arc), PLAIN + A => Use(Tool::Lay(Pattern::Arc));
        "Ring" Icon(Ring), PLAIN + O => Use(Tool::Lay(Pattern::Ring));
        "Spiral" Icon(Spiral), SHIFT + O => Use(Tool::Lay(Pattern::Spiral));
        "Grid" Icon(Grid), SHIFT + G => Use(Tool::Lay(Pattern::Grid));
        "Curve pen" Icon(Curve), PLAIN + C => Use(Tool::Lay(Pattern::Curve));
    }
    SELECTION {
        "Duplicate" Icon(Duplicate), CTRL + D => Action::Duplicate;
        "Copy" Icon(Copy), CTRL + C => Action::Copy;
        "Paste" Icon(Paste), CTRL + V => Action::Paste(None);
        "Delete" Icon(Delete), PLAIN + Delete => Action::Delete;
        "Select all" Icon(SelectAll), CTRL + A => Action::SelectAll;
        "Scatter colours" Icon(Scatter), PLAIN + S => Action::Scatter;
        "Mover: turn about a point" Icon(Wheel), PLAIN + Y => Action::MakeTurn;
        "Mover: shuttle along a line" Icon(Shuttle), SHIFT + Y => Action::MakeShuttle;
        "Rotate left" Icon(TurnLeft), SHIFT + R => Arrange(Turn(Degrees(-TURN)));
        "Rotate right" Icon(TurnRight), PLAIN + R => Arrange(Turn(Degrees(TURN)));
        "Flip across" Icon(FlipAcross), PLAIN + F => Arrange(Flip(Axis::Across));
        "Flip upside down" Icon(FlipDown), SHIFT + F => Arrange(Flip(Axis::Down));
        "Align tops" Icon(AlignTop), ALT + W => Arrange(Align(Axis::Down, Edge::Start));
        "Align in a row" Icon(AlignMiddle), ALT + V => Arrange(Align(Axis::Down, Edge::Middle));
        "Align bottoms" Icon(AlignBottom), ALT + S => Arrange(Align(Axis::Down, Edge::End));
        "Spread across" Icon(SpreadAcross), ALT_SHIFT + H => Arrange(Spread(Axis::Across));
        "Align left" Icon(AlignLeft), ALT + A => Arrange(Align(Axis::Across, Edge::Start));
        "Align in a column" Icon(AlignCenter), ALT + H => Arrange(Align(Axis::Across, Edge::Middle));
        "Align right" Icon(AlignRight), ALT + D => Arrange(Align(Axis::Across, Edge::End));
        "Spread down" Icon(SpreadDown), ALT_SHIFT + V => Arrange(Spread(Axis::Down));
        "Nudge left" Icon(Left), PLAIN + ArrowLeft => Nudge(-1, 0);
        "Nudge up" Icon(Up), PLAIN + ArrowUp => Nudge(0, -1);
        "Nudge down" Icon(Down), PLAIN + ArrowDown => Nudge(0, 1);
        "Nudge right" Icon(Right), PLAIN + ArrowRight => Nudge(1, 0);
    }
    KEYS_ONLY {
        "Redo" Words, CTRL + Y => Action::Redo;
        "Cut" Words, CTRL + X => Action::Cut;
        "Delete" Words, PLAIN + Backspace => Action::Delete;
        "Zoom in" Words, CTRL + Equals => Action::Zoom(1);
        "Zoom in" Words, CTRL_SHIFT + Plus => Action::Zoom(1);
        "Usual zoom" Words, CTRL + Num0 => Action::ResetZoom;
        "Page up" Words, PLAIN + PageUp => Action::Page(-0.8);
        "Page down" Words, PLAIN + PageDown => Action::Page(0.8);
        "Top" Words, PLAIN + Home => Action::Page(-1e5);
        "Bottom" Words, PLAIN + End => Action::Page(1e5);
        "Far left" Words, SHIFT + ArrowLeft => Nudge(-BIG_NUDGE, 0);
        "Far up" Words, SHIFT + ArrowUp => Nudge(0, -BIG_NUDGE);
        "Far down" Words, SHIFT + ArrowDown => Nudge(0, BIG_NUDGE);
        "Far right" Words, SHIFT + ArrowRight => Nudge(BIG_NUDGE, 0);
        "Cancel" Words, PLAIN + Escape => Action::Escape;
    }
}

impl Action {
    /// Whether a pattern that was just laid can still be reshaped after it. A colour ends that by itself.
    pub(super) fn keeps_the_stroke(&self) -> bool {
        matches!(
            self,
            Self::Zoom(_)
                | Self::ResetZoom
                | Self::Page(_)
                | Self::Preview
                | Self::ShowPaths
                | Self::ShowHeat
                | Self::Color(_)
        )
    }
}

impl Deed for Action {
    fn of_command(command: Command) -> Self {
        Self::File(command)
    }

    fn of_event(event: Event) -> Option<Self> {
        match event {
            Event::Copy => Some(Self::Copy),
            Event::Cut => Some(Self::Cut),
            Event::Paste(text) => Some(Self::Paste(Some(text))),
            _ => None,
        }
    }

    fn repeats(&self) -> bool {
        matches!(self, Self::Undo | Self::Redo | Self::Zoom(_) | Self::Page(_) | Self::Nudge(..))
    }
}
