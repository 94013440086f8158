//! As much of HTTP as a preview needs: a thread for each connection, and one request on each.
//!
//! A pool of threads would not do, since a browser opens connections that it never uses.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

/// Room for the cookies of everything else that has ever run on this computer's address.
const HEAD_SIZE: u64 = 1 << 20;
const HEADER_COUNT: usize = 100;
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Response {
    /// The code and its name, as in `200 OK`.
    pub status: &'static str,
    pub header: (&'static str, String),
    pub body: Vec<u8>,
}

/// Answers each GET or HEAD with what `respond` makes of its path and query. It never returns.
pub fn serve(listener: &TcpListener, respond: &(impl Fn(&str) -> Response + Sync)) {
    thread::scope(|scope| {
        for stream in listener.incoming().flatten() {
            // A browser that goes away is no error.
            scope.spawn(move || answer(&stream, respond).ok());
        }
    });
}

fn answer(mut stream: &TcpStream, respond: impl Fn(&str) -> Response) -> io::Result<()> {
    stream.set_read_timeout(Some(PATIENCE))?;
    let head = read_head(stream)?;
    let mut headers = [httparse::EMPTY_HEADER; HEADER_COUNT];
    let mut request = httparse::Request::new(&mut headers);
    request.parse(&head).map_err(io::Error::other)?;
    let Response { status, header: (name, value), body } = match (request.method, request.path) {
        (Some("GET" | "HEAD"), Some(url)) => respond(url),
        _ => Response {
            status: "405 Method Not Allowed",
            header: ("Allow", "GET, HEAD".to_owned()),
            body: Vec::new(),
        },
    };
    let head = format!(
        "HTTP/1.1 {status}\r\n{name}: {value}\r\nContent-Length: {}\r\n\
         Cache-Control: no-store\r\nConnection: close\r\n\r\n",
        body.len()
    );
    stream.write_all(head.as_bytes())?;
    if request.method == Some("HEAD") { Ok(()) } else { stream.write_all(&body) }
}

/// A request up to and including its first blank line.
fn read_head(stream: &TcpStream) -> io::Result<Vec<u8>> {
    let mut reader = BufReader::new(stream.take(HEAD_SIZE));
    let mut head = Vec::new();
    while !head.ends_with(b"\n\r\n") && !head.ends_with(b"\n\n") {
        if reader.read_until(b'\n', &mut head)? == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
    }
    Ok(head)
}
