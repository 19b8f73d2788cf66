//! A browser's part in HTTP: cookies, forms and downloads.

use podhradi_game::{History, SaveFormat};
use ureq::Agent;
use ureq::http::{Request, Response};

use crate::process::Server;

const FORM: &str = "application/x-www-form-urlencoded";

#[derive(Clone)]
pub struct Client {
    pub port: u16,
    pub cookies: Vec<String>,
    pub headers: Vec<(&'static str, String)>,
}

pub fn header<'a>(response: &'a Response<String>, name: &str) -> &'a str {
    let value = response.headers().get(name);
    value
        .unwrap_or_else(|| panic!("no {name} in {response:?}"))
        .to_str()
        .unwrap()
}

impl Client {
    pub fn stranger(server: &Server) -> Self {
        Self {
            port: server.port,
            cookies: Vec::new(),
            headers: Vec::new(),
        }
    }

    /// Has opened the private link, if there is one.
    pub fn host(server: &Server) -> Self {
        let mut client = Self::stranger(server);
        if let Some(key) = server.key() {
            assert_eq!(client.get(&format!("/host?key={key}")).status(), 303);
        }
        client
    }

    pub fn get(&mut self, path: &str) -> Response<String> {
        self.send("GET", path, FORM, b"")
    }

    pub fn post(&mut self, path: &str, body: &str) -> Response<String> {
        self.send("POST", path, FORM, body.as_bytes())
    }

    pub fn post_json(&mut self, path: &str, body: &serde_json::Value) -> Response<String> {
        self.send(
            "POST",
            path,
            "application/json",
            body.to_string().as_bytes(),
        )
    }

    pub fn send(&mut self, method: &str, path: &str, kind: &str, body: &[u8]) -> Response<String> {
        let response = self.exchange(method, path, kind, body);
        response.map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
    }

    pub fn exchange(
        &mut self,
        method: &str,
        path: &str,
        kind: &str,
        body: &[u8],
    ) -> Response<Vec<u8>> {
        let config = Agent::config_builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .timeout_global(Some(crate::waiting::PATIENCE))
            .proxy(None);
        let kind = match body.first() {
            Some(b'{') if path.starts_with("/maze/") => "application/json",
            _ => kind,
        };
        let mut request = Request::builder()
            .method(method)
            .uri(format!("http://127.0.0.1:{}{path}", self.port))
            .header("cookie", self.cookies.join("; "))
            .header("content-type", kind);
        for (name, value) in &self.headers {
            request = request.header(*name, value);
        }
        let agent = config.build().new_agent();
        let response = match method {
            "GET" => agent.run(request.body(()).unwrap()),
            _ => agent.run(request.body(body).unwrap()),
        };
        let response = response
            .unwrap()
            .map(|mut body| body.read_to_vec().unwrap());
        for cookie in response.headers().get_all("set-cookie") {
            self.cookies.push(
                cookie
                    .to_str()
                    .unwrap()
                    .split(';')
                    .next()
                    .unwrap()
                    .to_owned(),
            );
        }
        response
    }

    /// Starts a game with a form such as `seat0=here&seat1=free`, and returns its address.
    pub fn new_game(&mut self, kind: &str, form: &str) -> String {
        header(&self.post(&format!("/{kind}/new"), form), "location").to_owned()
    }

    /// The game as its save has it, seed and all, so a test can tell what must come next.
    pub fn history<G: SaveFormat>(&mut self, game: &str) -> History<G> {
        let save = G::read_save(self.get(&format!("{game}/save")).body().as_bytes());
        History::from_record(save.unwrap().record).unwrap()
    }
}
