//! What a release costs on the wire.

use std::io::Write;

use anyhow::{Result, ensure};
use brotli::enc::BrotliEncoderParams;
use flate2::{Compression, write::GzEncoder};
use rayon::prelude::*;

use crate::{Files, PAGE, bundle::Wings};

/// A first load may be 500 KB. This leaves 15 KB of that for headers and the first messages.
const MOST_BYTES: usize = 485_000;
/// What a browser fetches from outside the program's folder.
const BESIDES: [&str; 3] = [PAGE, "icon.svg", "manifest.webmanifest"];

/// A Brotli copy and a gzipped copy of each file.
pub fn compressed(files: &Files) -> Result<Files> {
    let copies = files.par_iter().map(|(name, bytes)| {
        let (mut brotli, mut gzip) = (Vec::new(), GzEncoder::new(Vec::new(), Compression::best()));
        brotli::BrotliCompress(
            &mut bytes.as_slice(),
            &mut brotli,
            &BrotliEncoderParams::default(),
        )?;
        gzip.write_all(bytes)?;
        Ok([(format!("{name}.br"), brotli), (format!("{name}.gz"), gzip.finish()?)])
    });
    Ok(copies.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
}

/// Prints the first load with each wing, and fails if any is too heavy.
pub fn weigh(site: &Files, app: &Files, wings: &Wings) -> Result<()> {
    let besides: usize = BESIDES.iter().filter_map(|name| site.get(*name)).map(Vec::len).sum();
    let load = |wing: &[String], ending: &str| {
        let is_lazy = |name: &str| wings.values().flatten().any(|lazy| lazy == name);
        let sizes = app.iter().filter_map(|(name, bytes)| {
            let name = name.strip_suffix(ending)?;
            (!is_lazy(name) || wing.iter().any(|own| own == name)).then_some(bytes.len())
        });
        besides + sizes.sum::<usize>()
    };
    let mut heaviest = 0;
    for (name, files) in wings {
        let (brotli, gzip) = (load(files, ".br"), load(files, ".gz"));
        eprintln!("{name:>16}: {brotli} bytes with Brotli, {gzip} with gzip");
        heaviest = heaviest.max(brotli);
    }
    ensure!(heaviest <= MOST_BYTES, "A first load is over {MOST_BYTES} bytes. Add a wing.");
    Ok(())
}
