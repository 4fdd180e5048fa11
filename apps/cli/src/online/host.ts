import { formatLink, type Link, openRoom, parseLink, serverOf } from "@parlor/server/client";
import type { PlayFlags } from "../commands/flags.ts";
import { Failure, misuse } from "../failure.ts";
import type { GameUi } from "../session/game-ui.ts";
import { beside } from "../terminal/columns.ts";
import { asLines, write } from "../terminal/output.ts";
import { currentPage, wrap } from "../terminal/page.ts";
import { jsonLine, printable } from "../terminal/printable.ts";
import { checkPlayerFlags, enter } from "./enter.ts";
import { qrCode } from "./qr-code.ts";
import { describeExpiry } from "./room-text.ts";
import { stay } from "./stay.ts";
import { TokenStore } from "./token-store.ts";

const LEAST_TEXT_WIDTH = 30;

/** A bare address will do for a server on which anyone may host. */
function hostLinkIn(text: string): Link {
  const link = parseLink("host", text);
  if (link) return link;
  if (/^https?:\/\/[^#]+$/i.test(text) && URL.canParse(text))
    return { server: serverOf(text), name: "" };
  throw new Failure(
    parseLink("room", text)
      ? 'that is the link of a room, which "parlor join" takes; --online takes the host link'
      : '--online takes the host link that "parlor serve" prints, which has #/host/ in it',
  );
}

/** The words stand beside the QR code, so that all of it stays on a screen of 24 rows. */
function invitation(link: string, words: string, isPlain: boolean): string[] {
  const { width } = currentPage();
  const picture = isPlain ? [] : qrCode(link);
  const pictureWidth = 2 * picture.length + 2;
  const top =
    isPlain || width - pictureWidth < LEAST_TEXT_WIDTH
      ? [...picture, ...wrap(words, width)]
      : beside([picture, pictureWidth], [["", ...wrap(words, width - pictureWidth)], 0]);
  return [...top, link];
}

/** Opens a room for a game, and joins it unless a script only wants its link. */
export async function host(
  ui: GameUi,
  options: unknown,
  hostLink: string,
  flags: PlayFlags,
): Promise<void> {
  if (flags.json && flags.save !== undefined)
    throw misuse('--online with --json only opens the room; give --save to "parlor join"');
  const { server, name: hostKey } = hostLinkIn(hostLink);
  const name = await checkPlayerFlags(flags);
  const { box } = ui;
  const opening = { hostKey, game: box.game.id, options, seed: flags.seed, startsWhenFull: true };
  const opened = await openRoom(server, opening);
  if (!opened.ok) throw new Failure(opened.error.message);
  const { id, code, hostToken, expiresAt } = opened.value;
  const link = formatLink("room", { server, name: id });
  const tokens = new TokenStore(id);
  await tokens.keepHostToken(hostToken);
  if (flags.json) return write(jsonLine({ code, link }));
  const words = [
    `The room is open. Its code is ${code}.`,
    `Others scan this, open the link below, or give it to "parlor join".`,
    describeExpiry(expiresAt),
  ];
  await write(
    asLines(invitation(printable(link), printable(words.join("\n\n")), Boolean(flags.plain))),
  );
  const [seat] = box.people(options);
  const token = await tokens.tokenFor({ name });
  const room = await enter(server, box, tokens, { room: id, token, name, seat }, false);
  await stay(ui, room, link, flags);
}
