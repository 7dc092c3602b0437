//! A profile as JSON.

use std::cmp::Reverse;

use peg_core::{Score, Tick};

use super::{HighScore, Profile, Record, Statistic};
use crate::header::Header;
use crate::json::{Fields, Node, Room, Writer};
use crate::{Error, ErrorKind, limits};

const KEYS: &[&str] = &["name", "last_game", "modes", "records", "statistics"];
const MODE_KEYS: &[&str] = &["game", "mode"];
const RECORD_KEYS: &[&str] =
    &["game", "level", "name", "plays", "wins", "ticks", "stars", "scores"];
const SCORE_KEYS: &[&str] = &["total", "time", "time_left", "remark", "date", "replay"];
const STATISTIC_KEYS: &[&str] = &["game", "name", "count"];

pub(super) fn parse(bytes: &[u8]) -> Result<Profile, Error> {
    Header::PROFILE.read(bytes, KEYS, |fields| {
        let mut profile = Profile::new(fields.required("name")?.name()?);
        profile.last_game = fields.unless_null("last_game").map(read_id).transpose()?;
        Room::new(limits::MODES, "modes")
            .fill(fields.optional("modes"), |node| read_mode(node, &mut profile))?;
        Room::new(limits::RECORDS, "records")
            .fill(fields.optional("records"), |node| read_record(node, &mut profile))?;
        Room::new(limits::STATISTICS, "statistics")
            .fill(fields.optional("statistics"), |node| read_statistic(node, &mut profile))?;
        Ok(profile)
    })
}

pub(super) fn to_json(profile: &Profile) -> Result<String, Error> {
    let write = |out: &mut Writer| {
        out.text("name", &profile.name);
        out.optional_text("last_game", profile.last_game());
        out.optional_list("modes", &Vec::from_iter(&profile.modes), |out, (game, mode)| {
            out.text("game", game);
            out.text("mode", mode);
        });
        out.optional_list("records", &profile.records().collect::<Vec<_>>(), write_record);
        out.optional_list("statistics", &profile.statistics, |out, statistic| {
            out.text("game", &statistic.game);
            out.text("name", &statistic.name);
            out.integer("count", statistic.count);
        });
    };
    Header::PROFILE.write(write, parse)
}

fn read_mode(node: Node, profile: &mut Profile) -> Result<(), Error> {
    let fields = node.object(MODE_KEYS)?;
    let game = read_game(&fields)?;
    if profile.mode(&game).is_some() {
        return Err(repeated(node, "mode", &game));
    }
    profile.set_mode(&game, &read_id(fields.required("mode")?)?);
    Ok(())
}

fn read_record(node: Node, profile: &mut Profile) -> Result<(), Error> {
    let fields = node.object(RECORD_KEYS)?;
    let (game, level) = (read_game(&fields)?, fields.required("level")?.name()?);
    if profile.record(&game, &level).is_some() {
        return Err(repeated(node, &format!("level \"{level}\""), &game));
    }
    let count = |key| fields.optional(key).map_or(Ok(0), Node::count);
    let mut record = Record {
        name: fields.optional("name").map_or(Ok(String::new()), Node::name)?,
        plays: count("plays")?,
        wins: count("wins")?,
        ticks: count("ticks")?,
        ..Record::default()
    };
    Room::new(record.stars.len(), "stars").fill(fields.optional("stars"), |star| {
        record.stars[star.whole(1..=3)? as usize - 1] = true;
        Ok(())
    })?;
    record.scores =
        Room::new(limits::HIGH_SCORES, "scores").fill(fields.optional("scores"), read_score)?;
    record.scores.sort_by_key(|score| Reverse(score.merit()));
    *profile.record_mut(&game, &level) = record;
    Ok(())
}

fn write_record(out: &mut Writer, &(game, level, record): &(&str, &str, &Record)) {
    out.text("game", game);
    out.text("level", level);
    out.text_or("name", &record.name, "");
    out.integer("plays", record.plays);
    out.integer("wins", record.wins);
    out.integer("ticks", record.ticks);
    let stars = (1..).zip(record.stars).filter_map(|(goal, is_met)| is_met.then_some(goal));
    out.optional_integers("stars", &stars.collect::<Vec<_>>());
    out.optional_list("scores", &record.scores, |out, score| {
        out.integer("total", score.total.0);
        for (key, time) in [("time", score.time), ("time_left", score.time_left)] {
            time.into_iter().for_each(|Tick(time)| out.integer(key, time));
        }
        out.optional_text("remark", score.remark.as_deref());
        out.optional_text("date", score.date.as_deref());
        out.optional_text("replay", score.replay.as_deref());
    });
}

fn read_score(node: Node) -> Result<HighScore, Error> {
    let fields = node.object(SCORE_KEYS)?;
    let text = |key, what| {
        fields.unless_null(key).map(|node| node.short_text(limits::NAME_LENGTH, what)).transpose()
    };
    let ticks = |key| fields.unless_null(key).map(|it| it.whole(0..=u32::MAX)).transpose();
    Ok(HighScore {
        total: Score(fields.required("total")?.integer()?),
        time: ticks("time")?.map(Tick),
        time_left: ticks("time_left")?.map(Tick),
        remark: text("remark", "a remark")?,
        date: text("date", "a date")?,
        replay: fields.unless_null("replay").map(Node::file_name).transpose()?,
    })
}

fn read_statistic(node: Node, profile: &mut Profile) -> Result<(), Error> {
    let fields = node.object(STATISTIC_KEYS)?;
    let (game, name) = (read_game(&fields)?, fields.required("name")?.name()?);
    if profile.statistics.iter().any(|other| other.game == game && other.name == name) {
        return Err(repeated(node, &format!("statistic \"{name}\""), &game));
    }
    profile.statistics.push(Statistic { game, name, count: fields.required("count")?.count()? });
    Ok(())
}

fn read_game(fields: &Fields) -> Result<String, Error> {
    read_id(fields.required("game")?)
}

/// The id of a game or a mode, in any case and with any spaces around it, as in a level.
fn read_id(node: Node) -> Result<String, Error> {
    Ok(node.name()?.trim().to_ascii_lowercase())
}

fn repeated(node: Node, what: &str, game: &str) -> Error {
    let message = format!("the {what} of {game} is listed twice; it may come only once");
    node.error(ErrorKind::Invalid, message)
}
