//! An input that a front end has read, and errors that name it.

/// The contents of a file, or something that the user typed.
#[derive(Clone, Debug)]
pub struct Input {
    /// What messages call this input, such as a file's name.
    pub name: String,
    /// The contents, in whatever encoding they came.
    pub bytes: Vec<u8>,
}

/// An error in a named input.
#[derive(Debug, thiserror::Error)]
#[error("{name}: {error}")]
pub struct InputError {
    /// The name of the input.
    pub name: String,
    /// What is wrong, and where.
    pub error: formats::Error,
}

impl Input {
    /// An input that holds `text`.
    pub fn from_text(name: &str, text: &str) -> Self {
        Self { name: name.to_owned(), bytes: text.into() }
    }

    /// Parses the contents.
    ///
    /// # Errors
    ///
    /// Fails when `parse` does, and adds the input's name to the error.
    pub fn parse<'a, T>(
        &'a self,
        parse: impl FnOnce(&'a [u8]) -> Result<T, formats::Error>,
    ) -> Result<T, InputError> {
        parse(&self.bytes).map_err(|error| self.error(error))
    }

    /// Attributes an error to this input.
    pub(crate) fn error(&self, error: formats::Error) -> InputError {
        InputError { name: self.name.clone(), error }
    }
}
