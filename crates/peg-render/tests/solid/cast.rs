//! The portraits of the characters of Bananas.

use peg_core::bananas::Kind;
use peg_render::bananas::draw_target;

use super::*;

#[test]
fn each_target_has_a_portrait_of_its_own_that_fits_its_square() {
    let size = Size::new(96, 96);
    let portrait = |&kind| picture(size, |painter| draw_target(painter, kind, whole(size)));
    let portraits: Vec<_> = Kind::ALL.iter().map(portrait).collect();
    for (index, (image, kind)) in portraits.iter().zip(Kind::ALL).enumerate() {
        let solid = image.pixels().iter().filter(|&pixel| pixel >> 24 == 0xff).count();
        assert!(solid > size.area() / 6, "{kind:?} covers only {solid} pixels");
        let mut rim = (0..96).flat_map(|it| [it, 95 * 96 + it, 96 * it, 96 * it + 95]);
        assert!(rim.all(|pixel| image.pixels()[pixel] >> 24 < 0xff), "{kind:?} is cut off");
        assert!(!portraits[..index].contains(image));
    }
}
