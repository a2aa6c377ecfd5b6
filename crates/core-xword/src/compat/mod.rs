//! Deprecated names from earlier releases. Each one forwards to its replacement.

mod fill;
