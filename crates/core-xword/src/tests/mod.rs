//! Both searches and the generators, compared with plain backtracking.

mod bank;
mod check;
mod deduce;
mod design;
mod fill;
mod generate;
mod improve;
mod lexicon;
mod limits;
mod replace;
mod rules;
mod split;
mod suggest;
