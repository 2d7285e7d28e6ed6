import { type Remote, wrap } from 'comlink';

export interface Hired<T> {
  /** Rejects, rather than waits for ever, if the worker cannot be loaded, breaks down or is dismissed. */
  ask: <R>(question: (remote: Remote<T>) => Promise<R>) => Promise<R>;
  dismiss: () => void;
}

export function hire<T>(worker: Worker): Hired<T> {
  const remote = wrap<T>(worker);
  const waiting = new Set<(error: Error) => void>();
  let ended: Error | null = null;
  const end = (reason: string): void => {
    ended ??= new Error(reason);
    worker.terminate();
    for (const reject of waiting) reject(ended);
  };
  worker.addEventListener('error', (event) => end(event.message || 'The browser could not load its worker.'));
  return {
    ask: (question) =>
      new Promise((resolve, reject) => {
        if (ended) return reject(ended);
        waiting.add(reject);
        void question(remote)
          .then(resolve, reject)
          .finally(() => waiting.delete(reject));
      }),
    dismiss: () => end('Its worker was stopped.'),
  };
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
