//! The report as lines of text for a reader.

use core_xword::Direction;
use core_xword::rules::Symmetry;
use formats::counted;

use super::{Entry, Report, symmetry_name};

/// How many of the lowest-scoring entries are named.
const WEAKEST_SHOWN: usize = 5;
/// The table of entries has this many on each line.
const ENTRIES_PER_LINE: usize = 3;

impl Report {
    /// The counts and the scores, one to a line. The lines may hold the user's own text.
    pub fn facts(&self) -> Vec<String> {
        let mut lines = vec![self.counts_line()];
        lines.extend(self.scores_line());
        let cheaters = counted(self.cheaters, "cheater");
        lines.push(format!("{} of three letters, {cheaters}", counted(self.threes, "entry")));
        lines.extend(self.letters_line());
        lines
    }

    /// Everything in the report except its verdict: the facts, the problems and the entries.
    pub fn lines(&self) -> Vec<String> {
        let mut lines = self.facts();
        for problem in &self.problems {
            let heading = if problem.kind.breaks_a_rule() { "broken" } else { "warning" };
            lines.push(format!("{heading} ({}): {}", problem.kind, problem.message));
        }
        for direction in Direction::BOTH {
            let table = self.entry_table(direction);
            if !table.is_empty() {
                lines.push(String::new());
                lines.extend(table);
            }
        }
        lines
    }

    fn counts_line(&self) -> String {
        let Self { width, height, mean_length, .. } = self;
        let entries = counted(self.words, "entry");
        let blocks = counted(self.blocks, "block");
        let symmetry = match self.symmetry {
            Symmetry::None => "no",
            symmetry => symmetry_name(symmetry),
        };
        format!(
            "{width}×{height}, {entries}, {blocks}, mean length {mean_length:.2}, {symmetry} symmetry"
        )
    }

    /// The count of each letter. A grid in the English alphabet also gets those that it lacks.
    fn letters_line(&self) -> Option<String> {
        if self.letters.is_empty() {
            return None;
        }
        let counts: Vec<String> =
            self.letters.iter().map(|(letter, count)| format!("{letter} {count}")).collect();
        let mut line = format!("letters: {}", counts.join(", "));
        if self.letters.keys().all(|letter| letter.bytes().all(|byte| byte.is_ascii_uppercase())) {
            let unused: String = ('A'..='Z')
                .filter(|letter| !self.letters.contains_key(&letter.to_string()))
                .collect();
            line += &if unused.is_empty() {
                "; a pangram".to_owned()
            } else {
                format!("; unused: {unused}")
            };
        }
        Some(line)
    }

    /// The mean score and the weakest entries, if any entry has a score.
    fn scores_line(&self) -> Option<String> {
        let mean = self.mean_score?;
        let lowest = self.lowest_score?;

        let mut scored: Vec<(i32, &Entry)> =
            self.entries.iter().filter_map(|entry| Some((entry.score?, entry))).collect();
        scored.sort_by_key(|&(score, _)| score);
        let weakest: Vec<String> = scored
            .iter()
            .take(WEAKEST_SHOWN)
            .map(|(score, entry)| format!("{} {} ({score})", entry.short_name(), entry.word))
            .collect();
        Some(format!("mean score {mean:.2}, lowest {lowest}; weakest: {}", weakest.join(", ")))
    }

    /// The finished entries of one direction with their scores, in columns.
    fn entry_table(&self, direction: Direction) -> Vec<String> {
        let cells: Vec<String> = self
            .entries
            .iter()
            .filter(|entry| entry.direction == direction && entry.is_finished())
            .map(Entry::table_cell)
            .collect();
        cells.chunks(ENTRIES_PER_LINE).map(|line| line.concat().trim_end().to_owned()).collect()
    }
}

impl Entry {
    /// A name such as `17A`.
    fn short_name(&self) -> String {
        format!("{}{}", self.number, self.direction.initial())
    }

    fn is_finished(&self) -> bool {
        !self.word.contains(['.', '*'])
    }

    fn table_cell(&self) -> String {
        let score = match self.score {
            Some(score) => score.to_string(),
            None => "-".to_owned(),
        };
        format!("{:>4} {score:>3} {:<16}", self.short_name(), self.word)
    }
}
