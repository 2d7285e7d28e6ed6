import type { ReactNode } from 'react';
import { isWhole } from '../../../engine/mech/stats';
import { enemiesOf, mechOf } from '../../../engine/model/lookup';
import type { Mech } from '../../../engine/model/state';
import type { VolleyOrder } from '../../../engine/model/terms';
import { hitOdds } from '../../../engine/odds/attackOdds';
import type { MechOdds } from '../../../engine/odds/figures';
import { type Location, LOCATIONS } from '../../../engine/pack/build';
import { attackHeat, type Volley } from '../../../engine/shot/plan';
import { netDice } from '../../../engine/shot/rolls';
import { gunsOf } from '../../../engine/shot/weapons';
import { conditionDice, percent } from '../../../report/words';
import type { Draft } from '../../../store/draft/draft';
import { useOdds } from '../../../store/odds';
import { amend, type VolleyChoice } from '../../../store/planning';
import type { TableView } from '../../../store/table';
import { Choices } from '../../kit/Choices';
import { WalkRisks } from '../board/Callouts';
import { Silhouette } from '../Silhouette';
import { MechHeading } from './MechHeading';
import { Chance, Conditions, HeatAfter, Spread } from './Odds';
import { WeaponChoice } from './WeaponChoice';

/** The odds of breaking each part, to go under its numbers. */
export function breakNotes(
  mech: Mech,
  odds: MechOdds | undefined,
  rough: boolean,
  volley?: Volley,
): Partial<Record<Location, string>> {
  const note = (part: Location): string => {
    if (part === 'legs' && volley && volley.wall !== null) return 'behind the wall';
    return odds ? `${part === 'core' ? 'kill' : 'breaks'} ${rough ? '≈' : ''}${percent(odds.breaks[part])}` : '…';
  };
  return volley
    ? Object.fromEntries(LOCATIONS.filter((part) => isWhole(mech, part)).map((part) => [part, note(part)]))
    : {};
}

function hitLabel({ shots, conditions }: Volley): string {
  const left = conditions.length > 0 ? `, with ${conditionDice(netDice(conditions))}` : '';
  return `${shots === 1 ? 'The shot' : 'Each shot'} hits${left}`;
}

/** The weapons that this volley may choose among: a watcher has named its own, and a Barrage's second is not its first. */
function weaponsFor(
  { decision }: TableView,
  mech: Mech,
  orders: VolleyOrder[],
  index: number,
): VolleyOrder['weapon'][] {
  if (decision?.kind === 'backupFire') return decision.options.map(({ weapon }) => weapon);
  if (decision?.kind === 'overwatch') return orders.map(({ weapon }) => weapon);
  return gunsOf(mech)
    .map(({ mount }) => mount)
    .filter((mount) => index === 0 || mount !== orders[0]?.weapon);
}

/** All that is known before a shot: the weapon, each condition die, the odds and the Heat. */
export function ShotPanel({
  view,
  draft,
  mech,
  orders,
}: {
  view: TableView;
  draft: Draft;
  mech: Mech;
  orders: VolleyOrder[];
}): ReactNode {
  const { scene, forecast, action } = draft;
  const { plan } = view;
  const odds = useOdds(forecast ?? null);
  const target = mechOf(scene.state, draft.target ?? 0);
  const [onTarget, onOther] = odds?.mechs ?? [];
  const rough = typeof odds?.margin === 'number';
  const volleys = forecast?.attack.volleys ?? [];
  const hits = forecast ? hitOdds(scene, forecast.attack) : [];
  const barrage = orders.length > 1;
  const choose = (index: number, choice: VolleyChoice): void =>
    amend(
      index === 0
        ? { target: target.id, first: choice, second: { target: plan.second?.target } }
        : { second: { ...choice, target: plan.second?.target } },
    );
  return (
    <>
      <MechHeading scene={scene} mech={target} tight />
      <Silhouette
        scene={scene}
        mech={target}
        notes={breakNotes(target, onTarget, rough, volleys[0])}
        picked={orders[0]?.part}
        onPick={action === 'aimedShot' ? (part) => amend({ part }) : undefined}
      />
      {draft.walk && <WalkRisks scene={view.scene} walk={draft.walk} />}
      {orders.map((order, index) => (
        <section key={index} className={barrage ? 'volley paired' : 'volley'}>
          <WeaponChoice
            scene={scene}
            mech={mech}
            order={order}
            weapons={weaponsFor(view, mech, orders, index)}
            reaction={!action}
            onChoose={(choice) => choose(index, choice)}
          />
          {index > 0 && (
            <Choices
              label="Second target"
              value={order.target}
              choices={enemiesOf(scene.state, mech).map(({ id, spec }) => ({ value: id, label: `at ${spec.name}` }))}
              onChoose={(id) => amend({ second: { ...plan.second, target: id } })}
            />
          )}
          {volleys[index] && <Conditions conditions={volleys[index].conditions} />}
          {volleys[index] && <Chance label={hitLabel(volleys[index])} chance={hits[index]?.each} />}
          {hits[index] && !barrage && Math.abs(hits[index].any - hits[index].each) > 1e-9 && (
            <Chance
              label={forecast?.attack.reroll ? 'A hit, with the reroll' : 'At least one hit'}
              chance={hits[index].any}
            />
          )}
        </section>
      ))}
      {forecast && (
        <section className="volley">
          {!barrage && <Chance label="A critical hit" chance={onTarget?.anyCritical} rough={rough} />}
          <Chance label={`${target.spec.name} destroyed`} chance={onTarget?.breaks.core} rough={rough} />
          {onOther && (
            <Chance
              label={`${mechOf(scene.state, onOther.mech).spec.name} destroyed`}
              chance={onOther.breaks.core}
              rough={rough}
            />
          )}
          <Spread damage={onTarget?.damage} margin={odds?.margin} />
          <HeatAfter mech={mech} gain={attackHeat(forecast.attack)} numbers={scene.pack.numbers} />
        </section>
      )}
    </>
  );
}
