import { type ReactNode, useEffect } from 'react';
import { distance } from '../../../../engine/core/hex';
import { isAlive } from '../../../../engine/ironsprue/model/lookup';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import { NOT_FETCHED } from '../../../../store/notice';
import { lazy } from '../../../../ui/kit/lazy';
import type { TableView } from '../tableView';

const NotFetched = (): ReactNode => <p role="alert">{NOT_FETCHED}</p>;

export const CloseUp = lazy(
  () => import('./CloseUp'),
  () => null,
);
export const MeleePanel = lazy(() => import('../panel/MeleePanel'), NotFetched);

const areFaceToFace = (one: Mech, other: Mech): boolean =>
  one.side !== other.side && isAlive(one) && isAlive(other) && distance(one.hex, other.hex) === 1;

/** Fetches the views of a melee once one is planned or two enemies meet, so that they are here when it begins. */
export function useMeleeViewsAhead({ scene, draft }: TableView): void {
  const { mechs } = scene.state;
  const near =
    draft?.action === 'melee' ||
    draft?.action === 'charge' ||
    mechs.some((one) => mechs.some((other) => areFaceToFace(one, other)));
  useEffect(() => {
    if (near) for (const view of [CloseUp, MeleePanel]) view.preload();
  }, [near]);
}
