//! When two fifth moves count as the same.

use crate::{Board, Point, Symmetry};

impl Board {
    /// Whether some turn or mirror leaves the stones as they are and takes `a` to `b`. As in
    /// tournaments, only the shape counts, and not its distance from the edges.
    pub fn are_alike(&self, a: Point, b: Point) -> bool {
        let (size, (left, top)) = (self.size(), self.corner_of_stones(Symmetry::IDENTITY));
        Symmetry::ALL.into_iter().any(|symmetry| {
            let (x, y) = self.corner_of_stones(symmetry);
            let image = |point| symmetry.apply(point, size).step((left - x, top - y), 1, size);
            let stays = |(point, colour)| image(point).and_then(|it| self.at(it)) == Some(colour);
            image(a) == Some(b) && self.stones().all(stays)
        })
    }

    /// The top left corner of the smallest rectangle around the stones' images.
    fn corner_of_stones(&self, symmetry: Symmetry) -> (i32, i32) {
        let images = self.stones().map(|(point, _)| symmetry.apply(point, self.size()));
        images.fold((i32::from(u8::MAX), i32::from(u8::MAX)), |(left, top), image| {
            (left.min(image.x.into()), top.min(image.y.into()))
        })
    }
}
