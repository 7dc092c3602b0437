//! The outlines of characters: from the game's own fonts, or else from the system's.

use std::cell::OnceCell;
use std::collections::HashMap;

use ab_glyph::{Font, FontRef, OutlineCurve, Point};
use tiny_skia::{Path, PathBuilder};

/// One character, for a font size of 1, with its baseline at 0 and y downward.
pub(super) struct Glyph {
    pub path: Option<Path>,
    pub advance: f32,
}

#[derive(Default)]
pub(super) struct Fonts {
    glyphs: HashMap<char, Glyph>,
    /// Listed only when a name needs a script that the game's fonts lack.
    system: OnceCell<fontdb::Database>,
}

impl Fonts {
    pub(super) fn glyph(&mut self, character: char) -> &Glyph {
        self.glyphs.entry(character).or_insert_with(|| {
            let built_in =
                |character| peg_assets::FONTS.iter().find_map(|font| read(font, 0, character));
            if character.is_control() || character.is_whitespace() {
                return Glyph { path: None, advance: 0.27 };
            }
            built_in(character)
                .or_else(|| from_system(self.system.get_or_init(system_fonts), character))
                .or_else(|| built_in('?'))
                .unwrap_or(Glyph { path: None, advance: 0.5 })
        })
    }
}

fn system_fonts() -> fontdb::Database {
    let mut fonts = fontdb::Database::new();
    fonts.load_system_fonts();
    fonts
}

fn from_system(fonts: &fontdb::Database, character: char) -> Option<Glyph> {
    let mut faces: Vec<_> =
        fonts.faces().filter(|face| face.style == fontdb::Style::Normal).collect();
    faces.sort_by_key(|face| face.weight.0.abs_diff(fontdb::Weight::BOLD.0));
    faces.iter().find_map(|face| {
        fonts.with_face_data(face.id, |data, index| read(data, index, character))?
    })
}

fn read(data: &[u8], index: u32, character: char) -> Option<Glyph> {
    let font = FontRef::try_from_slice_and_index(data, index).ok()?;
    let id = Some(font.glyph_id(character)).filter(|id| id.0 != 0)?;
    let scale = 1.0 / font.units_per_em()?;
    let place = |point: Point| (point.x * scale, -point.y * scale);

    let (mut path, mut pen) = (PathBuilder::new(), None);
    for curve in font.outline(id).into_iter().flat_map(|outline| outline.curves) {
        let (OutlineCurve::Line(from, to)
        | OutlineCurve::Quad(from, _, to)
        | OutlineCurve::Cubic(from, _, _, to)) = curve;
        if pen.replace(to) != Some(from) {
            path.close();
            path.move_to(place(from).0, place(from).1);
        }
        let (x, y) = place(to);
        match curve {
            OutlineCurve::Line(..) => path.line_to(x, y),
            OutlineCurve::Quad(_, a, _) => path.quad_to(place(a).0, place(a).1, x, y),
            OutlineCurve::Cubic(_, a, b, _) => {
                path.cubic_to(place(a).0, place(a).1, place(b).0, place(b).1, x, y);
            }
        }
    }
    path.close();
    Some(Glyph { path: path.finish(), advance: font.h_advance_unscaled(id) * scale })
}
