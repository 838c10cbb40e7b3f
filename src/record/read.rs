//! Tells a file's format, and hands it to that reader.

use super::{
    Context, Fault, ReadError, bdt, c5, gzip, list, playok, pos, psq, renlib, rif, sav, sgf,
};

/// A reader gives its games to the context.
pub fn read_any(bytes: &[u8], context: &mut Context) -> Result<(), ReadError> {
    if bytes.starts_with(gzip::MAGIC) && !pos::fits(bytes) {
        read_unpacked(&gzip::inflate(bytes, context)?, context)?;
    } else {
        read_unpacked(bytes, context)?;
    }
    if let Some(rule) = context.overrides.rule {
        context.records.iter_mut().for_each(|record| record.set_rule(rule));
    }
    Ok(())
}

fn read_unpacked(bytes: &[u8], context: &mut Context) -> Result<(), ReadError> {
    if renlib::has_header(bytes) || renlib::is_headerless(bytes) {
        renlib::read(bytes, context)
    } else if pos::fits(bytes) && !is_sound_text(bytes, context) {
        pos::read(bytes, context)
    } else {
        read_text(bytes, context)
    }
}

/// A short text may have the shape of a `.pos` by chance, such as ten characters after a blank line.
fn is_sound_text(bytes: &[u8], context: &Context) -> bool {
    let mut trial = Context::new(context.overrides, &|_| true);
    let is_text = |text: &str| text.chars().all(|c| c.is_whitespace() || !c.is_control());
    str::from_utf8(bytes).is_ok_and(is_text)
        && read_text(bytes, &mut trial).is_ok()
        && trial.records.iter().all(|record| record.warnings.is_empty())
}

fn read_text(bytes: &[u8], context: &mut Context) -> Result<(), ReadError> {
    let text = &*context.decode(bytes)?;
    // Looking through a large database for the other formats would take a good part of its time.
    if text.starts_with("<?xml") && rif::is_rif(text) {
        return rif::read(text, context);
    }
    // A comment in SGF may quote any other format.
    let before_sgf = sgf::Lexer::new(text).skip_to_game();
    let read = if psq::has_header(before_sgf) {
        psq::read
    } else if rif::is_rif(before_sgf) {
        rif::read
    } else if c5::is_c5(before_sgf) {
        c5::read
    } else if bdt::is_bdt(before_sgf) {
        bdt::read
    } else if before_sgf.len() < text.len() {
        sgf::read_sgf
    } else if text.trim().is_empty() {
        return Err(ReadError::new(Fault::Empty, &[]));
    } else if text.trim_end_matches('\0').contains('\0') {
        return Err(ReadError::new(Fault::NotText, &[]));
    } else if playok::is_playok(text) {
        playok::read
    } else if sav::is_sav(text) {
        sav::read
    } else if psq::is_rec(text) {
        psq::read_rec
    } else {
        list::read
    };
    read(text, context)
}
