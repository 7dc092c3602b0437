//! Wording and layout for people.

use std::{array, iter};

/// Such as `1 error` or `2 errors`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A heading and its rows, indented, with the first column flush left and the others flush right.
pub(crate) fn table<const N: usize>(
    heading: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> Vec<String> {
    let rows: Vec<_> = iter::once(heading.map(String::from)).chain(rows).collect();
    let widths: [usize; N] = array::from_fn(|column| {
        rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0)
    });
    let cell = |(column, (text, width)): (usize, (&String, usize))| match column {
        0 => format!("  {text:<width$}"),
        _ => format!("  {text:>width$}"),
    };
    rows.iter().map(|row| row.iter().zip(widths).enumerate().map(cell).collect()).collect()
}
