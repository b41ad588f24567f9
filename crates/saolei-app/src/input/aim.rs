//! Whether keys act under the mouse or on the keyboard's ring. What is highlighted is what opens.

use super::{Point, distance};

/// A mouse that has moved less than this, in CSS pixels, has only been nudged.
const NUDGE: f64 = 12.0;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Aim {
    /// Where the mouse was last seen.
    mouse: Option<Point>,
    /// Whether the ring is shown. While it is, this holds where the mouse was left.
    ring: Option<Option<Point>>,
}

impl Aim {
    pub fn mouse_moved(&mut self, to: Point) {
        self.mouse = Some(to);
        if let Some(rest) = &mut self.ring
            && distance(*rest.get_or_insert(to), to) > NUDGE
        {
            self.ring = None;
        }
    }

    /// A mouse button went down `at` a point, or else a finger did.
    pub fn pressed(&mut self, at: Option<Point>) {
        *self = Self { mouse: at, ring: None };
    }

    pub fn use_ring(&mut self) {
        self.ring = Some(self.mouse);
    }

    pub fn shows_ring(&self) -> bool {
        self.ring.is_some()
    }

    /// Where the mouse is, if keys act under it.
    pub fn pointer(&self) -> Option<Point> {
        self.mouse.filter(|_| !self.shows_ring())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_nudge_is_not_use_of_the_mouse() {
        let mut aim = Aim::default();
        aim.mouse_moved([50.0, 50.0]);
        aim.use_ring();
        aim.mouse_moved([51.0, 50.0]);
        assert_eq!((aim.pointer(), aim.shows_ring()), (None, true));
        aim.mouse_moved([70.0, 50.0]);
        assert_eq!((aim.pointer(), aim.shows_ring()), (Some([70.0, 50.0]), false));
    }
}
