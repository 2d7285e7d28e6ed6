import type { ReactNode } from 'react';
import { update, useUpdate } from '../updates';
import { HomeNote, TextButton } from '../../ui/home/HomePage';

export function UpdateOffer(): ReactNode {
  if (!useUpdate().takeOver) return null;
  return (
    <HomeNote role="status">
      A new version is ready. <TextButton onClick={() => void update()}>Update</TextButton>
    </HomeNote>
  );
}
