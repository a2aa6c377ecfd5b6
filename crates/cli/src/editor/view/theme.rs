//! The editor's colours.
//!
//! Text takes its colours from the terminal's own theme, which knows what is legible on its
//! background. The grid sets both of its colours, so that it looks the same on any theme.

use ratatui_core::style::{Color, Style};

pub(super) const GOOD: Style = Style::new().fg(Color::Green);
pub(super) const BAD: Style = Style::new().fg(Color::Red);
pub(super) const UNCERTAIN: Style = Style::new().fg(Color::Magenta);

// The grid's colours are from the fixed part of the 256-colour palette.
pub(super) const BLACK: Color = Color::Indexed(16);
pub(super) const CHARCOAL: Color = Color::Indexed(237);
pub(super) const DARK_GREY: Color = Color::Indexed(239);
pub(super) const GREY: Color = Color::Indexed(244);
pub(super) const PALE_GREY: Color = Color::Indexed(251);
pub(super) const WHITE: Color = Color::Indexed(231);
pub(super) const CREAM: Color = Color::Indexed(230);
pub(super) const YELLOW: Color = Color::Indexed(220);
pub(super) const AMBER: Color = Color::Indexed(130);
pub(super) const BLUE: Color = Color::Indexed(26);
pub(super) const PALE_BLUE: Color = Color::Indexed(153);
pub(super) const PALE_GREEN: Color = Color::Indexed(157);
pub(super) const PALE_RED: Color = Color::Indexed(217);
pub(super) const PALE_PURPLE: Color = Color::Indexed(182);
