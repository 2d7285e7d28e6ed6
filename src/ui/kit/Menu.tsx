import { late } from './late';

export type { MenuItem } from './overlays/Menu';

export const Menu = late(
  async () => (await import('./overlays/Menu')).Menu,
  ({ label }) => (
    <span className="button drop">
      <span className="clip">{label}</span>
    </span>
  ),
);
