//! The clues that a constructor's own tables and earlier puzzles have for each answer.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use formats::xword::{self, ReadOptions};
use serde::Serialize;

use crate::xword::load::Source;
use crate::{Error, Input, NoteList, Notes, Result};

/// The most that all the tables and puzzles of an archive may hold, in MiB.
pub const MAX_MIB: u64 = 1024;

/// Earlier clues, indexed by their answers. It is laid out to hold millions of them.
#[derive(Default)]
pub struct ClueArchive {
    /// Each clue as a line that has its answer, a tab and its text.
    text: String,
    /// An item for each line. It is sorted once all are read.
    index: Vec<IndexedLine>,
    sources: Vec<SourceLines>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct IndexedLine {
    answer_hash: u32,
    offset: u32,
}

/// The lines that came from one input.
struct SourceLines {
    name: String,
    /// The offset at which they end.
    end: usize,
}

/// One clue that an answer has had.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct EarlierClue {
    /// Its text.
    pub clue: String,
    /// How many times it was used.
    pub count: usize,
    /// The name of the first input that has it.
    pub source: String,
}

/// Reads one input after another into a [`ClueArchive`].
#[derive(Default)]
pub struct ArchiveBuilder(ClueArchive);

impl ArchiveBuilder {
    /// Adds the clues of a crossword, or of a table with a column of answers and one of clues.
    ///
    /// # Errors
    ///
    /// Fails if the input is neither, or if the archive would pass its limit.
    pub fn add(&mut self, input: Input, options: &ReadOptions, notes: &dyn Notes) -> Result<()> {
        let archive = &mut self.0;
        if (archive.text.len() + input.bytes.len()) as u64 > MAX_MIB << 20 {
            return Err(Error::refused(format!(
                "the earlier clues are larger than the limit of {MAX_MIB} MiB in all"
            )));
        }

        let name = input.name.clone();
        let source = Source { options: options.clone(), ..Source::new(input) };
        let crossword =
            xword::recognise(&source.input.bytes).then(|| source.document(&NoteList::default()));
        if let Some(Ok(document)) = &crossword {
            for slot in document.grid().slots() {
                if let Some(clue) = document.written_clue(&slot) {
                    archive.push(&document.whole_answer(&slot), clue);
                }
            }
        } else {
            // A comment such as `# Clues` makes a table look like a drawn grid at first sight.
            let push = |answer: &str, clue: &str| archive.push(answer, clue);
            let table = source
                .input
                .parse(|bytes| formats::wordlist::read_clues(bytes, options.spelling(), push));
            match (table, crossword) {
                (Ok(tally), _) => notes.about(&source.input, &tally.notes()),
                (Err(_), Some(Err(error))) => return Err(error),
                (Err(error), _) => return Err(error.into()),
            }
        }
        archive.sources.push(SourceLines { name, end: archive.text.len() });
        Ok(())
    }

    /// Makes the archive ready to be searched.
    pub fn finish(mut self) -> ClueArchive {
        self.0.index.sort_unstable();
        self.0
    }
}

impl ClueArchive {
    /// The different clues for an answer, with the most used first.
    pub fn clues_for(&self, answer: &str) -> Vec<EarlierClue> {
        let wanted = hash(answer);
        let first = self.index.partition_point(|line| line.answer_hash < wanted);
        let lines = self.index[first..].iter().take_while(|line| line.answer_hash == wanted);

        let mut clues: Vec<EarlierClue> = Vec::new();
        let mut places: HashMap<&str, usize> = HashMap::new();
        for offset in lines.map(|line| line.offset as usize) {
            let line = self.text[offset..].lines().next().unwrap_or_default();
            let Some((_, clue)) = line.split_once('\t').filter(|(own, _)| *own == answer) else {
                continue;
            };
            let place = *places.entry(clue).or_insert_with(|| {
                let source =
                    &self.sources[self.sources.partition_point(|lines| lines.end <= offset)];
                clues.push(EarlierClue {
                    clue: clue.to_owned(),
                    count: 0,
                    source: source.name.clone(),
                });
                clues.len() - 1
            });
            clues[place].count += 1;
        }
        clues.sort_by_key(|clue| Reverse(clue.count));
        clues
    }

    fn push(&mut self, answer: &str, clue: &str) {
        self.index.push(IndexedLine { answer_hash: hash(answer), offset: self.text.len() as u32 });
        self.text.extend([answer, "\t"]);
        for line in clue.trim().split('\n') {
            self.text.extend([line, " "]);
        }
        self.text.pop();
        self.text.push('\n');
    }
}

fn hash(answer: &str) -> u32 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(answer) as u32
}
