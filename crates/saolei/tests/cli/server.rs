//! `play` and `site`.

use std::collections::HashMap;
use std::fs;
use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Child;

use crate::{Run, command, read_line, run};

struct Server {
    child: Child,
    port: u16,
}

struct Answer {
    status: u16,
    headers: HashMap<String, String>,
    body: Vec<u8>,
}

impl Server {
    fn start() -> Self {
        let mut child = command("--port 0 --no-open", &[]).spawn().unwrap();
        let line = read_line(child.stdout.as_mut().unwrap());
        let (_, port) = line.split_once("http://127.0.0.1:").expect(&line);
        Self { child, port: port.trim_end_matches('/').parse().unwrap() }
    }

    fn ask(&self, request: &str, header: &str) -> Answer {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        let header = if header.is_empty() { "Accept: */*" } else { header };
        write!(stream, "{request} HTTP/1.1\r\nHost: x\r\n{header}\r\nConnection: close\r\n\r\n")
            .unwrap();
        let mut bytes = Vec::new();
        stream.read_to_end(&mut bytes).unwrap();
        let mut rest = &bytes[..];
        let status = read_line(&mut rest)[9..12].parse().unwrap();
        let headers = std::iter::from_fn(|| {
            read_line(&mut rest).trim().split_once(": ").map(|(a, b)| (a.into(), b.into()))
        });
        Answer { status, headers: headers.collect(), body: rest.to_vec() }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// The files that `saolei site` writes.
fn site() -> HashMap<String, Vec<u8>> {
    let folder = tempfile::tempdir().unwrap();
    let target = folder.path().join("any/path");
    Run::of(command("site", &[&target]), b"").succeeds();
    (fs::read_dir(target).unwrap().map(Result::unwrap))
        .map(|entry| (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap()))
        .collect()
}

#[test]
fn every_file_is_served_with_its_type_caching_and_compression() {
    let (server, files) = (Server::start(), site());
    assert_eq!(server.ask("GET /?from=link", "").body, files["index.html"]);
    for (name, bytes) in &files {
        let request = format!("GET /{name}");
        let Answer { status, headers, body } = server.ask(&request, "");
        assert!(status == 200 && body == *bytes, "{name}");
        let (kind, is_immutable) = match name.rsplit('.').next().unwrap() {
            "html" => ("text/html; charset=utf-8", Some(false)),
            "wasm" => ("application/wasm", Some(true)),
            "js" => ("text/javascript; charset=utf-8", Some(name != "sw.js")),
            "css" => ("text/css; charset=utf-8", Some(true)),
            "webmanifest" => ("application/manifest+json", Some(false)),
            "png" | "svg" => ("image/", None),
            _ => ("text/plain", None),
        };
        assert!(headers["content-type"].starts_with(kind), "{name}");
        if let Some(is_immutable) = is_immutable {
            let caching = if is_immutable { "immutable" } else { "no-cache" };
            assert!(headers["cache-control"].ends_with(caching), "{name}");
        }
        let again = server.ask(&request, &format!("If-None-Match: \"old\", {}", headers["etag"]));
        assert_eq!((again.status, again.body.len()), (304, 0), "{name}");
        assert_eq!(server.ask(&request, "If-None-Match: \"old\"").status, 200);

        for coding in ["br", "gzip"].into_iter().filter(|_| kind != "image/" && bytes.len() > 500) {
            let answer = server.ask(&request, &format!("Accept-Encoding: {coding}"));
            assert_eq!(
                [&answer.headers["content-encoding"], &answer.headers["vary"]],
                [coding, "Accept-Encoding"]
            );
            let mut unpacked = Vec::new();
            match coding {
                "br" => {
                    brotli::Decompressor::new(&answer.body[..], 4096).read_to_end(&mut unpacked)
                }
                _ => flate2::read::GzDecoder::new(&answer.body[..]).read_to_end(&mut unpacked),
            }
            .unwrap();
            assert!(unpacked == *bytes, "{name} in {coding}");
        }
    }
}

#[test]
fn the_policy_is_the_pages_own_and_forbids_framing() {
    let server = Server::start();
    let Answer { headers, body, .. } = server.ask("GET /", "");
    let policy =
        headers["content-security-policy"].strip_suffix("; frame-ancestors 'none'").unwrap();
    assert!(String::from_utf8(body.clone()).unwrap().contains(&format!("\"{policy}\"")));
    let head = server.ask("HEAD /", "");
    assert_eq!((&head.headers["content-length"], head.body.len()), (&body.len().to_string(), 0));
}

#[test]
fn a_site_is_updated_but_a_strangers_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let write = |line| Run::of(command(line, &[folder.path()]), b"");
    let index = folder.path().join("index.html");
    fs::write(&index, "my home page").unwrap();
    write("site").fails_with(1, "--force");
    assert_eq!(fs::read(&index).unwrap(), b"my home page");
    write("site --force").succeeds();
    fs::write(&index, "an older Saolei").unwrap();
    write("site").succeeds();
    assert_eq!(fs::read(&index).unwrap(), site()["index.html"]);
}

#[test]
fn nothing_but_the_page_is_served() {
    let server = Server::start();
    for path in ["/v4.evf", "/../../Cargo.toml", "/%2e%2e/", "//", "/index.html/"] {
        assert_eq!(server.ask(&format!("GET {path}"), "").status, 404, "{path}");
    }
    assert_eq!(server.ask("POST /", "").status, 405);
}

#[test]
#[cfg(all(target_os = "linux", target_endian = "little"))]
fn only_loopback_is_bound() {
    let server = Server::start();
    let tables = ["tcp", "tcp6"].map(|name| fs::read_to_string(format!("/proc/net/{name}")));
    let port = format!(":{:04X}", server.port);
    let listening: Vec<&str> = (tables.iter().flatten().flat_map(|table| table.lines()))
        .map(|line| line.split_whitespace().collect::<Vec<_>>())
        .filter(|fields| fields[3] == "0A")
        .filter_map(|fields| fields[1].strip_suffix(&port))
        .collect();
    assert_eq!(listening, ["0100007F"]);
}

#[test]
fn a_port_that_saolei_holds_is_reused() {
    let server = Server::start();
    let second = run(&format!("play --no-open --port {}", server.port)).succeeds();
    assert_eq!(
        second.out,
        format!("Saolei is already running at http://127.0.0.1:{}/\n", server.port)
    );
}

#[test]
fn a_port_that_another_program_holds_is_explained() {
    for answer in [None, Some("HTTP/1.1 200 OK\r\nserver: other\r\n\r\n")] {
        let other = TcpListener::bind("127.0.0.1:0").unwrap();
        let line = format!("play --no-open --port {}", other.local_addr().unwrap().port());
        let child = command(&line, &[]).spawn().unwrap();
        if let Some(answer) = answer {
            other.accept().unwrap().0.write_all(answer.as_bytes()).unwrap();
        }
        assert_eq!(Run::finish(child).fails_with(1, "--port").out, "");
    }
}

#[test]
#[cfg(unix)]
fn a_signal_stops_it_cleanly_even_with_a_connection_open() {
    for signal in ["INT", "TERM"] {
        let mut server = Server::start();
        let mut idle = TcpStream::connect(("127.0.0.1", server.port)).unwrap();
        idle.write_all(b"GET / HT").unwrap();
        let kill = format!("kill -{signal} {}", server.child.id());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(server.child.wait().unwrap().code(), Some(0));
    }
}
