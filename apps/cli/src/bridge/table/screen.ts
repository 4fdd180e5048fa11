import type { BridgeMatch, MatchMove } from "@parlor/core/bridge";
import type { Passage, Scene } from "@parlor/games";
import { bridgeBox } from "@parlor/games/bridge";
import { BRIDGE_PACE } from "@parlor/games/bridge/internal";
import { type Frame, NO_CLOCK, type Pace, type Request } from "@parlor/games/internal";
import { parseInquiry, parseMatchMove } from "@parlor/parsers/bridge/internal";
import { MAX_LINE_LENGTH, tidy } from "@parlor/parsers/internal";
import { isEnter, type Key } from "../../key-loop/key.ts";
import type { Screen, Window } from "../../key-loop/screen.ts";
import { keysFor } from "./bars.ts";
import { type Choice, firstChoice, gridOf, isArrow, steer } from "./choices.ts";
import { actionsIn, type Desk, isLong } from "./desk.ts";
import { drawFrame } from "./frame.ts";
import { type PageName, pagesOf } from "./pages.ts";

type TableScene = Scene<BridgeMatch>;

const SCROLLS: Readonly<Record<string, number>> = { up: -1, down: 1, pageup: -10, pagedown: 10 };

/** The call or card of a move, if it can be made now. */
function choiceOf(move: MatchMove, { prompt }: TableScene): Choice | null {
  const choice = move.kind === "call" ? move.call : move.kind === "card" ? move.card : null;
  return gridOf(prompt).flat().includes(choice) ? choice : null;
}

/** The page that answers a typed question better than its words would. */
function pageAskedFor(line: string): PageName | null {
  if (/^\/?help$/.test(tidy(line))) return "Help";
  const inquiry = parseInquiry(line);
  const kind = inquiry.ok ? inquiry.value?.kind : undefined;
  if (kind === "hands" || kind === "review") return "Table";
  if (kind === "auction") return "Auction";
  return kind === "score" ? "Score" : null;
}

/** Every letter is a suit, a rank or part of a word, so nothing typed acts before Enter. */
export class TableScreen implements Screen<BridgeMatch> {
  readonly pace: Pace<BridgeMatch> = BRIDGE_PACE;
  readonly needsNoRecap = true;
  readonly #desk: Desk = {
    page: "Table",
    scroll: 0,
    typed: "",
    chosen: null,
    hinted: null,
    action: 0,
    notice: [],
  };
  #wasOver = false;

  show({ snapshot: { scene }, beat }: Frame<BridgeMatch>): void {
    const { view, outcome } = scene;
    const isOver = view.debrief !== null;
    if (isOver !== this.#wasOver || !pagesOf(view).includes(this.#desk.page)) this.#turnTo("Table");
    if (outcome) this.#turnTo("Score");
    this.#wasOver = isOver;
    this.#desk.action = 0;
    this.#followTyping(scene);
    const claim = beat?.events.find(({ kind }) => kind === "claimJudged");
    if (claim) this.tell(bridgeBox.wording.narrate(claim, view));
  }

  draw(scene: TableScene, window: Window): string[] {
    return drawFrame(scene, this.#desk, window);
  }

  keys(scene: TableScene): string[] {
    return keysFor(scene, this.#desk);
  }

  tell(passages: readonly Passage[]): void {
    this.#desk.notice = passages;
    if (isLong(passages)) this.#desk.scroll = 0;
  }

  pointTo(move: MatchMove, scene: TableScene): void {
    this.#turnTo("Table");
    this.#desk.hinted = choiceOf(move, scene);
    if (this.#desk.typed === "") this.#desk.chosen = this.#desk.hinted;
  }

  press(key: Key, scene: TableScene): Request<BridgeMatch> | null {
    const line = this.#lineFrom(key, scene);
    return line === null ? null : { kind: "line", line };
  }

  #lineFrom(key: Key, scene: TableScene): string | null {
    const desk = this.#desk;
    const isReading = isLong(desk.notice);
    const scroll = SCROLLS[key.name];
    if (scroll && (isReading || desk.page !== "Table" || scene.view.debrief)) {
      desk.scroll = Math.max(0, desk.scroll + scroll);
      return null;
    }
    desk.notice = [];
    desk.hinted = null;
    if (isReading && key.text === "") desk.scroll = 0;
    else if (isEnter(key)) return desk.typed.trim() ? this.#enterLine(scene) : this.#confirm(scene);
    else if (key.text === "?" && desk.typed === "") return "hint";
    else if (key.name === "tab") this.#turnPage(key.isShifted ? -1 : 1, scene);
    else if (isArrow(key.name)) this.#steer(key.name, scene);
    else this.#type(key, scene);
    return null;
  }

  #type({ name, text }: Key, scene: TableScene): void {
    const desk = this.#desk;
    if (name === "escape" && desk.typed === "") this.#turnTo("Table");
    else if (name === "escape") desk.typed = "";
    else if (name === "backspace") desk.typed = [...desk.typed].slice(0, -1).join("");
    else if (text === "" || desk.typed.length >= MAX_LINE_LENGTH) return;
    else if (text !== " " || desk.typed !== "") desk.typed += text;
    else return;
    this.#followTyping(scene);
  }

  /** The cursor goes to what has been typed, so that a call's meaning shows before it is made. */
  #followTyping(scene: TableScene): void {
    const { prompt, view } = scene;
    const { typed } = this.#desk;
    const move = prompt && typed ? parseMatchMove(typed, { prompt, view, clock: NO_CLOCK }) : null;
    if (move) this.#desk.chosen = move.ok ? choiceOf(move.value, scene) : null;
    else this.#desk.chosen = firstChoice(gridOf(prompt));
  }

  #steer(arrow: string, scene: TableScene): void {
    const desk = this.#desk;
    const count = actionsIn(scene).length;
    desk.typed = "";
    if (count > 0) desk.action = (desk.action + (arrow === "left" ? count - 1 : 1)) % count;
    else if (desk.page === "Table") desk.chosen = steer(gridOf(scene.prompt), desk.chosen, arrow);
  }

  #enterLine(scene: TableScene): string | null {
    const line = this.#desk.typed;
    this.#desk.typed = "";
    this.#followTyping(scene);
    const page = pageAskedFor(line);
    this.#turnTo(page ?? (scene.view.debrief ? this.#desk.page : "Table"));
    if (page) return null;
    // Q quits the other games, and so it does here wherever it cannot be a queen.
    const isInPlay = Boolean(scene.view.board?.play) && !scene.view.debrief;
    return tidy(line) === "q" && !isInPlay ? "quit" : line;
  }

  #confirm(scene: TableScene): string | null {
    const desk = this.#desk;
    const action = actionsIn(scene)[desk.action];
    if (action?.isDraft) desk.typed = action.line;
    else if (action) return action.line;
    else if (desk.page !== "Table") this.#turnTo("Table");
    else if (desk.chosen) return desk.chosen;
    else this.#steer("right", scene);
    return null;
  }

  #turnPage(step: number, { view }: TableScene): void {
    const pages = pagesOf(view);
    this.#turnTo(pages.at((pages.indexOf(this.#desk.page) + step) % pages.length) ?? "Table");
  }

  #turnTo(page: PageName): void {
    this.#desk.page = page;
    this.#desk.scroll = 0;
  }
}
