//! A profile as JSON.

use std::cmp::Reverse;

use peg_core::{Score, Tick};

use super::{HighScore, Profile, Record, Statistic};
use crate::header::Header;
use crate::json::{Fields, Node, Writer};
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
        fields.each_up_to("modes", limits::MODES, |node| {
            let fields = node.object(MODE_KEYS)?;
            profile.set_mode(&read_game(&fields)?, &read_id(fields.required("mode")?)?);
            Ok(())
        })?;
        fields.each_up_to("records", limits::RECORDS, |node| read_record(node, &mut profile))?;
        fields.each_up_to("statistics", limits::STATISTICS, |node| {
            read_statistic(node, &mut profile)
        })?;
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
    let scores = || profile.records().flat_map(|(.., record)| &record.scores);
    let needs_the_second = profile.last_game.is_some()
        || !profile.modes.is_empty()
        || scores().any(|score| score.time.is_some());
    let needs_the_third = scores().any(|score| score.time_left.is_some());
    let format = if scores().any(|score| score.remark.is_some()) {
        4
    } else if needs_the_third {
        3
    } else if needs_the_second {
        2
    } else {
        1
    };
    Header::PROFILE.in_format(format).write(write, parse)
}

fn read_record(node: Node, profile: &mut Profile) -> Result<(), Error> {
    let fields = node.object(RECORD_KEYS)?;
    let (game, level) = (read_game(&fields)?, fields.required("level")?.name()?);
    if profile.record(&game, &level).is_some() {
        return Err(repeated(node, "level", &level, &game));
    }
    let count = |key| fields.optional(key).map_or(Ok(0), Node::count);
    let mut record = Record {
        name: fields.optional("name").map_or(Ok(String::new()), Node::name)?,
        plays: count("plays")?,
        wins: count("wins")?,
        ticks: count("ticks")?,
        ..Record::default()
    };
    fields.each_up_to("stars", record.stars.len(), |star| {
        record.stars[star.whole(1..=3)? as usize - 1] = true;
        Ok(())
    })?;
    fields.each_up_to("scores", limits::HIGH_SCORES, |score| {
        record.scores.push(read_score(score)?);
        Ok(())
    })?;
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
    let text = |key, limit, what| {
        fields.unless_null(key).map(|node| node.short_text(limit, what)).transpose()
    };
    let ticks = |key| fields.unless_null(key).map(|it| it.whole(0..=u32::MAX)).transpose();
    Ok(HighScore {
        total: Score(fields.required("total")?.integer()?),
        time: ticks("time")?.map(Tick),
        time_left: ticks("time_left")?.map(Tick),
        remark: text("remark", limits::NAME_LENGTH, "a remark")?,
        date: text("date", limits::NAME_LENGTH, "a date")?,
        replay: text("replay", limits::FILE_NAME_LENGTH, "a file's name")?,
    })
}

fn read_statistic(node: Node, profile: &mut Profile) -> Result<(), Error> {
    let fields = node.object(STATISTIC_KEYS)?;
    let (game, name) = (read_game(&fields)?, fields.required("name")?.name()?);
    if profile.statistics.iter().any(|other| other.game == game && other.name == name) {
        return Err(repeated(node, "statistic", &name, &game));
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

fn repeated(node: Node, what: &str, name: &str, game: &str) -> Error {
    let message = format!("the {what} \"{name}\" of {game} is listed twice; it may come only once");
    node.error(ErrorKind::Invalid, message)
}
