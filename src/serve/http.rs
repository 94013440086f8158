//! As much of HTTP as a preview needs: a thread for each connection, and one request on each.
//!
//! A pool of threads would not do, since a browser opens connections that it never uses.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

use http_range_header::parse_range_header;
use url::{Host, Url};

/// Room for the cookies of everything else that has ever run on this computer's address.
const HEAD_SIZE: u64 = 1 << 20;
const HEADER_COUNT: usize = 100;
const PATIENCE: Duration = Duration::from_secs(60);

pub const OK: &str = "200 OK";

pub struct Response {
    /// The code and its name, as in `200 OK`.
    pub status: &'static str,
    pub headers: Vec<(&'static str, String)>,
    pub body: Vec<u8>,
}

impl Response {
    /// The part that a `Range` header asks for, without which Safari plays no sound or video. A
    /// server may answer any other form of that header with the whole.
    fn cut_to(mut self, header: &str) -> Self {
        let Ok(asked) = parse_range_header(header) else { return self };
        if self.status != OK || asked.len() != 1 {
            return self;
        }
        let size = self.body.len();
        let part = asked.validate(size as u64).ok().and_then(|ranges| {
            let (first, last) = (*ranges[0].start() as usize, *ranges[0].end() as usize);
            Some((
                "206 Partial Content",
                format!("{first}-{last}"),
                self.body.get(first..=last)?.to_vec(),
            ))
        });
        let (status, span, body) =
            part.unwrap_or(("416 Range Not Satisfiable", "*".to_owned(), Vec::new()));
        self.headers.push(("Content-Range", format!("bytes {span}/{size}")));
        Self { status, body, ..self }
    }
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
    let range = request.headers.iter().find(|header| header.name.eq_ignore_ascii_case("range"));
    let range = range.and_then(|header| str::from_utf8(header.value).ok());
    let mut hosts =
        request.headers.iter().filter(|header| header.name.eq_ignore_ascii_case("host"));
    let Response { status, headers, body } = match (request.method, request.path) {
        _ if !hosts.all(|header| is_loopback(header.value)) => Response {
            status: "403 Forbidden",
            headers: vec![("Content-Type", "text/plain; charset=utf-8".to_owned())],
            body: b"This preview answers only at 127.0.0.1 and localhost.\n".to_vec(),
        },
        (Some("GET" | "HEAD"), Some(url)) => respond(url).cut_to(range.unwrap_or_default()),
        _ => Response {
            status: "405 Method Not Allowed",
            headers: vec![("Allow", "GET, HEAD".to_owned())],
            body: Vec::new(),
        },
    };
    let headers: String =
        headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
    let head = format!(
        "HTTP/1.1 {status}\r\n{headers}Content-Length: {}\r\nAccept-Ranges: bytes\r\n\
         Cache-Control: no-store\r\nConnection: close\r\n\r\n",
        body.len()
    );
    stream.write_all(head.as_bytes())?;
    if request.method == Some("HEAD") { Ok(()) } else { stream.write_all(&body) }
}

/// Whether a `Host` header names this computer. Any website can point its own name at the loopback
/// address, and its scripts could then read the preview. Any port will do, as a tunnel has its own.
fn is_loopback(host: &[u8]) -> bool {
    let url = Url::parse(&format!("http://{}", String::from_utf8_lossy(host)));
    url.is_ok_and(|url| match url.host() {
        Some(Host::Domain(name)) => name == "localhost" || name.ends_with(".localhost"),
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    })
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
