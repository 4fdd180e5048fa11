import { useEffect, useState } from "preact/hooks";

const PHONE = matchMedia("(width < 36rem)");
/** As in `landscape.css`. */
const SIDEWAYS = matchMedia("(height < 30rem) and (orientation: landscape)");

function useMatches(media: MediaQueryList): boolean {
  const [matches, setMatches] = useState(media.matches);
  useEffect(() => {
    const follow = (): void => setMatches(media.matches);
    media.addEventListener("change", follow);
    return () => media.removeEventListener("change", follow);
  }, [media]);
  return matches;
}

export const useIsPhone = (): boolean => useMatches(PHONE);

export const useIsSideways = (): boolean => useMatches(SIDEWAYS);
