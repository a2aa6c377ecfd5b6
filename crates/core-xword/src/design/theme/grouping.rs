//! Sorts the theme entries into symmetric groups, or explains why that cannot be done.

use super::{
    Group, Theme, ThemeEntry, ThemeError, centred_start, opposite_start, require_blocks_at_ends,
    require_entry,
};
use crate::Split;
use crate::design::constraints::Constraints;
use crate::grid::Direction;
use crate::rules::{MIN_ENTRY_LENGTH, Style, Symmetry};
use crate::slots::Slot;

/// Divides a theme entry into cells. The letters between parentheses share one.
pub(super) fn cells_of_entry(word: &str, split: Split) -> ThemeEntry<'_> {
    let mut cells = Vec::new();
    let mut rest = word;
    while let Some((before, opened)) = rest.split_once('(')
        && let Some((rebus, after)) = opened.split_once(')')
        && !rebus.is_empty()
    {
        cells.extend(split.letters(before));
        cells.push(rebus);
        rest = after;
    }
    cells.extend(split.letters(rest));
    cells
}

impl<'a> Theme<'a> {
    /// Groups the theme's words.
    ///
    /// Some need no group, because the draft has them already or has the entry opposite them. Those
    /// are added to `constraints` at once.
    pub(in crate::design) fn new(
        words: &[&'a str],
        constraints: &mut Constraints,
    ) -> Result<Self, ThemeError> {
        let split = constraints.letters.split();
        let mut entries: Vec<ThemeEntry> =
            words.iter().map(|word| cells_of_entry(word, split)).collect();
        // Only a British theme entry may run down.
        let max_length = match constraints.rules.style {
            Style::American => constraints.width(),
            Style::British => constraints.width().max(constraints.height()),
        };
        check_lengths(&entries, max_length)?;
        let theme_slots_in_draft = take_entries_in_draft(&mut entries, constraints)?;

        let rules = constraints.rules;
        if rules.style == Style::British || rules.symmetry == Symmetry::None {
            return Ok(Self { groups: entries.into_iter().map(Group::Free).collect() });
        }

        // The best partner for an entry is a theme entry of the draft, and the next best is another
        // theme entry. Failing those, any entry of the draft will do.
        place_opposite(&theme_slots_in_draft, &mut entries, constraints);
        let Pairing { mut groups, mut unpaired } = pair_up(entries, constraints);
        let given_entries = constraints.given_entries.clone();
        place_opposite(&given_entries, &mut unpaired, constraints);

        if let Some(entry) = take_middle_entry(&mut unpaired, constraints)? {
            groups.push(Group::Centred(entry));
        }
        match unpaired.pop() {
            None => Ok(Self { groups }),
            Some(entry) => Err(explain_unpaired(&entry, &unpaired, constraints)),
        }
    }
}

/// Checks that each entry is long enough, and fits the grid.
pub(super) fn check_lengths(entries: &[ThemeEntry], max_length: usize) -> Result<(), ThemeError> {
    for entry in entries {
        if !(MIN_ENTRY_LENGTH..=max_length).contains(&entry.len()) {
            let reason =
                format!("and an entry of this grid has {MIN_ENTRY_LENGTH} to {max_length}");
            return Err(ThemeError::new(entry, reason));
        }
    }
    Ok(())
}

/// Removes the entries that the draft has already, requires blocks at their ends, and returns their
/// slots.
pub(super) fn take_entries_in_draft(
    entries: &mut Vec<ThemeEntry>,
    constraints: &mut Constraints,
) -> Result<Vec<Slot>, ThemeError> {
    let mut slots = Vec::new();
    for slot in constraints.given_entries.clone() {
        let word = constraints.letters.pattern(&slot);
        let Some(index) = entries.iter().position(|entry| entry.concat() == word) else { continue };

        let entry = entries.remove(index);
        if require_blocks_at_ends(constraints, &slot).is_err() {
            return Err(ThemeError::new(&entry, "and no room for a block at its end in the draft"));
        }
        slots.push(slot);
    }
    Ok(slots)
}

/// Puts in place each entry that fits opposite one of `partners`, and removes it from `entries`.
fn place_opposite(partners: &[Slot], entries: &mut Vec<ThemeEntry>, constraints: &mut Constraints) {
    entries.retain(|entry| {
        for partner in partners {
            if partner.direction != Direction::Across || partner.length != entry.len() {
                continue;
            }

            let start = opposite_start(constraints, partner.start, partner.length);
            let mut with_entry = constraints.clone();
            if require_entry(&mut with_entry, entry, start, Direction::Across).is_ok() {
                *constraints = with_entry;
                return false;
            }
        }
        true
    });
}

/// The result of [`pair_up`].
struct Pairing<'a> {
    groups: Vec<Group<'a>>,
    unpaired: Vec<ThemeEntry<'a>>,
}

/// Pairs each entry with the last one of the same length, which keeps them in order down the grid.
///
/// With mirror symmetry, an entry is centred in a row of its own if it can be. Otherwise it has to
/// share a row with its partner.
fn pair_up<'a>(mut entries: Vec<ThemeEntry<'a>>, constraints: &Constraints) -> Pairing<'a> {
    let is_mirror = constraints.rules.symmetry == Symmetry::Mirror;
    let mut groups = Vec::new();
    let mut unpaired = Vec::new();

    while !entries.is_empty() {
        let entry = entries.remove(0);
        if is_mirror && can_centre(&entry, constraints) {
            groups.push(Group::Centred(entry));
            continue;
        }

        let has_room_for_pair = !is_mirror || 2 * entry.len() < constraints.width();
        if has_room_for_pair
            && let Some(partner) = entries.iter().rposition(|other| other.len() == entry.len())
        {
            groups.push(Group::Pair(entry, entries.remove(partner)));
        } else {
            unpaired.push(entry);
        }
    }
    Pairing { groups, unpaired }
}

/// Returns whether the grid has a place for an entry that is symmetric to itself.
fn can_centre(entry: &ThemeEntry, constraints: &Constraints) -> bool {
    let has_equal_margins = (constraints.width() - entry.len()).is_multiple_of(2);
    let has_row = constraints.rules.symmetry == Symmetry::Mirror || has_middle_row(constraints);
    has_equal_margins && has_row
}

fn has_middle_row(constraints: &Constraints) -> bool {
    constraints.height() % 2 == 1
}

/// If an odd number of entries are unpaired, removes the last that can stand in the middle row, and
/// returns it. Fails if the draft is in its way there.
fn take_middle_entry<'a>(
    unpaired: &mut Vec<ThemeEntry<'a>>,
    constraints: &Constraints,
) -> Result<Option<ThemeEntry<'a>>, ThemeError> {
    if unpaired.len().is_multiple_of(2) {
        return Ok(None);
    }
    let Some(index) = unpaired.iter().rposition(|entry| can_centre(entry, constraints)) else {
        return Ok(None);
    };

    let entry = unpaired.remove(index);
    let start = centred_start(constraints, &entry, constraints.height() / 2);
    if require_entry(&mut constraints.clone(), &entry, start, Direction::Across).is_err() {
        let reason = "and no partner of that length; the draft leaves it no room in the middle row";
        return Err(ThemeError::new(&entry, reason));
    }
    Ok(Some(entry))
}

/// Says why an entry has no place, and suggests a length that would have one. `others` are the
/// other entries that have none.
fn explain_unpaired(
    entry: &ThemeEntry,
    others: &[ThemeEntry],
    constraints: &Constraints,
) -> ThemeError {
    let width = constraints.width();
    let height = constraints.height();
    let length = entry.len();
    let parity = if width % 2 == 1 { "odd" } else { "even" };
    let centrable_length = format!("an {parity} length such as {}", length + 1);
    let closest_in_length = others.iter().min_by_key(|other| other.len().abs_diff(length));

    let reason = if constraints.rules.symmetry == Symmetry::Mirror {
        format!("which cannot be centred in {width} columns; {centrable_length} would do")
    } else if let Some(other) = closest_in_length {
        format!(
            "and no partner of that length; {} letters would pair it with {}",
            other.len(),
            other.concat()
        )
    } else if has_middle_row(constraints) {
        format!(
            "and no partner of that length; {centrable_length} would let it stand in the middle row"
        )
    } else {
        format!(
            "and no partner; a grid of {height} rows has no middle one, so add an entry of {length} letters"
        )
    };
    ThemeError::new(entry, reason)
}
