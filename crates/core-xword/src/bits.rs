//! Sets of small numbers as bits: one `u64`, or a slice of them, each called a chunk.

/// The positions of the set bits, lowest first.
#[inline(always)]
pub(crate) fn ones(bits: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// The chunks of the set of all numbers below `count`.
pub(crate) fn all_below(count: usize) -> impl Iterator<Item = u64> {
    (0..count).step_by(64).map(move |first| u64::MAX >> (64 - (count - first).min(64)))
}

#[inline(always)]
pub(crate) fn contains(set: &[u64], member: usize) -> bool {
    set[member / 64] >> (member % 64) & 1 == 1
}

#[inline(always)]
pub(crate) fn insert(set: &mut [u64], member: usize) {
    set[member / 64] |= 1 << (member % 64);
}

#[inline(always)]
pub(crate) fn remove(set: &mut [u64], member: usize) {
    set[member / 64] &= !(1 << (member % 64));
}

#[inline(always)]
pub(crate) fn unite(set: &mut [u64], with: &[u64]) {
    set.iter_mut().zip(with).for_each(|(set, with)| *set |= with);
}

/// The lowest member of both sets.
#[inline(always)]
pub(crate) fn first_common(a: &[u64], b: &[u64]) -> Option<usize> {
    let mut common = a.iter().zip(b).map(|(a, b)| a & b).enumerate();
    let (chunk, bits) = common.find(|&(_, bits)| bits != 0)?;
    Some(chunk * 64 + bits.trailing_zeros() as usize)
}
