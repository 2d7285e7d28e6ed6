import { workerData } from 'node:worker_threads';
import { doJob, type Done, type Orders } from './job';

// Tinypool puts its own data first. The batch comes once, so what the engine works out for a pack stays cached.
const [, orders] = workerData as [unknown, Orders];

export default ([from, to]: [number, number]): Done => doJob(orders, from, to);
