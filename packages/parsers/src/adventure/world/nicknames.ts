import type { ThingKey } from "./keys.ts";
import { idOf, withoutArticle } from "./names.ts";
import type { Fields } from "./node-reader.ts";
import { type Node, nameOf, type Scalar } from "./yaml/tree.ts";

const MOST_OFFERED = 3;

/** From what a player might call a thing to the keys of the first few things that answer to it. */
export type Nicknames = ReadonlyMap<string, readonly string[]>;

/** As much of a declared thing as names it. */
interface DeclaredThing {
  readonly key: Scalar;
  readonly fields: Fields<ThingKey>;
  readonly scenery: { readonly names: readonly Scalar[] } | null;
}

function textsIn(node: Node | undefined): string[] {
  const items = node?.kind === "list" ? node.items : [node];
  return items.flatMap((item) => (item?.kind === "scalar" ? [item.text] : []));
}

function nicknamesOf({ key, fields, scenery }: DeclaredThing): Set<string> {
  const written = [key, fields.get("name"), fields.get("words"), ...(scenery?.names ?? [])];
  const names = written.flatMap(textsIn).map((text) => withoutArticle(nameOf(text)));
  return new Set(names.flatMap((name) => [name, ...name.split(" ")]));
}

export function indexNicknames(things: readonly DeclaredThing[]): Nicknames {
  const index = new Map<string, string[]>();
  for (const thing of things) {
    const id = idOf(thing.key);
    for (const nickname of nicknamesOf(thing)) {
      const ids = index.get(nickname) ?? [];
      if (ids.length < MOST_OFFERED && !ids.includes(id)) index.set(nickname, [...ids, id]);
    }
  }
  return index;
}
