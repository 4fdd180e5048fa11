import { linkTo } from "../../app/route.ts";

/** These stand where a save's id would, which is all digits. */
export const PAGES = { workbench: "workbench", shared: "shared" } as const;

export const WORKBENCH: string = linkTo("adventure", PAGES.workbench);

export const linkToDraft = (id: string): string => `${WORKBENCH}/${id}`;

export const linkToShared = (packed: string): string =>
  new URL(`${linkTo("adventure", PAGES.shared)}/${packed}`, location.href).href;
