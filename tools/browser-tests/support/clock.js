// Time that passes only when a test says so. The viewer has no timers but `setTimeout`, and no clock but
// `performance.now`.

/** Runs in the page, before its own script. */
export function stopClock() {
  const timers = new Map();
  let [now, lastId] = [0, 0];
  window.setTimeout = (run, delay) => {
    timers.set(++lastId, { run, due: now + delay });
    return lastId;
  };
  window.clearTimeout = (id) => timers.delete(id);
  performance.now = () => now;
  /** As on a machine that is too busy to run a timer when it is due. */
  window.stall = (milliseconds) => (now += milliseconds);
  window.passTime = (milliseconds) => {
    const end = now + milliseconds;
    for (;;) {
      const [id, timer] = [...timers].sort(([, a], [, b]) => a.due - b.due)[0] ?? [];
      if (!timer || timer.due > end) break;
      timers.delete(id);
      now = Math.max(now, timer.due);
      timer.run();
    }
    now = end;
  };
}

export const wait = (page, milliseconds) => page.evaluate((time) => passTime(time), milliseconds);
