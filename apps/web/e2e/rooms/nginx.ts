import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { scratchFolder } from "../../../server/e2e/databases.ts";

/** Debian leaves /usr/sbin off a normal user's PATH. */
const find = (name) =>
  [...process.env.PATH.split(delimiter), "/usr/sbin"]
    .map((folder) => join(folder, name))
    .find(existsSync);
const [NGINX, OPENSSL] = ["nginx", "openssl"].map(find);

export const hasNginx = Boolean(NGINX && OPENSSL);

const MISSING = "it needs nginx and openssl.";
if (!hasNginx && process.env.CI === "true")
  throw new Error(`The test of a proxy cannot run: ${MISSING}`);
if (!hasNginx) console.warn(`The test of a proxy was skipped: ${MISSING}`);

/** nginx cannot be told to take any free port. */
export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

const CERTIFICATE =
  "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=127.0.0.1 -keyout key.pem -out cert.pem";
const TEMPORARY = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];

/** Serves a `location` block over HTTPS on loopback until the test ends. */
export async function runNginx(port, location) {
  const folder = scratchFolder();
  execFileSync(OPENSSL, CERTIFICATE.split(" "), { cwd: folder, stdio: "pipe" });
  // It is one process, with every file in this folder, so it runs alike for root and anyone else.
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; error_log stderr;
    events {}
    http {
      access_log off;
      ${TEMPORARY.map((name) => `${name}_temp_path ${name};`).join(" ")}
      server {
        listen 127.0.0.1:${port} ssl;
        ssl_certificate cert.pem;
        ssl_certificate_key key.pem;
        ${location}
      }
    }`,
  );
  const nginx = spawn(NGINX, ["-p", folder, "-c", "nginx.conf", "-e", "stderr"]);
  let log = "";
  nginx.stderr.on("data", (text) => {
    log += text;
  });
  const exit = once(nginx, "close");
  onTestFinished(async () => {
    nginx.kill("SIGKILL");
    await exit;
  });
  // It writes the file once it is listening.
  const isListening = () => existsSync(join(folder, "nginx.pid"));
  await expect.poll(() => isListening() || nginx.exitCode !== null).toBe(true);
  if (!isListening()) throw new Error(`nginx did not start: ${log}`);
}
