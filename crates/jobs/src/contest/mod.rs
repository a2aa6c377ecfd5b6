//! The two contest problems, for setters and contestants: judging, tests, packages and stress.
//!
//! Each problem's input is a type that implements [`Case`], and the jobs are written once over it.

pub mod boxed;
pub mod judge;
pub mod package;
mod shrink;
pub mod stress;
mod tokens;
pub mod xword;

use rand_pcg::Pcg64;

use judge::Fault;
use package::Kit;
use shrink::Shrinker;
use tokens::Tokens;

type Random = Pcg64;

/// An input that keeps to a problem's layout and limits. It may still have no answer.
pub trait Case: Clone + 'static {
    /// The secret tests of a package, in the order in which they run.
    const TRAPS: &'static [Trap<Self>];
    /// The parts of a package that no seed changes.
    const KIT: Kit;

    fn read(bytes: &[u8]) -> Result<Self, formats::Error>;

    /// The input as a program is given it.
    fn text(&self) -> String;

    /// A right output, or why there is none.
    fn answer(&self) -> Result<String, String>;

    /// Judges an output, and says what is right or wrong with it.
    fn check(&self, output: &mut Tokens) -> Result<String, Fault>;

    /// A small input that has an answer.
    fn random(rng: &mut Random) -> Self;

    /// Offers the shrinker each way of making its input simpler, once.
    fn simplify(shrinker: &mut Shrinker<Self>);
}

/// A test that is aimed at a mistake, and catches it whatever the seed.
pub struct Trap<C> {
    pub name: &'static str,
    /// One line on what it traps.
    pub aim: &'static str,
    /// Whether it takes a while to make or to solve, and so is best left until last.
    pub is_large: bool,
    build: fn(&mut Random) -> C,
}

impl<C> Trap<C> {
    const fn new(name: &'static str, aim: &'static str, build: fn(&mut Random) -> C) -> Self {
        Self { name, aim, is_large: false, build }
    }

    const fn large(name: &'static str, aim: &'static str, build: fn(&mut Random) -> C) -> Self {
        Self { name, aim, is_large: true, build }
    }

    pub fn case(&self, seed: u64) -> C {
        (self.build)(&mut stream(seed, self.name))
    }
}

/// Random numbers for one purpose, so that adding a trap changes no other.
fn stream(seed: u64, purpose: &str) -> Random {
    let hash = |hash: u128, byte| hash.wrapping_mul(131).wrapping_add(u128::from(byte));
    Pcg64::new(seed.into(), purpose.bytes().fold(0, hash))
}

/// Draws until a draw is kept.
fn retry<T>(mut draw: impl FnMut() -> Option<T>) -> T {
    loop {
        if let Some(kept) = draw() {
            return kept;
        }
    }
}
