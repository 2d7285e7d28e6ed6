import type { ReactNode } from 'react';
import { update, useUpdate } from '../updates';

export function UpdateOffer(): ReactNode {
  if (!useUpdate().ready) return null;
  return (
    <p className="pack-in-use" role="status">
      A new version is ready.{' '}
      <button type="button" className="text-link" onClick={() => void update()}>
        Update
      </button>
    </p>
  );
}
