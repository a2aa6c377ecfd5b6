pub(crate) fn run(_: &Options) -> anyhow::Result<()> {
    Ok(())
}
#[derive(clap::Args, Default)]
pub(crate) struct Options {}
