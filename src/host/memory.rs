//! How much memory the machine can spare. Linux grants a block that it does not have, and kills
//! the program when the block is used, so asking for one is no test.

/// A table takes one part in so many, which leaves room for the rest of the game and the system.
const SHARE: u64 = 3;
const LEAST_TABLE_BYTES: usize = 64 << 10;

/// The size for a table of the engine's: the `wanted` one, or less on a small machine.
pub fn table_bytes(wanted: usize) -> usize {
    let read = |path: &str| std::fs::read_to_string(path).ok();
    share_of(if cfg!(target_os = "linux") { available_bytes(&read) } else { None }, wanted)
}

fn share_of(available: Option<u64>, wanted: usize) -> usize {
    let share = available.map_or(u64::MAX, |bytes| bytes / SHARE).min(wanted as u64);
    (share as usize).max(LEAST_TABLE_BYTES)
}

/// What the system has, or the limit of the program's control group, such as a service's
/// `MemoryMax`, if that is less.
fn available_bytes(read: &dyn Fn(&str) -> Option<String>) -> Option<u64> {
    let field = |path, name| {
        let text = read(path)?;
        Some(text.lines().find_map(|line| line.strip_prefix(name))?.trim().to_owned())
    };
    let kib: u64 = field("/proc/meminfo", "MemAvailable:")?.strip_suffix(" kB")?.parse().ok()?;
    let limit = field("/proc/self/cgroup", "0::")
        .and_then(|group| read(&format!("/sys/fs/cgroup{group}/memory.max"))?.trim().parse().ok());
    Some((kib << 10).min(limit.unwrap_or(u64::MAX)))
}

#[cfg(test)]
mod tests {
    use super::*;

    const MIB: usize = 1 << 20;

    fn table(available_kib: Option<u32>, limit: &str) -> usize {
        let read = |path: &str| match path {
            "/proc/meminfo" => available_kib.map(|kib| {
                format!("MemTotal:  999999 kB\nMemAvailable:   {kib} kB\nCached: 1 kB\n")
            }),
            "/proc/self/cgroup" => Some("1:name=systemd:/\n0::/system.slice/game.service\n".into()),
            "/sys/fs/cgroup/system.slice/game.service/memory.max" => Some(limit.into()),
            _ => None,
        };
        share_of(available_bytes(&read), 10 * MIB)
    }

    #[test]
    fn the_table_shrinks_to_what_the_machine_or_the_service_has() {
        assert_eq!(table(Some(400_000), "max\n"), 10 * MIB);
        assert_eq!(table(Some(6144), "max\n"), 2 * MIB);
        assert_eq!(table(Some(400_000), "12582912\n"), 4 * MIB);
        assert_eq!(table(Some(0), "max\n"), LEAST_TABLE_BYTES);
        assert_eq!(table(None, ""), 10 * MIB);
    }
}
