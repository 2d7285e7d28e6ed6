/** The time that players take over a decision. It stands still while the tab is hidden. */
let banked = 0;
let since: number | null = null;

function run(): void {
  banked += since === null ? 0 : performance.now() - since;
  since = document.hidden ? null : performance.now();
}

document.addEventListener('visibilitychange', run);

export function thinkingMs(): number {
  run();
  return Math.round(banked);
}

export function restartThinking(): void {
  run();
  banked = 0;
}
