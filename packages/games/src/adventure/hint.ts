import { type Reply, refused, told } from "../conversation.ts";
import { say } from "../passage.ts";
import { GAME_OVER } from "../table.ts";
import { type AdventureTable, leaveOpen } from "./dialogue.ts";
import { TELLERS } from "./tellers.ts";

/**
 * A lost game is told at once. Otherwise the author's nudges come first, each plainer than the last,
 * and then the search's next step. `given` is how many hints came just before this one.
 */
export async function hint(table: AdventureTable, given: number): Promise<Reply> {
  const { format, position } = table.playthrough.state;
  const advice = await table.hint();
  if (!advice)
    return refused(table.scene().outcome ? GAME_OVER : "The game has moved on; ask again.");
  const nudges = advice.canWin === false ? [] : TELLERS[format].nudges(position);
  const hints = advice.canWin === undefined && nudges.length > 0 ? nudges : [...nudges, advice.why];
  const isLast = given + 1 >= hints.length;
  if (hints.length > 1) leaveOpen(table, { kind: "hinted", count: given + 1 });
  const text = isLast ? hints.at(-1) : `${hints[given]} (Ask again for a plainer one.)`;
  return told([say(`Hint: ${text}`, "aside")]);
}
