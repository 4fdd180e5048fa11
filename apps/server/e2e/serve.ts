import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { scratchFolder } from "./databases.ts";

const MAIN = fileURLToPath(new URL("../../../dist/cli/main.js", import.meta.url));

/** Runs the built `parlor serve` on loopback until the test ends. */
export async function serve(args = [], home = scratchFolder()) {
  const child = spawn(process.execPath, [MAIN, "serve", "--json", "--port", "0", ...args], {
    env: { ...process.env, PARLOR_HOME: home },
  });
  let log = "";
  child.stderr.on("data", (text) => {
    log += text;
  });
  const exit = once(child, "close");
  const stop = (signal = "SIGKILL") => {
    child.kill(signal);
    return exit;
  };
  onTestFinished(async () => void (await stop()));
  const [line] = await Promise.race([
    once(createInterface(child.stdout), "line"),
    exit.then(([status]) => Promise.reject(new Error(`exit ${status}: ${log}`))),
  ]);
  const { url, hostLink, port } = JSON.parse(line);
  const hostKey = hostLink.split("/").at(-1);
  return { url, hostLink, hostKey, port, home, pid: child.pid, stop, log: () => log };
}

/** Stands on loopback between clients and a port, to read what comes back and to break the line. */
export async function relayTo(port) {
  const lines = new Set();
  const received = [];
  const relay = { port, isMute: false, isDown: false };
  const server = createServer((near) => {
    if (relay.isDown) return near.destroy();
    const far = connect(relay.port, "127.0.0.1");
    lines.add(near);
    near.setNoDelay().pipe(far.setNoDelay());
    far.on("data", (bytes) => relay.isMute || (received.push(bytes) && near.write(bytes)));
    for (const [one, other] of [
      [near, far],
      [far, near],
    ])
      one.on("error", () => {}).on("close", () => other.destroy());
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  function cut() {
    relay.isMute = false;
    for (const line of lines) line.destroy();
    lines.clear();
  }
  onTestFinished(() => {
    server.close();
    cut();
  });
  const { port: own } = server.address();
  const bytes = () => Buffer.concat(received).toString("latin1");
  return Object.assign(relay, { own, url: `http://127.0.0.1:${own}/`, cut, bytes });
}
