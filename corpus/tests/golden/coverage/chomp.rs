//! Chomp. Each kind of enemy must catch the player, and be eaten.

use peg_core::chomp::{Chomp, Event, Hunt, Input, Maze};
use peg_core::{Game, Replay};

use super::{Checklist, Covered};

impl Covered for Chomp {
    fn cover_run(&self, replay: &Replay<Self>, list: &mut Checklist) {
        let level = self.level();
        list.either("the jaws are on", replay.options.jaws);
        level.maze.tiles().for_each(|(_, ground)| list.variant(&ground));
        level.districts.iter().for_each(|district| list.variant(&district.flavor));
        level.landmarks.iter().for_each(|landmark| list.variant(&landmark.sight));
        let size = (level.maze.columns(), level.maze.rows());
        list.either("the maze is the largest", size == (Maze::MAX_SIDE, Maze::MAX_SIDE));

        let strides = [-1, 0, 1].map(|forward| [-1, 0, 1].map(|right| (forward, right)));
        for (_, input) in replay.inputs.iter() {
            if let Input::Walk(stride) = input {
                list.among("a stride", (stride.forward(), stride.right()), strides.as_flattened());
            }
        }
    }

    fn cover_event(&self, event: &Event, list: &mut Checklist) {
        match *event {
            Event::AtePoison { .. } => {
                list.either("poison is eaten with a cherry", self.cherry_left().is_some());
            }
            Event::Appeared { is_back, .. } => list.either("an enemy comes back", is_back),
            Event::Quickening => list.ends("enemies", self.level().enemies(), 2..=12),
            Event::AteEnemy { enemy, .. } => list.among("an enemy eaten", enemy.hunt(), Hunt::ALL),
            Event::Caught { enemy, .. } => list.variant(&enemy.hunt()),
            _ => {}
        }
    }
}
