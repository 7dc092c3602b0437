//! The `--mode` flag.

use crate::games::Headless;
use crate::report::Failure;

#[derive(clap::Args)]
pub(crate) struct Mode {
    /// The way to play: solo or duel in Pegs; normal, time or relaxed in Marbles; jaws or plain
    /// in Chomp; normal in the others
    #[arg(long, value_name = "NAME")]
    mode: Option<String>,
}

impl Mode {
    pub(crate) fn options<G: Headless>(&self) -> Result<G::Options, Failure> {
        let Some(wanted) = &self.mode else { return Ok(G::Options::default()) };
        let (names, options): (Vec<_>, Vec<_>) = G::modes().into_iter().unzip();
        let index = names.iter().position(|name| name.eq_ignore_ascii_case(wanted));
        index.map(|index| options[index].clone()).ok_or_else(|| {
            let known = names.join(", ");
            Failure::trouble(format!("--mode: unknown mode \"{wanted}\"; {} has {known}", G::ID))
        })
    }
}
