//! Output files that appear whole or not at all.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use pegsat::{Certificate, Error};
use tempfile::{NamedTempFile, TempPath};

use super::Result;
use super::output::{self, buffered, failure};
use super::target::{Target, folder_of};

/// The temporary files that a fatal signal must take with it.
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Writes the certificate, if there is one and a file was named for it.
pub fn save(certificate: Option<&Certificate>, file: Option<&Destination>) -> Result<()> {
    certificate
        .zip(file)
        .map_or(Ok(()), |(certificate, file)| file.write(|out| certificate.write(out)))
}

/// Like [`save`], for a result that may be whole and yet have no certificate.
pub fn save_or_warn(certificate: Option<&Certificate>, file: Option<&Destination>) -> Result<()> {
    if file.is_some() && certificate.is_none() {
        output::warn("this answer has no certificate to write");
    }
    save(certificate, file)
}

/// A path that has been found writable. Make it before the long work, and write it after.
pub struct Destination {
    shown: PathBuf,
    target: Target,
}

impl Destination {
    pub fn new(path: &Path) -> Result<Self> {
        let target = Target::of(path);
        match &target {
            Target::StandardOutput => output::divert(),
            Target::File(file) => probe(path, file).map_err(unwritable(path))?,
            // Opening a pipe would wait for its reader.
            Target::Stream(stream) => fs::metadata(stream).map(drop).map_err(unwritable(path))?,
            Target::StandardError => {}
        }
        Ok(Self { shown: path.to_owned(), target })
    }

    pub fn optional(path: Option<&Path>) -> Result<Option<Self>> {
        path.map(Self::new).transpose()
    }

    pub fn path(&self) -> &Path {
        &self.shown
    }

    pub fn write(&self, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let written = match &self.target {
            Target::StandardOutput => return output::stream(content),
            Target::StandardError => buffered(io::stderr().lock(), content),
            Target::Stream(stream) => {
                OpenOptions::new().append(true).open(stream).and_then(|out| buffered(out, content))
            }
            Target::File(file) => {
                filled(file, content).and_then(|staged| Ok(staged.persist(file)?))
            }
        };
        written.map_err(unwritable(&self.shown))
    }
}

/// Creates all of these files, or none. `content` is given the index of each.
pub fn create_all(
    paths: &[PathBuf],
    content: impl Fn(usize, &mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    let mut staged = Vec::new();
    for (index, path) in paths.iter().enumerate() {
        staged.push(filled(path, |out| content(index, out)).map_err(unwritable(path))?);
    }
    // A fatal signal waits for this lock, so it cannot come between two of the renames.
    let _unfinished = unfinished();
    for (index, (staged, path)) in staged.into_iter().zip(paths).enumerate() {
        if let Err(failed) = staged.persist(path) {
            paths[..index].iter().for_each(|created| drop(fs::remove_file(created)));
            return Err(unwritable(path)(failed.error));
        }
    }
    Ok(())
}

fn probe(shown: &Path, file: &Path) -> io::Result<()> {
    match OpenOptions::new().write(true).open(file) {
        Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(cause),
        _ if shown.as_os_str().is_empty() => Err(io::ErrorKind::InvalidFilename.into()),
        _ if shown.to_string_lossy().ends_with('/') => Err(io::ErrorKind::IsADirectory.into()),
        _ => stage(file).map(drop),
    }
}

/// A temporary file beside `file`, with its content on the disk, ready to be renamed.
fn filled(
    file: &Path,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<TempPath> {
    let staged = stage(file)?;
    buffered(staged.as_file(), content)?;
    if let Ok(existing) = fs::metadata(file) {
        staged.as_file().set_permissions(existing.permissions())?;
    }
    // Otherwise a crash could keep the rename and lose the content.
    staged.as_file().sync_all()?;
    Ok(staged.into_temp_path())
}

fn stage(file: &Path) -> io::Result<NamedTempFile> {
    clean_up_on_signals();
    let mut unfinished = unfinished();
    let create = |path: &Path| OpenOptions::new().write(true).create_new(true).open(path);
    let staged = tempfile::Builder::new().prefix(".pegsat-").make_in(folder_of(file), create)?;
    unfinished.push(staged.path().to_owned());
    Ok(staged)
}

fn unwritable(path: &Path) -> impl FnOnce(io::Error) -> Error {
    move |cause| failure(format!("write {}", path.display()), cause)
}

pub fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).map_err(|cause| failure(format!("create {}", path.display()), cause))
}

/// On Ctrl-C and its kin, removes the temporary files and then dies of the signal, as a shell expects.
#[cfg(unix)]
fn clean_up_on_signals() {
    use std::sync::Once;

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
                let unfinished = unfinished();
                unfinished.iter().for_each(|path| drop(fs::remove_file(path)));
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        });
    });
}

#[cfg(not(unix))]
fn clean_up_on_signals() {}
