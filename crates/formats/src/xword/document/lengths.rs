//! The lengths of an answer's words, such as `(3-5,3)`. They are also called its *enumeration*.

use core_xword::rules::Style;
use core_xword::{Slot, Split};

use super::Document;
use crate::spelling::is_cell_character;
use crate::xword::answer::read_cells;
use crate::xword::clue::Clue;
use crate::xword::entry_key::EntryKey;
use crate::xword::markup::Prose;

impl Document {
    /// A slot's clue as it is printed, with any lengths after it.
    pub fn clue_with_lengths(&self, slot: &Slot) -> Option<String> {
        self.full_clue(slot).map(|clue| clue.prose.text.clone() + &clue.enumeration_ending())
    }

    /// The answer to a slot's clue, which may run on through other slots. An empty cell is a dot.
    pub fn whole_answer(&self, slot: &Slot) -> String {
        match self.full_clue(slot) {
            Some(clue) => read_cells(&self.grid, &clue.cells(&self.grid, EntryKey::of(slot))),
            None => self.grid.pattern(slot),
        }
    }

    /// A finished entry, with the spaces and hyphens that its clue's lengths show. Returns `None` if
    /// the clue gives no lengths, or if they do not add up to the entry.
    pub fn phrase(&self, slot: &Slot) -> Option<String> {
        let clue = self.clue_with_lengths(slot)?;
        broken_at(&self.grid.entry(slot)?, final_lengths(&clue)?, self.grid.split())
    }

    /// Gives a slot's clue the lengths of the words of `phrase`, such as `ICE-CREAM VAN`.
    ///
    /// A clue that is linked to other entries, or whose own text ends with lengths, is left alone.
    pub fn set_lengths(&mut self, slot: &Slot, phrase: &str) {
        let lengths = enumeration_of(phrase, self.grid.split());
        let clue = self.clues.entry(EntryKey::of(slot)).or_default();
        if clue.is_linked() {
            return;
        }
        if final_lengths(&clue.prose.text).is_some() {
            clue.details.shift_remove(Clue::ENUMERATION);
        } else {
            clue.set_detail(Clue::ENUMERATION, &lengths);
        }
    }

    /// Moves each clue's enumeration, such as `(3,4)`, to the end of its text.
    ///
    /// [`write`](crate::xword::write()) does this itself for a layout that has clues but no place
    /// for their enumerations.
    pub fn spell_out_lengths(&mut self) {
        // The lengths alone would pass for a clue that has been written.
        self.clues.values_mut().filter(|clue| !is_blank(clue)).for_each(spell_out);
    }

    /// In a British draft, lengths alone stand for a clue that is still to be written. This puts
    /// them into the text of such clues, for a layout that remembers the style.
    pub(in crate::xword) fn spell_out_lengths_of_blank_clues(&mut self) {
        if self.decisions.style == Style::British {
            self.clues.values_mut().filter(|clue| is_blank(clue)).for_each(spell_out);
        }
    }

    /// Undoes [`Self::spell_out_lengths_of_blank_clues`].
    pub(in crate::xword) fn restore_blank_clues(&mut self) {
        if self.decisions.style != Style::British {
            return;
        }
        for clue in self.clues.values_mut() {
            let text = clue.prose.text.clone();
            if let Some(lengths) = final_lengths(&text)
                && text.trim() == format!("({lengths})")
            {
                clue.prose = Prose::default();
                clue.set_detail(Clue::ENUMERATION, lengths);
            }
        }
    }
}

fn is_blank(clue: &Clue) -> bool {
    clue.prose.text.trim().is_empty()
}

fn spell_out(clue: &mut Clue) {
    clue.prose.push_str(&clue.enumeration_ending());
    clue.details.shift_remove(Clue::ENUMERATION);
}

/// The lengths that end a clue, without their parentheses.
fn final_lengths(clue: &str) -> Option<&str> {
    let (_, lengths) = clue.trim_end().strip_suffix(')')?.rsplit_once('(')?;
    let is_length = |part: &str| part.trim().parse::<u8>().is_ok();
    lengths.split([',', '-']).all(is_length).then_some(lengths)
}

/// Puts spaces and hyphens into a word, if `lengths` add up to it.
fn broken_at(word: &str, lengths: &str, split: Split) -> Option<String> {
    let mut letters = split.letters(word);
    let mut phrase = String::new();
    for part in lengths.split_inclusive([',', '-']) {
        let length: usize = part.trim_end_matches([',', '-']).trim().parse().ok()?;
        for _ in 0..length {
            phrase += letters.next()?;
        }
        if part.ends_with(',') {
            phrase.push(' ');
        } else if part.ends_with('-') {
            phrase.push('-');
        }
    }
    letters.next().is_none().then_some(phrase)
}

/// The lengths of the words of a phrase. For `ice-cream van` they are `3-5,3`.
pub(super) fn enumeration_of(phrase: &str, split: Split) -> String {
    let mut words = Vec::new();
    for word in phrase.split(' ') {
        let lengths: Vec<String> = word
            .split('-')
            .map(|part| count_letters(part, split))
            .filter(|&length| length > 0)
            .map(|length| length.to_string())
            .collect();
        if !lengths.is_empty() {
            words.push(lengths.join("-"));
        }
    }
    words.join(",")
}

pub(super) fn count_letters(text: &str, split: Split) -> usize {
    split.letters(&text.replace(|c| !is_cell_character(c), "")).count()
}
