//! The English words that the rules of spelling alone would get wrong.

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};

/// Groups of words, with commas between them. Each group is a root followed by its irregular forms.
///
/// A form that is more often a different word, such as SAW or LEFT, is left out.
const IRREGULAR_FORMS: &str = "\
    ARISE AROSE ARISEN, AWAKE AWOKE, BE BEING BEEN, BEGIN BEGAN BEGUN, BEND BENT, BITE BITTEN, \
    BLEED BLED, BLOW BLEW BLOWN, BREAK BROKE BROKEN, BREED BRED, BRING BROUGHT, BUILD BUILT, \
    BUY BOUGHT, CALF CALVES, CATCH CAUGHT, CHILD CHILDREN, CHOOSE CHOSE CHOSEN, COME CAME, \
    DEAL DEALT, DIE DYING, DIG DUG, DO DOES DOING DID DONE, DRAW DREW DRAWN, DRINK DRANK DRUNK, \
    DRIVE DROVE DRIVEN, EAT ATE EATEN, ELF ELVES, FALL FELL FALLEN, FEED FED, FIGHT FOUGHT, \
    FIND FOUND, FLEE FLED, FLY FLEW FLOWN, FOOT FEET, FREEZE FROZE FROZEN, GET GOT GOTTEN, \
    GIVE GAVE GIVEN, GO GOES GOING WENT GONE, GOOSE GEESE, GROW GREW GROWN, HALF HALVES, \
    HANG HUNG, HAVE HAS HAD, HEAR HEARD, HIDE HID HIDDEN, HOLD HELD, KEEP KEPT, KNIFE KNIVES, \
    KNOW KNEW KNOWN, LAY LAID, LEAD LED, LEAF LEAVES, LEAP LEAPT, LEND LENT, LIE LYING LAIN, \
    LOAF LOAVES, LOSE LOST, LOUSE LICE, MAKE MADE, MAN MEN, MEAN MEANT, MEET MET, MOUSE MICE, \
    OX OXEN, PAY PAID, RIDE RODE RIDDEN, RING RANG, RISE RISEN, RUN RAN, SAY SAID, SEE SEEN, \
    SEEK SOUGHT, SELL SOLD, SEND SENT, SHAKE SHOOK SHAKEN, SHELF SHELVES, SHINE SHONE, \
    SHOOT SHOT, SING SANG SUNG, SINK SANK SUNK, SIT SAT, SLAY SLAIN, SLEEP SLEPT, SLIDE SLID, \
    SPEAK SPOKE SPOKEN, SPEED SPED, SPEND SPENT, SPIN SPUN, STAND STOOD, STEAL STOLE STOLEN, \
    STING STUNG, SWEAR SWORE SWORN, SWEEP SWEPT, SWIM SWAM SWUM, TAKE TOOK TAKEN, TEACH TAUGHT, \
    TEAR TORE TORN, TELL TOLD, THINK THOUGHT, THROW THREW THROWN, TIE TYING, TOOTH TEETH, \
    WAKE WOKE, WEAR WORE WORN, WEEP WEPT, WIFE WIVES, WIN WON, WOLF WOLVES, WOMAN WOMEN, \
    WRITE WROTE WRITTEN, AGREE AGREED, FREE FREED, TEE TEED";

/// Words that look inflected but are not.
const UNINFLECTED_WORDS: &str = "\
    NEWS LENS ALAS ARES EROS MARS OURS HERS YOURS PANTS SERIES SPECIES EVENING MORNING HERRING \
    INNING OUTING PUDDING DURING CEILING AWNING DARLING WICKED SACRED NAKED HATRED MOPED PRIEST \
    BARRIER TERRIER CARRIER COPIER FRIER CRIER";

/// The adjectives that take -ER and -EST, apart from those that end in Y.
///
/// They have to be listed, because most words with those endings are not comparisons at all.
const COMPARABLE_ADJECTIVES: &str = "\
    ABLE APT BARE BIG BLUE BOLD BRAVE BRIGHT BROAD CALM CHEAP CLEAN CLEAR CLOSE COLD COOL CUTE \
    DARK DEAR DEEP DENSE DIM DRY DULL FAIR FAST FAT FEW FINE FIRM FIT FLAT FREE FRESH FULL GREAT \
    GREEN HARD HIGH HOT HUGE IDLE KEEN KIND LAME LARGE LATE LEAN LIGHT LONG LOOSE LOUD LOW MAD \
    MEAN MILD NEAR NEAT NEW NICE ODD OLD PALE PLAIN POOR PURE QUICK RARE RAW RED RICH RIPE RUDE \
    SAD SAFE SANE SHARP SHORT SHY SICK SLIM SLOW SLY SMALL SMART SOFT SOON SORE SOUR STALE STEEP \
    STRONG SURE SWEET TALL TAME TART TENSE TERSE THICK THIN TIGHT TOUGH TRUE WARM WEAK WET WIDE \
    WILD WISE YOUNG";

/// Returns the root of an irregular form. A word that only looks inflected is its own root.
pub(super) fn listed_root(word: &str) -> Option<&'static str> {
    static ROOT_OF: LazyLock<FxHashMap<&str, &str>> = LazyLock::new(|| {
        let mut root_of: FxHashMap<&str, &str> =
            UNINFLECTED_WORDS.split(' ').map(|word| (word, word)).collect();
        for group in IRREGULAR_FORMS.split(", ") {
            let (root, forms) = group.split_once(' ').expect("each root has a form");
            root_of.extend(forms.split(' ').map(|form| (form, root)));
        }
        root_of
    });
    ROOT_OF.get(word).copied()
}

/// Returns whether a word is one of the adjectives that are listed as taking -ER and -EST.
pub(super) fn is_comparable(word: &str) -> bool {
    static ADJECTIVES: LazyLock<FxHashSet<&str>> =
        LazyLock::new(|| COMPARABLE_ADJECTIVES.split(' ').collect());
    ADJECTIVES.contains(word)
}
