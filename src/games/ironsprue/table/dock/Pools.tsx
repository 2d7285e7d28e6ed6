import clsx from 'clsx';
import type { ReactNode } from 'react';
import { evasion } from '../../../../engine/ironsprue/mech/stats';
import { attackSuccesses, foeIn, successes } from '../../../../engine/ironsprue/melee/strike';
import { mechOf } from '../../../../engine/ironsprue/model/lookup';
import type { Fighter, MeleeFrame } from '../../../../engine/ironsprue/model/state';
import type { PoolDie } from '../../../../engine/ironsprue/model/terms';
import { mechName } from '../../words/names';
import { conditionLabel } from '../../words/labels';
import { conditionDiceOf, hitDie } from '../../words/trayNotes';
import { signed } from '../../../../saves/words';
import type { TableView } from '../tableView';
import { TeamName } from '../../../../ui/kit/TeamName';
import { Dice, Die } from '../../../../ui/tray/Die';
import styles from './pools.module.css';

interface PoolProps {
  view: TableView;
  frame: MeleeFrame;
  fighter: Fighter;
}

/** The dice that this fighter may pick up now, those in hand, and how many the hand holds. */
function handOf({ decision, draft }: TableView, fighter: Fighter): { free: number[]; held: number[]; size: number } {
  const command = draft?.mech === fighter.mech ? draft.commands[0] : undefined;
  if (command?.type === 'strike' || command?.type === 'grapple')
    return { free: attackSuccesses(fighter), held: [command.die], size: 1 };
  if (command?.type === 'parry' && decision?.kind === 'parry')
    return { free: successes(fighter), held: command.dice, size: decision.cost };
  return { free: [], held: [], size: 0 };
}

/** One weapon's dice, or the shield's, after what they add and must reach, and the weapon's condition dice. */
function Group({ view, frame, fighter, source }: PoolProps & { source: PoolDie['source'] }): ReactNode {
  const { scene, tray, planner } = view;
  const { free, held, size } = handOf(view, fighter);
  const dice = fighter.pool.flatMap((die, index) => (die.source === source ? [{ ...die, index }] : []));
  const rolled = tray.pools
    .find(({ mech }) => mech === fighter.mech)
    ?.weapons.find((weapon) => weapon.source === source);
  const needed = rolled
    ? evasion(foeIn(scene, frame, mechOf(scene.state, fighter.mech)))
    : scene.pack.numbers.melee.shieldTarget;
  const adds = (dice[0]?.total ?? 0) - (dice[0]?.die ?? 0);
  return (
    <span className={styles.group}>
      <small>
        <b>{rolled?.weapon ?? 'Shield'}</b>
        <br />
        {signed(adds)} vs {needed}
      </small>
      {rolled && rolled.dice.length > 0 && (
        <span className={styles.conditions} title={rolled.conditions.map(conditionLabel).join(', ')}>
          <Dice dice={conditionDiceOf(rolled)} />
        </span>
      )}
      {dice.map(({ die, rerolled, total, success, spent, index }) => {
        const inPlay = frame.strike?.mech === fighter.mech && frame.strike.die === index;
        return (
          <button
            key={index}
            type="button"
            className={clsx(spent && !inPlay && styles.spent)}
            title={`A total of ${total}: ${success ? 'a success' : 'a failure'}${rolled && die === 20 ? ', with more Pen for the natural 20' : ''}`}
            aria-label={`${die}, ${success ? 'a success' : 'a failure'}${spent ? ', spent' : ''}`}
            disabled={!free.includes(index)}
            aria-pressed={held.includes(index) || inPlay}
            onClick={() => planner.amend({ dice: [...held.filter((other) => other !== index), index].slice(-size) })}
          >
            <Die {...hitDie(die, success, rerolled)} />
          </button>
        );
      })}
    </span>
  );
}

/** F11. Both pools of an exchange, as dice that can be picked up. */
export function Pools({ view, frame }: Omit<PoolProps, 'fighter'>): ReactNode {
  return frame.fighters.map((fighter) => {
    const { side } = mechOf(view.scene.state, fighter.mech);
    const name = mechName(view.scene.state, fighter.mech);
    const sources = [...new Set(fighter.pool.map(({ source }) => source))];
    return (
      <div
        key={side}
        className={clsx(styles.pool, 'row', `side-${side}`, handOf(view, fighter).size > 0 && styles.choosing)}
        data-wide-tray
        role="group"
        aria-label={`${name}'s dice`}
      >
        <b>
          <TeamName side={side}>{name}</TeamName>
        </b>
        {sources.map((source) => (
          <Group key={source} view={view} frame={frame} fighter={fighter} source={source} />
        ))}
      </div>
    );
  });
}
