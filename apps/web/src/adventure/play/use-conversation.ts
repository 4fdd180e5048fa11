import { entriesOf, type Log } from "@parlor/core";
import { type Beat, narrate, type Passage, type Scene, say } from "@parlor/games";
import type { Adventure } from "@parlor/games/adventure";
import type { OpenQuestion } from "@parlor/games/adventure/frontend";
import { type Answer, append, emptyLog, type SeatClient } from "@parlor/games/frontend";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useQuery, useSnapshot, useUpdates } from "../../session/hooks.ts";
import { caughtUp, cutBack, type Exchange } from "./exchanges.ts";

export interface Conversation {
  readonly scene: Scene<Adventure>;
  readonly beats: Log<Beat<Adventure>>;
  readonly exchanges: Log<Exchange>;
  /** What the next line is expected to give. */
  readonly wanted: OpenQuestion["wants"] | null;
  /** For screen readers. `count` tells a reply from the same words said before. */
  readonly news: { readonly count: number; readonly text: string } | null;
  /** Whether an answer is keeping the player waiting, as only a hint does. */
  readonly isThinking: boolean;
  /** Oldest first. */
  readonly history: readonly string[];
  send(line: string): void;
  /** Does nothing while a hint is on its way, so that impatience spoils no puzzle. */
  askForHint(): void;
}

const BRIEF_WAIT_MS = 200;

const passagesOf = (answer: Answer<Adventure>): Passage[] => [
  ...(answer.passages ?? []),
  ...(answer.kind === "refused" ? [say(answer.reason, "aside")] : []),
  ...(answer.kind === "save" ? [say("The game has been downloaded as a file.", "aside")] : []),
];

export const linesPlayed = (client: SeatClient<Adventure>): string[] =>
  entriesOf(client.history()).flatMap(({ answer }) => answer?.move.words ?? []);

/** Keeps the transcript. `onLeave` gets the answers that the page must act on: save and quit. */
export function useConversation(
  client: SeatClient<Adventure>,
  onLeave: (answer: Answer<Adventure>) => void,
): Conversation {
  const { scene, seq } = useSnapshot(client);
  const [exchanges, setExchanges] = useState(() => caughtUp(emptyLog(), client.history()));
  const [history, setHistory] = useState(() => linesPlayed(client));
  const [news, setNews] = useState<Conversation["news"]>(null);
  const question = useQuery(client, "question", seq);
  /** Set while a typed line is answered, whose moves are then told by its answer. */
  const answering = useRef<{ hasGoneBack: boolean } | null>(null);
  const queue = useRef(Promise.resolve());
  const unanswered = useRef<string[]>([]);
  const [isThinking, setThinking] = useState(false);

  function announce(passages: readonly Passage[]): void {
    const text = passages.map((passage) => passage.text).join("\n");
    setNews((before) => ({ count: (before?.count ?? 0) + 1, text }));
  }

  function record(line: string, passages: readonly Passage[]): void {
    const end = client.history().length;
    setExchanges((earlier) => append(earlier, { line, passages, end }));
  }

  // A resumed game asks its open question again.
  useLayoutEffect(() => {
    void client.query("question").then((open) => {
      if (open.ok && open.value) record(open.value.line, [say(open.value.text)]);
    });
  }, [client]);

  useUpdates(client, (update) => {
    const beats = client.history();
    if (update.kind === "rewound") {
      setExchanges((earlier) => caughtUp(cutBack(earlier, update.kept), beats));
      if (answering.current) answering.current.hasGoneBack = true;
      else announce([say("Undone."), say(update.snapshot.scene.view.room.name)]);
    }
    if (update.kind === "played" && !answering.current) {
      setExchanges((earlier) => caughtUp(earlier, beats));
      announce(narrate(client.box, [update.beat]));
    }
  });

  async function answerTo(line: string): Promise<void> {
    const course = { hasGoneBack: false };
    answering.current = course;
    const timer = setTimeout(setThinking, BRIEF_WAIT_MS, true);
    const answer = await client.send({ kind: "line", line }).finally(() => {
      clearTimeout(timer);
      setThinking(false);
      unanswered.current.shift();
    });
    answering.current = null;
    const passages = passagesOf(answer);
    announce(passages);
    // Back at the very start, the opening says it all.
    if (course.hasGoneBack && client.history().length === 1)
      setExchanges(caughtUp(emptyLog(), client.history()));
    else record(line.replace(/^\//, ""), passages);
    if (answer.kind === "save" || answer.kind === "quit") onLeave(answer);
  }

  function send(line: string): void {
    if (isThinking && unanswered.current[0] === line) return;
    unanswered.current.push(line);
    setHistory((lines) => (lines.at(-1) === line ? lines : [...lines, line]));
    // A hint can take a while, and answers must come in the order of their lines.
    queue.current = queue.current.then(() => answerTo(line)).catch(reportError);
  }

  return {
    scene,
    beats: client.history(),
    exchanges,
    wanted: question?.wants ?? null,
    news,
    isThinking,
    history,
    send,
    askForHint() {
      if (!isThinking && !unanswered.current.includes("/hint")) send("/hint");
    },
  };
}
