import clsx from 'clsx';
import type { ReactNode } from 'react';
import { evasion } from '../../../../engine/ironsprue/mech/stats';
import { bladesOf, bonusDice, poolSize } from '../../../../engine/ironsprue/melee/pool';
import { attackSuccesses, foeIn, strikeRefusal, successes } from '../../../../engine/ironsprue/melee/strike';
import { fighterOf, mechOf } from '../../../../engine/ironsprue/model/lookup';
import type { Fighter, Mech, MeleeFrame } from '../../../../engine/ironsprue/model/state';
import { grappleChance, meanSuccesses } from '../../../../engine/ironsprue/odds/melee';
import type { PoolDie } from '../../../../engine/ironsprue/model/terms';
import { mechName } from '../../words/names';
import { conditionLabel } from '../../words/labels';
import { conditionDiceOf, hitDie } from '../../words/trayNotes';
import { percent, signed } from '../../../../saves/words';
import type { TableView } from '../tableView';
import { GRAPPLE } from '../draft/melee';
import type { ExchangeProps } from './CloseUp';
import { Button } from '../../../../ui/kit/Button';
import { Dice, Die } from '../../../../ui/tray/Die';
import styles from './pool.module.css';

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
    <div className={styles.group}>
      <small>
        <b>{rolled?.weapon ?? 'Shield'}</b> {signed(adds)} vs {needed}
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
    </div>
  );
}

type FighterProps = ExchangeProps & { mech: Mech };

/** Each way to share out the bonus dice, by the pools that it would make. */
function Shares({ view: { scene, draft }, exchange, early, mech }: FighterProps): ReactNode {
  const foe = foeIn(scene, exchange.frame, mech);
  const bonus = bonusDice(scene, mech, foe);
  const [command] = draft?.commands ?? [];
  return Array.from({ length: bonus + 1 }, (_, leftHand) => {
    const share = { rightHand: bonus - leftHand, leftHand };
    const current = command?.type === 'shareDice' && command.leftHand === leftHand;
    return (
      <Button
        key={leftHand}
        small
        className={styles.option}
        data-option={leftHand}
        aria-current={current}
        aria-disabled={early}
      >
        {bladesOf(scene, mech)
          .map((blade) => `${blade.name} ${poolSize(scene, mech, foe, blade, share)}`)
          .join(' + ')}{' '}
        <small>{meanSuccesses(scene, mech, foe, share).toFixed(1)} strikes</small>
      </Button>
    );
  });
}

/** F11. A fighter's dice, which can be picked up, and what else it may do with them. */
export function Pool(props: FighterProps): ReactNode {
  const { view, exchange, early, mech } = props;
  const { scene, decision, plan } = view;
  const { frame } = exchange;
  const fighter = fighterOf(frame, mech.id);
  const asked = decision?.side === mech.side && decision.kind;
  const strikes = attackSuccesses(fighter);
  const sources = [...new Set(fighter.pool.map(({ source }) => source))];
  return (
    <div
      className={clsx(styles.pool, asked && styles.choosing)}
      role="group"
      aria-label={`${mechName(scene.state, mech.id)}'s dice`}
    >
      {asked === 'share' && <Shares {...props} />}
      {sources.map((source) => (
        <Group key={source} view={view} frame={frame} fighter={fighter} source={source} />
      ))}
      {asked === 'strike' && !strikeRefusal(scene, frame, mech, strikes[0] ?? 0, null) && (
        <Button
          small
          className={styles.option}
          data-option={GRAPPLE}
          aria-current={plan.option === GRAPPLE}
          aria-disabled={early}
        >
          Grapple <small>holds {percent(grappleChance(scene, mech, foeIn(scene, frame, mech)))}</small>
        </Button>
      )}
      {fighter.grapple === 'won' && <b className={styles.holds}>Grapple won</b>}
    </div>
  );
}
