//! What an output path leads to, and whether it clashes with another file of the command.

use std::fs;
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::Result;

/// As many as the system itself follows.
const MOST_LINKS: usize = 40;

#[derive(PartialEq)]
pub enum Target {
    StandardOutput,
    StandardError,
    /// A device, a pipe or an open descriptor, which is written to and never replaced.
    Stream(PathBuf),
    /// A file, which may not exist yet, by its name without any link.
    File(PathBuf),
}

impl Target {
    pub fn of(path: &Path) -> Self {
        if path == Path::new("-") {
            return Self::StandardOutput;
        }
        let end = last_link(path);
        if is_descriptor(&end) {
            return match end.file_name().and_then(|name| name.to_str()) {
                Some("1") => Self::StandardOutput,
                Some("2") => Self::StandardError,
                _ => Self::Stream(end),
            };
        }
        if fs::metadata(&end).is_ok_and(|found| !found.is_file() && !found.is_dir()) {
            return Self::Stream(end);
        }
        // Replacing the file that the shell has redirected into would lose what else is in it.
        let redirects =
            [("/dev/stdout", Self::StandardOutput), ("/dev/stderr", Self::StandardError)];
        let is_same = |device: &str| fs::canonicalize(device).is_ok_and(|file| file == end);
        let redirect = redirects.into_iter().find(|(device, _)| is_same(device));
        redirect.map_or(Self::File(end), |(_, target)| target)
    }
}

/// Follows links, even to a file that does not exist, but not out of the list of descriptors.
fn last_link(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Some((folder, name)) = fs::canonicalize(folder_of(&path)).ok().zip(path.file_name())
        else {
            break;
        };
        path = folder.join(name);
        match fs::read_link(&path) {
            Ok(next) if !is_descriptor(&path) => path = folder.join(next),
            _ => break,
        }
    }
    path
}

fn is_descriptor(path: &Path) -> bool {
    let folder = folder_of(path);
    folder == Path::new("/dev/fd") || folder.starts_with("/proc") && folder.ends_with("fd")
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Refuses an output that would replace or add to one of the inputs, or replace another output.
pub fn keep_apart<'a>(
    inputs: impl IntoIterator<Item = &'a Path>,
    outputs: impl IntoIterator<Item = &'a Path>,
) -> Result<()> {
    let refuse = |name: &Path, cause| {
        Err(super::usage(format!("{} {cause}; choose another name", name.display())))
    };
    let (mut taken, mut written) = (Vec::new(), Vec::new());
    for path in outputs {
        let target = Target::of(path);
        if taken.contains(&target) && !matches!(target, Target::Stream(_)) {
            return refuse(path, "is named for two outputs");
        }
        taken.push(target);
        written.extend(regular_file(path).map(|file| (path, file)));
    }
    let redirects = [Handle::stdout(), Handle::stderr()];
    for path in inputs {
        let is_piped = path == Path::new("-");
        let input =
            if is_piped { Handle::stdin().ok().filter(is_regular) } else { regular_file(path) };
        let Some(input) = input else { continue };
        if let Some((output, _)) = written.iter().find(|(_, output)| *output == input) {
            return refuse(output, "is an input too, and would be lost");
        } else if redirects.iter().flatten().any(|redirect| *redirect == input) {
            let name = if is_piped { Path::new("standard input") } else { path };
            return refuse(name, "is an input, and the command's output goes to it too");
        }
    }
    Ok(())
}

/// Anything else is left unopened, since opening a pipe would wait for its writer.
fn regular_file(path: &Path) -> Option<Handle> {
    (path != Path::new("-") && path.is_file()).then(|| Handle::from_path(path).ok())?
}

fn is_regular(file: &Handle) -> bool {
    file.as_file().metadata().is_ok_and(|found| found.is_file())
}

/// In lower case.
pub fn extension(path: &Path) -> Option<String> {
    path.extension().map(|ending| ending.to_string_lossy().to_lowercase())
}
