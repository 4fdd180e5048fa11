import type { Prompt } from "@parlor/core";
import type { Election, ElectionView } from "@parlor/core/election";
import { electionBox } from "@parlor/games/election";
import type { Result } from "@parlor/games/election/frontend";
import { explainResult, headlineOf, PARTY_STORIES } from "@parlor/games/election/frontend";
import type { Request } from "@parlor/games/frontend";
import type { Picture } from "../key-loop/framed-screen.ts";
import { isEnter, type Key } from "../key-loop/key.ts";
import { padEnd } from "../terminal/columns.ts";
import { type Page, wrap } from "../terminal/page.ts";
import { Cursor } from "./cursor.ts";
import { portrait } from "./hair.ts";
import { drawHand, keysInHand, pressInHand } from "./hand.ts";
import { mapLines, raceLines, votesLine } from "./tile-map.ts";

const MENU_WIDTH = 24;

function drawMenu(
  prompt: Prompt<Election>,
  view: ElectionView,
  cursor: Cursor,
  page: Page,
): string[] {
  const { wording } = electionBox;
  const chosen = prompt.offer.moves[cursor.row];
  const story = chosen?.kind === "party" ? PARTY_STORIES[chosen.party] : null;
  const aside =
    chosen?.kind === "hairdo"
      ? portrait(chosen.hairdo)
      : [story?.candidate ?? "", story ? `"${story.slogan}"` : ""];
  const rows = prompt.offer.moves.map((move, row) => {
    const text = `${row === cursor.row ? ">" : " "} ${row + 1} ${wording.label(move, prompt, view)}`;
    const beside = aside[row] ?? "";
    const item = padEnd(row === cursor.row ? page.colours.bold(text) : text, MENU_WIDTH);
    return (MENU_WIDTH + beside.length <= page.width ? item + beside : item).trimEnd();
  });
  return [...wrap(wording.ask(prompt, view), page.width).map(page.colours.bold), ...rows];
}

function pressInMenu(
  key: Key,
  { offer }: Prompt<Election>,
  cursor: Cursor,
): Request<Election> | null {
  const move = offer.moves[cursor.row];
  if (isEnter(key) && move) return { kind: "move", move };
  cursor.steer(key, offer.moves.length);
  return null;
}

const explanation = (view: ElectionView, result: Result, page: Page): string[] => [
  ...raceLines(view, view.leans, page),
  ...explainResult(view, result).flatMap((text) => wrap(text, page.width)),
];

const COMMAND_KEYS: Readonly<Record<string, string>> = { q: "/quit", h: "/hint", n: "news" };

export function createElectionPicture(): Picture<Election> {
  const cursor = new Cursor();
  let isExplaining = false;
  return {
    draw({ prompt, view }, page) {
      cursor.follow(prompt, view);
      if (prompt?.id === "card") return drawHand(view, cursor, page);
      const isUnderWay = view.candidates.second.hairdo !== null;
      const map = isUnderWay
        ? [...raceLines(view, view.leans, page), ...mapLines(view.leans, [], page)]
        : [];
      if (prompt) return [...map, ...drawMenu(prompt, view, cursor, page)];
      if (!view.result) return map;
      const lines = isExplaining
        ? explanation(view, view.result, page)
        : [...map, ...wrap(votesLine(view), page.width)];
      return [...lines, page.colours.bold(headlineOf(view, view.result))];
    },
    keys({ prompt, view }) {
      if (view.result) return [`Enter shows ${isExplaining ? "the map" : "what happened"}`];
      if (!prompt) return [];
      return prompt.id === "card"
        ? keysInHand(prompt, view, cursor)
        : ["Arrows choose", "Enter picks"];
    },
    press(key, { prompt, view }) {
      // While a state is being picked, letters spell its name.
      const line = cursor.picking ? undefined : COMMAND_KEYS[key.name];
      if (line) return { kind: "line", line };
      if (view.result && isEnter(key)) isExplaining = !isExplaining;
      if (!prompt) return null;
      return prompt.id === "card"
        ? pressInHand(key, prompt, view, cursor)
        : pressInMenu(key, prompt, cursor);
    },
  };
}
