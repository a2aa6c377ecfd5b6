//! Indices that cannot be mistaken for one another. Each counts from 0 within one model.

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        index_vec::define_index_type! {
            $(#[$doc])* pub(crate) struct $name = u32;
            DISABLE_MAX_INDEX_CHECK = !cfg!(debug_assertions);
        }
    )*};
}

ids! {
    /// One of the slots that a model was made from.
    SlotId,
    /// An open cell whose letter a search decides.
    CellId,
    /// One slot's side of a cell.
    LaneId,
    /// The words of one length.
    ShelfId,
    /// A word's place on its shelf.
    WordId,
    /// Those words of a fill-in's shelf that the grid cannot tell apart.
    KindId,
}
