//! The state that only the terminal's view has.

/// A page that is only read. It covers the grid until it is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Overlay {
    Help,
    Report,
}

/// What the view needs to know besides the editor's own state.
pub(crate) struct ViewState {
    pub(crate) use_colour: bool,
    /// What reading the inputs had to say. The report lists these notes.
    pub(super) input_notes: Vec<String>,
    /// Until the first key, the last line points to the notes.
    pub(super) has_had_key: bool,
    pub(super) overlay: Option<Overlay>,
    /// The number of the overlay's lines that have been scrolled off the top.
    pub(super) overlay_scroll: usize,
}

impl ViewState {
    pub(crate) fn new(input_notes: Vec<String>) -> Self {
        Self { use_colour: true, input_notes, has_had_key: false, overlay: None, overlay_scroll: 0 }
    }
}
