//! A level's identity, under which profiles keep its records for good.
//!
//! It is a hash of values, not of text: the layout of a file, the order of its keys, the spelling
//! of its numbers and what its defaults are can all change without touching it.

use std::fmt;

use xxhash_rust::xxh64::xxh64;

use crate::json::{Defaults, Node, Shape, Source};
use crate::{Error, Stored, level};

/// The keys that say nothing about how a level plays or looks.
const IGNORED: [&str; 2] = ["format", "name"];

/// Tells levels apart by everything but their names. A level has the same one on every machine and
/// in every release. It prints as sixteen hexadecimal digits.
///
/// It is no defence against someone who wants two levels to share one.
///
/// ```
/// use peg_core::pegs::{Level, Pegs};
/// use peg_format::Fingerprint;
///
/// let mut level = Level::new("Draft");
/// let before = Fingerprint::of::<Pegs>(&level);
/// level.name = "Masterpiece".to_owned();
/// assert_eq!(Fingerprint::of::<Pegs>(&level), before);
/// level.height = 900.0;
/// assert_ne!(Fingerprint::of::<Pegs>(&level), before);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(u64);

impl Fingerprint {
    /// The fingerprint of any level, even one that breaks a rule or is past a limit.
    pub fn of<G: Stored>(level: &G::Level) -> Self {
        let json = level::write::<G>(level, Defaults::SpelledOut);
        let sum = Source::new(&json).and_then(|source| {
            let fields = source.root().fields()?;
            let counted = fields.iter().filter(|(key, _)| !IGNORED.contains(key));
            sum_of_fields(counted, 0)
        });
        Self(sum.expect("the writer's JSON is sound"))
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// The wrapping sum of the hashes of all the numbers, texts and flags in a value. Each is seeded
/// with `path`, the hash of the way to it, so a sum loses only the order of keys.
fn sum_of(node: Node<'_>, path: u64) -> Result<u64, Error> {
    Ok(match node.shape() {
        Shape::Null => 0,
        Shape::Flag => xxh64(&[node.flag()?.into()], path),
        // Adding zero turns -0 into 0.
        Shape::Number => xxh64(&(node.number()? + 0.0).to_le_bytes(), path),
        Shape::Text => xxh64(node.text()?.as_bytes(), path),
        Shape::Object => sum_of_fields(node.fields()?.iter(), path)?,
        Shape::List => {
            let (mut index, mut sum) = (0_u64, 0_u64);
            node.each(|item| {
                sum = sum.wrapping_add(sum_of(item, xxh64(&index.to_le_bytes(), path))?);
                index += 1;
                Ok(())
            })?;
            sum
        }
    })
}

fn sum_of_fields<'a, 'k>(
    mut fields: impl Iterator<Item = (&'k str, Node<'a>)>,
    path: u64,
) -> Result<u64, Error> {
    fields.try_fold(0_u64, |sum, (key, value)| {
        Ok(sum.wrapping_add(sum_of(value, xxh64(key.as_bytes(), path))?))
    })
}
