//! An input that has been read, and errors that name it.

use std::ops::Deref;

use anyhow::Result;

/// The contents of a file or an option, and the name that messages call it by.
pub struct Input {
    pub name: String,
    pub bytes: Bytes,
}

/// Bytes in any kind of memory.
pub type Bytes = Box<dyn Deref<Target = [u8]> + Send + Sync>;

/// An error in a named input.
#[derive(Debug, thiserror::Error)]
#[error("{origin}: {error}")]
pub struct Diagnostic {
    pub origin: String,
    pub error: formats::Error,
}

impl Input {
    /// What was typed after an option such as `--chain`.
    pub fn typed(option: &str, text: &str) -> Self {
        Self { name: option.to_owned(), bytes: Box::new(Vec::from(text)) }
    }

    /// Parses the contents, and names the input in any error.
    pub fn parse<'a, T>(
        &'a self,
        parse: impl FnOnce(&'a [u8]) -> Result<T, formats::Error>,
    ) -> Result<T> {
        parse(&self.bytes).map_err(|error| Diagnostic { origin: self.name.clone(), error }.into())
    }
}
