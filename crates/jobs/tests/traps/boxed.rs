//! A breadth-first search for Boxed Letters, any one part of which can be replaced by a mistake.

use std::collections::{HashSet, VecDeque};

use jobs::contest::boxed::Boxed;

use crate::{assert_caught, assert_fair, seeds};

/// Top, left, right and bottom, as places among the twelve letters as they are drawn.
const SIDES: [&[usize]; 4] = [&[0, 1, 2], &[3, 5, 7], &[4, 6, 8], &[9, 10, 11]];

/// For each letter, a bit for each side that it is on.
struct Sides([u8; 256]);

impl Sides {
    fn has(&self, letter: u8) -> bool {
        self.0[usize::from(letter)] != 0
    }

    fn joins(&self, a: u8, b: u8) -> bool {
        self.0[usize::from(a)] & self.0[usize::from(b)] != 0
    }

    fn holds(&self, word: &[u8]) -> bool {
        word.iter().all(|&letter| self.has(letter))
    }

    fn alternates(&self, word: &[u8]) -> bool {
        word.windows(2).all(|pair| !self.joins(pair[0], pair[1]))
    }

    /// Only the clashes that `counts` are noticed.
    fn plays_unless(&self, word: &[u8], counts: impl Fn(u8, u8) -> bool) -> bool {
        self.holds(word) && !word.windows(2).any(|p| self.joins(p[0], p[1]) && counts(p[0], p[1]))
    }

    fn plays(&self, word: &[u8]) -> bool {
        self.holds(word) && self.alternates(word)
    }
}

#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    first: u8,
    last: u8,
    set: u32,
}

#[derive(Clone, Default)]
struct Chain<'a> {
    words: Vec<&'a str>,
    last: u8,
    set: u32,
}

#[derive(Clone, Copy)]
struct Program {
    read_box: fn(&[&str]) -> String,
    sides: [&'static [usize]; 4],
    most_words: usize,
    plays: fn(&Sides, &[u8]) -> bool,
    prepare: fn(&mut Vec<Word>),
    follows: fn(&Sides, &Chain, &Word) -> bool,
    join: fn(u32, u32) -> u32,
    /// Narrows the chains that one chain leads to.
    choose: fn(&mut Vec<Chain>),
    /// Chains with one state are merged.
    state: fn(&Chain) -> (u8, u32),
    is_done: fn(&Chain, u32) -> bool,
    depth: usize,
    is_printed_backwards: bool,
}

const SOUND: Program = Program {
    read_box: |rows| rows.concat().replace(' ', ""),
    sides: SIDES,
    most_words: usize::MAX,
    plays: Sides::plays,
    prepare: |words| keep_one(words, |word| (word.first, word.last, word.set)),
    follows: |_, chain, word| links(chain, word),
    join: |a, b| a | b,
    choose: |_| {},
    state: |chain| (chain.last, chain.set),
    is_done: |chain, all| chain.set & all == all,
    depth: usize::MAX,
    is_printed_backwards: false,
};

fn links(chain: &Chain, word: &Word) -> bool {
    chain.words.is_empty() || chain.last == word.first
}

fn set_of(text: &str) -> u32 {
    text.bytes().fold(0, |set, letter| set | 1 << (letter % 32))
}

fn keep_one(words: &mut Vec<Word>, key: fn(&Word) -> (u8, u8, u32)) {
    let mut seen = HashSet::new();
    words.retain(|word| seen.insert(key(word)));
}

/// Drops each word that `beats` says another with the same ends makes needless.
fn drop_beaten(words: &mut Vec<Word>, beats: fn(u32, u32) -> bool) {
    let all = words.clone();
    let is_rival = |a: &Word, b: &Word| (a.first, a.last) == (b.first, b.last) && a.set != b.set;
    words.retain(|word| {
        !all.iter().any(|other| is_rival(word, other) && beats(other.set, word.set))
    });
}

fn keep_fullest(chains: &mut Vec<Chain>) {
    chains.sort_by_key(|chain| chain.set.count_zeros());
    chains.truncate(1);
}

impl Program {
    fn run(&self, input: &str) -> String {
        let lines = Vec::from_iter(input.lines());
        let (list, rows) = lines[1..].split_at(lines.len() - 6);
        let (drawn, mut sides) = ((self.read_box)(rows), Sides([0; 256]));
        for (side, places) in self.sides.iter().enumerate() {
            places.iter().for_each(|&at| sides.0[usize::from(drawn.as_bytes()[at])] |= 1 << side);
        }
        let list = list.iter().take(self.most_words);
        let playable = list.filter(|text| (self.plays)(&sides, text.as_bytes()));
        let mut words = Vec::from_iter(playable.map(|text| {
            let (first, last) = (text.as_bytes()[0], text.as_bytes()[text.len() - 1]);
            Word { text, first, last, set: set_of(text) }
        }));
        (self.prepare)(&mut words);
        let mut chain = self.search(&sides, &words, set_of(&drawn)).unwrap_or_default();
        if self.is_printed_backwards {
            chain.reverse();
        }
        chain.join("\n")
    }

    fn search<'a>(&self, sides: &Sides, words: &[Word<'a>], all: u32) -> Option<Vec<&'a str>> {
        let (mut queue, mut seen) = (VecDeque::from([Chain::default()]), HashSet::new());
        while let Some(chain) = queue.pop_front().filter(|chain| chain.words.len() < self.depth) {
            let mut longer = Vec::new();
            for word in words.iter().filter(|word| (self.follows)(sides, &chain, word)) {
                let mut next = Chain {
                    words: Vec::new(),
                    last: word.last,
                    set: (self.join)(chain.set, word.set),
                };
                if seen.insert((self.state)(&next)) {
                    next.words = [&chain.words[..], &[word.text]].concat();
                    longer.push(next);
                }
            }
            (self.choose)(&mut longer);
            if let Some(done) = longer.iter().find(|chain| (self.is_done)(chain, all)) {
                return Some(done.words.clone());
            }
            queue.extend(longer);
        }
        None
    }
}

#[rustfmt::skip]
const MUTANTS: &[(&str, Program)] = &[
    ("smallest", Program { is_done: |c, all| c.words.len() > 1 && c.set == all, ..SOUND }),
    ("one-word", Program { is_done: |c, all| c.words.len() > 1 && c.set == all, ..SOUND }),

    ("same-side", Program { plays: Sides::holds, ..SOUND }),
    ("same-side", Program { plays: |s, w| s.plays_unless(w, |a, b| a == b), ..SOUND }),
    ("same-side", Program { plays: |s, w| s.plays_unless(w, |a, b| a <= b), ..SOUND }),
    ("same-side", Program { plays: |s, w| s.plays_unless(w, |a, _| s.0[a as usize] & 0b1001 != 0), ..SOUND }),
    ("same-side", Program { plays: |s, w| s.plays_unless(w, |a, _| s.0[a as usize] != 1), ..SOUND }),
    ("same-side", Program { plays: |s, w| s.holds(w) && w.chunks(2).all(|p| s.alternates(p)), ..SOUND }),
    ("same-side-start", Program { plays: |s, w| s.holds(w) && s.alternates(&w[1..]), ..SOUND }),
    ("same-side-end", Program { plays: |s, w| s.holds(w) && s.alternates(&w[..w.len() - 1]), ..SOUND }),
    ("doubled", Program { plays: |s, w| s.plays_unless(w, |a, b| a != b), ..SOUND }),
    ("off-box", Program { plays: Sides::alternates, ..SOUND }),
    ("off-box-start", Program { plays: |s, w| s.holds(&w[1..]) && s.alternates(w), ..SOUND }),
    ("off-box-end", Program { plays: |s, w| s.holds(&w[..w.len() - 1]) && s.alternates(w), ..SOUND }),
    ("off-box-link", Program { plays: Sides::alternates, ..SOUND }),
    ("later-words", Program {
        plays: |_, _| true,
        follows: |s, c, w| links(c, w) && (!c.words.is_empty() || s.plays(w.text.as_bytes())),
        ..SOUND
    }),
    ("eleven-letters", Program { is_done: |c, all| (c.set | 1 << all.ilog2()) == all, ..SOUND }),
    ("any-twelve", Program { plays: Sides::alternates, is_done: |c, _| c.set.count_ones() == 12, ..SOUND }),
    ("link", Program { follows: |_, _, _| true, ..SOUND }),
    ("link-by-side", Program { follows: |s, c, w| links(c, w) || s.joins(c.last, w.first), ..SOUND }),
    ("backwards", Program { follows: |_, c, w| links(c, w) || c.last == w.last, ..SOUND }),
    ("backwards", Program { is_printed_backwards: true, ..SOUND }),

    ("repeated-letters", Program { prepare: |ws| ws.retain(|w| w.set.count_ones() as usize == w.text.len()), ..SOUND }),
    ("back-to-a-side", Program { plays: |s, w| s.plays(w) && w.windows(3).all(|t| !s.joins(t[0], t[2])), ..SOUND }),
    ("shared-letters", Program { join: |a, b| a ^ b, ..SOUND }),
    ("shared-letters", Program { follows: |_, c, w| links(c, w) && (c.set & w.set).count_ones() < 2, ..SOUND }),
    ("bridge", Program { follows: |_, c, w| links(c, w) && w.set & !c.set != 0, ..SOUND }),
    ("bridge-is-shorter", Program { follows: |_, c, w| links(c, w) && w.set & !c.set != 0, ..SOUND }),
    ("three-bridges", Program {
        follows: |_, c, w| links(c, w) && (c.words.len() < 2 || c.set | w.set != set_of(&c.words[..c.words.len() - 1].concat())),
        ..SOUND
    }),
    ("word-twice", Program { follows: |_, c, w| links(c, w) && !c.words.contains(&w.text), ..SOUND }),
    ("twice-is-shorter", Program { follows: |_, c, w| links(c, w) && !c.words.contains(&w.text), ..SOUND }),

    ("every-pair", Program { sides: [&[0, 1, 2], &[3, 4, 5], &[6, 7, 8], &[9, 10, 11]], ..SOUND }),
    ("every-pair", Program { sides: [&[0, 1, 2], &[3, 6, 7], &[4, 5, 8], &[9, 10, 11]], ..SOUND }),
    ("every-pair", Program { sides: [&[0, 1, 2], &[3, 4, 5, 6, 7, 8], &[], &[9, 10, 11]], ..SOUND }),
    ("every-pair", Program { sides: [&[0, 1, 2], &[0, 3, 5, 7, 9], &[2, 4, 6, 8, 11], &[9, 10, 11]], ..SOUND }),
    ("spaced-box", Program { read_box: |rows| rows.concat()[..12].to_owned(), ..SOUND }),
    ("every-pair", Program { read_box: |rows| format!("{:12}", String::from_iter(rows.iter().flat_map(|r| r.chars().step_by(2)))), ..SOUND }),
    ("a-and-z", Program { plays: |s, w| s.plays(w) && !w.contains(&b'Z'), ..SOUND }),

    ("greedy-start", Program { choose: keep_fullest, ..SOUND }),
    ("greedy", Program { choose: |cs| if cs.iter().all(|c| c.words.len() > 1) { keep_fullest(cs) }, ..SOUND }),
    ("same-letters", Program { state: |c| (0, c.set), ..SOUND }),
    ("same-end", Program { state: |c| (c.last, 0), ..SOUND }),
    ("fuller-state", Program { prepare: |ws| drop_beaten(ws, |a, b| a.count_ones() > b.count_ones()), ..SOUND }),
    ("subset", Program { prepare: |ws| drop_beaten(ws, |a, b| a & b == a), ..SOUND }),
    ("loops", Program { prepare: |ws| drop_beaten(ws, |a, b| a > b), ..SOUND }),
    ("loops", Program { prepare: |ws| keep_one(ws, |w| (w.first, w.last, 0)), ..SOUND }),
    ("loops", Program { prepare: |ws| ws.retain(|w| w.first != w.last), ..SOUND }),
    ("anagram-ends", Program { prepare: |ws| keep_one(ws, |w| (0, 0, w.set)), ..SOUND }),
    ("anagram-ends", Program { prepare: |ws| keep_one(ws, |w| (w.first, 0, w.set)), ..SOUND }),
    ("anagram-starts", Program { prepare: |ws| keep_one(ws, |w| (0, w.last, w.set)), ..SOUND }),
    ("prefixes", Program {
        prepare: |ws| {
            let all = ws.clone();
            ws.retain(|w| !all.iter().any(|other| other.text != w.text && other.text.starts_with(w.text)));
        },
        ..SOUND
    }),

    ("shortest-words", Program { plays: |s, w| s.plays(w) && w.len() > 3, ..SOUND }),
    ("longest-word", Program { plays: |s, w| s.plays(w) && w.len() < 22, ..SOUND }),
    ("late-flaw", Program { plays: |s, w| s.plays(&w[..w.len().min(21)]), ..SOUND }),
    ("four-words", Program { depth: 2, ..SOUND }),
    ("four-words", Program { depth: 3, ..SOUND }),
    ("seven-words", Program { depth: 6, ..SOUND }),
    ("eleven-words", Program { depth: 10, ..SOUND }),
    ("thirteen-words", Program { depth: 12, ..SOUND }),
    ("thirty-six-words", Program { depth: 35, ..SOUND }),
];

#[test]
fn a_sound_program_passes_every_trap() {
    assert_fair::<Boxed>(|input| SOUND.run(input));
}

#[test]
fn every_mistake_is_caught_whatever_the_seed() {
    for (trap, mutant) in MUTANTS {
        assert_caught::<Boxed>(trap, seeds(), |input| mutant.run(input));
    }
}

#[test]
fn the_largest_test_needs_both_ends_of_its_list() {
    let mutants = [
        Program { most_words: 71_999, ..SOUND },
        Program {
            prepare: |words| {
                words.remove(0);
                (SOUND.prepare)(words);
            },
            ..SOUND
        },
        // The chain must open with the first word of the list.
        Program {
            choose: |chains| {
                if chains.iter().all(|chain| chain.words.len() == 1) {
                    chains.truncate(1)
                }
            },
            ..SOUND
        },
    ];
    for (seed, mutant) in (0..).zip(mutants) {
        assert_caught::<Boxed>("largest", seed..seed + 1, |input| mutant.run(input));
    }
}
