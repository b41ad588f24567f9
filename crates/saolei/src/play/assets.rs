//! Answers requests for the page's files, with their types, caching and compression.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::sync::OnceLock;

use axum::body::{Body, Bytes};
use axum::http::{HeaderMap, HeaderName, Method, Request, Response, StatusCode, header};

use crate::site::is_immutable;

/// The page's own policy, and the one rule that a `meta` tag cannot carry.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self' data: blob:; connect-src 'self'; worker-src 'self'; manifest-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
const TEXT: &str = "text/plain; charset=utf-8";

#[derive(Clone, Copy)]
enum Coding {
    Brotli,
    Gzip,
}

impl Coding {
    fn name(self) -> &'static str {
        match self {
            Self::Brotli => "br",
            Self::Gzip => "gzip",
        }
    }

    /// The one that the client rates highest, and brotli in a tie.
    fn accepted(headers: &HeaderMap) -> Option<Self> {
        let rating = |name: &str| {
            list(headers, header::ACCEPT_ENCODING).find_map(|item| {
                let (coding, rating) = item.split_once(';').unwrap_or((item, "q=1"));
                coding.trim().eq_ignore_ascii_case(name).then_some(())?;
                rating.split_once('=')?.1.trim().parse::<f32>().ok()
            })
        };
        let rated = [Self::Gzip, Self::Brotli]
            .map(|coding| (coding, rating(coding.name()).or_else(|| rating("*")).unwrap_or(0.0)));
        let best =
            rated.into_iter().filter(|rated| rated.1 > 0.0).max_by(|a, b| a.1.total_cmp(&b.1));
        best.map(|(coding, _)| coding)
    }

    fn compress(self, bytes: &[u8], can_wait: bool) -> Vec<u8> {
        const INFALLIBLE: &str = "writing to memory cannot fail";
        match self {
            Self::Brotli => {
                // Level 11 saves a tenth more, but takes a second or so, which only the first
                // download is worth.
                let level = if can_wait { 9 } else { 11 };
                let mut writer = brotli::CompressorWriter::new(Vec::new(), 1 << 16, level, 20);
                writer.write_all(bytes).expect(INFALLIBLE);
                writer.into_inner()
            }
            Self::Gzip => {
                let mut writer =
                    flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
                writer.write_all(bytes).and_then(|()| writer.finish()).expect(INFALLIBLE)
            }
        }
    }
}

/// The items of a header that is a list.
fn list(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let values = headers.get_all(name).into_iter().filter_map(|value| value.to_str().ok());
    values.flat_map(|value| value.split(',')).map(str::trim)
}

struct Asset {
    name: &'static str,
    bytes: &'static [u8],
    /// Quoted. It is sent as a weak tag, since it stands for every coding.
    tag: String,
    compressed: [OnceLock<Bytes>; 2],
}

impl Asset {
    fn content_type(&self) -> &'static str {
        match self.name.rsplit_once('.').map_or("txt", |(_, extension)| extension) {
            "html" => "text/html; charset=utf-8",
            "css" => "text/css; charset=utf-8",
            "js" => "text/javascript; charset=utf-8",
            "wasm" => "application/wasm",
            "json" => "application/json",
            "webmanifest" => "application/manifest+json",
            "svg" => "image/svg+xml",
            "png" => "image/png",
            "ico" => "image/x-icon",
            "txt" => TEXT,
            _ => "application/octet-stream",
        }
    }

    /// The compressed bytes, where they are fewer.
    fn compressed(&self, coding: Coding) -> Option<Bytes> {
        let can_wait = self.name.ends_with(".wasm") && !self.name.starts_with("page");
        let bytes = self.compressed[coding as usize]
            .get_or_init(|| coding.compress(self.bytes, can_wait).into());
        (bytes.len() < self.bytes.len()).then(|| bytes.clone())
    }
}

pub struct Assets(Vec<Asset>);

impl Assets {
    pub fn new(files: &[(&'static str, &'static [u8])]) -> Self {
        let asset = |&(name, bytes): &(_, &'static [u8])| {
            let mut hasher = DefaultHasher::new();
            bytes.hash(&mut hasher);
            let tag = format!("\"{:016x}\"", hasher.finish());
            Asset { name, bytes, tag, compressed: Default::default() }
        };
        Self(files.iter().map(asset).collect())
    }

    /// Prepares what browsers ask for. A request that comes sooner prepares its own file.
    pub fn compress(&self) {
        self.0.iter().for_each(|asset| _ = asset.compressed(Coding::Brotli));
    }

    pub fn respond<B>(&self, request: &Request<B>) -> Response<Body> {
        let mut response = Response::builder()
            .header(header::SERVER, concat!("saolei/", env!("CARGO_PKG_VERSION")))
            .header(header::CONTENT_SECURITY_POLICY, POLICY)
            .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff")
            .header(header::REFERRER_POLICY, "no-referrer");
        let name = match request.uri().path() {
            "/" => "index.html",
            path => path.strip_prefix('/').unwrap_or(path),
        };
        let response = if !matches!(*request.method(), Method::GET | Method::HEAD) {
            response = response.status(StatusCode::METHOD_NOT_ALLOWED);
            response.header(header::ALLOW, "GET, HEAD").body(Body::empty())
        } else if let Some(asset) = self.0.iter().find(|asset| asset.name == name) {
            let caching =
                if is_immutable(name) { "public, max-age=31536000, immutable" } else { "no-cache" };
            response = response
                .header(header::CONTENT_TYPE, asset.content_type())
                .header(header::CACHE_CONTROL, caching)
                .header(header::ETAG, format!("W/{}", asset.tag))
                .header(header::VARY, "Accept-Encoding");
            let mut known = list(request.headers(), header::IF_NONE_MATCH);
            if known.any(|tag| tag == "*" || tag.trim_start_matches("W/") == asset.tag) {
                response.status(StatusCode::NOT_MODIFIED).body(Body::empty())
            } else if let Some(coding) = Coding::accepted(request.headers())
                && let Some(bytes) = asset.compressed(coding)
            {
                response.header(header::CONTENT_ENCODING, coding.name()).body(bytes.into())
            } else {
                response.body(asset.bytes.into())
            }
        } else {
            response = response.status(StatusCode::NOT_FOUND).header(header::CONTENT_TYPE, TEXT);
            response.body("Not found\n".into())
        };
        response.expect("every header is plain ASCII")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_coding_follows_the_clients_ratings() {
        let assets = Assets::new(&[("index.html", &[b'a'; 999]), ("stamp", b"1")]);
        for (path, accepted, coding) in [
            ("/", "gzip, deflate, br, zstd", Some("br")),
            ("/", "GZIP", Some("gzip")),
            ("/", "br;q=0.5, gzip; q=0.8", Some("gzip")),
            ("/", "br;q=0, *", Some("gzip")),
            ("/", "gzip;q=0, identity", None),
            ("/", "", None),
            ("/stamp", "br", None),
        ] {
            let request = Request::get(path).header("accept-encoding", accepted).body(()).unwrap();
            let response = assets.respond(&request);
            let found = response.headers().get("content-encoding").map(|v| v.to_str().unwrap());
            assert_eq!((response.status(), found), (StatusCode::OK, coding), "{accepted}");
        }
    }
}
