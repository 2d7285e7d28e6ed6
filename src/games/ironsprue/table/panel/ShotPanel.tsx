import type { ReactNode } from 'react';
import { evasion, isWhole } from '../../../../engine/ironsprue/mech/stats';
import { enemiesOf, mechOf } from '../../../../engine/ironsprue/model/lookup';
import { present } from '../../../../engine/core/inconsistency';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import type { VolleyOrder } from '../../../../engine/ironsprue/model/terms';
import { contingencies, type Contingency } from '../../../../engine/ironsprue/odds/aftermath';
import { shotChance } from '../../../../engine/ironsprue/odds/chances';
import { hitOdds } from '../../../../engine/ironsprue/odds/hitOdds';
import { type Location, LOCATIONS } from '../../../../engine/ironsprue/pack/build';
import { attackHeat, type Volley } from '../../../../engine/ironsprue/shot/plan';
import { netDice } from '../../../../engine/ironsprue/shot/rolls';
import { gunOf, gunsOf } from '../../../../engine/ironsprue/shot/weapons';
import { percent } from '../../../../saves/words';
import { conditionDice } from '../../words/conditionDice';
import type { Draft } from '../draft/draft';
import { useAimedBreaks, useOdds } from '../odds';
import type { VolleyChoice } from '../planning';
import type { Forecast } from '../shownOdds';
import type { TableView } from '../tableView';
import { Choices } from '../../../../ui/kit/Choices';
import { WalkRisks } from '../board/Callouts';
import { MechSheet } from './MechSheet';
import { Conditions, HeatAfter } from './Odds';
import { Chance, OddsSection, Spread } from '../../../../ui/table/Odds';
import { WeaponChoice } from './WeaponChoice';
import { OptionBox } from '../../../../ui/table/OptionBox';
import styles from './shot-panel.module.css';

type ByPart<T> = Partial<Record<Location, T>>;

/** The odds of breaking each part, to go under its numbers. */
export function breakNotes(
  mech: Mech,
  breaks: ByPart<number> | undefined,
  rough: boolean,
  walled: boolean,
): ByPart<string> {
  const note = (part: Location): string => {
    const chance = breaks?.[part];
    if (part === 'legs' && walled && !chance) return 'behind the wall';
    return chance === undefined ? '…' : `${part === 'core' ? 'kill' : 'breaks'} ${percent(chance, rough)}`;
  };
  return Object.fromEntries(LOCATIONS.filter((part) => isWhole(mech, part)).map((part) => [part, note(part)]));
}

function hitLabel({ shots, conditions }: Volley): string {
  const net = netDice(conditions);
  const left = net === 0 ? '' : ` (${conditionDice(net)})`;
  return `${shots === 1 ? 'The shot' : 'Each shot'} hits${left}`;
}

const LOSSES: Record<Contingency['loses'], string> = { anyPart: 'loses a part', back: 'loses its Back', core: 'falls' };

/** E5. The second volley's chance after each thing that the first could do to its dice. */
function AfterTheFirst({ forecast: { scene, attack } }: { forecast: Forecast }): ReactNode {
  return contingencies(scene, attack).map(({ mech, loses, volley }) => (
    <Chance
      key={`${mech} ${loses}`}
      label={`…if ${mechOf(scene.state, mech).spec.name} ${LOSSES[loses]} first`}
      chance={shotChance(volley, evasion(mechOf(scene.state, volley.target)))}
    />
  ));
}

interface ShotProps {
  view: TableView;
  draft: Draft;
  mech: Mech;
  orders: VolleyOrder[];
}

/** The weapons that a volley may choose among: a watcher has named its own, and a Barrage's second is not its first. */
function weaponsFor({ view: { decision }, mech, orders }: ShotProps, index: number): VolleyOrder['weapon'][] {
  if (decision?.kind === 'backupFire') return decision.options.map(({ weapon }) => weapon);
  if (decision?.kind === 'overwatch') return orders.map(({ weapon }) => weapon);
  return gunsOf(mech)
    .map(({ mount }) => mount)
    .filter((mount) => index === 0 || mount !== orders[0]?.weapon);
}

/** E5. The two volleys, of which one is open below. */
function VolleyTabs({ view, draft: { scene, forecast }, mech, orders, open }: ShotProps & { open: number }): ReactNode {
  const hits = forecast && hitOdds(scene, forecast.attack);
  return (
    <div className={styles.volleys} role="group" aria-label="Volleys">
      {orders.map(({ weapon, target }, index) => (
        <OptionBox key={index} chosen={index === open} onChoose={() => view.planner.amend({ option: index })}>
          <b className="clip">
            {index + 1}. {gunOf(mech, weapon).item.name}
          </b>
          <span className="clip">
            {hits?.[index] ? `${percent(hits[index].each)} to hit` : 'at'} {mechOf(scene.state, target).spec.name}
          </span>
        </OptionBox>
      ))}
    </div>
  );
}

/** All that is known before a shot: the weapon, each condition die, the odds and the Heat. */
export function ShotPanel(props: ShotProps): ReactNode {
  const { view, draft, mech, orders } = props;
  const { amend } = view.planner;
  const { scene, forecast, action } = draft;
  const barrage = orders.length > 1;
  const open = barrage ? (view.plan.option ?? 0) : 0;
  const order = present(orders[open], 'volley');
  const target = mechOf(scene.state, order.target);
  const odds = useOdds(forecast ?? null);
  const onTarget = odds?.mechs.find((each) => each.mech === target.id);
  const rough = typeof odds?.margin === 'number';
  const volley = forecast?.attack.volleys[open];
  const hits = forecast && hitOdds(scene, forecast.attack)[open];
  const aiming = action === 'aimedShot';
  const aimed = useAimedBreaks(scene, mech.id, aiming ? order : null);
  const secondTarget = view.plan.second?.target;
  const choose = (choice: VolleyChoice): void => {
    const second = choice.weapon === orders[0]?.weapon ? view.plan.second : { target: secondTarget };
    amend(open === 0 ? { target: target.id, first: choice, second } : { second: { ...choice, target: secondTarget } });
  };
  const retarget = (id: number): void =>
    amend(open === 0 ? { target: id } : { second: { ...view.plan.second, target: id } });
  return (
    <>
      <MechSheet
        tight
        scene={scene}
        mech={target}
        notes={volley && breakNotes(target, aiming ? aimed : onTarget?.breaks, rough && !aiming, volley.wall !== null)}
        picked={order.part}
        onPick={aiming ? (part) => amend({ part }) : undefined}
      />
      {draft.walk && <WalkRisks scene={view.scene} walk={draft.walk} />}
      {barrage && <VolleyTabs {...props} open={open} />}
      <OddsSection>
        <WeaponChoice
          scene={scene}
          mech={mech}
          order={order}
          weapons={weaponsFor(props, open)}
          reaction={!action}
          onChoose={choose}
        />
        {barrage && open === 1 && (
          <Choices
            label="Second target"
            value={order.target}
            choices={enemiesOf(scene.state, mech).map(({ id, spec }) => ({ value: id, label: `at ${spec.name}` }))}
            onChoose={retarget}
          />
        )}
        {volley && hits && (
          <>
            <Conditions conditions={volley.conditions} />
            {view.battle && <view.battle.ShotNotes scene={scene} mech={mech} order={order} />}
            <Chance label={hitLabel(volley)} chance={hits.each} />
            {open === 1 && <AfterTheFirst forecast={forecast} />}
            {!barrage && Math.abs(hits.any - hits.each) > 1e-9 && (
              <Chance
                label={forecast.attack.reroll ? 'A hit, with the Enraged reroll' : 'At least one hit'}
                chance={hits.any}
              />
            )}
            <Chance label="A critical hit" chance={onTarget?.anyCritical} rough={rough} />
            {!barrage && (
              <Chance label={`${target.spec.name} destroyed`} chance={onTarget?.breaks.core} rough={rough} />
            )}
            <Spread damage={onTarget?.damage} margin={odds?.margin} />
            <HeatAfter mech={mech} gain={attackHeat(forecast.attack)} scene={forecast.scene} />
          </>
        )}
      </OddsSection>
    </>
  );
}
