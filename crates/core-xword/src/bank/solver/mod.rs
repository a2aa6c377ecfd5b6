//! The constraint solver for fill-ins.
//!
//! Each slot has a domain of the words that it may still take, and each crossing has a domain of
//! the letters that it may still hold. Two rules narrow them. Slots must agree where they cross
//! ([`propagate`]), and each word must be used exactly once ([`matching`]).
//!
//! When the rules run out, the search makes a choice. The complete search takes it from [`branch`],
//! and the restart search from [`belief`]. At a solution, [`expand`] turns the domains into grids.

mod belief;
mod branch;
mod components;
mod domains;
mod expand;
mod matching;
mod model;
mod propagate;
mod queue;
mod space;
#[cfg(test)]
mod tests;

pub(super) use expand::{for_each_grid, grids_per_solution};
pub(super) use model::Model;
pub(super) use space::FillInSpace;
