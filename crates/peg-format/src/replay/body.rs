//! The body of a replay, in format 1. The order of the values here is the format.
//!
//! The level is embedded as its JSON with every default spelled out. postcard has no optional
//! fields, so this is what lets the level format grow without a new replay format.

use peg_core::{
    CHECKPOINT_INTERVAL, GameId, MAX_REPLAY_LENGTH, Outcome, Replay, Score, Script, Seed,
    StateHash, Summary, Tick,
};

use super::{Codes, Notes, Packer, Unpacker, envelope};
use crate::json::Defaults;
use crate::text::excerpt;
use crate::{Error, ErrorKind, Stored, level, limits};

/// Hashes are stored as plain bytes: as varints, most would take nine or ten.
type WireHash = [u8; 8];

const OUTCOMES: Codes<Outcome> =
    Codes { noun: "outcome", values: &[Outcome::Playing, Outcome::Won, Outcome::Lost] };

pub(super) fn write<G: Stored>(replay: &Replay<G>, notes: &Notes) -> Vec<u8> {
    let mut out = Packer::default();
    out.put(G::ID.name());
    out.put(replay.rules_version);
    out.put(level::write::<G>(&replay.level, Defaults::SpelledOut));
    G::pack_options(&replay.options, &mut out);
    out.put(replay.seed.0);
    let Summary { ticks, outcome, score, hash, .. } = replay.result;
    out.put((ticks.0, OUTCOMES.code(outcome), score.0, hash.0.to_le_bytes()));

    out.put(replay.inputs.len());
    let mut previous = Tick(0);
    for (tick, input) in replay.inputs.iter() {
        out.put(tick.since(previous).0);
        G::pack_input(input, &mut out);
        previous = tick;
    }

    out.put(replay.checkpoints.iter().map(|hash| hash.0.to_le_bytes()).collect::<Vec<WireHash>>());
    out.put(notes.iter().collect::<Vec<_>>());
    out.into_bytes()
}

/// A replay file that is whole, and whose game is known.
pub(crate) struct ReplayFile<'a> {
    game: GameId,
    rest: Unpacker<'a>,
}

impl<'a> ReplayFile<'a> {
    pub(crate) fn open(bytes: &'a [u8]) -> Result<Self, Error> {
        let mut rest = Unpacker::new(envelope::unseal(bytes)?);
        let name = rest.take("game")?;
        let unknown = || Error::newer(format!("this one has no game \"{}\"", excerpt(name)));
        Ok(Self { game: GameId::from_name(name).ok_or_else(unknown)?, rest })
    }

    pub(crate) fn game(&self) -> GameId {
        self.game
    }

    pub(crate) fn read<G: Stored>(&self) -> Result<(Replay<G>, Notes), Error> {
        let mut body = self.rest.clone();
        let rules_version = body.take("rules version")?;
        check_rules::<G>(rules_version)?;
        let level = level::read::<G>(body.take("level")?).map_err(level_error)?;
        let options = G::unpack_options(&mut body)?;
        let seed = Seed(body.take("seed")?);
        let result = read_result(&mut body)?;
        let inputs = read_inputs::<G>(&mut body)?;
        let checkpoints = read_checkpoints(&mut body, result.ticks)?;
        let notes = read_notes(&mut body)?;
        body.finish()?;
        Ok((Replay::new(rules_version, level, options, seed, inputs, checkpoints, result), notes))
    }
}

fn check_rules<G: Stored>(version: u16) -> Result<(), Error> {
    let (game, known) = (G::ID, G::RULES_VERSION);
    if version > known {
        Err(Error::newer(format!(
            "it has {game} rules version {version}, and this one has {known}"
        )))
    } else if version == 0 {
        Err(Error::corrupt(format!("there is no {game} rules version {version}")))
    } else {
        Ok(())
    }
}

/// Limits and versions are refused as such. Any other flaw in the embedded level is damage.
fn level_error(error: Error) -> Error {
    let error = error.without_position();
    match error.kind() {
        ErrorKind::Limit | ErrorKind::Newer => error,
        _ => Error::corrupt(format!("in its level, {error}")),
    }
}

fn check_length(tick: Tick) -> Result<(), Error> {
    if tick > MAX_REPLAY_LENGTH {
        let hours = MAX_REPLAY_LENGTH.seconds().0 / 3600.0;
        let message = format!(
            "tick {tick} is past the limit of {hours} hours ({MAX_REPLAY_LENGTH} ticks) for a replay"
        );
        return Err(Error::new(ErrorKind::Limit, message));
    }
    Ok(())
}

fn read_result(body: &mut Unpacker<'_>) -> Result<Summary, Error> {
    let (ticks, outcome, score, hash) = body.take("result")?;
    check_length(Tick(ticks))?;
    let hash = StateHash(u64::from_le_bytes(hash));
    Ok(Summary::new(Tick(ticks), OUTCOMES.value(outcome)?, Score(score), hash))
}

fn read_inputs<G: Stored>(body: &mut Unpacker<'_>) -> Result<Script<G::Input>, Error> {
    let mut tick = Tick(0);
    body.list("inputs", limits::INPUTS, |body| {
        tick = tick + Tick(body.take("inputs")?);
        check_length(tick)?;
        Ok((tick, G::unpack_input(body)?))
    })
}

/// Too few checkpoints show as a divergence. Too many would never be compared, so they are refused.
fn read_checkpoints(body: &mut Unpacker<'_>, length: Tick) -> Result<Vec<StateHash>, Error> {
    let limit = (length.0 / CHECKPOINT_INTERVAL.0) as usize;
    body.list("checkpoints", limit, |body| {
        Ok(StateHash(u64::from_le_bytes(body.take("checkpoints")?)))
    })
}

fn read_notes(body: &mut Unpacker<'_>) -> Result<Notes, Error> {
    let pairs: Vec<(&str, &str)> = body.list("notes", limits::NOTES, |body| body.take("notes"))?;
    let mut notes = Notes::default();
    for (key, value) in pairs {
        notes.set(key, value);
    }
    Ok(notes)
}
