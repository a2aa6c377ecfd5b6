//! What a fill must satisfy beyond its crossings: different entries, and good enough scores.

use super::dictionary::byte_at;
use super::propagate::Search;

/// What every search of one grid obeys.
#[derive(Clone, Copy)]
pub(super) struct Rules<'a> {
    pub(super) qualities: &'a [i32],
    pub(super) max_shared: Option<usize>,
    /// Whether some letters share a class.
    pub(super) has_rare: bool,
}

impl Search<'_> {
    /// Whether a decided line neither repeats nor echoes another.
    pub(super) fn is_unlike_others(&mut self, index: usize) -> bool {
        let (lines, word) = (&self.layout.lines, self.words(index));
        let line = &lines[index];
        if line.partial {
            return true;
        }
        let decided = |&other: &usize| other != index && self.lists[other].len == 1;
        let mut rivals =
            self.layout.rivals[line.length].iter().map(|&other| other as usize).filter(decided);
        let repeated = rivals.find(|&other| self.words(other).iter().eq(word));
        let echoes = |most: usize| {
            let judged =
                |&other: &usize| !(lines[other].partial || line.finished && lines[other].finished);
            (0..lines.len()).filter(decided).filter(judged).find(|&other| {
                shares_run((word, line.length), (self.words(other), lines[other].length), most)
            })
        };
        let clash = repeated.or_else(|| echoes(self.rules.max_shared?));
        self.work += self.rules.max_shared.map_or(20, |_| 20 * lines.len() as u64);
        clash.inspect(|&other| self.failures[other] += 1.0).is_none()
    }

    /// Keeps the unfinished lines to words that score at least `score`.
    pub(super) fn require_score(&mut self, score: i32) {
        let least = self.rules.qualities.partition_point(|&top| top < score) as u32;
        for line in self.layout.lines.iter().filter(|line| !line.finished) {
            self.narrow(line.quality_lane() as u32, u32::MAX.unbounded_shl(least));
        }
    }

    /// The most that the lines can score together.
    fn best_total(&self) -> i64 {
        let lanes = self.layout.lines.iter().map(|line| self.lane(line.quality_lane() as u32));
        lanes.map(|qualities| i64::from(self.rules.qualities[qualities.ilog2() as usize])).sum()
    }

    /// Also bans each quality that would by itself put the target out of reach.
    pub(super) fn can_reach_target(&mut self) -> bool {
        let Some(target) = self.target else { return true };
        let (slack, scores) = (self.best_total() - target, self.rules.qualities);
        for lane in self.layout.lines.iter().map(|line| line.quality_lane() as u32) {
            let qualities = self.lane(lane);
            let least = i64::from(scores[qualities.ilog2() as usize]) - slack;
            if slack >= 0 && i64::from(scores[qualities.trailing_zeros() as usize]) < least {
                self.narrow(
                    lane,
                    u32::MAX << scores.partition_point(|&score| i64::from(score) < least),
                );
            }
        }
        self.work += 4 * self.lists.len() as u64;
        slack >= 0
    }
}

/// Whether two words, each with its length, share a run of more than `most` letters.
fn shares_run((a, a_length): (&[u64], usize), (b, b_length): (&[u64], usize), most: usize) -> bool {
    let agree =
        |i: usize, j: usize| (0..=most).all(|step| byte_at(a, i + step) == byte_at(b, j + step));
    (0..a_length.saturating_sub(most))
        .any(|i| (0..b_length.saturating_sub(most)).any(|j| agree(i, j)))
}
