/** Measures the time that a player takes. It stands still while the tab is hidden. */
export class Stopwatch {
  private total = 0;
  private since: number | null = null;

  /** It watches the tab until `signal` is aborted. */
  constructor(signal: AbortSignal) {
    document.addEventListener('visibilitychange', () => this.read(), { signal });
    this.read();
  }

  /** In whole milliseconds. */
  read(): number {
    this.total += this.since === null ? 0 : performance.now() - this.since;
    this.since = document.hidden ? null : performance.now();
    return Math.round(this.total);
  }

  restart(): void {
    this.read();
    this.total = 0;
  }
}
