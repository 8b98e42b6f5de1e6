//! What an output path leads to, and whether it clashes with another file of the command.

use std::fs;
use std::path::{Path, PathBuf};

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

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Refuses an output that would replace one of the inputs, or another output.
pub fn keep_apart<'a>(
    inputs: impl IntoIterator<Item = &'a Path>,
    outputs: impl IntoIterator<Item = &'a Path>,
) -> Result<()> {
    let file = |path: &Path| {
        let path = if path == Path::new("-") { Path::new("/dev/stdin") } else { path };
        fs::canonicalize(path).ok().filter(|file| file.is_file())
    };
    let inputs: Vec<PathBuf> = inputs.into_iter().filter_map(file).collect();
    let mut taken = Vec::new();
    for path in outputs {
        let target = Target::of(path);
        let cause = if path != Path::new("-") && file(path).is_some_and(|it| inputs.contains(&it)) {
            "is an input too, and would be lost"
        } else if taken.contains(&target) && !matches!(target, Target::Stream(_)) {
            "is named for two outputs"
        } else {
            taken.push(target);
            continue;
        };
        return Err(super::usage(format!("{} {cause}; choose another name", path.display())));
    }
    Ok(())
}
