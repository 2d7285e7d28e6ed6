import type { ReactNode } from 'react';
import { attackSuccesses, successes } from '../../../engine/melee/strike';
import { mechOf } from '../../../engine/model/lookup';
import type { Fighter, MeleeFrame } from '../../../engine/model/state';
import type { PoolDie } from '../../../engine/model/terms';
import { numeral } from '../../../report/words';
import { amend } from '../../../store/planning';
import type { TableView } from '../../../store/table';
import { TeamName } from '../../kit/TeamName';
import { Die } from './Die';

/** The dice that this fighter may pick up now, those in hand, and how many the hand holds. */
function handOf({ decision, draft }: TableView, fighter: Fighter): { free: number[]; held: number[]; size: number } {
  const command = draft?.mech === fighter.mech ? draft.commands[0] : undefined;
  if (command?.type === 'strike' || command?.type === 'grapple')
    return { free: attackSuccesses(fighter), held: [command.die], size: 1 };
  if (command?.type === 'parry' && decision?.kind === 'parry')
    return { free: successes(fighter), held: command.dice, size: decision.cost };
  return { free: [], held: [], size: 0 };
}

function Pool({ view, frame, fighter }: { view: TableView; frame: MeleeFrame; fighter: Fighter }): ReactNode {
  const { spec, side } = mechOf(view.scene.state, fighter.mech);
  const { free, held, size } = handOf(view, fighter);
  const sources = [...new Set(fighter.pool.map(({ source }) => source))];
  const nameOf = (source: PoolDie['source']): string | undefined =>
    source === 'shield' ? 'Shield' : source === 'bash' ? 'Bash' : spec.gear[source]?.item.name;
  const added = (source: PoolDie['source']): string => {
    const { die = 0, total = 0 } = fighter.pool.find((each) => each.source === source) ?? {};
    return `adds ${numeral(total - die)}`;
  };
  return (
    <div className={`pool side-${side} ${size > 0 ? 'choosing' : ''}`} role="group" aria-label={`${spec.name}'s dice`}>
      <b>
        <TeamName side={side}>{spec.name}</TeamName>
      </b>
      {sources.map((source) => (
        <span key={source} className="pool-group">
          <small>
            {nameOf(source)}
            <br />
            {added(source)}
          </small>
          {fighter.pool.map(({ die, rerolled, total, success, spent, ...rest }, index) => {
            const inPlay = frame.strike?.mech === fighter.mech && frame.strike.die === index;
            return (
              rest.source === source && (
                <button
                  key={index}
                  type="button"
                  className={spent && !inPlay ? 'spent' : undefined}
                  title={`${die}, for a total of ${total}${rerolled ? `; Enraged rerolled a ${rerolled}` : ''}`}
                  disabled={!free.includes(index)}
                  aria-pressed={held.includes(index) || inPlay}
                  onClick={() => amend({ dice: [...held.filter((other) => other !== index), index].slice(-size) })}
                >
                  {rerolled !== undefined && <Die face={rerolled} sides={20} role="ignored" />}
                  <Die face={die} sides={20} role={success ? 'hit' : 'miss'} />
                </button>
              )
            );
          })}
        </span>
      ))}
    </div>
  );
}

/** F11. Both pools of an exchange, as dice that can be picked up. */
export function Pools({ view, frame }: { view: TableView; frame: MeleeFrame }): ReactNode {
  return frame.fighters.map((fighter) => <Pool key={fighter.mech} view={view} frame={frame} fighter={fighter} />);
}
