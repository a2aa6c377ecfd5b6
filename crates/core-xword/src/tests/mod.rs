//! Both searches and the generators, compared with plain backtracking.

mod bank;
mod check;
mod deduce;
mod design;
mod entry;
mod fill;
mod generate;
mod lexicon;
mod limits;
mod rules;
mod split;
