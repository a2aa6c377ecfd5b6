//! The two contest problems, for setters and contestants.
//!
//! Each problem's input is a type that implements [`TestCase`]. The jobs are written once, for any
//! such type: [`judge`] validates and checks, [`package`] builds a whole problem, and [`stress`]
//! tests a contestant's program.

mod boxed;
pub mod judge;
pub mod package;
mod shrink;
pub mod stress;
mod tokens;
mod xword;

use rand_pcg::Pcg64;

pub use self::boxed::BoxedCase;
use self::judge::Fault;
use self::package::PackageSources;
use self::shrink::Shrinker;
use self::tokens::Tokens;
pub use self::xword::XwordCase;

/// An input that keeps to a problem's layout and limits. It may still have no answer.
pub trait TestCase: Clone + 'static {
    /// The secret tests of a package, in the order in which they run.
    const TRAPS: &'static [Trap<Self>];
    /// The parts of a package that are the same for every seed.
    const SOURCES: PackageSources;

    /// Reads an input.
    ///
    /// # Errors
    ///
    /// Fails if it departs from the contest's exact layout, or breaks a limit.
    fn read(bytes: &[u8]) -> Result<Self, formats::Error>;

    /// The input as a program is given it.
    fn text(&self) -> String;

    /// One right output.
    ///
    /// # Errors
    ///
    /// If there is none, the error says why.
    fn answer(&self) -> Result<String, String>;

    /// Judges an output, and says why it is right.
    ///
    /// # Errors
    ///
    /// If it is not right, the error says what is wrong with it.
    fn check(&self, output: &mut Tokens) -> Result<String, Fault>;

    /// Makes a small random input that has an answer.
    fn random(rng: &mut Pcg64) -> Self;

    /// Offers the shrinker each way of making its input simpler, once.
    fn simplify(shrinker: &mut Shrinker<Self>);
}

/// A test that is aimed at one mistake, and catches it whatever the seed.
pub struct Trap<C> {
    /// The name of its file in a package.
    pub name: &'static str,
    /// One line on the mistake that it catches.
    pub aim: &'static str,
    /// Whether it takes a while to make or to solve, and so is best left until last.
    pub is_large: bool,
    build: fn(&mut Pcg64) -> C,
}

impl<C> Trap<C> {
    const fn new(name: &'static str, aim: &'static str, build: fn(&mut Pcg64) -> C) -> Self {
        Self { name, aim, is_large: false, build }
    }

    const fn large(name: &'static str, aim: &'static str, build: fn(&mut Pcg64) -> C) -> Self {
        Self { name, aim, is_large: true, build }
    }

    /// Makes the input that this trap has for a seed.
    pub fn case(&self, seed: u64) -> C {
        (self.build)(&mut rng_for(seed, self.name))
    }
}

/// A random number generator for one purpose. Each purpose has its own, so that adding a trap
/// changes no other.
fn rng_for(seed: u64, purpose: &str) -> Pcg64 {
    let mut hash: u128 = 0;
    for byte in purpose.bytes() {
        hash = hash.wrapping_mul(131).wrapping_add(byte.into());
    }
    Pcg64::new(seed.into(), hash)
}

/// Repeats a random attempt until it succeeds.
fn retry<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    loop {
        if let Some(result) = attempt() {
            return result;
        }
    }
}
