//! The drawing of a box: a regular polygon with a lettered dot for each letter, and the path that
//! each word takes between the dots.

use std::f64::consts::TAU;

use core_boxed::Board;

use crate::page::Setup;
use crate::page::canvas::Page;
use crate::page::geometry::{Frame, Point};
use crate::page::marks::Shape;
use crate::page::style::{Colour, HALF_CAP_HEIGHT, Stroke, TextStyle};

/// The words take these colours in turn. They are from Okabe and Ito's colour-blind-safe set.
const WORD_COLOURS: [u32; 6] = [0x00_72B2, 0xD5_5E00, 0x00_9E73, 0xCC_79A7, 0xE6_9F00, 0x56_B4E9];

// The lines and the letters grow with the box.
const LINE_WIDTHS_PER_RADIUS: f64 = 80.0;
const EMS_PER_RADIUS: f64 = 7.0;
const MIN_LETTER_SIZE: f64 = 10.0;

// These are multiples of the width of a word's path.
const OUTLINE_WIDTH: f64 = 1.2;
const DOT_RADIUS: f64 = 2.8;
const DOT_CLEARANCE: f64 = 3.0;
/// The paths are moved by these amounts in turn, so that two words can be seen on the same line.
const PATH_SHIFTS: [f64; 3] = [0.0, 1.2, -1.2];

/// A path moves down by this share of the distance that it moves to the right.
const PATH_SHIFT_SLOPE: f64 = 0.6;
/// The distance from a dot's clearance to the middle of its letter, in ems.
const LETTER_DISTANCE: f64 = 0.75;
/// The room that a letter needs around its middle, in ems.
const LETTER_REACH: f64 = 0.7;

/// The least distance between two letters, in ems. Upright letters on a sloping side need this much.
const MIN_LETTER_SPACING: f64 = 1.16;

pub(super) fn word_colour(index: usize) -> Colour {
    Colour(WORD_COLOURS[index % WORD_COLOURS.len()])
}

/// How many edges the drawing of a box has. Two sides cannot make a polygon, so they face each
/// other across a square.
fn edge_count(board: &Board) -> usize {
    match board.sides().len() {
        2 => 4,
        sides => sides,
    }
}

/// A letter's place on the outline.
pub(crate) struct Dot {
    pub(crate) letter: char,
    /// The side that it is on, counted from 0.
    pub(crate) side: usize,
    pub(crate) centre: Point,
    /// The direction that points out of the box, in radians clockwise from straight up.
    outward: f64,
}

/// A box that has been given its place on a page.
pub(crate) struct Diagram {
    pub(crate) corners: Vec<Point>,
    pub(crate) dots: Vec<Dot>,
    line_width: f64,
    letter_size: f64,
}

impl Diagram {
    /// Makes the largest box that fits in `frame` with its letters, and centres it at the top.
    pub(super) fn fit(board: &Board, frame: Frame, setup: &Setup) -> Self {
        let radius = Self::radius_in(board, frame, setup);
        let above_centre = -Self::new(board, Point::new(0.0, 0.0), radius, setup).top();
        Self::new(board, Point::new(frame.centre_x(), frame.y + above_centre), radius, setup)
    }

    /// The radius of the box that [`Self::fit`] makes.
    pub(super) fn radius_in(board: &Board, frame: Frame, setup: &Setup) -> f64 {
        let mut radius = frame.width.min(frame.height).max(1.0);
        loop {
            let diagram = Self::new(board, Point::new(0.0, 0.0), radius, setup);
            let right = diagram.corners.iter().map(|corner| corner.x).fold(0.0, f64::max);
            let width = 2.0 * (right + diagram.letter_room());
            let fits = width <= frame.width && diagram.bottom() - diagram.top() <= frame.height;
            if fits || radius <= 1.0 {
                return radius;
            }
            radius *= 0.97;
        }
    }

    /// Places a box whose corners are `radius` from `centre`. Its first side is at the top, and
    /// the others follow clockwise.
    pub(crate) fn new(board: &Board, centre: Point, radius: f64, setup: &Setup) -> Self {
        let sides = board.sides();
        let edge_count = edge_count(board);
        let edges_per_side = edge_count / sides.len();
        let edge_angle = TAU / edge_count as f64;
        let corner = |index: usize| step(centre, (index as f64 - 0.5) * edge_angle, radius);

        let mut dots = Vec::new();
        for (side_index, side) in sides.iter().enumerate() {
            let edge = side_index * edges_per_side;
            let mut start = corner(edge);
            let mut end = corner(edge + 1);
            // As in the game, a square's bottom reads to the right and its left side downwards.
            if edge_count == 4 && edge >= 2 {
                std::mem::swap(&mut start, &mut end);
            }

            let letter_count = side.chars().count();
            for (index, letter) in side.chars().enumerate() {
                let share = (index as f64 + 0.5) / letter_count as f64;
                let centre = interpolate(start, end, share);
                dots.push(Dot {
                    letter,
                    side: side_index,
                    centre,
                    outward: edge as f64 * edge_angle,
                });
            }
        }

        let letter_size = setup.type_size((radius / EMS_PER_RADIUS).max(MIN_LETTER_SIZE));
        let most_letters = sides.iter().map(|side| side.chars().count()).max().unwrap_or(1);
        let room_for_each_letter = 2.0 * radius * (edge_angle / 2.0).sin() / most_letters as f64;
        Self {
            corners: (0..edge_count).map(corner).collect(),
            dots,
            line_width: setup.line_width(radius / LINE_WIDTHS_PER_RADIUS),
            letter_size: letter_size.min(room_for_each_letter / MIN_LETTER_SPACING),
        }
    }

    /// Returns where the space for the lowest letters ends.
    pub(super) fn bottom(&self) -> f64 {
        self.corners.iter().map(|corner| corner.y).fold(0.0, f64::max) + self.letter_room()
    }

    /// Returns where the space for the highest letters starts. The first side is at the top.
    fn top(&self) -> f64 {
        self.corners[0].y - self.letter_room()
    }

    /// How far the letters reach out from the outline.
    fn letter_room(&self) -> f64 {
        self.letter_distance() + LETTER_REACH * self.letter_size
    }

    /// Draws the box, with the path of each word of `chain`.
    pub(super) fn draw(&self, page: &mut Page, chain: &[String]) {
        let outline = Stroke::new(Colour::BLACK, OUTLINE_WIDTH * self.line_width);
        page.draw_outline(Shape::Polygon(self.corners.clone()), outline);

        for (index, word) in chain.iter().enumerate() {
            self.draw_path(page, word, index);
        }
        // The dots come last, to cover the corners of the paths.
        for dot in &self.dots {
            self.draw_dot(page, dot);
        }
    }

    /// Joins the dots of the word at `index` in its chain. It skips a letter that the box lacks.
    fn draw_path(&self, page: &mut Page, word: &str, index: usize) {
        let shift = PATH_SHIFTS[index % PATH_SHIFTS.len()] * self.line_width;
        let points = word
            .chars()
            .filter_map(|letter| self.dots.iter().find(|dot| dot.letter == letter))
            .map(|dot| Point::new(dot.centre.x + shift, dot.centre.y + shift * PATH_SHIFT_SLOPE))
            .collect();
        page.draw_outline(
            Shape::Polyline(points),
            Stroke::new(word_colour(index), self.line_width),
        );
    }

    fn draw_dot(&self, page: &mut Page, dot: &Dot) {
        let circle = Shape::Circle { centre: dot.centre, radius: DOT_RADIUS * self.line_width };
        page.draw_filled(circle, Colour::WHITE, Stroke::new(Colour::BLACK, self.line_width));

        let middle = step(dot.centre, dot.outward, self.letter_distance());
        let baseline = Point::new(middle.x, middle.y + HALF_CAP_HEIGHT * self.letter_size);
        let style = TextStyle::bold(self.letter_size).centred();
        page.draw_text(baseline, style, &dot.letter.to_string());
    }

    /// Returns the distance from the centre of a dot to the middle of its letter.
    fn letter_distance(&self) -> f64 {
        DOT_CLEARANCE * self.line_width + LETTER_DISTANCE * self.letter_size
    }
}

/// Returns the point at `distance` from `start`, at an angle clockwise from straight up.
fn step(start: Point, angle: f64, distance: f64) -> Point {
    Point::new(start.x + distance * angle.sin(), start.y - distance * angle.cos())
}

/// Returns the point that is `share` of the way from `start` to `end`.
fn interpolate(start: Point, end: Point, share: f64) -> Point {
    Point::new(start.x + share * (end.x - start.x), start.y + share * (end.y - start.y))
}
