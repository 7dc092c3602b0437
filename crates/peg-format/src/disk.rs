//! Reading files of bounded size, and writing them so that a crash loses nothing.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::{Error, ErrorKind, limits};

/// The bytes of a file or a pipe. It stops just past [`limits::FILE_SIZE`], so even an endless one
/// is refused.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>, Error> {
    let failed = |error| failure("read", path, &error);
    let check_size =
        |size| limits::check_file_size(size).map_err(|e| e.in_file(&path.to_string_lossy()));

    let metadata = fs::metadata(path).map_err(failed)?;
    if metadata.is_dir() {
        return Err(failed(io::Error::other("it is a folder, not a file")));
    }
    check_size(metadata.len())?;
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    let file = File::open(path).map_err(failed)?;
    file.take(limits::FILE_SIZE as u64 + 1).read_to_end(&mut bytes).map_err(failed)?;
    check_size(bytes.len() as u64)?;
    Ok(bytes)
}

/// Writes a file in a folder that exists. Whatever happens, `path` holds either all of its old
/// contents or all of `bytes`.
///
/// A file that is replaced keeps its permissions, and a symbolic link is followed. A read-only
/// file, a folder or a device is refused.
pub fn save(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    replace(path, bytes).map_err(|error| failure("save", path, &error))
}

/// Like [`save`], but fails with [`ErrorKind::AlreadyExists`] if the name is taken, even by another
/// process at the last moment.
pub fn save_new(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    create(path, bytes).map_err(|error| failure("save", path, &error))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    let target = match &old {
        None => path.to_owned(),
        Some(old) if old.is_dir() => return Err(io::Error::other("it is a folder, not a file")),
        Some(old) if !old.is_file() => return Err(io::Error::other("it is not an ordinary file")),
        Some(old) if old.permissions().readonly() => {
            return Err(io::Error::other("it is read-only"));
        }
        Some(_) => fs::canonicalize(path)?,
    };
    let draft = draft_beside(&target, bytes)?;
    if let Some(old) = old {
        // Some file systems have no permissions to set, and that must not cost the save.
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    draft.persist(&target)?;
    sync_folder_of(&target);
    Ok(())
}

fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    draft_beside(path, bytes)?.persist_noclobber(path)?;
    sync_folder_of(path);
    Ok(())
}

/// A complete copy on disk, in the target's folder because a rename cannot cross file systems. It
/// deletes itself unless it is renamed.
fn draft_beside(target: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    // Opened as any new file is: a temporary one would be private to its owner.
    let mut draft = tempfile::Builder::new()
        .prefix(".saving-")
        .make_in(folder_of(target), |path| File::create_new(path))?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

/// Makes a rename survive a power cut, on the systems that can sync a folder.
fn sync_folder_of(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn failure(verb: &str, path: &Path, error: &io::Error) -> Error {
    let (kind, why) = match error.kind() {
        io::ErrorKind::NotFound if !folder_of(path).exists() => {
            (ErrorKind::NotFound, format!("there is no folder {}", folder_of(path).display()))
        }
        io::ErrorKind::NotFound => (ErrorKind::NotFound, "there is no such file".to_owned()),
        io::ErrorKind::AlreadyExists => (ErrorKind::AlreadyExists, "it already exists".to_owned()),
        _ => (ErrorKind::Io, plain_cause(error)),
    };
    Error::new(kind, format!("cannot {verb} it: {why}")).in_file(&path.to_string_lossy())
}

/// The system's answer in plain words.
#[doc(hidden)]
pub fn plain_cause(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => "the disk is full",
        io::ErrorKind::FileTooLarge => "the system allows no file so large",
        io::ErrorKind::ReadOnlyFilesystem => "the disk is read-only",
        io::ErrorKind::PermissionDenied => "permission is denied",
        io::ErrorKind::AlreadyExists | io::ErrorKind::NotADirectory => "a file is in the way",
        _ => return error.to_string(),
    }
    .into()
}
