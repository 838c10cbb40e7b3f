//! Compares text as people do: without regard to case or accents, and with 2 before 10.

use std::cmp::Ordering;

use crate::record::narrow;

/// The bare letter of each character from U+00C0 to U+017F, or `.` where it has none.
const BARE_LATIN: &[u8; 192] = b"aaaaaa.ceeeeiiiidnooooo.ouuuuy..aaaaaa.ceeeeiiiidnooooo.ouuuuy.y\
aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiii..jjkkkllllllllllnnnnnnnnnoooooo..rrrrrrssssssss\
ttttttuuuuuuuuuuuuwwyyyzzzzzzs";

/// Appends `text` in the form in which it is compared.
pub fn fold(text: &str, folded: &mut String) {
    if text.is_ascii() {
        let start = folded.len();
        folded.push_str(text);
        return folded[start..].make_ascii_lowercase();
    }
    for character in text.chars() {
        let after = |distance| char::from_u32(character as u32 + distance).unwrap_or(character);
        folded.push(match BARE_LATIN.get((character as usize).wrapping_sub(0xc0)) {
            Some(&bare) if bare != b'.' => bare.into(),
            _ => match character {
                'Ё' | 'ё' => 'е',
                'Æ' | 'Þ' | 'Α'..='Ω' | 'А'..='Я' => after(0x20),
                'Ѐ'..='Џ' => after(0x50),
                _ => narrow(character).to_ascii_lowercase(),
            },
        });
    }
}

/// Appends bytes that sort as `text` should.
pub fn natural_key(text: &str, key: &mut Vec<u8>) {
    let mut folded = String::with_capacity(text.len());
    fold(text, &mut folded);
    // Where the number that is being copied has its count of digits.
    let mut count_at = None;
    for byte in folded.into_bytes() {
        if byte.is_ascii_digit() {
            let at = *count_at.get_or_insert_with(|| {
                key.extend_from_slice(b"0\0");
                key.len() - 1
            });
            if byte == b'0' && key[at] == 0 {
                continue;
            }
            key[at] = key[at].saturating_add(1);
        } else {
            count_at = None;
        }
        key.push(byte);
    }
}

/// The numbers below `count`, in order. Equal ones keep theirs.
pub fn sorted(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<u32> {
    let mut from: Vec<u32> = (0..count as u32).collect();
    let (mut to, mut run) = (from.clone(), 1);
    while run < count {
        let mut start = 0;
        while start < count {
            let (middle, end) = ((start + run).min(count), (start + 2 * run).min(count));
            let (mut left, mut right) = (start, middle);
            while start < end {
                let is_left = right == end
                    || left < middle && compare(from[left] as usize, from[right] as usize).is_le();
                let next = if is_left { &mut left } else { &mut right };
                to[start] = from[*next];
                (*next, start) = (*next + 1, start + 1);
            }
        }
        (from, to, run) = (to, from, 2 * run);
    }
    from
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_width_and_accents_fold_away() {
        let mut folded = String::new();
        fold("Tõnu ŠŁĄŻŐŘŮ Ｄ４ СУШКОВ Æ×曹冬", &mut folded);
        assert_eq!(folded, "tonu slazoru d4 сушков æ×曹冬");
    }

    #[test]
    fn numbers_sort_by_their_value_and_equals_stay_in_order() {
        let names = ["b", "a10", "A2", "10", "a02", "9 z", "a2b", "0", "á1"];
        let keys = names.map(|name| {
            let mut key = Vec::new();
            natural_key(name, &mut key);
            key
        });
        let order = sorted(names.len(), &|one, other| keys[one].cmp(&keys[other]));
        let order = Vec::from_iter(order.into_iter().map(|index| names[index as usize]));
        assert_eq!(order, ["0", "9 z", "10", "á1", "A2", "a02", "a2b", "a10", "b"]);
    }
}
