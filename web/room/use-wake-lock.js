import { useEffect } from "../shell/html.js";

/** Keeps the screen awake, where the browser allows it. @param {boolean} wanted */
export function useWakeLock(wanted) {
  useEffect(() => {
    if (!wanted) return;
    /** @type {Promise<WakeLockSentinel | null> | undefined} */
    let lock;
    // The browser lets go of the lock whenever the page is hidden.
    const take = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => null);
    };
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
