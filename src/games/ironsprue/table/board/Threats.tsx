import clsx from 'clsx';
import { memo, type ReactNode, useMemo } from 'react';
import { create } from 'zustand';
import { ALL_HEXES } from '../../../../engine/core/hex';
import { opponent, type Side } from '../../../../engine/core/sides';
import { activationOf, isAlive, openFrame } from '../../../../engine/ironsprue/model/lookup';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { nextActivationOf } from '../../../../engine/ironsprue/threats/nextActivation';
import { dangerTo, menaceOf } from '../../../../engine/ironsprue/threats/threats';
import { HatchedRegion, Region } from '../../../../ui/board/Region';
import { Button } from '../../../../ui/kit/Button';
import { useKeys } from '../../../../ui/kit/useKeys';
import styles from './threats.module.css';

/** It stays on from one decision to the next. */
export const useDangerShown = create<boolean>(() => false);

export function DangerButton(): ReactNode {
  const toggle = (): void => useDangerShown.setState((shown) => !shown);
  useKeys({ 1: toggle });
  return (
    <Button aria-pressed={useDangerShown()} onClick={toggle}>
      Danger <kbd>1</kbd>
    </Button>
  );
}

/** A shade for each enemy that could attack a hex, and an outline round the reach of their melee weapons. */
export const DangerShade = memo(function DangerShade({ scene, side }: { scene: Scene; side: Side }): ReactNode {
  const mover = scene.state.mechs[openFrame(scene.state, 'activation')?.mech ?? -1];
  const { attackers, blades } = dangerTo(scene, side, mover?.side === side ? mover : undefined);
  const layers = Array.from({ length: Math.max(...attackers) }, (_, fewer) =>
    ALL_HEXES.filter((hex) => (attackers[hex] ?? 0) > fewer),
  );
  return (
    <g className={`side-${opponent(side)}`} data-testid="danger">
      {layers.map((cells, fewer) => (
        <Region key={fewer} cells={cells} className={styles.danger} />
      ))}
      <Region cells={blades} className={styles.fights} />
    </g>
  );
});

/** The mech that is acting already shows its reach. */
export const hasNextActivation = ({ state }: Scene, mech: Mech): boolean => isAlive(mech) && !activationOf(state, mech);

export function NextReach({ scene, mech }: { scene: Scene; mech: Mech }): ReactNode {
  const { walks, dashes, shoots, fights } = useMemo(() => {
    const next = nextActivationOf(scene, mech);
    return { ...next, ...menaceOf(next) };
  }, [scene, mech]);
  return (
    <g className={`side-${mech.side}`} data-testid="next-reach">
      <HatchedRegion cells={shoots} side={mech.side} className={styles.shoots} />
      <Region cells={fights} className={styles.fights} />
      <Region cells={dashes.length > walks.length ? dashes : []} look="far" />
      <Region cells={walks} look="near" className={styles.walks} />
    </g>
  );
}

const KEY = [
  ['Walks', styles.keyWalks],
  ['Boosts', styles.keyBoosts],
  ['Shoots', styles.keyShoots],
  ['Charges', styles.keyFights],
] as const;

/** What `NextReach` draws. */
export const NextReachKey = ({ side }: { side: Side }): ReactNode => (
  <p className={clsx(styles.key, `side-${side}`)}>
    <b>Next activation</b>
    {KEY.map(([name, look]) => (
      <span key={name}>
        <i className={look} /> {name}
      </span>
    ))}
  </p>
);
