//! The inner loop: drop the words that no longer fit a slot, and see which letters are left.

use fearless_simd::Level;

use super::packed::{LAST_CLASS, Lanes};

/// Chunks past the end of the output that a kernel may scribble on.
pub(super) const SLACK: usize = 8;

/// Copies to `kept` the words whose every byte is `allowed`, and returns how many there are.
/// `seen` gets the classes that those words have.
///
/// The words are the first `size` chunks of `padded`. It is quickest if that ends at the next
/// multiple of [`SLACK`], and it may go no further.
#[inline(always)]
pub(super) fn sift(
    level: Level,
    (padded, size): (&[u64], usize),
    allowed: &[Lanes],
    kept: &mut [u64],
    seen: &mut [Lanes],
) -> usize {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = level.as_avx512() {
        match allowed.len() {
            1 => return avx512::sift::<1>(avx512, padded, size, allowed, kept, seen),
            2 => return avx512::sift::<2>(avx512, padded, size, allowed, kept, seen),
            _ => {}
        }
    }
    let words = &padded[..size];
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = level.as_avx2() {
        match allowed.len() {
            1 => return avx2::sift_short(avx2, words, &allowed[0], kept, &mut seen[0]),
            2 => return avx2::sift::<2>(avx2, words, allowed, kept, seen),
            3 => return avx2::sift::<3>(avx2, words, allowed, kept, seen),
            _ => {}
        }
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = level;
    sift_portably(words, allowed, kept, seen)
}

fn sift_portably(words: &[u64], allowed: &[Lanes], kept: &mut [u64], seen: &mut [Lanes]) -> usize {
    let bits = |chunk: u64| chunk.to_le_bytes().map(|byte| 1 << byte.min(LAST_CLASS));
    let fits = |(&chunk, allowed): (&u64, &Lanes)| {
        bits(chunk).iter().zip(allowed).fold(0, |banned, (bit, allowed)| banned | bit & !allowed)
            == 0
    };
    seen.fill([0; 8]);
    let mut count = 0;
    for word in words.chunks_exact(allowed.len()).filter(|word| word.iter().zip(allowed).all(fits))
    {
        for (index, (&chunk, seen)) in word.iter().zip(&mut *seen).enumerate() {
            kept[count * word.len() + index] = chunk;
            seen.iter_mut().zip(bits(chunk)).for_each(|(seen, bit)| *seen |= bit);
        }
        count += 1;
    }
    count
}

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// What every kernel must do, a byte at a time.
    fn specified(words: &[u64], allowed: &[Lanes]) -> (Vec<u64>, Vec<Lanes>) {
        let (mut kept, mut seen) = (Vec::new(), vec![[0; 8]; allowed.len()]);
        for word in words.chunks(allowed.len()) {
            let bytes = word.iter().flat_map(|chunk| chunk.to_le_bytes());
            let classes = Vec::from_iter(bytes.map(|byte| if byte < 31 { byte } else { 31 }));
            if classes.iter().zip(allowed.as_flattened()).all(|(class, set)| set >> class & 1 == 1)
            {
                kept.extend(word);
                for (class, set) in classes.iter().zip(seen.as_flattened_mut()) {
                    *set |= 1 << class;
                }
            }
        }
        (kept, seen)
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn every_kernel_meets_the_specification(
            banned in prop::collection::vec(any::<[[u32; 4]; 8]>(), 1..5),
            bytes in prop::collection::vec(prop::array::uniform8(prop_oneof![9 => 0..34u8, 1 => any::<u8>()]), 0..300),
        ) {
            let allowed: Vec<Lanes> =
                banned.iter().map(|lanes| lanes.map(|[a, b, c, d]| !(a & b & c & d))).collect();
            let mut words: Vec<u64> = bytes.into_iter().map(u64::from_le_bytes).collect();
            words.truncate(words.len() - words.len() % allowed.len());

            let run = |kernel: &dyn Fn(&mut [u64], &mut [Lanes]) -> usize| {
                let (mut kept, mut seen) = (vec![0; words.len() + SLACK], allowed.clone());
                let count = kernel(&mut kept, &mut seen);
                kept.truncate(count * allowed.len());
                (kept, seen)
            };
            let expected = specified(&words, &allowed);
            let mut padded = words.clone();
            padded.resize(words.len().next_multiple_of(SLACK), 0x0101);
            let levels = [Some(Level::new()), #[cfg(target_arch = "x86_64")] Level::new().as_avx2().map(Level::Avx2)];
            for (level, padded) in levels.into_iter().flatten().flat_map(|level| [(level, &words), (level, &padded)]) {
                prop_assert_eq!(&run(&|kept, seen| sift(level, (padded, words.len()), &allowed, kept, seen)), &expected);
            }
            prop_assert_eq!(&run(&|kept, seen| sift_portably(&words, &allowed, kept, seen)), &expected);
        }
    }
}
