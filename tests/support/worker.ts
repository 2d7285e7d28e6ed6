import { expose } from 'comlink';

export type FakeWorker = Worker & { terminated: boolean; crash: (message?: string) => void };

/** A web worker in this thread, over a real message channel. Without an `api` it never loads, and so never answers. */
export function fakeWorker(api?: unknown): FakeWorker {
  const { port1, port2 } = new MessageChannel();
  if (api) expose(api, port2);
  const worker = Object.assign(port1, {
    terminated: false,
    onerror: null,
    terminate() {
      worker.terminated = true;
      port1.close();
    },
    crash: (message?: string) => void port1.dispatchEvent(Object.assign(new Event('error'), { message })),
  });
  return worker as unknown as FakeWorker;
}
