//! Sets of small numbers, stored as bits.
//!
//! A set is one `u64`, or a slice of them. Each `u64` of a slice is called a *chunk*, and the
//! number `n` is bit `n % 64` of chunk `n / 64`.

/// How many members one chunk can hold.
pub(crate) const CHUNK_BITS: usize = u64::BITS as usize;

/// How many chunks a set needs if its members are below `count`.
pub(crate) fn chunks_for(count: usize) -> usize {
    count.div_ceil(CHUNK_BITS)
}

/// The positions of the bits that are set, lowest first.
#[inline(always)]
pub(crate) fn ones(bits: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut remaining = bits.into();
    std::iter::from_fn(move || {
        let lowest = (remaining != 0).then(|| remaining.trailing_zeros() as usize);
        // This clears the lowest bit that is set.
        remaining &= remaining.wrapping_sub(1);
        lowest
    })
}

/// The members that chunk number `index` of a set holds, lowest first.
#[inline(always)]
pub(crate) fn chunk_members(index: usize, chunk: u64) -> impl Iterator<Item = usize> {
    ones(chunk).map(move |bit| index * CHUNK_BITS + bit)
}

/// The chunk whose lowest `count` bits are set. `count` is from 1 to 64.
pub(crate) fn lowest_bits(count: usize) -> u64 {
    u64::MAX >> (CHUNK_BITS - count)
}

/// The chunks of the set of all numbers below `count`.
pub(crate) fn all_below(count: usize) -> impl Iterator<Item = u64> {
    (0..count).step_by(CHUNK_BITS).map(move |first| lowest_bits((count - first).min(CHUNK_BITS)))
}

/// Chunk number `index` of the set whose only member is `member`.
#[inline(always)]
pub(crate) fn singleton_chunk(member: usize, index: usize) -> u64 {
    u64::from(index == member / CHUNK_BITS) << (member % CHUNK_BITS)
}

#[inline(always)]
pub(crate) fn contains(set: &[u64], member: usize) -> bool {
    (set[member / CHUNK_BITS] >> (member % CHUNK_BITS)) & 1 == 1
}

#[inline(always)]
pub(crate) fn insert(set: &mut [u64], member: usize) {
    set[member / CHUNK_BITS] |= 1 << (member % CHUNK_BITS);
}

#[inline(always)]
pub(crate) fn remove(set: &mut [u64], member: usize) {
    set[member / CHUNK_BITS] &= !(1 << (member % CHUNK_BITS));
}

/// Adds every member of `other` to `set`.
#[inline(always)]
pub(crate) fn insert_all(set: &mut [u64], other: &[u64]) {
    for (chunk, other_chunk) in set.iter_mut().zip(other) {
        *chunk |= other_chunk;
    }
}

/// Whether the sets have no member in common. Only as many chunks as the shorter has are read.
#[inline(always)]
pub(crate) fn are_disjoint(a: &[u64], b: &[u64]) -> bool {
    a.iter().zip(b).all(|(a, b)| a & b == 0)
}

/// The lowest member of both sets. Only as many chunks as the shorter has are read.
#[inline(always)]
pub(crate) fn first_common(a: &[u64], b: &[u64]) -> Option<usize> {
    let intersection = a.iter().zip(b).map(|(a, b)| a & b);
    let (index, chunk) = intersection.enumerate().find(|&(_, chunk)| chunk != 0)?;
    Some(index * CHUNK_BITS + chunk.trailing_zeros() as usize)
}
