import type { VNode } from "preact";
import { ErrorPage } from "../ui/page/error-page.tsx";
import { useLoaded } from "../ui/use-loaded.ts";

interface LazyPageProps<Code> {
  /** As the subject of a sentence. */
  readonly name: string;
  load(): Promise<Code>;
  children(code: Code): VNode;
}

/** A page whose code is fetched when it is first opened. */
export function LazyPage<Code>({ name, load, children }: LazyPageProps<Code>): VNode | null {
  const loaded = useLoaded(load, name);
  if (!loaded) return null;
  if (loaded.ok) return children(loaded.value);
  return (
    <ErrorPage title={`${name} did not load`} reason="Check the connection, and reload the page." />
  );
}
