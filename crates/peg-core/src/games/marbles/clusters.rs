//! Removing and scoring clusters, and what their bombs do.

use glam::DVec2;

use super::{Cluster, Event, Marble, Marbles};
use crate::{Events, Point, Tick};

/// A bomb shoves marbles whose centres are within this many radii of its own.
const BLAST_REACH: f64 = 8.0;

/// What it would add to the speed of one at its very centre, in radii a second. The shove falls
/// evenly from there to nothing at its reach.
const BLAST_KICK: f64 = 44.0;

/// The shove comes from this many radii below the bomb. A pile has nowhere to go but up.
const BLAST_DEPTH: f64 = 1.5;

impl Marbles {
    /// Removes every cluster that this tick's contacts have made.
    pub(super) fn match_clusters(&mut self, events: &mut dyn Events<Event>) {
        self.links.update(&self.heap, self.radius());
        let mut has_matched = false;
        while self.links.gather(&self.heap) {
            self.score_cluster(events);
            // From the last down, so that taking one out moves none that is still to go.
            for member in (0..self.links.members().len()).rev() {
                let marble = self.take_out(self.links.members()[member]);
                events.push(Event::Popped { marble });
                if marble.kind.is_bomb {
                    self.explode(marble.center, events);
                }
            }
            has_matched = true;
        }
        if has_matched {
            self.recolor(events);
        }
    }

    fn score_cluster(&mut self, events: &mut dyn Events<Event>) {
        self.clusters_since_release += 1;
        let members = self.links.members();
        let balls = || members.iter().map(|&member| &self.heap.balls()[member]);
        let ties = || self.links.ties().iter().filter(|tie| members.contains(&tie.ends[0]));
        let sum: DVec2 = balls().map(|ball| ball.center).sum();
        let cluster = Cluster {
            center: Point::at(sum / members.len() as f64),
            color: self.heap.balls()[members[0]].tag.kind.color,
            size: members.len() as u32,
            gap: ties().map(|tie| tie.age).max().unwrap_or(Tick(0)),
            nth: self.clusters_since_release,
            is_refund: balls().all(|ball| ball.tag.is_thrown),
        };
        events.push(Event::Matched { cluster });
        ties().for_each(|&tie| events.push(Event::Joined { link: self.link(tie) }));
        self.score += cluster.points();
    }

    pub(super) fn take_out(&mut self, index: usize) -> Marble {
        self.links.remove(index);
        Marble::of(&self.heap.remove(index), self.radius())
    }

    fn explode(&mut self, at: Point, events: &mut dyn Events<Event>) {
        let radius = self.radius();
        let (reach, source) = (BLAST_REACH * radius, at.vector() + DVec2::Y * BLAST_DEPTH * radius);
        for marble in 0..self.heap.balls().len() {
            let center = self.heap.balls()[marble].center;
            let strength = 1.0 - center.distance(at.vector()) / reach;
            if strength > 0.0 {
                let away = (center - source).normalize_or(DVec2::NEG_Y);
                self.heap.kick(marble, away * (BLAST_KICK * radius * strength));
            }
        }
        events.push(Event::Exploded { at, reach });
    }
}
