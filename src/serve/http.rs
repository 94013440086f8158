//! The preview's HTTP server: hyper, plus the `Host` check and byte ranges.

use std::io;
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::thread;

use http_body_util::Full;
use http_range_header::parse_range_header;
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, StatusCode, Uri};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpListener;
use tokio::runtime::{self, Runtime};
use url::{Host, Url};

/// Browsers send the cookies of every program that has ever run on `localhost`, whatever its port.
const MAX_REQUEST_HEAD_SIZE: usize = 1 << 20;

pub type Response = hyper::Response<Bytes>;

/// A port on the loopback address. Connections queue up until [`Server::start`] is called.
pub struct Server {
    runtime: Runtime,
    listener: TcpListener,
}

impl Server {
    pub fn bind(port: u16) -> io::Result<Self> {
        let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = runtime.block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, port)))?;
        Ok(Self { runtime, listener })
    }

    pub fn port(&self) -> io::Result<u16> {
        Ok(self.listener.local_addr()?.port())
    }

    /// Answers GET and HEAD requests with `respond`, in the background, until the process ends.
    pub fn start(self, respond: impl Fn(&Uri) -> Response + Send + Sync + 'static) {
        let Self { runtime, listener } = self;
        let respond = Arc::new(respond);
        let service = service_fn(move |request| {
            let respond = Arc::clone(&respond);
            // The review page solves boards, which must not hold up other requests.
            tokio::task::spawn_blocking(move || handle(&request, &*respond).map(Full::new))
        });
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).max_buf_size(MAX_REQUEST_HEAD_SIZE);
        http.keep_alive(false).half_close(true).title_case_headers(true);
        let accept_connections = async move {
            loop {
                // An error here or in the task concerns one connection, whose client has gone.
                if let Ok((stream, _)) = listener.accept().await {
                    tokio::spawn(http.serve_connection(TokioIo::new(stream), service.clone()));
                }
            }
        };
        thread::spawn(move || runtime.block_on(accept_connections));
    }
}

/// A response whose content type is that of a file called `name`.
pub fn file(status: StatusCode, name: &str, body: impl Into<Vec<u8>>) -> Response {
    let mime = mime_guess::from_path(name).first_or_octet_stream();
    let charset = if mime.type_() == mime_guess::mime::TEXT { "; charset=utf-8" } else { "" };
    let mut response = empty(status, header::CONTENT_TYPE, &format!("{mime}{charset}"));
    *response.body_mut() = body.into().into();
    response
}

/// `location` must already be percent-encoded.
pub fn redirect(location: &str) -> Response {
    empty(StatusCode::FOUND, header::LOCATION, location)
}

fn empty(status: StatusCode, name: header::HeaderName, value: &str) -> Response {
    let response = hyper::Response::builder().status(status).header(name, value);
    response.body(Bytes::new()).expect("the header has no control characters")
}

fn handle(request: &Request<Incoming>, respond: impl Fn(&Uri) -> Response) -> Response {
    let headers = request.headers();
    let mut response = if !headers.get_all(header::HOST).iter().all(is_loopback) {
        let reason = "This preview answers only at 127.0.0.1 and localhost.\n";
        file(StatusCode::FORBIDDEN, "reason.txt", reason)
    } else if matches!(*request.method(), Method::GET | Method::HEAD) {
        let range = headers.get(header::RANGE).and_then(|range| range.to_str().ok());
        select_range(respond(request.uri()), range.unwrap_or_default())
    } else {
        empty(StatusCode::METHOD_NOT_ALLOWED, header::ALLOW, "GET, HEAD")
    };
    response.headers_mut().extend([
        (header::ACCEPT_RANGES, HeaderValue::from_static("bytes")),
        (header::CACHE_CONTROL, HeaderValue::from_static("no-store")),
    ]);
    response
}

/// Whether a `Host` header names this computer. This guards against DNS rebinding, in which a
/// website points its own name at 127.0.0.1 so that its scripts can read the preview.
///
/// Any port is accepted, because an SSH tunnel has a port of its own.
fn is_loopback(host: &HeaderValue) -> bool {
    let url = host.to_str().ok().and_then(|host| Url::parse(&format!("http://{host}")).ok());
    match url.as_ref().and_then(Url::host) {
        Some(Host::Domain(name)) => name == "localhost" || name.ends_with(".localhost"),
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    }
}

/// The part of `whole` that a `Range` header asks for. Safari needs this to play audio and video.
///
/// A malformed header, or one with several ranges, gets the whole response, as HTTP allows.
fn select_range(whole: Response, range: &str) -> Response {
    let ranges = match parse_range_header(range) {
        Ok(ranges) if ranges.len() == 1 && whole.status() == StatusCode::OK => ranges,
        _ => return whole,
    };
    let size = whole.body().len();
    let span = ranges.validate(size as u64).ok();
    let span = span.map(|spans| (*spans[0].start() as usize, *spans[0].end() as usize));
    let Some((first, last)) = span.filter(|&(first, last)| first <= last && last < size) else {
        let content_range = format!("bytes */{size}");
        return empty(StatusCode::RANGE_NOT_SATISFIABLE, header::CONTENT_RANGE, &content_range);
    };
    let content_range = format!("bytes {first}-{last}/{size}");
    let mut part = empty(StatusCode::PARTIAL_CONTENT, header::CONTENT_RANGE, &content_range);
    let (head, body) = whole.into_parts();
    part.headers_mut().extend(head.headers);
    part.map(|_| body.slice(first..=last))
}
