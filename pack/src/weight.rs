//! What the client costs on the wire.

use std::io::Write;

use anyhow::{Result, ensure};
use brotli::enc::BrotliEncoderParams;
use flate2::{Compression, write::GzEncoder};
use rayon::prelude::*;

use crate::{bundle::Chunks, public::PAGE, stamp::Files, typeface};

/// On the wire.
const MOST_BYTES: usize = 485_000;
/// What a page's headers and first answers add to its files.
const BEYOND_FILES: usize = 8_000;
/// This chunk is no page, and asks for nothing.
const FALLBACK: &str = "json";
/// What a browser fetches from outside the program's folder.
const BESIDES: [&str; 3] = [PAGE, "icon.svg", "manifest.webmanifest"];

/// A Brotli copy and a gzipped copy of each file. Brotli's best takes many times as long.
pub fn compressed(files: &Files, best: bool) -> Result<Files> {
    let (quality, level) = if best { (11, Compression::best()) } else { (6, Compression::new(6)) };
    let effort = BrotliEncoderParams { quality, ..BrotliEncoderParams::default() };
    let copies = files.par_iter().map(|(name, bytes)| {
        let (mut brotli, mut gzip) = (Vec::new(), GzEncoder::new(Vec::new(), level));
        brotli::BrotliCompress(&mut bytes.as_slice(), &mut brotli, &effort)?;
        gzip.write_all(bytes)?;
        Ok([(format!("{name}.br"), brotli), (format!("{name}.gz"), gzip.finish()?)])
    });
    Ok(copies.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
}

/// Prints the first load with each chunk, and fails if any is too heavy.
pub fn weigh(site: &Files, app: &Files, chunks: &Chunks) -> Result<()> {
    let besides: usize = BESIDES.iter().filter_map(|name| site.get(*name)).map(Vec::len).sum();
    let load = |chunk: &[String], ending: &str| {
        let is_lazy = |name: &str| {
            name == typeface::ACCENTED || chunks.values().flatten().any(|lazy| lazy == name)
        };
        let sizes = app.iter().filter_map(|(name, bytes)| {
            let name = name.strip_suffix(ending)?;
            (!is_lazy(name) || chunk.iter().any(|own| own == name)).then_some(bytes.len())
        });
        besides + sizes.sum::<usize>()
    };
    let mut heaviest = 0;
    for (name, files) in chunks {
        let (brotli, gzip) = (load(files, ".br"), load(files, ".gz"));
        eprintln!("{name:>16}: {brotli} bytes with Brotli, {gzip} with gzip");
        heaviest = heaviest.max(brotli + if name == FALLBACK { 0 } else { BEYOND_FILES });
    }
    ensure!(heaviest <= MOST_BYTES, "A first load is over {MOST_BYTES} bytes. Add a chunk.");
    Ok(())
}
