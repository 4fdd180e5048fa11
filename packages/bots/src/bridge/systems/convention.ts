import type { Chapter, Rule, Section } from "../bidding/system.ts";

/** A chapter that also amends the others, whose rules and sections it names by their ids. */
export interface Convention extends Chapter {
  /** Rules to take the place of those with each id. An empty list only takes them out. */
  readonly replaces?: Readonly<Record<string, readonly Rule[]>>;
  /** Rules to go just ahead of those with each id. */
  readonly precedes?: Readonly<Record<string, readonly Rule[]>>;
  /** The sections that no longer apply. */
  readonly drops?: readonly string[];
}

/** What a card plays, by priority, with `false` for each convention that it has turned off. */
export type Conventions = readonly (Convention | false)[];

/** The chapters with some sections changed. It throws if there are none to change. */
function amended(
  chapters: readonly Chapter[],
  wanted: string,
  isWanted: (section: Section) => boolean,
  amend: (section: Section) => Section[],
): Chapter[] {
  if (!chapters.some(({ sections }) => sections.some(isWanted)))
    throw new Error(`${wanted}, which the rest of the card does not have`);
  return chapters.map(({ title, sections }) => ({
    title,
    sections: sections.flatMap((section) => (isWanted(section) ? amend(section) : section)),
  }));
}

function withRules(
  chapters: readonly Chapter[],
  title: string,
  [id, added]: readonly [string, readonly Rule[]],
  isKept: boolean,
): Chapter[] {
  const isNamed = (rule: Rule): boolean => rule.id === id;
  return amended(
    chapters,
    `${title} amends the rule "${id}"`,
    ({ rules }) => rules.some(isNamed),
    (section) => {
      const at = section.rules.findIndex(isNamed);
      const rest = section.rules.slice(at).filter((rule) => isKept || !isNamed(rule));
      return [{ ...section, rules: [...section.rules.slice(0, at), ...added, ...rest] }];
    },
  );
}

function applied(chapters: readonly Chapter[], convention: Convention): readonly Chapter[] {
  const { title, precedes = {}, replaces = {}, drops = [] } = convention;
  let result = chapters;
  for (const entry of Object.entries(precedes)) result = withRules(result, title, entry, true);
  for (const entry of Object.entries(replaces)) result = withRules(result, title, entry, false);
  for (const id of drops) {
    const wanted = `${title} drops the section "${id}"`;
    result = amended(
      result,
      wanted,
      (section) => section.id === id,
      () => [],
    );
  }
  return result;
}

/** Each convention's amendments are made in turn, so a later one may amend what an earlier put in. */
export function chaptersOf(conventions: Conventions): Chapter[] {
  const played = conventions.filter((convention) => convention !== false);
  const plain: readonly Chapter[] = played.map(({ title, sections }) => ({ title, sections }));
  return played.reduce(applied, plain).filter(({ sections }) => sections.length > 0);
}
