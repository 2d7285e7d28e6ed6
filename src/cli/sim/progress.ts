import type { Terminal } from '../terminal';

const BAR = 24;

/** A log cannot be drawn over, so it gets a line at most this often. */
const LOG_MS = 5000;

function duration(ms: number): string {
  const seconds = ms / 1000;
  if (seconds < 100) return `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

export interface ProgressBar {
  show: (done: number) => void;
  /** Ends the line, whether or not the games were all played. */
  close: () => void;
}

export function progressBar({ err, columns }: Terminal, total: number, now = () => performance.now()): ProgressBar {
  const began = now();
  let [latest, logged] = [0, began];
  const line = (ended: boolean): string => {
    const [elapsed, full] = [now() - began, total === 0 ? BAR : Math.floor((BAR * latest) / total)];
    const bar = `[${'#'.repeat(full).padEnd(BAR, '-')}] ${latest}/${total} games`;
    if (latest === 0) return bar;
    const rate = `${Number(((1000 * latest) / elapsed).toPrecision(3))} a second`;
    if (ended) return `${bar} in ${duration(elapsed)}, ${rate}`;
    return `${bar}, ${rate}, ${duration((elapsed * (total - latest)) / latest)} to go`;
  };
  const draw = (text: string): void => err(columns ? `\r${text.slice(0, columns - 1)}\x1b[K` : `${text}\n`);
  if (columns) draw(line(false));
  return {
    show(done) {
      latest = done;
      if (!columns && (now() - logged < LOG_MS || done === total)) return;
      logged = now();
      draw(line(false));
    },
    close() {
      draw(line(true));
      if (columns) err('\n');
    },
  };
}
