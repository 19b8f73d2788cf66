//! `podhradi maze render` and `podhradi maze open`.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};

use assert_cmd::assert::Assert;

use crate::program::{podhradi, stderr, stdout};
use crate::waiting::{PATIENCE, within_limit};

const PACING: &str = "4 3\n.&.#\nXX@^vv^X\nXX.X\n";
const WALLED_IN: &str = "4 1\n&.X#\n";

fn render(maze: &str, flags: &[&str]) -> Assert {
    let mut command = podhradi(&["maze", "render", "-"]);
    command.args(flags).write_stdin(maze).assert()
}

#[test]
fn render_draws_the_path_unless_it_is_left_out() {
    let picture = stdout(&render(PACING, &[]).success());
    assert!(picture.starts_with("<svg xmlns=") && picture.ends_with("</svg>\n"));
    assert!(picture.contains(r#"class="path" d="M1.5 0.33L"#));
    assert_eq!(picture.matches(r##"href="#maze-spy""##).count(), 1);
    assert!(!picture.contains("<animate"));
    assert!(!stdout(&render(PACING, &["--no-path"]).success()).contains(r#"class="path""#));
}

#[test]
fn render_keeps_the_lady_in_step_with_the_spies_for_ever() {
    let film = stdout(&render(PACING, &["--animate"]).success());
    assert!(film.contains(r#"values="0 0;0 -1;0 0;0 1;0 0" dur="1s""#));
    let lady = format!(r#"values="0 0;-1 0;0 0;1 0{}" dur="3s""#, ";2 0".repeat(9));
    assert!(film.contains(&lady));
}

#[test]
fn render_shades_where_she_can_get_to_and_exits_1_without_a_path() {
    let run = render(WALLED_IN, &[]).code(1);
    assert!(stdout(&run).contains(r#"class="reachable" d="M0 0h1v1h-1zM1 0h1v1h-1z""#));
    assert!(stderr(&run).contains("no path"));
    let through = render(WALLED_IN, &["--through-walls"]).success();
    assert!(stdout(&through).contains(r#"class="passed" d="M2 0h1v1h-1z""#));
}

#[test]
fn render_and_open_refuse_a_bad_file_and_write_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let target = folder.path().join("target");
    let target_name = target.to_str().unwrap();
    let run = render("3 1\n&o#\n", &["-o", target_name]).code(2);
    assert!(stderr(&run).contains("standard input:2:2"));
    let mut open = podhradi(&["maze", "open", "-", "--no-open", "--data", target_name]);
    let run = open.write_stdin("257 2\n").assert().code(2);
    assert!(stderr(&run).contains("at most 256"));
    assert!(!target.exists());
}

#[test]
fn open_starts_a_server_that_has_the_maze() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("castle.txt"), WALLED_IN).unwrap();
    let mut server = Command::new(env!("CARGO_BIN_EXE_podhradi"))
        .args("maze open castle.txt --no-open --port 0 --data data".split(' '))
        .current_dir(&folder)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let output = BufReader::new(server.stdout.take().unwrap());
    let printed = within_limit(|| output.lines().next());
    let fetch = |line: String| {
        let (host, page) = line.split_once("http://")?.1.split_once('/')?;
        let page = page.strip_suffix("?mode=watch")?;
        let mut stream = TcpStream::connect(host).ok()?;
        stream.set_read_timeout(Some(PATIENCE)).ok()?;
        let request =
            format!("GET /{page}/file HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n");
        stream.write_all(request.as_bytes()).ok()?;
        let mut answer = String::new();
        stream.read_to_string(&mut answer).ok().map(|_| answer)
    };
    let answer = printed.and_then(Result::ok).and_then(fetch);
    server.kill().unwrap();
    server.wait().unwrap();
    let answer = answer.expect("it prints the address of the maze");
    assert!(answer.ends_with("\r\n4 1\r\n&.X#\r\n"), "{answer}");
}
