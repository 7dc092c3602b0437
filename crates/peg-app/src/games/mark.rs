//! The moments of a run that are worth going back to.

/// What a seek bar shows of an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mark {
    pub name: &'static str,
    pub kind: MarkKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MarkKind {
    /// The player made a move.
    Move,
    /// Something showy happened.
    Highlight,
    /// The run was decided.
    Climax,
}
