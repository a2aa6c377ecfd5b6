//! Telling whether two English entries are forms of one word.
//!
//! Each word has a few possible *roots*: itself, and what is left when an inflection is undone by
//! the rules of spelling. Two words are related if they share a root. A stemmer would not do: it
//! joins ANIMAL with ANIME, and parts ATE from EAT.

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};

/// Each root, and then its irregular forms. Those that are more often other words are left out.
const IRREGULAR: &str = "\
    ARISE AROSE ARISEN,AWAKE AWOKE,BE BEING BEEN,BEGIN BEGAN BEGUN,BEND BENT,BITE BITTEN,BLEED BLED,\
    BLOW BLEW BLOWN,BREAK BROKE BROKEN,BREED BRED,BRING BROUGHT,BUILD BUILT,BUY BOUGHT,CALF CALVES,\
    CATCH CAUGHT,CHILD CHILDREN,CHOOSE CHOSE CHOSEN,COME CAME,DEAL DEALT,DIE DYING,DIG DUG,\
    DO DOES DOING DID DONE,DRAW DREW DRAWN,DRINK DRANK DRUNK,DRIVE DROVE DRIVEN,EAT ATE EATEN,\
    ELF ELVES,FALL FELL FALLEN,FEED FED,FIGHT FOUGHT,FIND FOUND,FLEE FLED,FLY FLEW FLOWN,FOOT FEET,\
    FREEZE FROZE FROZEN,GET GOT GOTTEN,GIVE GAVE GIVEN,GO GOES GOING WENT GONE,GOOSE GEESE,\
    GROW GREW GROWN,HALF HALVES,HANG HUNG,HAVE HAS HAD,HEAR HEARD,HIDE HID HIDDEN,HOLD HELD,\
    KEEP KEPT,KNIFE KNIVES,KNOW KNEW KNOWN,LAY LAID,LEAD LED,LEAF LEAVES,LEAP LEAPT,LEND LENT,\
    LIE LYING LAIN,LOAF LOAVES,LOSE LOST,LOUSE LICE,MAKE MADE,MAN MEN,MEAN MEANT,MEET MET,\
    MOUSE MICE,OX OXEN,PAY PAID,RIDE RODE RIDDEN,RING RANG,RISE RISEN,RUN RAN,SAY SAID,SEE SEEN,\
    SEEK SOUGHT,SELL SOLD,SEND SENT,SHAKE SHOOK SHAKEN,SHELF SHELVES,SHINE SHONE,SHOOT SHOT,\
    SING SANG SUNG,SINK SANK SUNK,SIT SAT,SLAY SLAIN,SLEEP SLEPT,SLIDE SLID,SPEAK SPOKE SPOKEN,\
    SPEED SPED,SPEND SPENT,SPIN SPUN,STAND STOOD,STEAL STOLE STOLEN,STING STUNG,SWEAR SWORE SWORN,\
    SWEEP SWEPT,SWIM SWAM SWUM,TAKE TOOK TAKEN,TEACH TAUGHT,TEAR TORE TORN,TELL TOLD,\
    THINK THOUGHT,THROW THREW THROWN,TIE TYING,TOOTH TEETH,WAKE WOKE,WEAR WORE WORN,WEEP WEPT,\
    WIFE WIVES,WIN WON,WOLF WOLVES,WOMAN WOMEN,WRITE WROTE WRITTEN,AGREE AGREED,FREE FREED,TEE TEED";

/// Words that only look inflected.
const UNINFLECTED: &str = "\
    NEWS LENS ALAS ARES EROS MARS OURS HERS YOURS PANTS SERIES SPECIES EVENING MORNING \
    HERRING INNING OUTING PUDDING DURING CEILING AWNING DARLING WICKED SACRED NAKED HATRED MOPED PRIEST BARRIER TERRIER CARRIER COPIER FRIER CRIER";

/// -ER and -EST make other words far more often than they compare, so only these take them, and
/// words in Y.
const ADJECTIVES: &str = "\
    ABLE APT BARE BIG BLUE BOLD BRAVE BRIGHT BROAD CALM CHEAP CLEAN CLEAR CLOSE COLD COOL CUTE DARK \
    DEAR DEEP DENSE DIM DRY DULL FAIR FAST FAT FEW FINE FIRM FIT FLAT FREE FRESH FULL GREAT GREEN \
    HARD HIGH HOT HUGE IDLE KEEN KIND LAME LARGE LATE LEAN LIGHT LONG LOOSE LOUD LOW MAD MEAN MILD \
    NEAR NEAT NEW NICE ODD OLD PALE PLAIN POOR PURE QUICK RARE RAW RED RICH RIPE RUDE SAD SAFE SANE \
    SHARP SHORT SHY SICK SLIM SLOW SLY SMALL SMART SOFT SOON SORE SOUR STALE STEEP STRONG SURE SWEET \
    TALL TAME TART TENSE TERSE THICK THIN TIGHT TOUGH TRUE WARM WEAK WET WIDE WILD WISE YOUNG";

static ROOT_OF: LazyLock<FxHashMap<&str, &str>> = LazyLock::new(|| {
    let families = IRREGULAR.split(',').filter_map(|family| family.split_once(' '));
    let irregular =
        families.flat_map(|(root, forms)| forms.split(' ').map(move |form| (form, root)));
    UNINFLECTED.split(' ').map(|word| (word, word)).chain(irregular).collect()
});
static COMPARABLE: LazyLock<FxHashSet<&str>> = LazyLock::new(|| ADJECTIVES.split(' ').collect());

/// A shorter root is more often an accident, as BE in BED.
const MIN_ROOT: usize = 3;

/// Whether two different words, in upper case, are forms of one: SET and SETS, or EATING and ATE.
pub fn are_related(one: &str, other: &str) -> bool {
    let theirs = roots(other);
    one != other && roots(one).iter().any(|root| theirs.contains(root))
}

/// The word itself, and each word that it may be a form of.
pub(crate) fn roots(word: &str) -> Vec<String> {
    let mut roots = vec![word.to_owned()];
    let known = ROOT_OF.get(word).copied();
    roots.extend(known.map(str::to_owned));
    // LEAVES is a form of LEAVE too, but DOES none of DOE.
    if word.is_ascii() && known.is_none_or(|_| word.ends_with("VES")) {
        let is_a_word = |root: &String| root.len() >= MIN_ROOT && syllables(root) > 0;
        roots.extend(regular_roots(word).into_iter().filter(is_a_word));
    }
    roots
}

fn regular_roots(word: &str) -> Vec<String> {
    let cut = |ending| word.strip_suffix(ending);
    if let Some(stem) = ["IES", "IED", "IER", "IEST"].into_iter().find_map(cut) {
        // TIES and TIED, but not TIER.
        let with_ie = ["IES", "IED"].into_iter().find_map(cut).map(|_| format!("{stem}IE"));
        return [format!("{stem}Y")].into_iter().chain(with_ie).collect();
    }
    if let Some(stem) = cut("S").filter(|stem| !stem.ends_with('S')) {
        let takes_es =
            |stem: &&str| ["S", "X", "Z", "CH", "SH", "O"].iter().any(|end| stem.ends_with(end));
        return [stem].into_iter().chain(cut("ES").filter(takes_es)).map(str::to_owned).collect();
    }
    if let Some(stem) = cut("ING").or(cut("ED").filter(|stem| !stem.ends_with('E'))) {
        return before_a_vowel(stem);
    }
    let mut compared = cut("ER").or(cut("EST")).map_or(Vec::new(), before_a_vowel);
    compared.retain(|root| COMPARABLE.contains(root.as_str()));
    compared
}

/// The roots that become `stem` before an ending that starts with a vowel.
fn before_a_vowel(stem: &str) -> Vec<String> {
    if syllables(stem) == 0 {
        return Vec::new();
    }
    let mut roots = vec![format!("{stem}E")];
    let shorter = &stem[..stem.len() - 1];
    if doubles_its_end(shorter)
        && shorter.ends_with(&stem[shorter.len()..])
        && !is_always_double(stem)
    {
        roots.push(shorter.to_owned());
    }
    // CAR would have become CARRED, but VISIT becomes VISITED.
    if !doubles_its_end(stem) || syllables(stem) > 1 {
        roots.push(stem.to_owned());
    }
    roots
}

/// Whether the word ends in a consonant, one vowel and a consonant.
fn doubles_its_end(word: &str) -> bool {
    matches!(word.as_bytes(), &[.., before, vowel, last]
        if (!is_vowel(before) || word.contains("QU")) && is_vowel(vowel) && !is_vowel(last) && !b"WX".contains(&last))
}

/// PASSED and PALLED are from PASS and PALL more often than from PAS and PAL.
fn is_always_double(stem: &str) -> bool {
    syllables(stem) == 1 && ["SS", "LL", "FF", "ZZ"].iter().any(|end| stem.ends_with(end))
}

fn is_vowel(letter: u8) -> bool {
    b"AEIOUY".contains(&letter)
}

fn syllables(word: &str) -> usize {
    word.as_bytes()
        .chunk_by(|&a, &b| is_vowel(a) == is_vowel(b))
        .filter(|run| is_vowel(run[0]))
        .count()
}

#[cfg(test)]
mod tests {
    use super::are_related;

    fn pairs(text: &str) -> impl Iterator<Item = (&str, &str)> {
        text.split_whitespace().map(|pair| pair.split_once('/').unwrap())
    }

    #[test]
    fn inflections_are_related() {
        let related = "SET/SETS EAT/EATING EATS/EATING ATE/EATEN CARE/CARED CARES/CARING STOP/STOPPED \
            TRY/TRIES TRIED/TRYING TIE/TIED BOX/BOXES HERO/HEROES USE/USED AGE/AGING SEE/SEEING ADD/ADDED \
            VISIT/VISITED TALL/TALLER BIG/BIGGEST EASY/EASIER MAN/MEN GO/GOES PASS/PASSED QUIT/QUITTING \
            LEAF/LEAVES LEAVE/LEAVES MEAN/MEANS";
        pairs(related)
            .for_each(|(a, b)| assert!(are_related(a, b) && are_related(b, a), "{a} {b}"));
    }

    #[test]
    fn shared_letters_are_not() {
        let unrelated = "SET/SET SET/SETTLE CAR/CARED CAR/CARE EAR/EARRING SEE/SEED BE/BED HIS/HISS \
            NEW/NEWS CORN/CORNER LET/LETTER FORE/FOREST THE/THING SHE/SHED ANIMAL/ANIME RAT/RATES \
            TIE/TIER EVEN/EVENING STAR/STARED ART/START PAS/PASSED PRY/PRIEST";
        pairs(unrelated)
            .for_each(|(a, b)| assert!(!are_related(a, b) && !are_related(b, a), "{a} {b}"));
    }
}
