use std::process::ExitCode;

/// The C library's allocator is slow at freeing on one thread what another allocated, as every step does.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    pete_server::cli::main()
}
