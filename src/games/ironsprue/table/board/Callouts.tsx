import type { ReactNode } from 'react';
import { distance, type Hex, rowOf } from '../../../../engine/core/hex';
import { zoneName } from '../../../../engine/ironsprue/board/map';
import { activeMech, isAlive, mechOf } from '../../../../engine/ironsprue/model/lookup';
import type { MechId } from '../../../../engine/ironsprue/model/terms';
import { hitOdds } from '../../../../engine/ironsprue/odds/hitOdds';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { sum } from '../../../../engine/core/sum';
import { listed, percent } from '../../../../saves/words';
import { threatText } from '../../words/threats';
import type { Draft, Walk } from '../draft/draft';
import { useBattleViews } from '../battle/WithBattleViews';
import { zoneAt } from '../../words/places';

export const costText = ({ cost, budget, boosts }: Walk): string =>
  `${cost} of ${budget} MP${boosts === 0 ? '' : boosts === 1 ? ', with a Boost' : `, with ${boosts} Boosts`}`;

/** The chance of the shot that a draft would take. Null if it is no shot, or is refused. */
export function shotText({ forecast }: Draft): string | null {
  const [volley] = forecast?.attack.volleys ?? [];
  const [hits] = forecast ? hitOdds(forecast.scene, forecast.attack) : [];
  if (!forecast || !volley || !hits) return null;
  const { spec } = mechOf(forecast.scene.state, volley.target);
  return `${volley.name} at ${spec.name}:\n${volley.shots > 1 ? `${volley.shots} shots, each ` : ''}${percent(hits.each)} to hit`;
}

/** The hex of the nearest mech that a callout beside this hex could cover. */
export function mechBeside({ state }: Scene, hex: Hex | null): Hex | undefined {
  if (hex === null) return undefined;
  return state.mechs
    .filter(
      (mech) =>
        isAlive(mech) &&
        mech.hex !== hex &&
        Math.abs(rowOf(mech.hex) - rowOf(hex)) <= 1 &&
        distance(mech.hex, hex) <= 4,
    )
    .sort((a, b) => distance(a.hex, hex) - distance(b.hex, hex))[0]?.hex;
}

const names = ({ state }: Scene, ids: MechId[]): string => listed(ids.map((id) => mechOf(state, id).spec.name));

/** What may befall a mech on the way, and what it gives up by going. */
export function WalkRisks({ scene, walk }: { scene: Scene; walk: Walk }): ReactNode {
  const { start, preview } = walk;
  const battle = useBattleViews();
  const damage = sum(preview.steps.map((step) => step.damage));
  const { status, hex } = activeMech(preview.after.state);
  const watchers = preview.watchers.map(({ mech }) => mech);
  const dies = status === 'destroyed';
  const left = zoneAt(scene, start);
  return (
    <>
      {damage > 0 && (
        <p className="bad">
          Slag on the way does {damage} damage
          {dies ? ', and destroys it' : preview.cutShort ? ', and stops it short' : ''}
        </p>
      )}
      {watchers.length > 0 && <p className="bad">The route crosses the Overwatch of {names(scene, watchers)}</p>}
      {activeMech(scene.state).overwatch && <p className="bad">Moving ends its Overwatch</p>}
      {left !== undefined && left !== zoneAt(scene, hex) && <p className="bad">Moving leaves zone {zoneName(left)}</p>}
      {battle && <battle.WalkNotes walk={walk} />}
    </>
  );
}

/** A route's risks, what its end hex sees, and who could attack it there. */
export function WalkFacts({ scene, walk }: { scene: Scene; walk: Walk }): ReactNode {
  const { targets, threats } = walk.preview;
  return (
    <>
      <WalkRisks scene={scene} walk={walk} />
      {targets.length > 0 ? (
        <p className="good">Can shoot {names(scene, targets)}</p>
      ) : (
        <p>Nobody to shoot from there</p>
      )}
      {threats.length === 0 && <p>No enemy can attack it there before it acts again</p>}
      {threats.map((threat) => (
        <p key={threat.mech} className="bad">
          <b>{names(scene, [threat.mech])}</b> threatens it: {threatText(threat)}
        </p>
      ))}
    </>
  );
}
