//! The report as lines for a reader.

use formats::counted;

use super::{Entry, Problem, Report};

const WEAKEST_SHOWN: usize = 5;

impl Report {
    /// The counts, on one line.
    fn counts(&self) -> String {
        let Self { width, height, mean_length, .. } = self;
        let (words, blocks) = (counted(self.words, "entry"), counted(self.blocks, "block"));
        let symmetry = if self.symmetry == "none" { "no" } else { self.symmetry };
        format!(
            "{width}×{height}, {words}, {blocks}, mean length {mean_length:.2}, {symmetry} symmetry"
        )
    }

    /// All but the verdict, for a reader. The lines may hold users' text.
    pub fn lines(&self) -> Vec<String> {
        let mut lines = vec![self.counts()];
        let name =
            |entry: &Entry| format!("{}{}", entry.number, entry.direction[..1].to_uppercase());
        if let (Some(mean), Some(lowest)) = (self.mean_score, self.lowest_score) {
            let mut scored =
                Vec::from_iter(self.entries.iter().filter_map(|entry| Some((entry.score?, entry))));
            scored.sort_by_key(|&(score, _)| score);
            let weakest = scored
                .iter()
                .take(WEAKEST_SHOWN)
                .map(|(score, entry)| format!("{} {} ({score})", name(entry), entry.word));
            lines.push(format!(
                "mean score {mean:.2}, lowest {lowest}; weakest: {}",
                Vec::from_iter(weakest).join(", ")
            ));
        }
        for Problem { kind, message, breaks_a_rule, .. } in &self.problems {
            lines.push(format!(
                "{} ({kind}): {message}",
                if *breaks_a_rule { "broken" } else { "warning" }
            ));
        }
        for direction in ["across", "down"] {
            let filled = self
                .entries
                .iter()
                .filter(|entry| entry.direction == direction && !entry.word.contains(['.', '*']));
            let shown = filled.map(|entry| {
                let score = entry.score.map_or("-".to_owned(), |score| score.to_string());
                format!("{:>4} {score:>3} {:<16}", name(entry), entry.word)
            });
            let shown = Vec::from_iter(shown);
            lines.extend((!shown.is_empty()).then(String::new));
            lines.extend(shown.chunks(3).map(|row| row.concat().trim_end().to_owned()));
        }
        lines
    }
}
