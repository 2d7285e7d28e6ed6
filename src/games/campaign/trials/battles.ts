import { tableFor } from '../../../engine/campaign/battle/plan';
import type { Fight } from '../../../engine/campaign/model/terms';
import type { Pack } from '../../../engine/campaign/pack/pack';
import type { Campaign } from '../../../engine/campaign/types';
import { seededDice } from '../../../engine/core/dice';
import { present } from '../../../engine/core/inconsistency';
import { battleOutcome } from '../../../engine/ironsprue/battle/outcome';
import type { BattleOutcome } from '../../../engine/ironsprue/battle/setup';
import type { Ironsprue } from '../../../engine/ironsprue/types';
import { innerOrigin } from '../../../saves/inner';
import { blankSave } from '../../../saves/match';
import type { RecordEntry, Save } from '../../../saves/save';
import { recorder } from '../../../sim/playGame';
import { carryOut, playOut } from '../../../sim/playOut';
import { ironsprue } from '../../ironsprue/files/game';
import { contestOf } from '../../ironsprue/trials/contest';
import type { Batch } from './batch';

/** Has Ironsprue's bots fight a battle, and throws if they cannot. `record` is filled if given. */
export function fightBattle(
  pack: Pack,
  { setup, map }: Fight,
  [company, enemy]: Batch['bots'],
  seed: string,
  record?: RecordEntry<Ironsprue>[],
): BattleOutcome {
  const { rules } = ironsprue;
  const play = { pack: tableFor(pack, map), state: rules.empty(), dice: seededDice(seed), events: [] };
  const heard = record && recorder(record, play.dice);
  carryOut(rules, play, { type: 'beginBattle', setup, map: map.id }, heard);
  playOut(rules, play, contestOf(play.pack, { bot: company }, { bot: enemy }), seed, heard);
  return present(battleOutcome(play.state), 'outcome of the battle');
}

/** Fights a bot game's battles again, from the same seeds, to put their saves inside its own. */
export function withBattles({ bots }: Batch, pack: Pack, save: Save<Campaign>): Save<Campaign> {
  const events = save.record.flatMap((entry) => entry.events);
  const ended = events.filter(({ type }) => type === 'battleEnded').length;
  const fights = events.filter((event) => event.type === 'battleBegan').slice(0, ended);
  const seats: Save['seats'] = [
    { kind: 'bot', bot: bots[0].name },
    { kind: 'bot', bot: bots[1].name },
  ];
  const inner = fights.map((fight) => {
    const [origin, record] = [innerOrigin(save, fight.number), new Array<RecordEntry<Ironsprue>>()];
    fightBattle(pack, fight, bots, origin.seed, record);
    const blank = blankSave(ironsprue, tableFor(pack, fight.map), origin);
    return { number: fight.number, save: { ...blank, seats, sealed: record.length, record } };
  });
  return { ...save, inner };
}
