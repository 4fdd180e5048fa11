import { entriesOf, type Log, movesOf, type Playthrough } from "@parlor/core";
import { reasonFor } from "@parlor/core/internal";
import {
  type Beat,
  narrate,
  type Passage,
  type Reply,
  respond,
  type Scene,
  say,
  type Table,
} from "@parlor/games";
import type { Adventure } from "@parlor/games/adventure";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Exchange, transcriptOf } from "./exchanges.ts";
import { remindersOf, type Wanted, wantedBy } from "./question.ts";

export interface Conversation {
  readonly scene: Scene<Adventure>;
  readonly beats: readonly Beat<Adventure>[];
  readonly exchanges: readonly Exchange[];
  readonly wanted: Wanted;
  /** For screen readers. `count` tells a reply from the same words said before. */
  readonly news: { readonly count: number; readonly text: string } | null;
  /** Oldest first. */
  readonly history: readonly string[];
  send(line: string): void;
}

const passagesOf = (reply: Reply): Passage[] => [
  ...(reply.passages ?? []),
  ...(reply.kind === "refused" ? [say(reply.reason, "aside")] : []),
  ...(reply.kind === "save" ? [say("The game has been downloaded as a file.", "aside")] : []),
];

function countSharedBeats(before: Playthrough<Adventure>, after: Playthrough<Adventure>): number {
  const movesBefore = movesOf(before);
  const parting = movesOf(after).findIndex((move, index) => move !== movesBefore[index]);
  return 1 + (parting < 0 ? after.turns.length : parting);
}

/** Talks with a table. `onLeave` gets the replies that the page must act on: save and quit. */
export function useConversation(
  table: Table<Adventure>,
  log: Log<Beat<Adventure>>,
  onLeave: (reply: Reply) => void,
): Conversation {
  const [heard, setHeard] = useState(() => remindersOf(table));
  const [history, setHistory] = useState(() =>
    movesOf(table.playthrough).map(({ words }) => words),
  );
  const [news, setNews] = useState<Conversation["news"]>(null);
  const answering = useRef<{ hasGoneBack: boolean } | null>(null);
  const queue = useRef(Promise.resolve());

  // A chain of commands is shown once it is done, not drawn again for each of its moves.
  const shown = useRef(log);
  if (!answering.current) shown.current = log;
  const beats = useMemo(() => entriesOf(shown.current), [shown.current]);

  function announce(passages: readonly Passage[]): void {
    const text = passages.map((passage) => passage.text).join("\n");
    setNews((before) => ({ count: (before?.count ?? 0) + 1, text }));
  }

  useLayoutEffect(() => {
    let before = table.playthrough;
    return table.watch((change) => {
      if (change.kind === "undone") {
        const shared = countSharedBeats(before, table.playthrough);
        setHeard((all) => all.filter(({ end }) => end <= shared));
        if (answering.current) answering.current.hasGoneBack = true;
        else announce([say("Undone."), say(table.scene().view.room.name)]);
      }
      if (change.kind === "played" && !answering.current) {
        announce(narrate(table.box, [change.beat]));
      }
      before = table.playthrough;
    });
  }, [table]);

  async function answer(line: string): Promise<void> {
    const start = table.playthrough.turns.length + 1;
    const course = { hasGoneBack: false };
    answering.current = course;
    const reply = await respond(table, line).catch(
      (error): Reply => ({ kind: "refused", reason: `That went wrong: ${reasonFor(error)}.` }),
    );
    answering.current = null;

    const end = table.playthrough.turns.length + 1;
    const passages = passagesOf(reply);
    announce(passages);
    // Back at the very start, the opening says it all.
    if (course.hasGoneBack && end === 1) setHeard([]);
    else {
      const said = line.replace(/^\//, "");
      const exchange = { line: said, passages, start: course.hasGoneBack ? end : start, end };
      setHeard((all) => [...all, exchange]);
    }
    if (reply.kind === "save" || reply.kind === "quit") onLeave(reply);
  }

  function send(line: string): void {
    setHistory((lines) => (lines.at(-1) === line ? lines : [...lines, line]));
    // A hint can take a while, and replies must come in the order of their lines.
    queue.current = queue.current.then(() => answer(line));
  }

  return {
    scene: table.scene(),
    beats,
    exchanges: useMemo(() => transcriptOf(beats, heard), [beats, heard]),
    wanted: wantedBy(table.playthrough),
    news,
    history,
    send,
  };
}
