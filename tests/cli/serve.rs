//! `sumsmith serve`.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::fixture::{Site, TODAY, assert_has, assert_lacks, assert_same};

struct Server {
    process: Child,
    host: String,
    base_path: String,
}

impl Server {
    fn start(site: &Site) -> Self {
        Self::on(TODAY, site)
    }

    fn on(today: &str, site: &Site) -> Self {
        let mut command = site.command(&format!("serve --port 0 --today {today}"));
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let address = line.trim().trim_start_matches("http://");
        let (host, base_path) = address.split_at(address.find('/').unwrap_or(0));
        Self { process, host: host.to_owned(), base_path: base_path.to_owned() }
    }

    fn get(&self, path: &str) -> String {
        self.request("GET", path)
    }

    /// The whole response, headers and all.
    fn request(&self, method: &str, path: &str) -> String {
        self.send(&format!("{method} {path} HTTP/1.1"))
    }

    fn send(&self, head: &str) -> String {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        write!(stream, "{head}\r\n\r\n").unwrap();
        let mut response = Vec::new();
        stream.read_to_end(&mut response).unwrap();
        String::from_utf8_lossy(&response).into_owned()
    }

    #[track_caller]
    fn wait_for(&self, path: &str, part: &str) {
        for _ in 0..1_200 {
            if self.get(path).contains(part) {
                return;
            }
            sleep(Duration::from_millis(50));
        }
        assert_has(&self.get(path), part);
    }

    fn build_id(&self) -> String {
        self.get("/__sumsmith/build-id").lines().last().unwrap().to_owned()
    }

    /// Stops the server and returns its standard error.
    fn stop(mut self) -> String {
        self.process.kill().unwrap();
        std::io::read_to_string(self.process.stderr.take().unwrap()).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

#[test]
fn the_site_is_served_on_loopback_under_its_base_path_and_nothing_is_written() {
    let site = Site::new()
        .config("base_url = 'https://example.org/sums'")
        .file("static/größe 1.svg", "<svg/>");
    let before = site.tree("");
    let server = Server::start(&site);
    assert!(server.host.starts_with("127.0.0.1:"));
    assert_eq!(server.base_path, "/sums/");
    assert_has(&server.get("/sums/?from=mail"), "Content-Type: text/html; charset=utf-8");
    assert_has(&server.get("/"), "Location: /sums/\r");
    assert_has(&server.get("/sums"), "Location: /sums/\r");
    assert_has(&server.get("/sums/archive?a"), "Location: /sums/archive/?a\r");
    assert_has(&server.get("/sums/gr%C3%B6%C3%9Fe%201.svg"), "image/svg+xml");
    assert_same(&before, &site.tree(""));
}

#[test]
fn an_unknown_address_gets_the_styled_404_page() {
    let site = Site::new().config("base_url = 'https://example.org/sums'");
    let server = Server::start(&site);
    for path in ["/sums/a/b/c/", "/about/", "/sums/../sumsmith.toml", "/sums/%ff"] {
        let response = server.get(path);
        assert!(response.starts_with("HTTP/1.1 404"), "{response}");
        let stylesheet =
            response.split("rel=\"stylesheet\" href=\"").nth(1).unwrap().split('"').next().unwrap();
        assert_has(&server.get(stylesheet), "Content-Type: text/css");
    }
}

#[test]
fn an_edit_is_served_and_an_error_is_shown_until_it_is_fixed() {
    let site = Site::new();
    let server = Server::start(&site);
    let first = server.build_id();
    assert_has(&server.get("/"), &format!("src=\"/__sumsmith/reload.js?{first}\""));
    assert_has(&server.get("/__sumsmith/reload.js"), "location.reload()");

    let site = site.file("content/club/news.md", "First");
    server.wait_for("/club/news/", "First");
    assert_ne!(server.build_id(), first);
    let site = site.file("content/club/news.md", "+++\ndraft = '<b>'\n+++");
    server.wait_for("/", "&lt;b&gt;");
    assert_has(&server.get("/"), "/__sumsmith/reload.js");
    let _site = site.file("content/club/news.md", "Second");
    server.wait_for("/club/news/", "Second");
    assert_lacks(&server.get("/"), "&lt;b&gt;");
    assert_has(&server.stop(), "content/club/news.md:2:9");
}

#[test]
fn after_an_edit_the_boards_are_those_that_a_build_would_deal() {
    let site = Site::new();
    let server = Server::start(&site);
    let address = format!("/{TODAY}/boards.json");
    let edit = "seed = 'another'\nrulesets = ['reach-standard', 'reach-beginner']";
    let built = |config| Site::new().config(config).built().read(&format!("site{address}"));
    let site = site.config(edit);
    server.wait_for(&address, &built(edit));
    let _site = site.config("seed = 'another'");
    server.wait_for(&address, &built("seed = 'another'"));
}

#[test]
fn a_site_that_starts_out_broken_is_served_once_it_is_fixed() {
    let site = Site::new().config("titel = 'Sums'");
    let server = Server::start(&site);
    assert_has(&server.get("/"), "did you mean `title`?");
    let _site = site.config("title = 'Fixed'");
    server.wait_for("/", "<title>Fixed");
}

#[test]
fn idle_connections_do_not_block_other_requests() {
    let site = Site::new();
    let server = Server::start(&site);
    let _silent: Vec<_> = (0..20).map(|_| TcpStream::connect(&server.host).unwrap()).collect();
    assert_has(&server.get("/robots.txt"), "\r\n\r\nUser-agent");
}

#[test]
fn only_get_and_head_are_allowed() {
    let site = Site::new();
    let server = Server::start(&site);
    let head = server.request("HEAD", "/");
    assert!(head.starts_with("HTTP/1.1 200") && head.ends_with("\r\n\r\n"), "{head}");
    assert_has(&server.request("DELETE", "/"), "405 Method Not Allowed\r\nAllow: GET, HEAD");
}

#[test]
fn a_busy_port_is_named() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    assert_has(
        &Site::new().refusal(&format!("serve --port {port}")),
        &format!("cannot listen on port {port}"),
    );
}

#[test]
fn a_range_request_gets_only_those_bytes() {
    let site = Site::new().file("static/tune.txt", "0123456789").file("static/empty.txt", "");
    let server = Server::start(&site);
    let request = |range: &str| server.send(&format!("GET /tune.txt HTTP/1.1\r\nRange: {range}"));
    for (range, span, body) in
        [("0-1", "0-1", "01"), ("7-", "7-9", "789"), ("-2", "8-9", "89"), ("8-99", "8-9", "89")]
    {
        let response = request(&format!("bytes={range}"));
        assert!(
            response.starts_with("HTTP/1.1 206 ") && response.ends_with(&format!("\r\n\r\n{body}")),
            "{response}"
        );
        assert_has(&response, &format!("Content-Range: bytes {span}/10\r\n"));
    }
    assert_has(&request("bytes=10-"), "HTTP/1.1 416 ");
    assert_has(&request("lines=1"), "HTTP/1.1 200 ");
    assert_has(&request("bytes=0-1"), "Content-Type: text/plain");
    assert_has(&server.send("GET /empty.txt HTTP/1.1\r\nRange: bytes=0-"), "HTTP/1.1 416 ");
}

#[test]
fn a_request_may_carry_large_cookies() {
    let site = Site::new();
    let server = Server::start(&site);
    let head = format!("GET /robots.txt HTTP/1.1\r\nCookie: a={}", "x".repeat(200_000));
    assert_has(&server.send(&head), "HTTP/1.1 200 ");
}

#[test]
fn the_review_page_lists_four_weeks_of_boards_and_is_never_published() {
    let site = Site::new()
        .config("title = '<Club>'\ndays_ahead = 40\nbase_url = 'https://example.org/sums/'");
    let server = Server::start(&site);
    let page = server.get("/__sumsmith/review/");
    for row in site.on_today("boards --json --from 2027-03-03 --to 2027-03-30").json_lines() {
        let solution =
            row["solution"].as_str().unwrap().replace('-', "−").replace('*', "×").replace('/', "÷");
        assert_has(
            &page,
            &format!(">{solution}</span> <span class=\"muted\">{} route", row["routes"]),
        );
    }
    assert_eq!(page.matches("href=\"/sums/board/#").count(), 28 * 11);
    assert_has(&page, "&lt;Club&gt;");
    assert_has(&page, "href=\"./?from=2027-03-31\"");
    for (from, first) in
        [("2027-03-31", "2027-03-31"), ("2020-01-01", "2027-03-01"), ("2040-01-01", "2027-04-11")]
    {
        let page = server.get(&format!("/__sumsmith/review/?from={from}"));
        assert!(page.split("class=\"day\" id=\"").nth(1).unwrap().starts_with(first), "{from}");
    }
    assert_has(&server.stop(), "/__sumsmith/review/");
    let built = site.built().tree("site");
    assert!(!built.iter().any(|(path, bytes)| path.contains("review/")
        || String::from_utf8_lossy(bytes).contains("__sumsmith")));
}

#[test]
fn the_review_page_shows_the_schedule_and_filters_by_level() {
    let site = Site::new().config(
        "days_ahead = 90
        rulesets = ['reach-beginner', 'reach-standard', 'twenty-four']
        [schedule]
        reach-standard = { weekdays = ['sat', 'sun'], until = 2027-03-13 }
        twenty-four = { from = 2027-05-01, until = 2027-05-01 }",
    );
    let server = Server::start(&site);
    let review = |query: &str| server.get(&format!("/__sumsmith/review/?{query}"));
    let days = |page: &str| {
        Vec::from_iter(page.split("class=\"day\" id=\"").skip(1).map(|day| day[..10].to_owned()))
    };

    let weekends = review("level=reach-standard");
    assert_eq!(days(&weekends), ["2027-03-06", "2027-03-07", "2027-03-13"]);
    assert_has(&weekends, "<small>Sat, Sun</small> <small>until 2027-03-13</small>");
    assert_lacks(&weekends, "--ruleset reach-beginner");
    assert_lacks(&weekends, "Later");

    let too_early = review("level=twenty-four");
    assert_has(&too_early, "does not run on any of these days");
    assert_has(&too_early, "href=\"./?level=twenty-four&amp;from=2027-05-01\">Later");
    let one_off = review("from=2027-05-01&level=twenty-four");
    assert_eq!(days(&one_off), ["2027-05-01"]);
    assert_has(&one_off, "href=\"./?from=2027-05-01\">All levels");

    let unknown = review("level=%3Cb%3E");
    assert_has(&unknown, "no level called “&lt;b&gt;”");
    assert_eq!(days(&unknown).len(), 28);
}

#[test]
fn the_review_page_plays_and_redeals_each_board_of_a_set_alone() {
    let config = "rulesets = ['two']\n[ruleset.two]\nstages = [{}, { tile_count = 4 }]";
    let site = Site::new().config(config);
    let page = Server::start(&site).get("/__sumsmith/review/");
    assert_has(&page, "board/#reach.4.1-15.asmd.positive.all.30-300/4/");
    assert_has(&page, "sumsmith redeal 2027-03-06 --ruleset two --index 1");
}

#[test]
fn previewing_a_future_day_shows_a_board_set_since_the_last_build() {
    let site = Site::new().config("start = 2900-01-01\ndays_ahead = 9");
    site.run("build").succeeds();
    site.run("redeal 2900-01-08 --ruleset reach-standard --board 3,1,4,1,5=96").succeeds();
    let server = Server::on("2900-01-08", &site);
    assert_has(&server.get("/2900-01-08/boards.json"), "3,1,4,1,5=96");
    assert_lacks(&server.stop(), "warning");
}

#[test]
fn a_host_header_that_is_not_loopback_is_refused() {
    let site = Site::new();
    let server = Server::start(&site);
    let review =
        |host: &str| server.send(&format!("GET /__sumsmith/review/ HTTP/1.1\r\nHost: {host}"));
    for host in [&server.host, "localhost:8080", "LocalHost", "club.localhost", "[::1]:2424"] {
        assert!(review(host).starts_with("HTTP/1.1 200"), "{host}");
    }
    for host in ["other.example", "localhost.example:2424", "127.0.0.1.example", ""] {
        let response = review(host);
        assert!(response.starts_with("HTTP/1.1 403"), "{host}");
        assert_lacks(&response, TODAY);
    }
}

#[test]
fn hidden_files_and_drafts_are_not_served() {
    let site = Site::new()
        .config("languages = ['en', 'fr']")
        .file("static/.env", "Key")
        .file("content/a.md", "+++\ndraft = true\n+++\n![Map](map.svg)")
        .file("content/fr/a.md", "![Carte](map.svg)")
        .file("content/map.svg", "<svg/>");
    let server = Server::start(&site);
    for path in ["/.env", "/%2eenv", "/a/", "/fr/a/", "/map.svg"] {
        assert!(server.get(path).starts_with("HTTP/1.1 404"), "{path}");
    }
}
