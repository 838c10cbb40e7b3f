//! Packs the weights and the sounds.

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
    pack_folder("engine", 0)?;
    pack_folder("sounds", WAV_HEADER_BYTES)
}

fn pack_folder(folder: &str, header_bytes: u8) -> io::Result<()> {
    println!("cargo::rerun-if-changed={folder}");
    let output = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::create_dir_all(output.join(folder))?;
    for entry in Path::new(folder).read_dir()? {
        let path = entry?.path();
        fs::write(output.join(&path), source::series::pack(&fs::read(&path)?, header_bytes))?;
    }
    Ok(())
}
