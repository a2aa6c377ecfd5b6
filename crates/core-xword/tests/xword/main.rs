//! Both searches and the generators, compared with plain backtracking.

mod bank;
mod check;
mod fill;
mod generate;
mod lexicon;
mod limits;
mod plain;
mod split;
