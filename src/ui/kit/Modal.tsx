import { late } from './late';

export const Modal = late(async () => (await import('./overlays/Modal')).Modal);
