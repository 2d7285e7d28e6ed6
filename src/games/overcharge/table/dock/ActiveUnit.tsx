import type { ReactNode } from 'react';
import { characterOf, unitOf } from '../../../../engine/overcharge/model/state';
import { activeUnit } from '../../../../engine/overcharge/turn/current';
import { speedOf } from '../../../../engine/overcharge/unit/stats';
import { usePlaybackOf } from '../../../../store/match/hooks';
import { Acting, NobodyActing } from '../../../../ui/table/Acting';
import { Portrait } from '../../art/Portrait';
import { overcharge } from '../../files/game';
import { unitName } from '../../words/names';
import { ApPips, Change, Heat } from '../Gauges';
import type { TableView } from '../tableView';
import styles from './active-unit.module.css';

/** O5. The AP that Reactions took from the turn that is shown. */
function useOwed(): number {
  const { events, cursor } = usePlaybackOf(overcharge);
  const began = events.findLast(({ type }, at) => at < cursor && type === 'turnBegan');
  return began?.type === 'turnBegan' ? began.owed : 0;
}

/** The budget of whoever must choose, or else whose turn it is, with what the plan would spend. Out of turn it is the next one's. */
export function ActiveUnit({ view, className }: { view: TableView; className?: string }): ReactNode {
  const { scene, decision, draft, planner } = view;
  const { pack, state } = scene;
  const paid = useOwed();
  const id = draft?.unit ?? (state.battle?.turn ? activeUnit(scene).id : undefined);
  if (id === undefined) return <NobodyActing className={className} />;
  const unit = unitOf(state, id);
  const character = characterOf(state, unit) ?? unit;
  const after = draft && !draft.refusal ? draft.after : scene;
  const [turn, then] = [scene, after].map(({ state }) =>
    state.battle?.turn?.unit === character.id ? state.battle.turn : null,
  );
  const { ap: full } = pack.numbers.turn;
  const owed = turn ? paid : character.owed;
  const ap = turn?.ap ?? full - owed;
  const left = then?.ap ?? ap - (decision?.kind === 'reaction' ? pack.numbers.costs.reaction : 0);
  const extra = draft?.overcharged && !draft.refusal ? pack.numbers.actions.overchargeAp : 0;
  return (
    <Acting
      side={unit.side}
      name={unitName(state, id)}
      aside={character === unit ? undefined : unitName(state, character.id)}
      picture={<Portrait pack={pack} spec={unit.spec} side={unit.side} unit={unit} className={styles.portrait} />}
      mech={unitName(state, id)}
      onInspect={() => planner.inspect(id)}
      className={className}
    >
      <p>
        {turn ? 'AP' : 'Next AP'}{' '}
        <b>
          <Change from={ap} to={left} />
        </b>
        <ApPips left={left} spending={Math.max(0, ap + extra - left)} owed={owed} full={full} overcharged={extra > 0} />
      </p>
      {owed > 0 && (
        <p className="bad">
          {owed} {turn ? 'paid' : 'owed'}: Reaction
        </p>
      )}
      <p title={`Speed in hand. Each Move gives ${speedOf(scene, unit)}.`}>
        Speed <b>{turn ? <Change from={turn.speed} to={then?.speed} /> : speedOf(scene, unit)}</b>
        {turn && turn.speed === then?.speed && <span className="muted"> (+{speedOf(scene, unit)})</span>}
      </p>
      <Heat scene={scene} unit={unit} after={unitOf(after.state, id).heat} />
    </Acting>
  );
}
