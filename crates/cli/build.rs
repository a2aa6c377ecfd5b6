//! Gives the linker the options that the program needs on each platform.
//!
//! They are here, and not in `.cargo/config.toml`, because `cargo install --git` ignores that file.

use std::env;

/// The main thread gets this much stack on Linux and macOS, but only 1 MiB on Windows.
const STACK_BYTES: usize = 8 << 20;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let setting = |name| env::var(name).unwrap_or_default();
    let has_chosen_linking = setting("CARGO_CFG_TARGET_FEATURE").contains("crt-static")
        || setting("CARGO_ENCODED_RUSTFLAGS").contains("relocation-model");

    match (setting("CARGO_CFG_TARGET_OS").as_str(), setting("CARGO_CFG_TARGET_ENV").as_str()) {
        ("linux", "gnu") if !has_chosen_linking => {
            // A program that can be loaded at any address has its 30,000 pointers adjusted at each
            // start, which takes longer than solving a contest input does. The price of a fixed
            // address is that it is not random. `-C relocation-model=pie` keeps that defence.
            println!("cargo::rustc-link-arg-bins=-no-pie");
            // Loading GCC's unwinder as a shared library would add a twentieth to a contest run.
            println!("cargo::rustc-link-lib=static:-bundle=gcc_eh");
        }
        ("windows", "msvc") => println!("cargo::rustc-link-arg-bins=/STACK:{STACK_BYTES}"),
        ("windows", _) => println!("cargo::rustc-link-arg-bins=-Wl,--stack,{STACK_BYTES}"),
        _ => {}
    }
}
