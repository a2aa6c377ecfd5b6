//! The browser app's suite. Playwright drives Chromium, so the timing is in `crates/web/bench`.

use std::path::absolute;

use anyhow::Result;

use crate::bench::Options;
use crate::bench::context::own_workload;
use crate::{project, web};

pub(in crate::bench) fn app(options: &Options) -> Result<()> {
    web::build_app()?;
    let themes = options.inputs.clone().unwrap_or_else(|| own_workload("themes.txt"));

    let mut npm = web::npm();
    npm.args(["run", "--silent", "bench"]).env("CROSSBOX_THEMES", absolute(themes)?);
    if let Some(list) = &options.dict {
        npm.env("CROSSBOX_LIST", absolute(list)?);
    }
    project::run(&mut npm)
}
