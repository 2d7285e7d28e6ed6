export const createLabWorker = (): Worker =>
  new Worker(new URL('./lab.worker.ts', import.meta.url), { type: 'module' });
