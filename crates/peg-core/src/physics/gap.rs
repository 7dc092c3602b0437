//! How far a point is from a shape, and which way is out. Things that rest on a shape need that,
//! where things that only bounce need a sweep.

use glam::DVec2;

use super::{OrientedBox, Sector, Shape};

/// The way from the nearest part of a surface to a point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Gap {
    /// Zero or less inside.
    pub width: f64,
    /// The unit vector out of the surface.
    pub normal: DVec2,
}

impl Gap {
    /// The gap to a point that is `offset` from the middle of something round. At the very middle
    /// the way out is up.
    #[inline(always)]
    pub(crate) fn round(offset: DVec2, radius: f64) -> Self {
        let distance = offset.length();
        let normal = if distance > 0.0 { offset * (1.0 / distance) } else { DVec2::NEG_Y };
        Self { width: distance - radius, normal }
    }
}

impl Shape {
    #[inline(always)]
    pub(crate) fn gap(&self, point: DVec2) -> Gap {
        match self {
            Self::Circle(circle) => Gap::round(point - circle.center, circle.radius),
            Self::Box(oriented) => oriented.gap(point),
            Self::Triangle(triangle) => Gap::round(triangle.offset(point), 0.0),
            Self::Sector(sector) => sector.gap(point),
        }
    }
}

impl OrientedBox {
    #[inline(always)]
    fn gap(&self, point: DVec2) -> Gap {
        let local = self.unturn(point - self.center);
        let beyond = local.abs() - self.half;
        let Gap { width, normal } = if beyond.min_element() > 0.0 {
            Gap::round(beyond, 0.0)
        } else if beyond.x > beyond.y {
            Gap { width: beyond.x, normal: DVec2::X }
        } else {
            Gap { width: beyond.y, normal: DVec2::Y }
        };
        let normal = DVec2::select(local.cmplt(DVec2::ZERO), -normal, normal);
        Gap { width: width - self.rounding, normal: self.axis.rotate(normal) }
    }
}

impl Sector {
    #[inline(always)]
    fn gap(&self, point: DVec2) -> Gap {
        let (offset, up) = (point - self.focus(), -self.axis.perp());
        // The halves are mirror images, so it is enough to look at the nearer end.
        let aside = if offset.dot(self.axis) < 0.0 { -self.axis } else { self.axis };
        if self.spread.perp_dot(DVec2::new(offset.dot(up), offset.dot(aside))) <= 0.0 {
            let Gap { width, normal } = Gap::round(offset, self.radius);
            let normal = if width < 0.0 { -normal } else { normal };
            return Gap { width: width.abs() - self.half_thickness, normal };
        }
        let end = up * self.spread.x + aside * self.spread.y;
        let (hollow, bulge) =
            (self.radius - self.half_thickness, self.radius + self.half_thickness);
        Gap::round(offset - end * offset.dot(end).clamp(hollow, bulge), 0.0)
    }
}
