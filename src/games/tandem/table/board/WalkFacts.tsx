import type { ReactNode } from 'react';
import type { UnitId } from '../../../../engine/tandem/model/terms';
import type { Threat } from '../../../../engine/tandem/movement/threats';
import type { Scene } from '../../../../engine/tandem/scene';
import { turnIn } from '../../../../engine/tandem/turn/current';
import { slowestAction } from '../../../../engine/tandem/turn/speeds';
import { firstFew, listed, percent } from '../../../../saves/words';
import { SPEED_NAMES } from '../../words/labels';
import { unitName } from '../../words/names';
import { heatOf, type Way } from '../draft/draft';
import type { Prospects } from './prospects';

/** T7. What time the move leaves for an Action, and what Heat buys back. */
function tempoText([plain, free]: Way[]): string | null {
  if (!plain || turnIn(plain.scene).acted) return null;
  const turn = turnIn(plain.scene);
  if (turn.moved === 'leap') return 'Only a melee attack may follow';
  const slowest = slowestAction(turn);
  const left = slowest ? `Leaves a ${SPEED_NAMES[slowest]} Action` : 'Leaves no Action';
  return free ? `${left}, or a ${SPEED_NAMES[turn.declared]} one for ${free.heat - plain.heat} Heat` : left;
}

const names = ({ state }: Scene, ids: UnitId[]): string =>
  listed(
    firstFew(
      [...new Set(ids)].map((id) => unitName(state, id)),
      3,
    ),
  );

function Threats({ scene, prospects: { threats, unknown } }: { scene: Scene; prospects: Prospects }): ReactNode {
  const line = (words: string, fits: (threat: Threat) => boolean, look?: 'bad'): ReactNode => {
    const ids = threats.filter(fits).map(({ unit }) => unit);
    return ids.length > 0 && <p className={look}>{`${words}: ${names(scene, ids)}`}</p>;
  };
  return (
    <>
      {line('Melee threat this round', ({ thisRound, weapon }) => thisRound && weapon.melee, 'bad')}
      {line(
        'Could shoot it this round',
        ({ thisRound, weapon, past }) => thisRound && !weapon.melee && past === 0,
        'bad',
      )}
      {line('Long shots at it this round', ({ thisRound, past }) => thisRound && past > 0)}
      {threats.every(({ thisRound }) => !thisRound) && (
        <p>No {unknown.length > 0 && 'Scanned '}enemy can attack it there this round</p>
      )}
      {line('Melee threat next round', ({ thisRound, weapon }) => !thisRound && weapon.melee)}
      {unknown.length > 0 && <p>Reach unknown until Scanned: {names(scene, unknown)}</p>}
    </>
  );
}

/** Whom the mech could attack at the end of a route, and who could attack it. */
export function EndFacts({ scene, prospects }: { scene: Scene; prospects: Prospects }): ReactNode {
  const { openings, covered } = prospects;
  return (
    <>
      {openings.slice(0, 3).map(({ unit, draft, forecast: { plan, odds } }) => (
        <p key={unit} className="good">
          {plan.arm.weapon.name} on {unitName(scene.state, unit)}: {percent(odds.directHit)}
          {heatOf(draft) > 0 && `, ${heatOf(draft)} Heat`}
        </p>
      ))}
      {covered.length > 0 && (
        <p className="good">
          In the Operator’s Range:{' '}
          {names(
            scene,
            covered.map(({ unit }) => unit),
          )}
        </p>
      )}
      <Threats scene={scene} prospects={prospects} />
    </>
  );
}

/** That, and the time that the move leaves for an Action. */
export function WalkFacts({ scene, prospects }: { scene: Scene; prospects: Prospects }): ReactNode {
  const tempo = tempoText(prospects.ways);
  return (
    <>
      {tempo && <p>{tempo}</p>}
      <EndFacts scene={scene} prospects={prospects} />
    </>
  );
}
