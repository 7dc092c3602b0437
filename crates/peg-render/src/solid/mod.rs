//! The 3D renderer of the games that are played in first person.
//!
//! Build [`Mesh`]es once. For each frame, fill a [`Scene`] and draw it with
//! [`Painter::scene`](crate::Painter::scene); the HUD then goes on top as in any other game.
//!
//! ```
//! use peg_render::solid::{Atmosphere, Camera, Facing, Mesh, Movable, Optics, Scene, Vec3, at};
//! use peg_render::{Cache, Image, Painter, Rgba, Size};
//!
//! let crown = Mesh::cone(1.5, 4.0, 7, Rgba::hex(0x3f9b4b)).flat().at(0.0, 1.0, 0.0);
//! let tree = Mesh::cylinder(0.3, 1.0, 6, Rgba::hex(0x7a4a28)) + crown;
//!
//! let (mut image, mut cache) = (Image::new(Size::DEFAULT), Cache::default());
//! let mut painter = Painter::new(image.pixels_mut(), Size::DEFAULT, &mut cache);
//! let optics = Optics::default();
//! let camera = Camera::new(Vec3::Y, Facing::default(), optics.field_of_view, painter.visible());
//! let mut scene = Scene::new(camera, Atmosphere::default());
//! scene.add(&tree, at(2.0, 0.0, -12.0));
//! scene.shadow(Vec3::new(2.0, 0.0, -12.0), Vec3::Y, 2.0, 0.4);
//! painter.scene(&scene, optics.scene_scale);
//! ```
//!
//! The axes are those of [`peg_core::space`]: `x` east, `y` up and `z` south, in metres.

mod atmosphere;
mod camera;
mod governor;
mod kit;
mod mesh;
mod movable;
pub(crate) mod overlay;
mod portrait;
mod raster;
mod scene;
mod surface;
mod viewpoint;

pub use atmosphere::{Atmosphere, Fog, Light, Sky};
pub use camera::{Camera, Facing, point};
pub use glam::{Affine3A, Quat, Vec3, vec3};
pub use governor::Governor;
pub use mesh::Mesh;
pub use movable::{HERE, Movable, at};
pub(crate) use portrait::portrait;
pub(crate) use raster::Workspace;
pub use scene::{Instance, Scene};
pub use viewpoint::{FirstPerson, Optics, Viewpoint};
