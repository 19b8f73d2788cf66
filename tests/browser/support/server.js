import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const program =
  process.env.PODHRADI ?? resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/podhradi");

/** The real program, on a free port and a scratch data folder. */
export class Server {
  data = mkdtempSync(join(tmpdir(), "podhradi-"));
  port = 0;

  async start(flags = []) {
    this.printed = "";
    this.complaints = "";
    this.process = spawn(program, [
      "serve",
      "--no-open",
      "--port",
      String(this.port),
      "--data",
      this.data,
      ...flags,
    ]);
    this.process.stderr.on("data", (text) => (this.complaints += text));
    await new Promise((ready, fail) => {
      this.process.stdout.on("data", (text) => {
        this.printed += text;
        if (this.printed.includes("Ctrl-C")) ready();
      });
      this.process.on("error", fail);
      this.process.on("exit", () => fail(new Error(`The server ended: ${this.complaints}`)));
    });
    [this.address, this.port] = this.printed.match(/http:\/\/127\.0\.0\.1:(\d+)/);
    return this;
  }

  get privateLink() {
    return this.printed.match(/\S+\/host\?key=\w+/)?.[0];
  }

  async kill() {
    if (this.process.exitCode !== null || this.process.signalCode !== null) return;
    this.process.kill("SIGKILL");
    await once(this.process, "exit");
  }

  async restart(flags = []) {
    await this.kill();
    await this.start(flags);
  }

  async remove() {
    await this.kill();
    rmSync(this.data, { recursive: true });
  }
}
