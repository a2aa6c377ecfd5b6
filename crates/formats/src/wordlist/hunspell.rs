//! Takes the words from a Hunspell `.dic` file.
//!
//! Its first line is a count. Each other line is a stem, which may be followed by flags and tags,
//! as in `lark/SM po:noun`. The flags stand for affixes that another file defines, so we cannot
//! expand them.

/// A file is Hunspell's only if one of this many first entries has flags.
const ENTRIES_SEARCHED_FOR_FLAGS: usize = 10_000;

/// The stems of the file, one to a line, or `None` if the text is not Hunspell's.
pub(super) fn stems(text: &str) -> Option<String> {
    let (count, entries) = text.trim_start().split_once('\n')?;
    let is_hunspell = count.trim().parse::<u32>().is_ok()
        && entries.lines().take(ENTRIES_SEARCHED_FOR_FLAGS).any(has_flags);
    if !is_hunspell {
        return None;
    }

    let mut stems = String::new();
    for line in entries.lines() {
        stems.push_str(stem_of_line(line));
        stems.push('\n');
    }
    Some(stems)
}

/// The stem of an entry such as `lark/SM`, in a list that is not otherwise Hunspell's.
///
/// The stem must have a lower-case letter, so that `AC/DC` is not cut.
pub(super) fn stem_before_flags(entry: &str) -> Option<&str> {
    let (stem, _) = entry.split_once('/')?;
    stem.contains(char::is_lowercase).then_some(stem)
}

fn has_flags(line: &str) -> bool {
    line.split(['\t', ' ']).next().is_some_and(|first_token| first_token.contains('/'))
}

fn stem_of_line(line: &str) -> &str {
    let entry = line.split(['/', '\t']).next().unwrap_or(line);

    // A stem may have spaces of its own, so a space ends it only before a tag such as `po:noun`.
    if let Some((up_to_colon, _)) = entry.split_once(':')
        && let Some((stem, _)) = up_to_colon.rsplit_once(' ')
    {
        return stem;
    }
    entry
}
