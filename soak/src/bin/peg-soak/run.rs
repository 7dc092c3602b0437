//! One run of the soak, all of which its seed decides.

use std::panic::{AssertUnwindSafe, catch_unwind};

use peg_core::{Replay, Seed, Tick};
use peg_format::{Document, Notes, replay_to_bytes};
use peg_soak::{Dice, Foul, Offence, Trial};

use crate::bots::{Botted, Start};
use crate::tally::{Census, Tally};

/// One run in this many is a bot's, and as many are on a built-in level.
const BOT_EVERY: usize = 3;

/// One run in this many is also written, read and verified.
const VERIFY_EVERY: usize = 16;

/// A run that went wrong.
pub(crate) struct Failure<G: Botted> {
    pub foul: Foul,
    /// It ends with the tick at fault.
    pub replay: Option<Box<Replay<G>>>,
}

/// Plays the run of this seed, and adds it to `tally`.
pub(crate) fn play<G: Botted>(
    seed: Seed,
    patience: Tick,
    tally: &mut Tally,
) -> Result<(), Failure<G>> {
    let (mut dice, mut trial) = (Dice::new(seed), None);
    let result = without_panic(|| {
        let level = any_level::<G>(&mut dice);
        let start = Start::<G> { level, options: G::any_options(dice.bits()), seed };
        let Ok(started) = Trial::new(&start.level, start.options.clone(), seed) else {
            tally.refused += 1;
            return Ok(());
        };
        let trial = trial.insert(started);
        trial.patience = patience;
        play_out(trial, &start, &mut dice, tally)?;
        if dice.one_in(VERIFY_EVERY) {
            trial.is_reproduced_by(&through_a_file(&trial.replay())?)?;
            tally.verified += 1;
        }
        Ok(())
    });
    result.map_err(|foul| Failure { foul, replay: trial.map(|trial| Box::new(trial.replay())) })
}

fn without_panic(work: impl FnOnce() -> Result<(), Foul>) -> Result<(), Foul> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        Err(Offence::Panic.because(text.or(panic.downcast_ref().copied()).unwrap_or("no message")))
    })
}

fn any_level<G: Botted>(dice: &mut Dice) -> G::Level {
    if !(G::HAS_BOTS && dice.one_in(BOT_EVERY)) {
        return G::any_level(dice);
    }
    let levels: Vec<_> = peg_levels::ALL.iter().filter(|it| it.game == G::ID).collect();
    let built_in = dice.pick(&levels).expect("every game has a level");
    let level = Document::from_bytes(built_in.id, built_in.level).and_then(|it| it.level::<G>());
    level.expect("built-in levels open")
}

fn play_out<G: Botted>(
    trial: &mut Trial<G>,
    start: &Start<G>,
    dice: &mut Dice,
    tally: &mut Tally,
) -> Result<(), Foul> {
    let is_for_a_bot = G::HAS_BOTS && dice.one_in(BOT_EVERY);
    let bot_run = is_for_a_bot.then(|| G::bot_run(start, dice)).flatten();
    let stint = bot_run.as_ref().map_or(G::STINT.ticks(), |run| run.result.ticks);
    let longest_wait = dice.pick(G::WAITS).copied().unwrap_or(1);
    tally.runs += 1;
    tally.bot_runs += u64::from(bot_run.is_some());

    let (mut census, mut inputs) = (Census::new(), Vec::new());
    let (mut due, mut waited_at) = (Tick(0), Tick(0));
    while !trial.is_over() {
        let (game, now) = (trial.game(), trial.game().tick());
        if game.awaits_input() {
            if now >= stint {
                break;
            }
            waited_at = now;
        }
        inputs.clear();
        match &bot_run {
            Some(run) => inputs.extend_from_slice(run.inputs.at(now)),
            None => {
                while due == now && now < stint {
                    inputs.push(game.any_input(dice.bits()));
                    due = now + Tick(dice.below(longest_wait) as u32);
                }
            }
        }
        tally.ticks += 1;
        tally.longest = tally.longest.max(now.since(waited_at));
        trial.step(&inputs)?.iter().for_each(|event| census.note(event));
    }
    census.add_to(tally);
    Ok(())
}

fn through_a_file<G: Botted>(replay: &Replay<G>) -> Result<Replay<G>, Foul> {
    let read = replay_to_bytes(replay, &Notes::default())
        .and_then(|bytes| Document::from_bytes("soak.pegr", &bytes)?.replay::<G>());
    read.map(|(replay, _)| replay).map_err(|why| Offence::Divergence.because(why.to_string()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_a_foul_that_keeps_its_message() {
        let ball = std::hint::black_box(7);
        assert_eq!(without_panic(|| panic!("ball {ball}")), Err(Offence::Panic.because("ball 7")));
        assert_eq!(without_panic(|| panic!("lost")), Err(Offence::Panic.because("lost")));
    }
}
