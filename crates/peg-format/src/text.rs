//! Other people's text, made safe for a terminal or a file name.

/// How much of a value an error quotes: enough to find it, and no more than fits on a line.
const EXCERPT_LENGTH: usize = 40;

/// The longest stem in bytes. It leaves room for a date, an extension and the folders above it
/// within the 260 characters of a Windows path.
const STEM_SIZE: usize = 48;

/// `text` with every character that could steer a terminal, or reorder a line, written as an escape.
///
/// ```
/// assert_eq!(peg_format::printable("初\u{1b}[2J\n"), r"初\u{1b}[2J\n");
/// ```
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        if steers_display(character) {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

/// Control characters, line and paragraph separators, and overrides of the writing direction.
pub(crate) fn steers_display(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The start of `text`, to be quoted in an error.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_LENGTH) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// The start of the first line of `text`, to be quoted in an error.
pub(crate) fn line_excerpt(text: &str) -> String {
    excerpt(text).split(['\n', '\r']).next().unwrap_or_default().trim_ascii_end().to_owned()
}

/// Any name as a short file stem that is safe on every system: lower-case letters and digits of any
/// script, joined by hyphens. Different names can share a stem, so use [`save_new`](crate::save_new).
///
/// ```
/// assert_eq!(peg_format::file_stem("First Light!"), "first-light");
/// assert_eq!(peg_format::file_stem("../.."), "untitled");
/// ```
pub fn file_stem(name: &str) -> String {
    let name = name.to_lowercase();
    let words: Vec<_> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()).collect();
    let joined = words.join("-");
    match joined[..joined.floor_char_boundary(STEM_SIZE)].trim_end_matches('-') {
        "" => "untitled".to_owned(),
        stem if is_windows_device(stem) => format!("{stem}_"),
        stem => stem.to_owned(),
    }
}

/// Windows opens a device for these stems, whatever the folder and the extension.
fn is_windows_device(stem: &str) -> bool {
    let unnumbered = stem.strip_suffix(char::is_numeric);
    matches!(stem, "con" | "prn" | "aux" | "nul") || matches!(unnumbered, Some("com" | "lpt"))
}
