//! The flags that several commands take.

use peg_core::Seed;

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

#[derive(clap::Args)]
pub(crate) struct Seeded {
    /// What decides every random draw
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    seed: u64,
}

impl Seeded {
    pub(crate) fn seed(&self) -> Seed {
        Seed(self.seed)
    }
}

/// Reads a flag that counts something, of which there must be at least one.
pub(crate) fn parse_count<T: std::str::FromStr>(text: &str) -> Result<T, &'static str> {
    text.parse().map_err(|_| "expected a whole number, 1 or more")
}
