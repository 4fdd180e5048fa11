import "./page.css";
import { err, ok, type Result } from "@parlor/core";
import { type ConventionCard, STANDARD_CARDS } from "@parlor/core/bridge";
import { type Passage, say } from "@parlor/games";
import {
  CARD_TOO_LARGE,
  changesIn,
  hasOwnName,
  isSameCard,
  LONGEST_CARD_FILE,
  nameCard,
} from "@parlor/games/bridge/frontend";
import { reasonFor, sentence } from "@parlor/games/frontend";
import { decodeText } from "@parlor/parsers";
import { formatConventionCard, parseConventionCard } from "@parlor/parsers/bridge";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { go, goInstead, linkTo, rewriteHistory } from "../../app/route.ts";
import { download } from "../../storage/save-files.ts";
import { Button, LinkButton } from "../../ui/controls/button.tsx";
import { CopiedLink } from "../../ui/controls/copied-link.tsx";
import { FileButton } from "../../ui/controls/file-button.tsx";
import { Dialog } from "../../ui/page/dialog.tsx";
import { Heading } from "../../ui/page/heading.tsx";
import { Notice } from "../../ui/page/notice.tsx";
import { Tool, Toolbar } from "../../ui/page/toolbar.tsx";
import { useDrop } from "../../ui/use-drop.ts";
import { CARD_PAGE, cardOfLink, linkToCard } from "./address.ts";
import { CardForm } from "./card-form.tsx";
import { PrintedCard } from "./printed-card.tsx";
import { readOwnCard, useOwnCardEdits, writeChosenCard, writeOwnCard } from "./stored-cards.ts";

const TITLE = "Convention card";
const BYTES_TO_A_CHARACTER = 4;

async function readCardFile(file: File): Promise<Result<ConventionCard, string>> {
  if (file.size > BYTES_TO_A_CHARACTER * LONGEST_CARD_FILE)
    return err(`${file.name}: ${CARD_TOO_LARGE}`);
  try {
    const card = parseConventionCard(decodeText(new Uint8Array(await file.arrayBuffer())));
    return card.ok
      ? ok(card.value)
      : err(`${file.name}, line ${card.error.line}: ${card.error.message}`);
  } catch (error) {
    return err(`${file.name} could not be read: ${reasonFor(error)}`);
  }
}

function downloadCard(card: ConventionCard): void {
  const stem =
    hasOwnName(card) &&
    card.name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-");
  download(
    `${stem || "convention-card"}.yaml`,
    formatConventionCard(card, { isAnnotated: true }),
    "application/yaml",
  );
}

function SharedNote({ card }: { card: ConventionCard }): VNode {
  const own = readOwnCard();
  function keep(): void {
    writeOwnCard(card);
    goInstead(CARD_PAGE);
  }
  return (
    <div class="panel row card-shared">
      <p>
        This card came in a link.{" "}
        {own && !isSameCard(own, card) && (
          <>
            Keeping it replaces yours, <bdi>{nameCard(own)}</bdi>.
          </>
        )}
      </p>
      <Button label="Keep as my card" onUse={keep} />
    </div>
  );
}

/** A card that came in a link stays in the address, and never replaces this browser's own unasked. */
function CardEditor({ first, isShared }: { first: ConventionCard; isShared: boolean }): VNode {
  const [versions, setVersions] = useState([first]);
  const [notice, setNotice] = useState<Passage | null>(null);
  const [isSharing, setSharing] = useState(false);
  const card = versions.at(-1) ?? first;

  function show(next: ConventionCard[]): void {
    const latest = next.at(-1) ?? first;
    if (isShared) rewriteHistory(null, linkToCard(latest));
    else writeOwnCard(latest);
    setVersions(next);
    setNotice(null);
  }

  const change = (next: ConventionCard): void => show([...versions, next]);

  useOwnCardEdits((edited) => {
    if (!isShared) setVersions((earlier) => [...earlier, edited]);
  });

  async function open(file: File): Promise<void> {
    const read = await readCardFile(file);
    if (read.ok) change(read.value);
    setNotice(
      read.ok
        ? say(`Opened ${file.name}. Undo brings back the card that was here.`)
        : say(/[.?]$/.test(read.error) ? read.error : `${read.error}.`, "bad"),
    );
  }
  useDrop(open);

  function play(): void {
    writeChosenCard("ours", card);
    go(linkTo("bridge"));
  }

  return (
    <>
      <Toolbar game="bridge" title={TITLE}>
        <Tool
          icon="undo"
          label="Undo"
          repeats
          isAvailable={versions.length > 1}
          onUse={() => show(versions.slice(0, -1))}
        />
        <Tool icon="link" label="Share" onUse={() => setSharing(true)} />
        <Tool icon="print" label="Print" onUse={() => print()} />
      </Toolbar>
      <Notice notice={notice} onClose={() => setNotice(null)} />
      <main class="card-page stack">
        <div class="stack screen-only">
          <Heading>{nameCard(card)}</Heading>
          {isShared ? (
            <SharedNote card={card} />
          ) : (
            <p class="soft">Choose what you and your partner play. This browser remembers it.</p>
          )}
          <p class="row card-actions">
            <Button label="Play this card" isPrimary onUse={play} />
            <FileButton label="Open" onFile={open} />
            <Button label="Download" icon="save" onUse={() => downloadCard(card)} />
            <Button
              label="Reset"
              isAvailable={changesIn(card).length > 0}
              onUse={() => change({ ...STANDARD_CARDS[card.base], name: card.name })}
            />
          </p>
          <CardForm card={card} onChange={change} />
          <h2>As it is printed</h2>
        </div>
        <div class="panel card-sheet">
          <PrintedCard card={card} />
        </div>
      </main>
      {isSharing && (
        <Dialog title="Share this card" onClose={() => setSharing(false)}>
          <p>The whole card is in the link. Nothing is uploaded.</p>
          <CopiedLink
            label="Link to this card"
            link={new URL(linkToCard(card), location.href).href}
          />
        </Dialog>
      )}
    </>
  );
}

export function CardPage({ detail }: { detail: string | null }): VNode {
  const [opened] = useState(() =>
    detail ? cardOfLink(detail) : ok(readOwnCard() ?? STANDARD_CARDS.sayc),
  );
  if (opened.ok) return <CardEditor first={opened.value} isShared={detail !== null} />;
  return (
    <>
      <Toolbar game="bridge" title={TITLE} />
      <main class="apology panel stack">
        <Heading>This link does not hold a card</Heading>
        <p role="alert">
          {sentence(`the link cannot be read: ${opened.error}`)} Ask for it again, or for the card's
          file.
        </p>
        <p>
          <LinkButton label="Open my own card" isPrimary href={CARD_PAGE} />
        </p>
      </main>
    </>
  );
}
