import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

const answers = (port) =>
  new Promise((resolve) => {
    const socket = connect(port, "127.0.0.1", () => resolve(Boolean(socket.end())));
    socket.on("error", () => resolve(false));
  });

/** Runs nginx on loopback with the server block of the manual. Returns the function that stops it. */
export async function startProxy(name, port, serverPort) {
  const folder = mkdtempSync(join(tmpdir(), "podhradi-nginx-"));
  const certificate = `req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=${name} -keyout key.pem -out certificate.pem`;
  execFileSync("openssl", certificate.split(" "), { cwd: folder, stdio: "ignore" });
  const block = readFileSync("docs/hosting.md", "utf8")
    .match(/```nginx\n([^`]*)```/)[1]
    .replace("127.0.0.1:7345", `127.0.0.1:${serverPort}`)
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace("games.example.org", name)
    .replaceAll("/etc/ssl/games", folder);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid pid; events {} http { access_log off; ${scratch.join(" ")} ${block} }`,
  );
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
  await expect.poll(() => answers(port)).toBe(true);
  return async () => {
    nginx.kill();
    await once(nginx, "exit");
    rmSync(folder, { recursive: true });
  };
}
