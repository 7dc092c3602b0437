//! What surrounds a replay's body: `PEGR`, the format's version, and a checksum. They stay outside
//! postcard, which accepts padded numbers and can describe only one layout.

use crate::Error;

const MAGIC: &[u8; 4] = b"PEGR";

/// The newest version of the body's layout.
const FORMAT: u16 = 1;

/// Whether `bytes` start as a replay does, even one that is cut off within its magic.
pub(crate) fn is_replay(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC) || !bytes.is_empty() && MAGIC.starts_with(bytes)
}

pub(super) fn seal(body: &[u8]) -> Vec<u8> {
    let mut file = [MAGIC, &FORMAT.to_le_bytes()[..], body].concat();
    file.extend(crc32fast::hash(&file).to_le_bytes());
    file
}

/// The body, if the file is whole and of a known format.
pub(super) fn unseal(file: &[u8]) -> Result<&[u8], Error> {
    let too_short = || Error::corrupt("it ends inside its header");
    let (checked, checksum) = file.split_last_chunk().ok_or_else(too_short)?;
    let (format, body) =
        checked.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk).ok_or_else(too_short)?;
    let is_whole = crc32fast::hash(checked) == u32::from_le_bytes(*checksum);
    match u16::from_le_bytes(*format) {
        // A newer format is free to keep its checksum some other way.
        newer if newer > FORMAT => {
            let doubt = if is_whole { "" } else { " (unless the file is damaged)" };
            let why = format!("it has replay format {newer}, and this one reads {FORMAT}{doubt}");
            Err(Error::newer(why))
        }
        _ if !is_whole => Err(Error::corrupt("its checksum does not match")),
        FORMAT => Ok(body),
        other => Err(Error::corrupt(format!("there is no replay format {other}"))),
    }
}
