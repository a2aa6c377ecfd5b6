//! Index types that cannot be mistaken for one another. Each counts from 0 within one model.

/// Declares a `u32` newtype that can index an [`index_vec::IndexVec`].
///
/// `index_vec` has a macro for this, but that one also implements comparisons with `usize`, which
/// upsets type inference in the crates that use this one.
macro_rules! index_type {
    ($(#[$doc:meta])* $name:ident) => {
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

        // These save the callers from importing the trait.
        #[allow(dead_code, reason = "some index types are only made and read by an `IndexVec`")]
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
    };
}

index_type! {
    /// One of the slots that a model was made from.
    SlotId
}

index_type! {
    /// An open cell whose letter a search decides.
    CellId
}

index_type! {
    /// A cell as one slot sees it. A cell where two slots cross has one of these for each slot.
    SlotCellId
}

index_type! {
    /// A length bucket, which holds the words of one length.
    BucketId
}

index_type! {
    /// A word, by its position in a list of words such as a length bucket.
    WordId
}

index_type! {
    /// A group of a fill-in's words that the grid cannot tell apart, within their length bucket.
    WordGroupId
}
