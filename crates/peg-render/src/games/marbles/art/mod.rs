//! Pictures of the marbles, the fixtures and the medals.

pub(super) mod fixtures;
pub(super) mod glass;
pub(super) mod medal;
