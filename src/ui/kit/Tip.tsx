import { late } from './late';

export const Tip = late(
  async () => (await import('./overlays/Tip')).Tip,
  ({ children }) => children,
);
