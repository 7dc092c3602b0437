//! The sounds that belong to no one game: menus, the designer, winning and losing.

pub(crate) mod effects;
pub(crate) mod music;
