import { reasonFor, sentence } from "@parlor/games/frontend";
import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { go } from "../../../app/route.ts";
import { useDrop } from "../../../ui/use-drop.ts";
import { Findings } from "./findings.tsx";
import { takeFile } from "./open-file.ts";
import type { Boards } from "./read-boards.ts";

type News =
  | { readonly kind: "reading"; readonly name: string; readonly share: number }
  | { readonly kind: "empty"; readonly boards: Boards }
  | { readonly kind: "failed"; readonly name: string; readonly reason: string };

interface FileOpener {
  readonly news: News | null;
  readonly isHovering: boolean;
  take(file: File): void;
}

const FileOpenerContext = createContext<FileOpener>({ news: null, isHovering: false, take() {} });

export const useFileOpener = (): FileOpener => useContext(FileOpenerContext);

/** Opens whatever is dropped on any of the pages, or pasted outside a field. */
export function FileOpenerProvider({ children }: { children: ComponentChildren }): VNode {
  const [news, setNews] = useState<News | null>(null);
  const latest = useRef<File | null>(null);

  async function take(file: File): Promise<void> {
    const { name } = file;
    latest.current = file;
    const tell = (next: News): unknown => latest.current === file && setNews(next);
    try {
      const { boards, link } = await takeFile(file, (share) =>
        tell({ kind: "reading", name, share }),
      );
      if (!link) tell({ kind: "empty", boards });
      else if (latest.current === file) go(link);
    } catch (error) {
      tell({ kind: "failed", name, reason: reasonFor(error) });
    }
  }

  // A file that is still being read must not pull the reader back from another page.
  useLayoutEffect(
    () => () => {
      latest.current = null;
    },
    [],
  );

  const isHovering = useDrop(take, { takesText: true });
  return (
    <FileOpenerContext.Provider value={{ news, isHovering, take }}>
      {children}
    </FileOpenerContext.Provider>
  );
}

export function FileOpenerStatus(): VNode | null {
  const { news } = useFileOpener();
  const region = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    region.current?.focus();
  }, [news?.kind === "reading" || news]);
  if (!news) return null;
  return (
    <div ref={region} tabIndex={-1} class="screen-only">
      {news.kind === "reading" && (
        <label class="panel study-progress bar">
          Reading {news.name} <progress value={news.share} />
        </label>
      )}
      {news.kind === "empty" && <Findings boards={news.boards} />}
      {news.kind === "failed" && (
        <section class="panel stack study-findings grave">
          <h2>{news.name} cannot be opened</h2>
          <p role="alert">{sentence(news.reason)}</p>
        </section>
      )}
    </div>
  );
}
