import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { onTestFinished } from "vitest";

/** The URL of a PostgreSQL on which tests may make databases. `.ci/run` starts one. */
const POSTGRES = process.env.PARLOR_POSTGRES;

export const hasPostgres = POSTGRES !== undefined;

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "parlor-server-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

async function administer(statement) {
  const client = new pg.Client(POSTGRES);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty database for one test, as `--database` takes it. */
export async function freshDatabase(kind) {
  if (kind === "SQLite") return join(scratchFolder(), "rooms.sqlite");
  const name = `parlor_${randomBytes(6).toString("hex")}`;
  await administer(`create database ${name}`);
  onTestFinished(() => administer(`drop database ${name} with (force)`));
  return Object.assign(new URL(POSTGRES), { pathname: `/${name}` }).href;
}
