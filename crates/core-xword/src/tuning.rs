//! How a solver declares the numbers that it is tuned by.

/// Declares a struct `Tuning` and its `DEFAULT`, so that each value stands beside its reason.
///
/// No value decides whether an answer is right, only how soon it comes and which comes first.
/// Tests lower them, to reach on small inputs what otherwise takes a large one.
macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident: $type:ty = $value:expr,)*) => {
        #[derive(Clone, Copy)]
        pub(crate) struct Tuning { $($(#[$doc])* pub(crate) $name: $type,)* }
        impl Tuning { pub(crate) const DEFAULT: Self = Self { $($name: $value,)* }; }
    };
}

pub(crate) use tuning;
