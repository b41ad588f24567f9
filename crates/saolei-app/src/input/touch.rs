//! Taps, holds, drags and pinches. A touch that has moved, or had company, never changes a cell.

use super::{Point, distance};

/// How far a finger may wander, in CSS pixels, and still tap.
const SLOP: f64 = 10.0;

/// A finger that creeps this far may be starting a slow drag, so its hold time starts again.
const CREEP: f64 = 2.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Gesture {
    Tap(Point),
    Hold(Point),
    /// The finger crept: wait the hold time afresh.
    Crept,
    /// What passed for a hold was a very slow drag: take it back.
    Retract,
    /// The place that was under the fingers when they last landed or lifted should now be under
    /// `at`, with cells `scale` times their size then.
    Drag {
        at: Point,
        scale: f64,
    },
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
enum Phase {
    /// One finger, which may still become a tap or a hold.
    #[default]
    Undecided,
    /// The hold has acted, and lifting does nothing. `sure` is whether the finger had kept still.
    Held {
        sure: bool,
    },
    /// The hold has come, but acts only if the finger lifts without straying.
    Armed,
    Dragging,
    /// One finger, which landed beside the board. It does nothing unless another joins it.
    Beside,
}

#[derive(Debug, Default)]
pub struct Touches {
    fingers: Vec<(i32, Point)>,
    phase: Phase,
    /// Where the gesture began, and how far apart the fingers were.
    origin: (Point, f64),
    /// Where the finger was when the hold time last started.
    rest: Point,
    /// Whether a second finger has been down since the first landed.
    had_company: bool,
}

impl Touches {
    /// The middle of the first two fingers, and their distance.
    fn grip(&self) -> (Point, f64) {
        match self.fingers[..] {
            [] => self.origin,
            [(_, only)] => (only, 1.0),
            [(_, a), (_, b), ..] => {
                ([(a[0] + b[0]) / 2.0, (a[1] + b[1]) / 2.0], distance(a, b).max(1.0))
            }
        }
    }

    /// The point that [`Gesture::Drag`] is measured from.
    pub fn anchor(&self) -> Point {
        self.origin.0
    }

    pub fn is_active(&self) -> bool {
        !self.fingers.is_empty()
    }

    /// Whether one finger has made the whole gesture.
    pub fn is_alone(&self) -> bool {
        !self.had_company
    }

    /// Where a finger rests that may yet tap or hold.
    pub fn resting(&self) -> Option<Point> {
        (self.is_active() && self.phase == Phase::Undecided).then_some(self.origin.0)
    }

    /// A finger has landed, anywhere on the screen.
    pub fn down(&mut self, id: i32, at: Point, on_board: bool) {
        self.fingers.retain(|finger| finger.0 != id);
        self.had_company = self.is_active();
        self.phase = match (self.is_active(), on_board) {
            (true, _) => Phase::Dragging,
            (false, true) => Phase::Undecided,
            (false, false) => Phase::Beside,
        };
        self.fingers.push((id, at));
        self.rest = at;
        self.origin = self.grip();
    }

    pub fn moved(&mut self, id: i32, at: Point) -> Option<Gesture> {
        self.fingers.iter_mut().find(|finger| finger.0 == id)?.1 = at;
        let (at, spread) = self.grip();
        let strayed = distance(at, self.origin.0) > SLOP;
        match self.phase {
            Phase::Beside => None,
            Phase::Undecided if !strayed && distance(at, self.rest) >= CREEP => {
                self.rest = at;
                Some(Gesture::Crept)
            }
            Phase::Undecided | Phase::Held { .. } | Phase::Armed if !strayed => None,
            phase => {
                self.phase = Phase::Dragging;
                let drag = Gesture::Drag { at, scale: spread / self.origin.1 };
                Some(if phase == (Phase::Held { sure: false }) { Gesture::Retract } else { drag })
            }
        }
    }

    /// The hold time has passed. A hold that is not `retractable` waits for the finger to lift in place.
    pub fn hold_elapsed(&mut self, retractable: bool) -> Option<Gesture> {
        let at = self.resting()?;
        self.phase =
            if retractable { Phase::Held { sure: self.grip().0 == at } } else { Phase::Armed };
        retractable.then_some(Gesture::Hold(at))
    }

    /// The browser knows of a finger that this does not, so none is tapping or holding.
    pub fn spoil(&mut self) {
        self.had_company = true;
        if self.phase != Phase::Beside {
            self.phase = Phase::Dragging;
        }
    }

    pub fn up(&mut self, id: i32, at: Point) -> Option<Gesture> {
        self.moved(id, at);
        let gesture = match self.phase {
            _ if self.fingers.first().is_none_or(|finger| finger.0 != id) => None,
            Phase::Undecided => Some(Gesture::Tap(self.origin.0)),
            Phase::Armed => Some(Gesture::Hold(self.origin.0)),
            Phase::Held { .. } | Phase::Dragging | Phase::Beside => None,
        };
        self.cancel(id);
        gesture
    }

    pub fn cancel(&mut self, id: i32) {
        self.fingers.retain(|finger| finger.0 != id);
        self.origin = self.grip();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn finger_at(at: Point) -> Touches {
        let mut touches = Touches::default();
        touches.down(1, at, true);
        touches
    }

    #[test]
    fn a_wobbly_tap_acts_where_it_landed() {
        assert_eq!(finger_at([50.0, 50.0]).up(1, [56.0, 58.0]), Some(Gesture::Tap([50.0, 50.0])));
    }

    #[test]
    fn lifting_after_a_hold_does_nothing() {
        let mut touches = finger_at([5.0, 5.0]);
        assert_eq!(touches.hold_elapsed(true), Some(Gesture::Hold([5.0, 5.0])));
        assert_eq!([touches.hold_elapsed(true), touches.up(1, [5.0, 5.0])], [None, None]);
    }

    #[test]
    fn a_drag_that_comes_back_is_still_a_drag() {
        let mut touches = finger_at([0.0, 0.0]);
        assert_eq!(
            touches.moved(1, [11.0, 0.0]),
            Some(Gesture::Drag { at: [11.0, 0.0], scale: 1.0 })
        );
        assert_eq!([touches.hold_elapsed(true), touches.up(1, [0.0, 0.0])], [None, None]);
    }

    #[test]
    fn a_slow_drag_puts_off_its_hold_or_else_takes_it_back() {
        let mut touches = finger_at([0.0, 0.0]);
        assert_eq!(
            [1.0, 2.0, 3.0].map(|x| touches.moved(1, [x, 0.0])),
            [None, Some(Gesture::Crept), None]
        );
        assert!(touches.hold_elapsed(true).is_some());
        assert_eq!(
            [10.0, 11.0].map(|x| touches.moved(1, [x, 0.0])),
            [None, Some(Gesture::Retract)]
        );
    }

    #[test]
    fn a_hold_that_digs_waits_for_the_finger_to_lift_in_place() {
        for (end, gesture) in [(2.0, Some(Gesture::Hold([0.0, 0.0]))), (11.0, None)] {
            let mut touches = finger_at([0.0, 0.0]);
            assert_eq!([touches.hold_elapsed(false), touches.up(1, [end, 0.0])], [None, gesture]);
        }
    }

    #[test]
    fn a_still_hold_stands_when_the_finger_then_slides_off() {
        let mut touches = finger_at([0.0, 0.0]);
        touches.hold_elapsed(true);
        assert!(matches!(touches.moved(1, [30.0, 0.0]), Some(Gesture::Drag { .. })));
    }

    #[test]
    fn a_finger_beside_the_board_does_nothing_alone_but_makes_the_next_one_a_pinch() {
        let mut touches = Touches::default();
        touches.down(1, [0.0, 0.0], false);
        assert_eq!([touches.moved(1, [20.0, 0.0]), touches.hold_elapsed(true)], [None; 2]);
        touches.down(2, [40.0, 0.0], true);
        assert_eq!(
            touches.moved(1, [0.0, 0.0]),
            Some(Gesture::Drag { at: [20.0, 0.0], scale: 2.0 })
        );
        assert_eq!([touches.hold_elapsed(true), touches.up(2, [40.0, 0.0])], [None; 2]);
    }

    #[test]
    fn a_second_finger_pinches_and_neither_taps() {
        let mut touches = finger_at([0.0, 0.0]);
        touches.down(2, [10.0, 0.0], false);
        assert_eq!(touches.anchor(), [5.0, 0.0]);
        assert_eq!(
            touches.moved(2, [30.0, 0.0]),
            Some(Gesture::Drag { at: [15.0, 0.0], scale: 3.0 })
        );
        assert_eq!(
            [touches.up(2, [30.0, 0.0]), touches.hold_elapsed(true), touches.up(1, [0.0, 0.0])],
            [None; 3]
        );
    }
}
