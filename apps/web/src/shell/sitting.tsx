import { entriesOf, type Playthrough, toSave, type Vocabulary } from "@parlor/core";
import { narrate, type Passage, type Reply, say } from "@parlor/games";
import { latestBeats, obey } from "@parlor/games/internal";
import type { VNode } from "preact";
import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import { match } from "ts-pattern";
import { Dialog } from "./dialog.tsx";
import { SavingNote, StallNote } from "./fault-notes.tsx";
import type { Front } from "./front.ts";
import type { Slot } from "./keeper.ts";
import { Notice } from "./notice.tsx";
import { go, HOME, linkTo } from "./route.ts";
import { noAdvice } from "./thinker.ts";
import { Tool, Toolbar } from "./toolbar.tsx";
import { download, exportSave } from "./transfer.ts";
import { useAutosave } from "./use-autosave.ts";
import { useBeats } from "./use-beats.ts";
import { useTable } from "./use-table.ts";

interface SittingProps<T extends Vocabulary> {
  readonly front: Front<T>;
  readonly playthrough: Playthrough<T>;
  readonly slot: Slot;
}

/** A game in play: its screen, with the toolbar, notices and saving that all games share. */
export function Sitting<T extends Vocabulary>({
  front,
  playthrough,
  slot,
}: SittingProps<T>): VNode {
  const { box } = front;
  const [notice, setNotice] = useState<Passage | null>(null);
  const warn = (text: string): void => setNotice(say(text, "bad"));
  const { table, think, stall, onFailure } = useTable(front, playthrough, warn);
  const saving = useAutosave(table, slot);
  const beats = useBeats(table);
  const scene = table.scene();
  const [isVeiled, setVeiled] = useState(false);
  const [isHelping, setHelping] = useState(false);
  const hinter = useRef<(() => void) | null>(null);
  const setHinter = useCallback((hint: () => void) => {
    hinter.current = hint;
  }, []);

  useLayoutEffect(() => table.watch(() => setNotice(null)), [table]);

  const save = (): void => exportSave(toSave(table.playthrough));
  const isMidStep = (): boolean => front.isMidStep?.(table.scene()) ?? false;

  const onReply = (reply: Reply): void =>
    match(reply)
      .with({ kind: "told" }, ({ passages }) => setNotice(say(textOf(passages))))
      .with({ kind: "refused" }, ({ reason }) => warn(reason))
      .with({ kind: "save" }, save)
      .with({ kind: "export" }, ({ file, text }) => download(file, text, "text/plain"))
      .with({ kind: "quit" }, () => go(HOME))
      .exhaustive();

  async function play(move: T["move"]): Promise<boolean> {
    const before = table.playthrough;
    const played = await table.play(move).catch(onFailure);
    if (played?.ok === false) warn(played.error);
    // The move stands even if the bot's answer to it fails.
    return table.playthrough !== before;
  }

  function undo(): void {
    let hasMoved = table.undo();
    while (hasMoved && isMidStep()) hasMoved = table.undo();
  }

  async function redo(): Promise<void> {
    await table.redo();
    while (table.scene().canRedo && isMidStep()) await table.redo();
  }

  function hint(): void {
    if (hinter.current) hinter.current();
    else obey(table, { name: "hint" }).catch(noAdvice).then(onReply);
  }

  const news = textOf(narrate(box, latestBeats(entriesOf(beats))));
  const question = scene.prompt
    ? (front.ask?.(scene.view) ?? box.wording.ask(scene.prompt, scene.view))
    : "";

  return (
    <>
      <Toolbar game={box.game.id}>
        <Tool icon="undo" label="Undo" isAvailable={scene.canUndo} onUse={undo} />
        <Tool
          icon="redo"
          label="Redo"
          isAvailable={scene.canRedo}
          onUse={() => redo().catch(onFailure)}
        />
        <Tool
          icon="hint"
          label="Hint"
          isAvailable={scene.prompt !== null && !isVeiled}
          onUse={hint}
        />
        <Tool icon="help" label="Help" onUse={() => setHelping(true)} />
        <Tool icon="save" label="Save" onUse={save} />
        <Tool icon="new" label="New" onUse={() => go(linkTo(box.game.id))} />
      </Toolbar>
      <Notice notice={notice} onClose={() => setNotice(null)}>
        {stall && <StallNote stall={stall} />}
        <SavingNote saving={saving} onDownload={save} />
      </Notice>
      <front.Screen
        table={table}
        scene={scene}
        beats={beats}
        think={think}
        play={play}
        setVeiled={setVeiled}
        setHinter={setHinter}
        onReply={onReply}
      />
      {!front.isSelfVoicing && (
        <div class="unseen" role="log">
          {!isVeiled && <p key={beats.length}>{`${news} ${question}`}</p>}
        </div>
      )}
      {isHelping && (
        <Dialog title="How to play" onClose={() => setHelping(false)}>
          {front.help(scene.view).map((text) => (
            <p key={text}>{text}</p>
          ))}
          <p class="soft">
            The game is kept in this browser after every move. Save downloads it as a file, which
            opens here or in the terminal. Its seed is <code>{playthrough.seed}</code>
          </p>
        </Dialog>
      )}
    </>
  );
}

const textOf = (passages: readonly Passage[]): string => passages.map(({ text }) => text).join(" ");
