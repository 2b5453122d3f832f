//! The real program's exit status and pipes.

use std::io::Write;
use std::process::{Command, Stdio};

fn nimsum(words: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nimsum"));
    command
        .args(words)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// The exit status, the output and what went to standard error.
pub fn run(words: &[&str], input: &str) -> (Option<i32>, String, String) {
    let mut child = nimsum(words).spawn().unwrap();
    write!(child.stdin.take().unwrap(), "{input}").unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code(),
        text(output.stdout),
        text(output.stderr),
    )
}

#[test]
fn bad_input_exits_with_status_2() {
    let output = nimsum(&["solve", "x"]).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_eq!(String::from_utf8(output.stderr).unwrap().lines().count(), 1);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = nimsum(&["solve"]).spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"3 4 5\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
}
