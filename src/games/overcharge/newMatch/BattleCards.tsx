import type { ReactNode } from 'react';
import { itemOf } from '../../../engine/overcharge/pack/lookup';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import { Card } from '../../../ui/kit/Card';
import { MapCards } from '../../../ui/match/MapCard';
import { MapThumb } from '../board/MapThumb';
import { GOAL_NAMES } from '../words/labels';

/** The battles that a sortie by this pack draws from. */
export function BattleCards({ pack }: { pack: Pack }): ReactNode {
  const drawn = Math.min(pack.numbers.sortie.battles, pack.battles.length);
  const hint =
    drawn > 0
      ? `The sortie draws ${drawn} of these, and plays the least dangerous first.`
      : 'These rules have no battles.';
  return (
    <MapCards title="Battles" hint={hint} columns={8}>
      {pack.battles.map(({ id, name, map, goal }) => (
        <Card key={id} as="div" quiet>
          <MapThumb map={itemOf(pack, 'maps', map)} />
          <b>{name}</b>
          <small className="muted">{GOAL_NAMES[goal.kind]}</small>
        </Card>
      ))}
    </MapCards>
  );
}
