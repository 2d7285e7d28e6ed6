import type { ReactNode } from 'react';
import type { UnitId } from '../../../../engine/tandem/model/terms';
import type { Threat } from '../../../../engine/tandem/movement/threats';
import type { Scene } from '../../../../engine/tandem/scene';
import { turnIn } from '../../../../engine/tandem/turn/current';
import { slowestAction } from '../../../../engine/tandem/turn/speeds';
import { firstFew, listed, percent } from '../../../../saves/words';
import { SPEED_NAMES } from '../../words/labels';
import { unitName } from '../../words/names';
import { heatOf, type Walk, type Way } from '../draft/draft';
import type { TableView } from '../tableView';
import { type Prospects, prospectsOf } from './prospects';
import { RouteFacts } from '../panel/RouteFacts';

/** The few words that go beside the pointer. */
export function costText({ cost, budget, leap, thrusters, preview: { heat, charge } }: Walk): string {
  return [
    leap ? 'Land here' : `${cost} of ${budget} Move${thrusters ? ', with Thrusters' : ''}`,
    heat > 0 && `${heat} Heat`,
    charge > 0 && `Charge +${charge}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** T7. What time the move leaves for an Action, and what Heat buys back. */
function tempoText([plain, free]: Way[]): string | null {
  if (!plain || turnIn(plain.scene).acted) return null;
  const turn = turnIn(plain.scene);
  if (turn.moved === 'leap') return 'Only a melee attack may follow';
  const slowest = slowestAction(turn);
  const left = slowest ? `Leaves time for a ${SPEED_NAMES[slowest]} Action` : 'Leaves no time for an Action';
  return free ? `${left}. A free move, for ${free.heat - plain.heat} Heat, keeps ${SPEED_NAMES[turn.declared]}` : left;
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
      {line('Could close to melee this round', ({ thisRound, weapon }) => thisRound && weapon.melee, 'bad')}
      {line(
        'Could shoot it this round',
        ({ thisRound, weapon, past }) => thisRound && !weapon.melee && past === 0,
        'bad',
      )}
      {line('Only from past Range', ({ thisRound, past }) => thisRound && past > 0)}
      {threats.every(({ thisRound }) => !thisRound) && (
        <p>No {unknown.length > 0 && 'Scanned '}enemy can attack it there this round</p>
      )}
      {line('Could close to melee next round', ({ thisRound, weapon }) => !thisRound && weapon.melee)}
      {unknown.length > 0 && <p>Reach unknown until Scanned: {names(scene, unknown)}</p>}
    </>
  );
}

interface WalkFactsProps {
  view: TableView;
  walk: Walk;
  /** If they have been worked out already. */
  prospects?: Prospects;
}

/** A route's risks, the time that it leaves, and who could attack whom at its end. */
export function WalkFacts({
  view: { scene, plan },
  walk,
  prospects = prospectsOf(scene, plan, walk),
}: WalkFactsProps): ReactNode {
  const { ways, openings, covered } = prospects;
  const tempo = tempoText(ways);
  return (
    <>
      <RouteFacts scene={scene} walk={walk} linked={false} />
      {tempo && <p>{tempo}</p>}
      {openings.slice(0, 3).map(({ unit, draft, forecast: { plan, odds } }) => (
        <p key={unit} className="good">
          {plan.arm.weapon.name} on {unitName(scene.state, unit)}: {percent(odds.directHit)} Direct Hit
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
