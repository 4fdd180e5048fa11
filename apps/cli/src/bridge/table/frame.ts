import { type BridgeMatch, CALLS } from "@parlor/core/bridge";
import { type Passage, type Scene, say } from "@parlor/games";
import {
  describeEnding,
  describeLegs,
  describeMeaning,
  meaningIfCalled,
  showCall,
} from "@parlor/games/bridge/internal";
import type { Window } from "../../key-loop/screen.ts";
import { toHeight } from "../../terminal/columns.ts";
import { fold, type Page, paint } from "../../terminal/page.ts";
import { boardBar, promptBar, tabBar } from "./bars.ts";
import { boardAsCompass, boardInLines, type Position, recentCalls } from "./board.ts";
import { COMPASS_HEIGHT, seatWidth } from "./compass.ts";
import { type Desk, isLong } from "./desk.ts";
import { excerpt, paragraph } from "./layout.ts";
import { pageLines } from "./pages.ts";

/** The least room under the table, for a meaning or a hint. */
const MESSAGE_ROWS = 3;

const painted = (passages: readonly Passage[], page: Page): string[] =>
  passages.flatMap((one) => paint(one, page)).flatMap((line) => fold(line, page.width));

function meaningOfChosen(
  { board, prompt, chosen }: Position,
  height: number,
  page: Page,
): string[] {
  const call = prompt?.id === "call" && CALLS.find((one) => one === chosen);
  if (!call) return [];
  const meaning = describeMeaning(meaningIfCalled(board, call));
  return excerpt(`${showCall(call)}: ${meaning}`, height, page);
}

function tableBody(position: Position, desk: Desk, height: number, page: Page): string[] {
  const { view, board } = position;
  const notice = painted(desk.notice, page);
  const each = height >= COMPASS_HEIGHT + MESSAGE_ROWS ? seatWidth(page) : null;
  const wanted = Math.max(notice.length, page.width < 60 ? 6 : MESSAGE_ROWS + 1);
  const table =
    each === null
      ? boardInLines(position, Math.max(8, height - wanted - 1), page)
      : boardAsCompass(position, each, page);

  const room = Math.max(notice.length, height - table.length);
  // A hint gives its call's meaning as its reason.
  const isExplained = desk.hinted === desk.chosen;
  const meaning = isExplained ? [] : meaningOfChosen(position, room - notice.length, page);
  const said = [...notice, ...meaning];
  const isHearsayShown = each !== null && !view.conditions.isOpen;
  const background = [
    ...paragraph(describeLegs(view), page),
    ...(board.play || isHearsayShown ? [] : recentCalls(board, page)),
  ];
  const spare = Math.max(0, room - said.length - 1);
  const message = [...(background.length <= spare ? background : []), ...said];
  return [...toHeight(table, height - message.length), ...message];
}

/** A window on a long page. It also keeps the desk's scroll within the page. */
function scrolled(lines: readonly string[], desk: Desk, height: number, page: Page): string[] {
  if (lines.length <= height) return toHeight(lines, height);
  const shown = Math.max(1, height - 1);
  desk.scroll = Math.max(0, Math.min(desk.scroll, lines.length - shown));
  const below = lines.length - shown - desk.scroll;
  const more = below > 0 ? `↓ ${below} more line${below === 1 ? "" : "s"}` : "↑ back";
  return [...lines.slice(desk.scroll, desk.scroll + shown), page.colours.cyan(more)];
}

function body(scene: Scene<BridgeMatch>, desk: Desk, height: number, page: Page): string[] {
  const { view, prompt, outcome } = scene;
  const { board } = view;
  const notice = painted(desk.notice, page);
  if (isLong(desk.notice)) return scrolled(notice, desk, height, page);
  if (desk.page === "Table" && board && !view.debrief)
    return tableBody({ view, board, prompt, chosen: desk.chosen }, desk, height, page);

  const ending = outcome ? painted([say(describeEnding(view, outcome), "heading")], page) : [];
  const foot = [...ending, ...notice];
  return [...scrolled(pageLines(desk.page, view, page), desk, height - foot.length, page), ...foot];
}

/** Nothing is ever wider than the window, and the prompt is never pushed off it. */
export function drawFrame(scene: Scene<BridgeMatch>, desk: Desk, window: Window): string[] {
  const head = [...boardBar(scene.view, window), tabBar(scene.view, desk, window)];
  const foot = [promptBar(scene, desk, window)];
  const height = window.rows - head.length - foot.length;
  const lines = [...head, ...toHeight(body(scene, desk, height, window), height), ...foot];
  return lines.slice(-window.rows).map((line) => fold(line, window.width)[0] ?? "");
}
