import { type Reply, refused, told } from "../conversation.ts";
import { say } from "../passage.ts";
import { GAME_OVER } from "../table.ts";
import { type AdventureTable, leaveOpen } from "./dialogue.ts";
import { TELLERS } from "./tellers.ts";

/** Each hint in a row is plainer than the last. `given` is how many came just before this one. */
export async function hint(table: AdventureTable, given: number): Promise<Reply> {
  const { format, position } = table.playthrough.state;
  if (table.scene().outcome) return refused(GAME_OVER);
  const nudges = TELLERS[format].nudges(position);
  const nudge = nudges[Math.min(given, nudges.length - 1)];
  if (nudge === undefined) return refused("This game has no hint for where you are.");
  leaveOpen(table, { kind: "hinted", count: given + 1 });
  const more = given + 1 < nudges.length ? " (Ask again for a plainer one.)" : "";
  return told([say(`Hint: ${nudge}${more}`, "aside")]);
}
