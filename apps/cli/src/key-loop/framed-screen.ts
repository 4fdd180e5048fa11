import type { Vocabulary } from "@parlor/core";
import { narrate, type Passage, type Scene, say } from "@parlor/games";
import {
  createHandOver,
  type Frame,
  type HandOver,
  isHarmlessCommand,
  listingOf,
  MAX_LINE_LENGTH,
  type Request,
  type SeatClient,
} from "@parlor/games/frontend";
import type { Company } from "../session/company.ts";
import { toHeight } from "../terminal/columns.ts";
import { fold, type Page, paint } from "../terminal/page.ts";
import { entryBar, titleBar } from "./bars.ts";
import { isEnter, type Key } from "./key.ts";
import type { Screen, Window } from "./screen.ts";

/** The part of a screen that is the game's own. */
export interface Picture<T extends Vocabulary> extends Pick<Screen<T>, "keys" | "press"> {
  draw(scene: Scene<T>, page: Page): string[];
}

/** Sets a picture between the game's title and what was last said, and gives it the `/` line. */
export class FramedScreen<T extends Vocabulary> implements Screen<T> {
  readonly queuesKeys = true;
  readonly #client: SeatClient<T>;
  readonly #picture: Picture<T>;
  readonly #handOver: HandOver;
  readonly #company: Company | undefined;
  #message: readonly Passage[] = [];
  /** The line that `/` opens at the foot of the screen. Empty while it is closed. */
  #typed = "";
  /** Whether the message hides part of the picture, and so must go at the next key. */
  #isCrowded = false;

  constructor(client: SeatClient<T>, picture: Picture<T>, company?: Company) {
    this.#company = company;
    this.#client = client;
    this.#picture = picture;
    this.#handOver = createHandOver(client);
  }

  /** A person's move starts a new message, and the bots' answers add to it. */
  show({ beat }: Frame<T>): void {
    if (!beat) return;
    const isWatching = this.#client.seats.length === 0;
    const earlier = beat.answer || isWatching ? [] : this.#message;
    this.#message = [...earlier, ...narrate(this.#client.box, [beat])];
  }

  tell(passages: readonly Passage[]): void {
    this.#message = passages;
  }

  /** Short of room, the title goes first, and then the foot of the picture. */
  draw(scene: Scene<T>, window: Window): string[] {
    const { id } = this.#client.box.game;
    const notice = this.#handOver.notice();
    const picture = notice
      ? paint(say(`${notice} Press Enter when ready.`, "heading"), window)
      : this.#picture.draw(scene, window).flatMap((line) => fold(line, window.width));
    const said = this.#handOver
      .withoutNews(this.#message)
      .filter(({ tone }) => tone !== "status")
      .flatMap((passage) => paint(passage, window));
    const wait = scene.prompt ? null : this.#company?.describeWait();
    const entry = this.#typed
      ? [entryBar(this.#typed, window)]
      : paint(say(wait ?? ""), window).filter(Boolean);

    const room = window.rows - entry.length;
    const roomy = [titleBar(listingOf(id)?.title ?? id, window), ...picture, "", ...said];
    const tight = [...picture.slice(0, Math.max(0, room - said.length)), ...said];
    this.#isCrowded = picture.length + said.length > room;
    return [...toHeight(roomy.length <= room ? roomy : tight, room), ...entry];
  }

  keys(scene: Scene<T>): readonly string[] {
    if (this.#typed) return ["Enter sends", "Esc goes back"];
    return this.#handOver.notice() ? ["Enter goes on"] : this.#picture.keys(scene);
  }

  press(key: Key, scene: Scene<T>): Request<T> | null {
    if (this.#typed || key.text === "/") return this.#type(key);
    if (this.#handOver.notice()) {
      const news = isEnter(key) ? this.#handOver.finish() : [];
      if (news.length > 0) this.#message = news;
      return null;
    }
    if (this.#isCrowded) this.#message = [];
    return key.text === "?" ? { kind: "hint" } : this.#picture.press(key, scene);
  }

  #type(key: Key): Request<T> | null {
    const line = this.#typed;
    if (key.name === "escape" || isEnter(key)) this.#typed = "";
    else if (key.name === "backspace") this.#typed = [...line].slice(0, -1).join("");
    else if (line.length < MAX_LINE_LENGTH) this.#typed += key.text;
    if (!isEnter(key) || line === "/") return null;
    return this.#handOver.notice() && !isHarmlessCommand(line) ? null : { kind: "line", line };
  }
}
