//! How a solver declares the numbers that it is tuned by.

/// Declares a struct `Tuning` and its constant `DEFAULT`, from fields of the form
/// `name: Type = value`. Each value then stands beside the comment that gives its reason.
///
/// No value decides whether an answer is right, only how soon it comes and which comes first.
/// Tests lower them, so that small inputs reach code that otherwise needs a large one.
macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident: $type:ty = $value:expr,)*) => {
        #[derive(Clone, Copy)]
        pub(crate) struct Tuning {
            $($(#[$doc])* pub(crate) $name: $type,)*
        }

        impl Tuning {
            pub(crate) const DEFAULT: Self = Self { $($name: $value,)* };
        }
    };
}

pub(crate) use tuning;
