import clsx from 'clsx';
import type { ReactNode } from 'react';
import { type Side, SIDES } from '../../../../engine/core/sides';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { sameContents } from '../../../../saves/sameContents';
import { Button } from '../../../../ui/kit/Button';
import { TeamName } from '../../../../ui/kit/TeamName';
import { useBench } from '../benchStore';
import styles from './refit-bar.module.css';
import { endRefit, useRefit } from './refitStore';
import { openRefit, playRefit } from './refitting';

/** Says whose roster is being refitted and why, and begins the rematch. `pack` is the one that the bench shows. */
export function RefitBar({ pack }: { pack: Pack }): ReactNode {
  const { refit } = useRefit();
  const key = useBench(({ open }) => open?.storageKey.key);
  if (!refit) return null;
  const { terms, keys, weakPoints } = refit;
  const nameOf = (side: Side): string => terms.command.players[side].name;
  const side = SIDES.find((each) => keys[each] === key);
  const others = SIDES.filter((each) => each !== side && terms.seats[each].kind === 'person');
  const sameRules = sameContents({ ...pack, options: null }, { ...terms.pack, options: null });
  return (
    <section className={clsx(styles.bar, 'row')} aria-label="Refit">
      <p>
        {side === undefined ? (
          'A rematch is waiting. This roster is not in it.'
        ) : (
          <>
            <TeamName side={side}>{nameOf(side)}’s refit</TeamName> {weakPoints[side]?.text}
          </>
        )}
        {!sameRules && ` The rematch keeps its game’s pack, “${terms.pack.name}”, which differs from the bench’s.`}
      </p>
      {others.map((other) => (
        <Button key={other} onClick={() => openRefit(refit, other)}>
          Refit {nameOf(other)}
        </Button>
      ))}
      <Button onClick={endRefit}>No rematch</Button>
      <Button primary side={side} onClick={() => playRefit(refit)}>
        Rematch
      </Button>
    </section>
  );
}
