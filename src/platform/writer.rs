//! Files that appear whole or not at all. The checker only reads, so this needs no trust.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError, RwLock};

use tempfile::NamedTempFile;

use super::lock;

/// How the name of everything unfinished begins.
pub const HIDDEN: &str = ".pegsat-";

static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
static GATE: RwLock<()> = RwLock::new(());

/// Keeps [`abandon`] waiting until `step` is done. Steps must be short, and must not nest.
pub fn uninterrupted<T>(step: impl FnOnce() -> T) -> T {
    let _open = GATE.read().unwrap_or_else(PoisonError::into_inner);
    step()
}

/// Removes all that is unfinished, and holds up every writer for good.
pub fn abandon() {
    std::mem::forget(GATE.write());
    lock(&UNFINISHED).iter().for_each(|path| remove(path));
}

fn remove(path: &Path) {
    // What was finished is no longer there.
    let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
}

/// A file or a folder that is removed when this is dropped, or by [`abandon`].
pub struct Unfinished(PathBuf);

impl Unfinished {
    /// Call it in the [`uninterrupted`] step that creates `path`.
    pub fn new(path: &Path) -> Self {
        lock(&UNFINISHED).push(path.to_owned());
        Self(path.to_owned())
    }
}

impl Drop for Unfinished {
    fn drop(&mut self) {
        let mut unfinished = lock(&UNFINISHED);
        remove(&self.0);
        unfinished.retain(|path| *path != self.0);
    }
}

/// A hidden file in the folder in which it is to get its name.
pub struct Staged {
    file: NamedTempFile,
    _unfinished: Unfinished,
}

impl Staged {
    pub fn in_folder(folder: &Path) -> io::Result<Self> {
        uninterrupted(|| {
            let mut builder = tempfile::Builder::new();
            let file = builder.prefix(HIDDEN).make_in(folder, |path| File::create_new(path))?;
            Ok(Self { _unfinished: Unfinished::new(file.path()), file })
        })
    }

    pub fn with(self, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<Self> {
        fill(self.file.as_file(), content).map(|()| self)
    }

    /// Takes the place, and the permissions, of any file at `path`.
    pub fn replace(self, path: &Path) -> io::Result<()> {
        if let Ok(existing) = fs::metadata(path) {
            self.file.as_file().set_permissions(existing.permissions())?;
        }
        uninterrupted(|| Ok(self.file.persist(path).map(drop)?))
    }

    /// Takes the first of the paths that nothing has, not even a dangling link.
    pub fn create(self, paths: impl Iterator<Item = PathBuf>) -> io::Result<PathBuf> {
        let mut file = self.file;
        for path in paths {
            match uninterrupted(|| file.persist_noclobber(&path)) {
                Ok(_) => return Ok(path),
                Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => {
                    file = taken.file;
                }
                Err(failed) => return Err(failed.error),
            }
        }
        Err(io::ErrorKind::AlreadyExists.into())
    }
}

/// Returns once the content is on the disk. Otherwise a crash could keep a name and lose its data.
pub fn fill(file: &File, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, file);
    content(&mut out)?;
    out.flush()?;
    file.sync_all()
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
