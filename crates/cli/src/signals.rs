//! The only signals that are handled. Left alone, each ends the program at once, and that leaves
//! nothing behind, since a file has no name while it is written.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Once, OnceLock};

use signal_hook::consts::{SIGINT, TERM_SIGNALS};
use signal_hook::{SigId, flag, low_level};

use crate::status::Status;

static EXIT_ON_CTRL_C: OnceLock<SigId> = OnceLock::new();

/// Makes Ctrl-C set `pressed`, or else end the program once `is_fatal` has been set.
pub(crate) fn catch_ctrl_c(pressed: &Arc<AtomicBool>, is_fatal: &Arc<AtomicBool>) {
    // Without the handlers Ctrl-C still stops the program, only less gracefully.
    let status = Status::Interrupted as i32;
    if let Ok(exit) = flag::register_conditional_shutdown(SIGINT, status, is_fatal.clone()) {
        let _ = (EXIT_ON_CTRL_C.set(exit), flag::register(SIGINT, pressed.clone()));
    }
}

/// Lets no signal end the run, whose last step is about to give files temporary names.
pub(crate) fn hold() {
    static HELD: Once = Once::new();
    HELD.call_once(catch_all);
}

fn catch_all() {
    EXIT_ON_CTRL_C.get().copied().map(low_level::unregister);
    for &signal in TERM_SIGNALS {
        let _ = flag::register(signal, Arc::default());
    }
    #[cfg(unix)]
    for signal in [signal_hook::consts::SIGHUP, signal_hook::consts::SIGXFSZ] {
        let _ = flag::register(signal, Arc::default());
    }
}
