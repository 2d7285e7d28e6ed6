import { hexAt } from '../../src/engine/core/hex';
import type { Command, CommandOf } from '../../src/engine/ironsprue/model/commands';
import { ironsprue } from '../../src/games/ironsprue/files/game';
import { type Match, newMatch, submit } from '../../src/saves/match';
import type { Save } from '../../src/saves/save';
import { PACK } from './pack';

const ORIGIN = { id: 'test', seed: 'test', begunAt: '2000-01-01T00:00:00Z' };

function begun(size: number, more: Partial<CommandOf<'beginMatch'>>, save: Partial<Save>): Match {
  const roster = PACK.kits.slice(0, size);
  const players = [
    { name: 'Red', roster },
    { name: 'Blue', roster },
  ];
  const outcome = newMatch(
    ironsprue,
    PACK,
    { type: 'beginMatch', players, length: 1, pool: ['field'], ...more },
    ORIGIN,
  );
  if (outcome.refusal) throw new Error(outcome.refusal.message);
  return { ...outcome.match, save: { ...outcome.match.save, ...save } };
}

/** A match that waits for the first side's secret pick. */
export const picking = (save: Partial<Save> = {}): Match => begun(4, {}, save);

/** One mech a side, five hexes apart on one row, with the first side's to act. The other may be on Overwatch. */
export function duel({ watched = false, ...save } = {}): Match {
  const overwatch = watched ? { weapon: 'rightHand', aim: 6, level: 0 } : undefined;
  const mechs = [{ hex: hexAt(6, 8) }, { hex: hexAt(11, 8), overwatch }];
  return begun(1, { situation: { mechs, order: [0, 1], next: 0, round: 1, score: [0, 0] } }, save);
}

export const after = (match: Match, ...commands: Command[]): Match =>
  commands.reduce((before, command) => {
    const outcome = submit(before, before.state.decisions, command);
    if (outcome.refusal) throw new Error(outcome.refusal.message);
    return outcome.match;
  }, match);

export const PICK: Command = { type: 'pickTeam', team: [0, 1, 3], loads: [] };
/** Three steps toward the other mech of a duel. */
export const WALK: Command = { type: 'move', route: [hexAt(7, 8), hexAt(8, 8), hexAt(9, 8)] };
export const FIRE: Command = { type: 'fire', weapon: 'rightHand', ammo: 'standard', target: 1 };
export const BOOST: Command = { type: 'boost' };
export const END: Command = { type: 'endActivation' };

export const BOT_SECOND: Save['seats'] = [{ kind: 'person' }, { kind: 'bot', bot: 'veteran' }];
export const TWO_BOTS: Save['seats'] = [BOT_SECOND[1], BOT_SECOND[1]];
