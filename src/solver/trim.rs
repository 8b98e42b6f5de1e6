//! Drops the lemmas that a proof does not need, and deletes each clause after its last use.
//!
//! Which lemmas are needed only shows from the end, so the proof goes through two stacks on disk.
//! Memory follows the clauses that are alive at one time, and not the length of the proof.

use std::io::{self, Read, Seek, SeekFrom, Write};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::certificate::lrat::{Reader, Step, Writer};
use crate::certificate::{Attachment, unwritable};
use crate::encode::Cnf;
use crate::error::Result;
use crate::limits::Limits;
use crate::platform::{ScratchFile, scratch_file};

const BLOCK_NUMBERS: usize = 1 << 16;

pub fn trimmed(cnf: &Cnf, proof: Attachment, limits: &Limits) -> Result<Attachment> {
    let (all, last) = lemmas_of(cnf, proof, limits)?;
    let mut needed = needed_among(all, cnf.clause_count(), last, limits)?;
    let (mut writer, mut numbers) = (Writer::new(cnf.clause_count()), FxHashMap::default());
    loop {
        let (old, hints, literals) =
            (needed.pop()? as usize, needed.pop_list()?, needed.pop_list()?);
        limits.spend(1 + hints.len() / 64)?;
        let cited = |hint: &i64| old - hint.unsigned_abs() as usize;
        let renumbered = hints.iter().map(cited).map(|it| *numbers.get(&it).unwrap_or(&it));
        let renumbered: Vec<usize> = renumbered.collect();
        let literals: Vec<i32> = literals.into_iter().map(|it| it as i32).collect();
        numbers.insert(old, writer.lemma(&literals, &renumbered)?);
        if old == last {
            return writer.finish();
        }
        for (hint, &number) in hints.iter().zip(&renumbered).filter(|(hint, _)| **hint < 0) {
            numbers.remove(&cited(hint));
            writer.deletion(number)?;
        }
    }
}

/// Each lemma's literals and hints, and the number of the last. A hint is a distance back.
fn lemmas_of(cnf: &Cnf, proof: Attachment, limits: &Limits) -> Result<(Stack, usize)> {
    let (mut reader, mut all) = (Reader::new(&proof, cnf), Stack::new());
    loop {
        if let Step::Lemma { number, literals, hints } = reader.step()? {
            limits.spend(1 + hints.len() / 64)?;
            all.push_list(literals.iter().map(|&it| it.into()))?;
            all.push_list(hints.iter().map(|&hint| (number - hint) as i64))?;
            if literals.is_empty() {
                return Ok((all, number));
            }
        }
    }
}

/// The needed lemmas with their numbers, the first on top. The last use of a clause is negated.
fn needed_among(mut all: Stack, clauses: usize, last: usize, limits: &Limits) -> Result<Stack> {
    let (mut wanted, mut needed) = (FxHashSet::from_iter([last]), Stack::new());
    for number in (clauses + 1..=last).rev() {
        let (hints, literals) = (all.pop_list()?, all.pop_list()?);
        limits.spend(1 + hints.len() / 64)?;
        if wanted.remove(&number) {
            let marked =
                |hint: i64| if wanted.insert(number - hint as usize) { -hint } else { hint };
            needed.push_list(literals.into_iter())?;
            needed.push_list(hints.into_iter().map(marked))?;
            needed.push(number as i64)?;
        }
    }
    Ok(needed)
}

/// Numbers, all of which are pushed before any is popped.
struct Stack {
    /// Compressed blocks, each followed by its length.
    file: ScratchFile,
    end: u64,
    top: Vec<i64>,
}

impl Stack {
    fn new() -> Self {
        Self { file: scratch_file(), end: 0, top: Vec::new() }
    }

    #[inline]
    fn push(&mut self, number: i64) -> Result<()> {
        self.top.push(number);
        if self.top.len() == BLOCK_NUMBERS { self.store().map_err(unwritable) } else { Ok(()) }
    }

    fn push_list(&mut self, mut list: impl ExactSizeIterator<Item = i64>) -> Result<()> {
        let length = list.len() as i64;
        list.try_for_each(|number| self.push(number)).and_then(|()| self.push(length))
    }

    #[inline]
    fn pop(&mut self) -> Result<i64> {
        loop {
            match self.top.pop() {
                Some(number) => return Ok(number),
                None => self.load().map_err(unwritable)?,
            }
        }
    }

    fn pop_list(&mut self) -> Result<Vec<i64>> {
        let mut list = vec![0; self.pop()? as usize];
        for number in list.iter_mut().rev() {
            *number = self.pop()?;
        }
        Ok(list)
    }

    fn store(&mut self) -> io::Result<()> {
        let mut bytes = Vec::new();
        self.top.drain(..).try_for_each(|it| leb128::write::signed(&mut bytes, it).map(drop))?;
        let mut block = lz4_flex::compress_prepend_size(&bytes);
        block.extend((block.len() as u32).to_le_bytes());
        self.end += block.len() as u64;
        self.file.write_all(&block)
    }

    fn load(&mut self) -> io::Result<()> {
        let mut length = [0; 4];
        self.take_last(&mut length)?;
        let mut block = vec![0; u32::from_le_bytes(length) as usize];
        self.take_last(&mut block)?;
        let bytes = lz4_flex::decompress_size_prepended(&block).map_err(io::Error::other)?;
        let mut rest = bytes.as_slice();
        while !rest.is_empty() {
            self.top.push(leb128::read::signed(&mut rest).map_err(io::Error::other)?);
        }
        Ok(())
    }

    fn take_last(&mut self, bytes: &mut [u8]) -> io::Result<()> {
        self.end = self.end.checked_sub(bytes.len() as u64).ok_or(io::ErrorKind::UnexpectedEof)?;
        self.file.seek(SeekFrom::Start(self.end))?;
        self.file.read_exact(bytes)
    }
}
