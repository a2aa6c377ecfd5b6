//! All the handling of signals.
//!
//! A signal that is not handled ends the program at once. That leaves nothing behind, because a
//! file has no name while it is being written.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Once, OnceLock};

#[cfg(unix)]
use signal_hook::consts::{SIGHUP, SIGXFSZ};
use signal_hook::consts::{SIGINT, TERM_SIGNALS};
use signal_hook::{SigId, flag, low_level};

use crate::status::Status;

/// The handler that lets a second Ctrl-C end the program.
static FATAL_CTRL_C_HANDLER: OnceLock<SigId> = OnceLock::new();

/// Makes Ctrl-C set `interrupted`. Once `is_fatal` has been set, it ends the program instead.
pub(super) fn catch_ctrl_c(interrupted: &Arc<AtomicBool>, is_fatal: &Arc<AtomicBool>) {
    // If the handlers cannot be set up, Ctrl-C still stops the program, only less gracefully.
    let code = Status::Interrupted.code().into();
    if let Ok(handler) = flag::register_conditional_shutdown(SIGINT, code, Arc::clone(is_fatal)) {
        let _ = FATAL_CTRL_C_HANDLER.set(handler);
        let _ = flag::register(SIGINT, Arc::clone(interrupted));
    }
}

/// Makes each signal that would end the program set `interrupted` instead.
pub(super) fn catch_termination(interrupted: &Arc<AtomicBool>) -> std::io::Result<()> {
    #[cfg(unix)]
    flag::register(SIGHUP, Arc::clone(interrupted))?;
    for &signal in TERM_SIGNALS {
        flag::register(signal, Arc::clone(interrupted))?;
    }
    Ok(())
}

/// Passes each signal that would end the program to `receive` instead, on a thread of its own.
#[cfg(unix)]
pub(crate) fn forward_termination(receive: impl Fn(i32) + Send + 'static) -> std::io::Result<()> {
    let mut signals = signal_hook::iterator::Signals::new(TERM_SIGNALS.iter().chain(&[SIGHUP]))?;
    std::thread::spawn(move || signals.forever().for_each(receive));
    Ok(())
}

/// Lets no signal end the program from now on. Call this before making a temporary file that has a
/// name, so that it is never left behind.
pub(crate) fn ignore_termination() {
    static IGNORED: Once = Once::new();
    IGNORED.call_once(|| {
        if let Some(&handler) = FATAL_CTRL_C_HANDLER.get() {
            low_level::unregister(handler);
        }

        let others = [
            #[cfg(unix)]
            SIGHUP,
            #[cfg(unix)]
            SIGXFSZ,
        ];
        for &signal in TERM_SIGNALS.iter().chain(&others) {
            // Nobody reads this flag. Having a handler is what stops the signal's usual effect.
            let _ = flag::register(signal, Arc::default());
        }
    });
}
