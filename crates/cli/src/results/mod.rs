//! How the results of jobs look in each output format.

mod chains;
mod grids;
pub(crate) mod json;
mod search;
pub(crate) mod verdict;

pub(crate) use self::chains::ChainWriter;
pub(crate) use self::grids::{GridWriter, note_unshown_credits};
pub(crate) use self::search::{SearchWriter, unknown_search_json, write_failure};
