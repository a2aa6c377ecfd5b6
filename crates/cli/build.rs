//! Gives the linker the options that the program needs on each platform.
//!
//! They are here, and not in `.cargo/config.toml`, because `cargo install --git` ignores that file.

use std::env;

/// The main thread gets this much stack on Linux and macOS, but only 1 MiB on Windows.
const STACK_BYTES: usize = 8 << 20;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let system = env::var("CARGO_CFG_TARGET_OS").unwrap_or_default();
    let toolchain = env::var("CARGO_CFG_TARGET_ENV").unwrap_or_default();
    let features = env::var("CARGO_CFG_TARGET_FEATURE").unwrap_or_default();

    let flags = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    let has_chosen_linking = features.contains("crt-static") || flags.contains("relocation-model");

    let option = match (system.as_str(), toolchain.as_str()) {
        // A program that can be loaded at any address has its 30,000 pointers adjusted at each
        // start, which takes longer than solving a contest input does. The price of a fixed address is
        // that it is not random. To keep that defence, set RUSTFLAGS to `-C relocation-model=pie`.
        ("linux", "gnu") if !has_chosen_linking => "-no-pie".to_owned(),
        ("windows", "msvc") => format!("/STACK:{STACK_BYTES}"),
        ("windows", _) => format!("-Wl,--stack,{STACK_BYTES}"),
        _ => return,
    };
    println!("cargo::rustc-link-arg-bins={option}");
}
