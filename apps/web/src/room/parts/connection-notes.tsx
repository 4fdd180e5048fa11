import type { Status } from "@parlor/server/client";
import type { VNode } from "preact";
import { Note } from "../../ui/page/notice.tsx";
import { useHasLasted } from "../hooks.ts";

/** A connection that is back within this time needs no telling of. */
const BRIEF_MS = 1000;

export function ConnectionNotes({
  status,
  fault,
}: {
  status: Status;
  fault: string | null;
}): VNode | null {
  const isLost = useHasLasted(status.kind === "connecting", BRIEF_MS);
  const reason = (status.kind === "connecting" && status.reason) || "The connection is lost.";
  const text = isLost ? `${reason} This page keeps trying, and your place is kept.` : fault;
  if (!text) return null;
  return (
    <Note tone="bad">
      <p>{text}</p>
    </Note>
  );
}
