import { readFileSync } from "node:fs";
import { codeOf } from "../failure.ts";

/** Linux says when a process began, and whether it has died. Elsewhere this is `null`. */
function lifeOf(pid: number): { readonly began: string; readonly isDead: boolean } | null {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    // The fields of proc(5), from the third, which follows the name in brackets.
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return { began: fields[19] ?? "", isDead: fields[0] === "Z" };
  } catch {
    return null;
  }
}

/** Its id, and when it began if that is known, since ids are used again after a restart. */
export const nameOfProcess = (pid: number): string => `${pid} ${lifeOf(pid)?.began ?? ""}`.trim();

/** Whether the process of that name is running, and is not this one. */
export function isRunning(name: string): boolean {
  const [id, began] = name.trim().split(" ");
  const pid = Number(id);
  if (!Number.isInteger(pid) || pid <= 0 || pid === process.pid) return false;
  const life = lifeOf(pid);
  if (life) return !life.isDead && (began === undefined || began === life.began);
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}
