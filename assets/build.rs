//! Packs the puzzles, the lessons, the weights and the sounds.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

#[path = "src"]
#[expect(dead_code, reason = "unpacking is left to the game")]
mod source {
    pub mod range;
    pub mod series;
}

const WAV_HEADER_BYTES: u8 = 44;

fn main() -> io::Result<()> {
    println!("cargo::metadata=folder={}", env::current_dir()?.display());
    println!("cargo::rerun-if-changed=puzzles.txt");
    let puzzles = miniz_oxide::deflate::compress_to_vec_zlib(&fs::read("puzzles.txt")?, 10);
    fs::write(output("puzzles.zlib"), puzzles)?;
    println!("cargo::rerun-if-changed=lessons.txt");
    let lessons = miniz_oxide::deflate::compress_to_vec_zlib(&fs::read("lessons.txt")?, 10);
    fs::write(output("lessons.zlib"), lessons)?;
    pack_folder("engine", 0)?;
    pack_folder("sounds", WAV_HEADER_BYTES)
}

fn output(name: impl AsRef<Path>) -> PathBuf {
    PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join(name)
}

fn pack_folder(folder: &str, header_bytes: u8) -> io::Result<()> {
    println!("cargo::rerun-if-changed={folder}");
    fs::create_dir_all(output(folder))?;
    for entry in Path::new(folder).read_dir()? {
        let path = entry?.path();
        fs::write(output(&path), source::series::pack(&fs::read(&path)?, header_bytes))?;
    }
    Ok(())
}
