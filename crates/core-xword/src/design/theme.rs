//! Pairing theme entries up, and drawing places for them.

use rand::prelude::*;
use rand_pcg::Pcg64Mcg;

use super::site::Site;
use crate::grid::{Direction, Position};
use crate::rules::{MIN_ENTRY, Style, Symmetry};
use crate::slots::Slot;

/// A theme entry that can have no place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{word} has {length} letters, {why}")]
pub struct Misfit {
    word: String,
    length: usize,
    why: String,
}

/// An entry's letters.
type Entry<'a> = Vec<&'a str>;

/// Entries that are placed together.
#[derive(Clone)]
enum Group<'a> {
    /// Each in the other's symmetric place.
    Pair(Entry<'a>, Entry<'a>),
    /// In the place that is its own twin.
    Centred(Entry<'a>),
    Free(Entry<'a>),
}

#[derive(Clone)]
pub(super) struct Theme<'a> {
    /// From the top down.
    groups: Vec<Group<'a>>,
}

impl<'a> Theme<'a> {
    /// Entries that the draft has, or whose places it settles, go into `site` at once.
    pub(super) fn new(words: &[&'a str], site: &mut Site) -> Result<Self, Misfit> {
        let (width, height, rules) = (site.letters.width(), site.letters.height(), site.rules);
        let mut rest: Vec<Entry> =
            words.iter().map(|word| site.letters.split().letters(word).collect()).collect();
        let misfit = |entry: &Entry, why| Misfit { word: entry.concat(), length: entry.len(), why };
        let room = if rules.style == Style::British { width.max(height) } else { width };
        if let Some(entry) = rest.iter().find(|entry| !(MIN_ENTRY..=room).contains(&entry.len())) {
            return Err(misfit(
                entry,
                format!("and an entry of this grid has {MIN_ENTRY} to {room}"),
            ));
        }
        let typed = adopt_typed(&mut rest, site).map_err(|entry| {
            misfit(&entry, "and no room for a block at its end in the draft".into())
        })?;
        if rules.style == Style::British || rules.symmetry == Symmetry::None {
            return Ok(Self { groups: rest.into_iter().map(Group::Free).collect() });
        }
        rest.retain(|entry| !enter_opposite(site, entry, &typed));
        let is_mirror = rules.symmetry == Symmetry::Mirror;
        let can_centre = |entry: &Entry| {
            (width - entry.len()).is_multiple_of(2) && (is_mirror || height % 2 == 1)
        };
        let (mut groups, mut single) = (Vec::new(), Vec::new());
        while !rest.is_empty() {
            let entry = rest.remove(0);
            let may_pair = !is_mirror || !can_centre(&entry) && 2 * entry.len() < width;
            match rest.iter().rposition(|other| may_pair && other.len() == entry.len()) {
                Some(partner) => groups.push(Group::Pair(entry, rest.remove(partner))),
                None if is_mirror && can_centre(&entry) => groups.push(Group::Centred(entry)),
                None => single.push(entry),
            }
        }
        let drafted = site.entries.clone();
        single.retain(|entry| !enter_opposite(site, entry, &drafted));
        if let Some(middle) = single.iter().rposition(can_centre).filter(|_| single.len() % 2 == 1)
        {
            let entry = single.remove(middle);
            let start = Position::new(height / 2, (width - entry.len()) / 2);
            if enter(&mut site.clone(), &entry, start, Direction::Across).is_none() {
                return Err(misfit(
                    &entry,
                    "and no partner of that length; the draft leaves it no room in the middle row"
                        .into(),
                ));
            }
            groups.push(Group::Centred(entry));
        }
        let Some(entry) = single.pop() else { return Ok(Self { groups }) };
        let parity = if width % 2 == 1 { "odd" } else { "even" };
        let why = match single.iter().min_by_key(|other| other.len().abs_diff(entry.len())) {
            _ if is_mirror => format!(
                "which cannot be centred in {width} columns; an {parity} length such as {} would do",
                entry.len() + 1
            ),
            Some(other) => format!(
                "and no partner of that length; {} letters would pair it with {}",
                other.len(),
                other.concat()
            ),
            None if height % 2 == 1 => format!(
                "and no partner of that length; an {parity} length such as {} would let it stand in the middle row",
                entry.len() + 1
            ),
            None => format!(
                "and no partner; a grid of {height} rows has no middle one, so add an entry of {} letters",
                entry.len()
            ),
        };
        Err(misfit(&entry, why))
    }

    /// The length of the shortest entry that stands out by its length.
    pub(super) fn shortest(&self) -> Option<usize> {
        let lengths = self.groups.iter().map(
            |(Group::Pair(entry, _) | Group::Centred(entry) | Group::Free(entry))| entry.len(),
        );
        lengths.min().map(|shortest| shortest.max(8))
    }

    pub(super) fn shuffle(&mut self, rng: &mut Pcg64Mcg) {
        self.groups.shuffle(rng);
        for group in &mut self.groups {
            if let (Group::Pair(first, second), true) = (group, rng.random()) {
                std::mem::swap(first, second);
            }
        }
    }

    /// Draws a place for each entry, near rows that are evenly spread. `None` if they clash.
    pub(super) fn place(&self, mut site: Site, leeway: f32, rng: &mut Pcg64Mcg) -> Option<Site> {
        let (width, height) = (site.letters.width(), site.letters.height());
        let turns =
            site.rules.symmetry == Symmetry::Rotational && site.rules.style == Style::American;
        let is_middle = |group: &&Group| turns && matches!(group, Group::Centred(_));
        let rows: usize =
            self.groups.iter().map(|group| 1 + usize::from(turns && !is_middle(&group))).sum();
        let margin = (height as f32 / 6.0).min(2.5);
        let step = (height as f32 - 1.0 - 2.0 * margin) / (rows.max(3) - 1) as f32;

        let (middle, others): (Vec<_>, Vec<_>) = self.groups.iter().partition(is_middle);
        for (index, group) in middle.iter().map(|group| (0, group)).chain(others.iter().enumerate())
        {
            let ideal =
                margin + step * (index * (rows.max(3) - 1)) as f32 / (rows.max(2) - 1) as f32;
            site = (0..20).find_map(|_| {
                let row = (ideal + rng.random_range(-leeway..=leeway))
                    .round()
                    .clamp(0.0, height as f32 - 1.0) as usize;
                let mut site = site.clone();
                match group {
                    Group::Centred(entry) => {
                        let start = Position::new(
                            if turns { height / 2 } else { row },
                            (width - entry.len()) / 2,
                        );
                        enter(&mut site, entry, start, Direction::Across)?;
                    }
                    Group::Pair(first, second) => {
                        let start = Position::new(row, offset(width - first.len(), rng));
                        let twin = site.twin(start.ahead(Direction::Across, first.len() - 1));
                        enter(&mut site, first, start.min(twin), Direction::Across)?;
                        enter(&mut site, second, start.max(twin), Direction::Across)?;
                    }
                    Group::Free(entry)
                        if site.rules.style == Style::British
                            && (entry.len() > width || rng.random_bool(0.4)) =>
                    {
                        let start = Position::new(
                            offset(height.checked_sub(entry.len())?, rng),
                            rng.random_range(0..width),
                        );
                        enter(&mut site, entry, start, Direction::Down)?;
                    }
                    Group::Free(entry) => {
                        let row = if site.rules.style == Style::British {
                            rng.random_range(0..height)
                        } else {
                            row
                        };
                        enter(
                            &mut site,
                            entry,
                            Position::new(row, offset(width - entry.len(), rng)),
                            Direction::Across,
                        )?;
                    }
                }
                let mut closed = site.fixed;
                site.close(&mut closed).is_ok().then_some(site)
            })?;
        }
        Some(site)
    }
}

/// Takes from `entries` those that the draft has, puts blocks at their ends, and returns their
/// slots. The error is one that leaves no room for those.
fn adopt_typed<'a>(entries: &mut Vec<Entry<'a>>, site: &mut Site) -> Result<Vec<Slot>, Entry<'a>> {
    let mut typed = Vec::new();
    for slot in site.entries.clone() {
        let word = site.letters.pattern(&slot);
        if let Some(index) = entries.iter().position(|entry| entry.concat() == word) {
            let entry = entries.remove(index);
            block_ends(site, &slot).ok_or(entry)?;
            typed.push(slot);
        }
    }
    Ok(typed)
}

/// Enters an entry in the place symmetric to one of `partners`, if any suits it.
fn enter_opposite(site: &mut Site, entry: &Entry, partners: &[Slot]) -> bool {
    let suits = |slot: &&Slot| slot.direction == Direction::Across && slot.length == entry.len();
    let entered = partners.iter().filter(suits).find_map(|slot| {
        let start = site.twin(slot.start.ahead(Direction::Across, slot.length - 1));
        let mut site = site.clone();
        enter(&mut site, entry, start, Direction::Across).map(|()| site)
    });
    entered.map(|entered| *site = entered).is_some()
}

fn block_ends(site: &mut Site, &Slot { start, direction, length, .. }: &Slot) -> Option<()> {
    let ends = start.behind(direction).into_iter().chain([start.ahead(direction, length)]);
    ends.into_iter().try_for_each(|at| site.block(at))
}

/// Where an entry starts in a line with `spare` other cells: mostly at either end.
fn offset(spare: usize, rng: &mut Pcg64Mcg) -> usize {
    [0, spare, rng.random_range(0..=spare)][rng.random_range(0..3)]
}

/// Writes an entry with a block at each end, unless something is in the way.
fn enter(site: &mut Site, entry: &Entry, start: Position, direction: Direction) -> Option<()> {
    let slot = Slot { number: 0, direction, start, length: entry.len() };
    let is_taken = |other: &Slot| {
        (other.start, other.direction, other.length) == (start, direction, entry.len())
    };
    if site.entries.iter().any(is_taken) {
        return None;
    }
    slot.cells().zip(entry).try_for_each(|(at, letter)| site.write(at, letter))?;
    block_ends(site, &slot)?;
    site.entries.push(slot);
    Some(())
}
