//! Indices that cannot be mistaken for one another. Each counts from 0 within one model.

// The macro of `index_vec` would add comparisons to `usize`, which upsets callers' type inference.
macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) struct $name(pub(crate) u32);

        impl index_vec::Idx for $name {
            #[inline(always)]
            fn from_usize(index: usize) -> Self {
                debug_assert!(u32::try_from(index).is_ok());
                Self(index as u32)
            }

            #[inline(always)]
            fn index(self) -> usize {
                self.0 as usize
            }
        }

        #[allow(dead_code, reason = "not every index is made and read by hand")]
        impl $name {
            #[inline(always)]
            pub(crate) fn new(index: usize) -> Self {
                index_vec::Idx::from_usize(index)
            }

            #[inline(always)]
            pub(crate) fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

ids! {
    /// One of the slots that a model was made from.
    SlotId,
    /// An open cell whose letter a search decides.
    CellId,
    /// One slot's side of a cell.
    SlotCellId,
    /// The words of one length.
    BucketId,
    /// A word's place on its shelf.
    WordId,
    /// Those words of a fill-in's shelf that the grid cannot tell apart.
    WordGroupId,
}
