//! Every form in which people save a file, for every kind of file that they edit.

use serde_json::Value;

use crate::support::{Edited, utf16};

/// The keys whose values are words of the format, and not someone's own text.
const WORDS: &[&str] = &[
    "backdrop",
    "color",
    "facing",
    "flavor",
    "game",
    "kind",
    "last_game",
    "mode",
    "motion",
    "shape",
    "zone",
];

type Form = fn(&str) -> Vec<u8>;

const FORMS: &[(&str, Form)] = &[
    ("a byte-order mark", |json| format!("\u{feff}{json}").into()),
    ("UTF-16LE", |json| utf16(json, u16::to_le_bytes)),
    ("UTF-16BE", |json| utf16(json, u16::to_be_bytes)),
    ("UTF-16LE with a mark", |json| utf16(&format!("\u{feff}{json}"), u16::to_le_bytes)),
    ("UTF-16BE with a mark", |json| utf16(&format!("\u{feff}{json}"), u16::to_be_bytes)),
    ("CRLF", |json| json.replace('\n', "\r\n").into()),
    ("CR, after comments", |json| json.replace('\n', " // why\r").into()),
    ("one line", |json| json.replace('\n', "").into()),
    ("pasted spaces", |json| json.replace('\n', "\u{a0}\u{200b}\u{3000}\t").into()),
    ("a long blank start", |json| (" ".repeat(5000) + json).into()),
    ("comments around", |json| format!("// \"Première\" {{\n/* ] \n */{json}// end").into()),
    ("comments within", |json| Style { gap: "/**//* // */", ..PLAIN }.write(json).into()),
    ("trailing commas", |json| Style { end: ", /* last */\n", ..PLAIN }.write(json).into()),
    ("keys from A to Z", |json| PLAIN.write(json).into()),
    ("keys from Z to A", |json| Style { is_reversed: true, ..PLAIN }.write(json).into()),
    ("an escape in a key", |json| json.replace("\"format", "\"\\u0066ormat").into()),
    ("10.0 for 10", |json| Style { whole: |it| format!("{it}.0"), ..PLAIN }.write(json).into()),
    ("1E+0 for 1", |json| json.replace("\"format\": 1", "\"format\": 1E+0").into()),
    ("capitals", |json| Style { word: str::to_uppercase, ..PLAIN }.write(json).into()),
    ("stray spaces", |json| Style { word: |it| format!(" {it} "), ..PLAIN }.write(json).into()),
    ("all at once", |json| {
        let style = Style {
            gap: " // why\r\n",
            end: ",",
            is_reversed: true,
            whole: |it| format!("{it}.00"),
            word: |it| format!("{}{} ", it[..1].to_uppercase(), &it[1..]).replace("Gray", "Grey"),
        };
        utf16(&format!("\u{feff}{}", style.write(json)), u16::to_le_bytes)
    }),
];

/// A way to write JSON out again.
struct Style {
    /// What goes around every value and key.
    gap: &'static str,
    /// What follows the last item of a list or an object.
    end: &'static str,
    is_reversed: bool,
    whole: fn(&str) -> String,
    word: fn(&str) -> String,
}

const PLAIN: Style =
    Style { gap: "", end: "", is_reversed: false, whole: str::to_owned, word: str::to_owned };

impl Style {
    fn write(&self, json: &str) -> String {
        self.value("", &serde_json::from_str(json).unwrap())
    }

    fn value(&self, key: &str, value: &Value) -> String {
        let Self { gap, end, .. } = self;
        let text = match value {
            Value::Object(fields) => {
                let field =
                    |(key, it): (&String, _)| format!("\"{key}\"{gap}:{}", self.value(key, it));
                let mut fields: Vec<_> = fields.iter().map(field).collect();
                fields.sort();
                if self.is_reversed {
                    fields.reverse();
                }
                format!("{{{}{end}}}", fields.join(","))
            }
            Value::Array(items) => {
                let items: Vec<_> = items.iter().map(|item| self.value(key, item)).collect();
                format!("[{}{end}]", items.join(","))
            }
            Value::Number(number) if !number.is_f64() => (self.whole)(&number.to_string()),
            Value::String(word) if WORDS.contains(&key) => format!("\"{}\"", (self.word)(word)),
            other => other.to_string(),
        };
        format!("{gap}{text}{gap}")
    }
}

#[test]
fn each_form_reads_the_same_as_the_clean_file() {
    for Edited { name, json, read } in Edited::all() {
        let clean = read(json.as_bytes()).unwrap();
        for (form, save) in FORMS {
            let saved = save(json);
            assert_ne!(saved, json.as_bytes(), "{name}: {form} changes nothing");
            assert_eq!(read(&saved).as_ref(), Ok(&clean), "{name}: {form}");
        }
    }
}

#[test]
fn a_name_may_be_in_any_script_and_any_encoding() {
    for kind in Edited::all() {
        for name in ["Première", "光の道", "Дорога", "طريق", "🦄 ", "// /* \" ,] \\"]
        {
            let mut file = kind.value();
            file[if kind.name == "settings" { "profile" } else { "name" }] = name.into();
            for saved in [utf16(&file.to_string(), u16::to_le_bytes), file.to_string().into()] {
                let read = (kind.read)(&saved).unwrap();
                assert!(read.contains(&format!("{name:?}")), "{name} is not in {read}");
            }
        }
    }
}
