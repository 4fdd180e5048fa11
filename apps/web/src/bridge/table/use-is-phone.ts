import { useEffect, useState } from "preact/hooks";

const PHONE = matchMedia("(width < 36rem)");

export function useIsPhone(): boolean {
  const [isPhone, setPhone] = useState(PHONE.matches);
  useEffect(() => {
    const follow = (): void => setPhone(PHONE.matches);
    PHONE.addEventListener("change", follow);
    return () => PHONE.removeEventListener("change", follow);
  }, []);
  return isPhone;
}
