//! Output files that appear whole or not at all.

use std::fs::{self, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, Once};

use tempfile::NamedTempFile;

use crate::error::{Error, Result};
use crate::limits::lock;

/// The temporary files that a fatal signal must take with it.
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// A path that has been found writable. Make it before the long work, and write it after.
pub struct Destination {
    shown: PathBuf,
    resolved: PathBuf,
    /// A device or a pipe, which cannot be replaced by a rename.
    is_stream: bool,
}

impl Destination {
    pub fn new(path: &Path) -> Result<Self> {
        let is_stream = fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir());
        let resolved = fs::canonicalize(path).ok().filter(|_| !is_stream);
        let resolved = resolved.unwrap_or_else(|| path.to_owned());
        let destination = Self { shown: path.to_owned(), resolved, is_stream };
        destination.probe().map_err(|cause| destination.failure(cause))?;
        Ok(destination)
    }

    pub fn optional(path: Option<&Path>) -> Result<Option<Self>> {
        path.map(Self::new).transpose()
    }

    pub fn path(&self) -> &Path {
        &self.shown
    }

    pub fn write(&self, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let fill = |file: &fs::File| {
            let mut out = BufWriter::with_capacity(1 << 16, file);
            content(&mut out).and_then(|()| out.flush())
        };
        let written = if self.is_stream {
            OpenOptions::new().write(true).open(&self.resolved).and_then(|file| fill(&file))
        } else {
            self.stage().and_then(|staged| {
                fill(staged.as_file())?;
                if let Ok(existing) = fs::metadata(&self.resolved) {
                    staged.as_file().set_permissions(existing.permissions())?;
                }
                staged.persist(&self.resolved).map(drop).map_err(|failed| failed.error)
            })
        };
        written.map_err(|cause| self.failure(cause))
    }

    fn probe(&self) -> io::Result<()> {
        if self.is_stream {
            return Ok(());
        }
        match OpenOptions::new().write(true).open(&self.resolved) {
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(cause),
            _ if self.shown.as_os_str().is_empty() => Err(io::ErrorKind::InvalidFilename.into()),
            _ if self.shown.to_string_lossy().ends_with('/') => {
                Err(io::ErrorKind::IsADirectory.into())
            }
            _ => self.stage().map(drop),
        }
    }

    fn stage(&self) -> io::Result<NamedTempFile> {
        clean_up_on_signals();
        let folder = self.resolved.parent().filter(|folder| !folder.as_os_str().is_empty());
        let mut unfinished = lock(&UNFINISHED);
        let create = |path: &Path| OpenOptions::new().write(true).create_new(true).open(path);
        let mut builder = tempfile::Builder::new();
        let staged =
            builder.prefix(".pegsat-").make_in(folder.unwrap_or(Path::new(".")), create)?;
        unfinished.push(staged.path().to_owned());
        Ok(staged)
    }

    fn failure(&self, cause: io::Error) -> Error {
        Error::io(format!("write {}", self.shown.display()), cause)
    }
}

pub fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).map_err(|cause| Error::io(format!("create {}", path.display()), cause))
}

/// On Ctrl-C and its kin, removes the temporary files and then dies of the signal, as a shell expects.
#[cfg(unix)]
fn clean_up_on_signals() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};

    static INSTALLED: Once = Once::new();
    INSTALLED.call_once(|| {
        // Under `nohup`, and in a shell's background job, some of them are meant to be ignored.
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
        let ignored =
            ignored.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0);
        let watched = [SIGHUP, SIGINT, SIGTERM, SIGXFSZ].into_iter();
        let watched = watched.filter(|signal| ignored >> (signal - 1) & 1 == 0);
        let Ok(mut signals) = signal_hook::iterator::Signals::new(watched) else { return };
        let _ = std::thread::Builder::new().spawn(move || {
            // A caught SIGXFSZ makes the write fail, which is reported like a full disk.
            for signal in signals.forever().filter(|&signal| signal != SIGXFSZ) {
                let unfinished = lock(&UNFINISHED);
                unfinished.iter().for_each(|path| drop(fs::remove_file(path)));
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        });
    });
}

#[cfg(not(unix))]
fn clean_up_on_signals() {}
