//! Tests of the public API. Most compare a search with a slow method that is plainly right.

mod generators;
mod reference;
mod solvers;
