//! The town, the country and the hell that go with a road. The same road always gets the same world.

mod chunks;
mod country;
mod delaunay;
mod gates;
mod hell;
mod houses;
mod roadway;
mod skyline;
mod terrain;
mod town;
mod way;
mod weather;

use std::sync::{Arc, Mutex, PoisonError};

use peg_core::bananas::{Level, Road, Waypoint, Zone};

use self::chunks::{Chunk, Chunks};
use self::country::Sails;
use self::hell::Fire;
use self::terrain::Terrain;
pub(super) use self::way::Way;
use crate::Rgba;
use crate::scatter::Scatter;
use crate::solid::{Camera, Mesh, Movable, Scene, Vec3, vec3};

/// All that stands along a road, ready to be drawn.
#[derive(Debug)]
pub(super) struct World {
    pub way: Way,
    chunks: Vec<Chunk>,
    fires: Vec<Fire>,
    sails: Vec<Sails>,
}

/// A world that is being built.
struct Site<'a> {
    way: &'a Way,
    scatter: Scatter,
    chunks: Chunks,
    fires: Vec<Fire>,
    sails: Vec<Sails>,
}

impl World {
    /// The world of a level with this road. The latest is kept, as every seek makes a new view.
    pub(super) fn of(level: &Level, road: &Road) -> Arc<Self> {
        static LATEST: Mutex<Option<(Vec<Waypoint>, Arc<World>)>> = Mutex::new(None);
        let mut latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
        latest.take_if(|(waypoints, _)| *waypoints != level.road);
        let build = || (level.road.clone(), Arc::new(Self::along(road)));
        Arc::clone(&latest.get_or_insert_with(build).1)
    }

    /// Builds the world of a road.
    pub(super) fn along(road: &Road) -> Self {
        let way = Way::new(road.clone());
        let (scatter, chunks) = Default::default();
        let mut site = Site { way: &way, scatter, chunks, fires: Vec::new(), sails: Vec::new() };
        let edges = site.lay_road();
        let terrain = Terrain::around(&way, edges);
        site.lay_terrain(&terrain);
        site.raise_starting_arch();
        let mut clearings = Vec::new();
        for (zone, stretch) in way.stretches() {
            match zone {
                Zone::Town => site.build_town(stretch),
                Zone::Hell => site.furnish_hell(stretch, &terrain),
                _ => clearings.extend(site.farm(stretch, &terrain)),
            }
        }
        site.plant(&terrain, &clearings);
        let Site { chunks, fires, sails, .. } = site;
        Self { way, chunks: chunks.finish(), fires, sails }
    }

    /// The world as a camera sees it from so far `along` the road, when a `clock` reads so many seconds.
    pub(super) fn scene(&self, camera: Camera, along: f64, clock: f32) -> Scene {
        let gloom = weather::gloom(&self.way, along);
        let mut scene = Scene::new(camera, weather::atmosphere(gloom));
        self.chunks.iter().for_each(|chunk| chunk.show(&mut scene));
        self.fires.iter().for_each(|fire| fire.show(&mut scene, clock));
        self.sails.iter().for_each(|sails| sails.show(&mut scene, clock));
        skyline::show(&mut scene, gloom, clock);
        weather::show_embers(&mut scene, gloom, clock);
        scene
    }
}

/// An upright rectangle that faces south, given by the middle of its foot.
fn panel([x, y, z]: [f32; 3], width: f32, height: f32, color: Rgba) -> Mesh {
    let corners = [(-0.5, 0.0), (0.5, 0.0), (0.5, 1.0), (-0.5, 1.0)];
    Mesh::polygon(&corners.map(|(across, up)| vec3(x + across * width, y + up * height, z)), color)
}

/// A beam with no thickness that faces south, between two points east and up.
fn stroke(from: (f32, f32), to: (f32, f32), width: f32, color: Rgba) -> Mesh {
    let [from, to] = [from, to].map(|(x, y)| vec3(x, y, 0.0));
    let aside = Vec3::Z.cross(to - from).normalize_or_zero() * width / 2.0;
    Mesh::polygon(&[from - aside, to - aside, to + aside, from + aside], color)
}

/// A cone with flat sides and no base.
fn spire(radius: f32, height: f32, sides: u32, color: Rgba) -> Mesh {
    Mesh::lathe(&[(radius, 0.0), (0.0, height)], sides, color).flat()
}

/// A square post with no ends.
fn post(width: f32, height: f32, color: Rgba) -> Mesh {
    let radius = width * std::f32::consts::FRAC_1_SQRT_2;
    Mesh::lathe(&[(radius, 0.0), (radius, height)], 4, color).flat().yawed(45.0)
}

/// An opaque colour made lighter, or darker if `amount` is negative.
fn shade(color: Rgba, amount: f32) -> Rgba {
    color.mix(if amount < 0.0 { Rgba::hex(0x1c1030) } else { Rgba::hex(0xfffbe8) }, amount.abs())
}
