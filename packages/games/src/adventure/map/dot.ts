import type { Corridor, Journey, Plan } from "./plan.ts";
import { legible } from "./xml.ts";

const INK = "#43321f";
const RED = "#8a2f2b";
const AFAR = "elsewhere";
const KEY = "Double border: the start. Bar: a door or a condition. Dotted: a journey by rule.";

/** Graphviz reads backslash escapes and HTML entities even between quotes. */
const quoted = (text: string): string =>
  `"${legible(text).replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;")}"`;

/** Each way is an edge of its own, so that its direction can label it. */
function edgesOf({ from, direction, to, back, isGuarded, isBackGuarded }: Corridor): string[] {
  const edge = (tail: number, head: number, label: string, isBarred: boolean): string =>
    `r${tail} -> r${head} [label=${quoted(label)}${isBarred ? ", arrowhead=normalnonetee" : ""}]`;
  const outward = edge(from, to, direction, isGuarded);
  return back ? [outward, edge(to, from, back, isBackGuarded)] : [outward];
}

function edgeOf({ from, to, commands, isGuarded }: Journey): string {
  const look = `style=dotted, color="${RED}", fontcolor="${RED}"`;
  const bar = isGuarded ? ", arrowhead=normalnonetee" : "";
  const tail = from === null ? AFAR : `r${from}`;
  return `${tail} -> r${to} [label=${quoted(commands.join(", "))}, ${look}${bar}]`;
}

/** The map as Graphviz text, which leaves the layout to Graphviz. */
export function formatDot({ title, start, rooms, corridors, journeys }: Plan): string {
  const statements = [
    `graph [label=${quoted(title)} + "\\n${KEY}", labelloc=t, nodesep=0.6]`,
    `node [shape=box, style="rounded,filled", color="${INK}", fillcolor="#fbf6ea"]`,
    `edge [color="${INK}", fontsize=11]`,
    ...[...rooms.values()].map(
      ({ id, name }) => `r${id} [label=${quoted(name)}${id === start ? ", peripheries=2" : ""}]`,
    ),
    ...(journeys.some(({ from }) => from === null) ? [`${AFAR} [shape=plain, style=""]`] : []),
    ...corridors.flatMap(edgesOf),
    ...journeys.map(edgeOf),
  ];
  return `digraph {\n${statements.map((statement) => `  ${statement};\n`).join("")}}\n`;
}
