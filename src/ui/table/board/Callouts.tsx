import type { ReactNode } from 'react';
import type { Hex } from '../../../engine/board/hex';
import { heightAt, terrainAt, zoneName } from '../../../engine/board/map';
import { activeMech, mechOf } from '../../../engine/model/lookup';
import type { MechId } from '../../../engine/model/terms';
import { boardIn, type Scene } from '../../../engine/scene';
import { sum } from '../../../engine/dice';
import { TERRAIN_NAMES } from '../../../report/labels';
import { listed } from '../../../report/words';
import type { Walk } from '../../../store/draft/draft';

export function groundText(scene: Scene, hex: Hex): string {
  const board = boardIn(scene);
  const zone = board.zones.findIndex((hexes) => hexes.includes(hex));
  return [
    TERRAIN_NAMES[terrainAt(board, hex)],
    `level ${heightAt(board, hex)}`,
    ...(zone < 0 ? [] : [`zone ${zoneName(zone)}`]),
  ].join(' · ');
}

export const costText = ({ cost, budget, boost }: Walk): string =>
  `${cost} of ${budget} MP${boost ? ', with a Boost' : ''}`;

/** What a route risks, and what its end hex sees. */
export function WalkFacts({ scene, walk: { preview } }: { scene: Scene; walk: Walk }): ReactNode {
  const names = (ids: MechId[]): string => listed(ids.map((id) => mechOf(scene.state, id).spec.name));
  const damage = sum(preview.steps.map((step) => step.damage));
  const dies = activeMech(preview.after.state).status === 'destroyed';
  return (
    <>
      {damage > 0 && (
        <p className="bad">
          Slag does {damage} damage{dies ? ', and destroys it' : preview.cutShort ? ', and stops it short' : ''}
        </p>
      )}
      {preview.watchers.length > 0 && (
        <p className="bad">Crosses the Overwatch of {names(preview.watchers.map(({ mech }) => mech))}</p>
      )}
      {activeMech(scene.state).overwatch && <p className="bad">Moving ends its Overwatch</p>}
      {preview.targets.length > 0 ? (
        <p className="good">Can shoot {names(preview.targets)}</p>
      ) : (
        <p>Nobody to shoot from there</p>
      )}
      {preview.threats.length > 0 ? (
        <p className="bad">Can be shot by {names(preview.threats)}</p>
      ) : (
        <p>No enemy has a shot at it there</p>
      )}
    </>
  );
}
