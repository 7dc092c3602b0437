//! The mark that each colour of peg carries, so that nothing depends on colour alone.

use peg_core::pegs::Color;

use crate::Outline;

/// The emblem of a colour, about the origin and within a radius of 1.
pub(super) fn emblem(color: Color) -> Outline {
    match color {
        Color::Orange => Outline::star(5, 1.0, 0.47),
        Color::Pink => drop(),
        Color::Blue => burst(),
        Color::Gray => nested_diamonds(),
        Color::Purple => ghost(),
        Color::Yellow => bolt(),
        _ => leaf(),
    }
}

fn leaf() -> Outline {
    Outline::at(-0.52, 0.52)
        .curve((-0.66, -0.6), (0.56, -0.56))
        .curve((0.6, 0.66), (-0.52, 0.52))
        .close()
}

fn drop() -> Outline {
    Outline::at(0.0, -1.0)
        .curve((0.62, -0.15), (0.62, 0.28))
        .curve((0.58, 0.86), (0.0, 0.88))
        .curve((-0.58, 0.86), (-0.62, 0.28))
        .curve((-0.62, -0.15), (0.0, -1.0))
        .close()
}

fn burst() -> Outline {
    Outline::star(8, 1.08, 0.62).oval((0.0, 0.0), (0.36, 0.36))
}

fn nested_diamonds() -> Outline {
    [0.98, 0.58, 0.26].into_iter().fold(Outline::default(), |outline, size| {
        outline.jump(0.0, -size).line(size, 0.0).line(0.0, size).line(-size, 0.0).close()
    })
}

fn ghost() -> Outline {
    Outline::at(-0.7, 0.8)
        .line(-0.7, -0.15)
        .curve((-0.66, -0.88), (0.0, -0.88))
        .curve((0.66, -0.88), (0.7, -0.15))
        .line(0.7, 0.8)
        .line(0.35, 0.5)
        .line(0.0, 0.8)
        .line(-0.35, 0.5)
        .close()
        .oval((-0.27, -0.17), (0.16, 0.23))
        .oval((0.27, -0.17), (0.16, 0.23))
}

fn bolt() -> Outline {
    Outline::through([
        (0.3, -1.0),
        (-0.62, 0.18),
        (-0.08, 0.18),
        (-0.3, 1.0),
        (0.62, -0.2),
        (0.08, -0.2),
    ])
    .close()
}
