import type { Vocabulary } from "@parlor/core";
import { type Passage, say } from "@parlor/games";
import { isChosenSeed } from "@parlor/games/frontend";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { mayHost, useOffer } from "../app/server.ts";
import { Choice } from "../ui/controls/radio-group.tsx";
import { Notice } from "../ui/page/notice.tsx";
import { Toolbar } from "../ui/page/toolbar.tsx";
import { ChosenSeed } from "./again.ts";
import { FormPurpose } from "./form-purpose.ts";
import type { GameUi, SetupProps } from "./game-ui.ts";

interface SetupPageProps<T extends Vocabulary> extends SetupProps<T> {
  readonly ui: GameUi<T>;
  /** Whether the form starts out set to open a room. */
  readonly isTogether: boolean;
}

const PLACES = { thisScreen: "On this screen", newRoom: "Play together" } as const;
const NOT_LOADED = "The room was not opened. Check the connection, and reload the page.";

/** A game's own form. For someone who may host, it opens a room as readily as it starts a game. */
export function SetupPage<T extends Vocabulary>(props: SetupPageProps<T>): VNode | null {
  const { ui, last, isTogether, onStart } = props;
  const offer = useOffer();
  const [chosen, choose] = useState<keyof typeof PLACES>(isTogether ? "newRoom" : "thisScreen");
  const [notice, setNotice] = useState<Passage | null>(null);
  const isOpening = useRef(false);
  if (isTogether && !offer) return null;
  const kind = mayHost(offer) ? chosen : "thisScreen";

  async function open(options: T["options"], seed?: string): Promise<void> {
    if (isOpening.current) return;
    isOpening.current = true;
    setNotice(null);
    const refusal = await import("../room/opening.ts").then(
      ({ openAndEnter }) => openAndEnter({ game: ui.box.game.id, options, seed }),
      () => NOT_LOADED,
    );
    isOpening.current = false;
    if (refusal) setNotice(say(refusal, "bad"));
  }

  const choice = mayHost(offer) && (
    <div class="panel">
      <Choice
        legend="Where will you play?"
        values={["thisScreen", "newRoom"]}
        names={PLACES}
        value={kind}
        onChoose={choose}
      />
    </div>
  );
  return (
    <ChosenSeed.Provider value={last && isChosenSeed(last.seed) ? last.seed : ""}>
      <Toolbar game={ui.box.game.id} />
      {choice && <Notice notice={notice} onClose={() => setNotice(null)} />}
      <FormPurpose.Provider value={{ kind, choice }}>
        <ui.Setup last={last} onStart={kind === "newRoom" ? open : onStart} />
      </FormPurpose.Provider>
    </ChosenSeed.Provider>
  );
}
