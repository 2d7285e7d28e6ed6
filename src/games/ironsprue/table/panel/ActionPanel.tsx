import clsx from 'clsx';
import type { ReactNode } from 'react';
import { AIM_COUNT } from '../../../../engine/core/cone';
import { lockChance } from '../../../../engine/ironsprue/flow/actions';
import { levelsOf } from '../../../../engine/ironsprue/flow/options';
import { eDef, shields } from '../../../../engine/ironsprue/mech/stats';
import { firstToSpend } from '../../../../engine/ironsprue/melee/exchange';
import { bladesOf, bonusDice, hasDiceToShare, suggestedShare } from '../../../../engine/ironsprue/melee/pool';
import { activationOf, mechOf } from '../../../../engine/ironsprue/model/lookup';
import { CRITICAL_NAMES, PART_NAMES } from '../../../../engine/ironsprue/model/names';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import type { Action, Watch } from '../../../../engine/ironsprue/model/terms';
import { coneHexes } from '../../../../engine/ironsprue/movement/watch';
import { attackDieChance, meanSuccesses } from '../../../../engine/ironsprue/odds/melee';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { attackConditions } from '../../../../engine/ironsprue/shot/conditions';
import { gunsOf, weaponRefusal } from '../../../../engine/ironsprue/shot/weapons';
import { actionHelp } from '../../words/actions';
import { mechName } from '../../words/names';
import { hexes, percent } from '../../../../saves/words';
import type { Draft } from '../draft/draft';
import { usePlanner } from '../planning';
import type { TableView } from '../tableView';
import { ButtonRow, Choices } from '../../../../ui/kit/Choices';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import { TeamName } from '../../../../ui/kit/TeamName';
import { WalkRisks } from '../board/Callouts';
import { MechSheet } from './MechSheet';
import { Conditions, HeatAfter } from './Odds';
import { Chance, OddsSection } from '../../../../ui/table/Odds';
import { RoutePanel } from './RoutePanel';
import { Button } from '../../../../ui/kit/Button';
import styles from './action-panel.module.css';
import type { Location } from '../../../../engine/ironsprue/pack/build';

function Pool({ scene, mech, foe }: { scene: Scene; mech: Mech; foe: Mech }): ReactNode {
  const blades = bladesOf(scene, mech);
  const bonus = bonusDice(scene, mech, foe);
  const parts = [...blades.map(({ name, dice }) => `${name} ${dice}`), ...(bonus > 0 ? [`bonus ${bonus}`] : [])];
  const jammed = blades.some((blade) => blade.jammed);
  const conditions = attackConditions(scene, mech, foe, jammed);
  const share = hasDiceToShare(scene, mech, foe) ? suggestedShare(scene, mech, foe) : null;
  const mean = meanSuccesses(scene, mech, foe, share);
  return (
    <OddsSection className={clsx(styles.pool, `side-${mech.side}`)}>
      <p>
        <b>
          <TeamName side={mech.side}>{mech.spec.name}</TeamName>
        </b>{' '}
        rolls {parts.join(' + ')}
        {shields(mech).length > 0 && ` + shield ${scene.pack.numbers.melee.shieldDice}`} <RuleLink rule="F11" />
      </p>
      {conditions.length > 0 && <Conditions conditions={conditions} />}
      <p>
        Dice succeed {blades.map((blade) => percent(attackDieChance(scene, mech, foe, blade))).join(' and ')}:{' '}
        <b>{mean.toFixed(1)} strikes</b> on average
        {activationOf(scene.state, mech)?.reroll && ', with the Enraged reroll'}
      </p>
    </OddsSection>
  );
}

function Overwatch({ scene, mech, watch }: { scene: Scene; mech: Mech; watch: Watch }): ReactNode {
  const { amend } = usePlanner();
  const { aim, level, weapon } = watch;
  const covered = coneHexes(scene, mech, watch).length;
  const turn = (by: number): void => amend({ cone: { aim: (aim + by + AIM_COUNT) % AIM_COUNT, level } });
  return (
    <>
      <Choices
        label="Weapon"
        value={weapon}
        choices={gunsOf(mech).map(({ mount, item }) => ({
          value: mount,
          label: item.name,
          barred: weaponRefusal(mech, mount, 'standard')?.message,
        }))}
        onChoose={(mount) => amend({ first: { weapon: mount } })}
      />
      {levelsOf(scene).length > 1 && (
        <Choices
          label="Elevation"
          value={level}
          choices={levelsOf(scene).map((at) => ({ value: at, label: `Level ${at}` }))}
          onChoose={(at) => amend({ cone: { aim, level: at } })}
        />
      )}
      <ButtonRow>
        <Button onClick={() => turn(-1)}>Turn anticlockwise</Button>
        <Button onClick={() => turn(1)}>Turn clockwise</Button>
      </ButtonRow>
      <p className={covered === 0 ? 'bad' : undefined}>
        The cone covers <b>{hexes(covered)}</b> of level {level}. Click a hex to point it there.
      </p>
      {!mech.reaction && <p className="bad">Its Reaction is spent, so it cannot fire before the round is scored.</p>}
    </>
  );
}

/** E10. */
export function CriticalChoice({ mech, part }: { mech: Mech; part: Location | null }): ReactNode {
  const { amend } = usePlanner();
  return (
    <Choices
      label="Critical effect to end"
      value={part}
      choices={mech.criticals.map((each) => ({ value: each, label: `${CRITICAL_NAMES[each]} (${PART_NAMES[each]})` }))}
      onChoose={(chosen) => amend({ part: chosen ?? undefined })}
    />
  );
}

interface ActionPanelProps {
  view: TableView;
  draft: Draft;
  mech: Mech;
  action: Action;
}

/** Every action that needs a choice and is not a shot. */
export function ActionPanel({ view, draft, mech, action }: ActionPanelProps): ReactNode {
  const { scene, watch, charge, refusal } = draft;
  const target = draft.target === undefined ? undefined : mechOf(scene.state, draft.target);
  const command = draft.commands.at(-1);
  const contact = charge?.preview.after ?? scene;
  const fights = (action === 'melee' || action === 'charge') && target && !refusal;
  return (
    <>
      <MechSheet tight scene={scene} mech={target ?? mech} />
      {!fights && <p className="muted">{actionHelp(scene.pack.numbers)[action]}</p>}
      {action === 'lockOn' && target && !refusal && (
        <Chance
          label={`d20 + ${mech.spec.pilot.systems} reaches E-Def ${eDef(target)}`}
          chance={lockChance(mech, target)}
        />
      )}
      {watch && <Overwatch scene={scene} mech={mech} watch={watch} />}
      {command?.type === 'stabilize' && <CriticalChoice mech={mech} part={command.part} />}
      {draft.walk && <WalkRisks scene={view.scene} walk={draft.walk} />}
      {charge && <RoutePanel scene={scene} walk={charge} brief />}
      {fights && (
        <>
          <Pool scene={contact} mech={mechOf(contact.state, mech.id)} foe={target} />
          <Pool scene={contact} mech={target} foe={mechOf(contact.state, mech.id)} />
          <p>
            <b>{mechName(scene.state, firstToSpend(mech, target).id)}</b> strikes first.
          </p>
          {charge && <HeatAfter mech={mech} gain={scene.pack.numbers.activation.chargeHeat} scene={contact} />}
        </>
      )}
    </>
  );
}
