use std::process::ExitCode;

fn main() -> ExitCode {
    pete_server::cli::main()
}
