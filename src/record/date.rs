//! Dates as people type them, and as SGF's `DT` wants them.

use std::fmt::Write;

use super::text::narrow;
use crate::collect::CollectVec;

/// A year, a month or a day, with the year first: `2026/3/5`, `20260305` or `2026年3月`. Further
/// dates follow after commas, and may leave out what they share. No date at all gives no text.
pub fn sgf_date(typed: &str) -> Option<String> {
    let typed: String = typed.trim().chars().map(narrow).collect();
    let (mut dates, mut date, mut length) = (String::new(), [0, 1, 1], 0);
    for part in typed.split_terminator([',', '、']).map(str::trim) {
        let is_compact = part.len() == 8 && part.bytes().all(|byte| byte.is_ascii_digit());
        let mut numbers = match is_compact {
            true => vec![&part[..4], &part[4..6], &part[6..]],
            false => part.split(|it| "-/. 。年月日号號".contains(it)).collect_vec(),
        };
        numbers.retain(|number| !number.is_empty());
        let has_year = numbers.first()?.len() == 4;
        let first = if has_year { 0 } else { usize::checked_sub(length, numbers.len())? };
        if first == 0 && !has_year {
            return None;
        }
        (length, date[2]) = (first + numbers.len(), 1);
        for (index, number) in (first..).zip(numbers) {
            let number: u16 = number.parse().ok()?;
            *date.get_mut(index)? = number;
            let before = if index > first {
                "-"
            } else if dates.is_empty() {
                ""
            } else {
                ","
            };
            _ = write!(dates, "{before}{number:00$}", if index == 0 { 4 } else { 2 });
        }
        let [year, month, day] = date;
        let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let days = match month {
            2 => 28 + u16::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => 0,
        };
        (1..=days).contains(&day).then_some(())?;
    }
    Some(dates)
}

#[cfg(test)]
mod tests {
    use super::sgf_date;

    #[test]
    fn typed_dates_take_the_form_of_sgf() {
        for (typed, stored) in [
            (" ", ""),
            ("2026", "2026"),
            ("2026/3", "2026-03"),
            ("20240229", "2024-02-29"),
            ("２０２６年3月5日", "2026-03-05"),
            ("2026.3.31, 4.1，2", "2026-03-31,04-01,02"),
            ("2025-12-31,2026-01-01", "2025-12-31,2026-01-01"),
        ] {
            assert_eq!(sgf_date(typed).as_deref(), Some(stored), "{typed}");
        }
    }

    #[test]
    fn what_is_no_date_is_refused() {
        for typed in
            ["May", "5/3/2026", "26-3-5", "2026-13", "2026-2-29", "2026-1-1-1", ",", "2026,5"]
        {
            assert_eq!(sgf_date(typed), None, "{typed}");
        }
    }
}
