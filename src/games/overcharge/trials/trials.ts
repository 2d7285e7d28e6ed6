import { anyOf, seededDice } from '../../../engine/core/dice';
import { HEX_COUNT } from '../../../engine/core/hex';
import { type Side, SIDES } from '../../../engine/core/sides';
import type { Command } from '../../../engine/overcharge/model/commands';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import type { Build } from '../../../engine/overcharge/pack/squad';
import type { Overcharge } from '../../../engine/overcharge/types';
import { type Contender, contenderAt, mapOf, packOf, pairOf } from '../../../sim/batch';
import type { Trials } from '../../../sim/trials';
import { overcharge } from '../files/game';
import { type Batch, batchSchema, contenderNames, type Entrant, entrantOf } from './batch';
import { contestOf } from './contest';
import { summaryCsv } from './csv';
import { figures } from './figures';
import { measure } from './measures';
import { blankOutcome, type GameOutcome } from './outcome';
import { Scorer } from './scorer';
import { type BatchSummary, summaryOf } from './summary';
import { summaryText } from './text';

/** The squad and the GM of a sortie never change seats. */
const seated = ({ mode }: Batch, game: number, side: Side): Contender =>
  mode === 'duel' ? contenderAt(game, side) : side;

/**
 * What a seat fields. A roster goes with its contender. When neither has one, two different ready-made squads stay with
 * the seats, so that each bot plays each once.
 */
function fielded(batch: Batch, pack: Pack, game: number, side: Side): Entrant & { id?: string } {
  const { mode, rosters, seed } = batch;
  const roster = rosters[seated(batch, game, side)];
  if (roster) return roster;
  const dice = seededDice(`${seed}/squads ${mode === 'duel' ? pairOf(game) : game}`);
  const first = anyOf(pack.squads, dice);
  const others = pack.squads.filter((squad) => squad !== first);
  return side === 0 || rosters.some(Boolean) || others.length === 0 ? first : anyOf(others, dice);
}

function beginning(batch: Batch, pack: Pack, game: number): Command {
  const player = (side: Side): { name: string } => ({ name: contenderNames(batch)[seated(batch, game, side)] });
  const players: [{ name: string }, { name: string }] = [player(0), player(1)];
  const squad = (side: Side): Build[] => entrantOf(fielded(batch, pack, game, side), batch.mode, pack).builds;
  return batch.mode === 'sortie'
    ? { type: 'beginSortie', players, squad: squad(0), battles: null }
    : {
        type: 'beginDuel',
        players,
        map: mapOf(batch, game),
        duels: 1,
        squads: [squad(0), squad(1)],
      };
}

export const overchargeTrials: Trials<Overcharge, Batch, GameOutcome, BatchSummary> = {
  game: overcharge,
  batchSchema,
  figures,
  cells: HEX_COUNT,
  contenderAt: seated,
  begin: (batch, pack, game) => ({
    ...contestOf(batch.bots[seated(batch, game, 0)].name, batch.bots[seated(batch, game, 1)].name),
    command: beginning(batch, pack, game),
  }),
  saveKey: ({ mode, maps, rosters, bots }) => [mode, maps, rosters, bots],
  observe(batch, blank) {
    const pack = packOf(batch, blank.edition);
    const seatOf = (side: Side): Contender => seated(batch, blank.game, side);
    const contenders = SIDES.slice(0, batch.mode === 'duel' ? 2 : 1);
    const outcome = blankOutcome(
      blank,
      contenders.map((contender) => fielded(batch, pack, blank.game, seatOf(contender)).id ?? null),
    );
    const scorer = new Scorer(outcome, pack, seatOf);
    return { outcome, heard: (_, events) => events.forEach((event) => scorer.hear(event)) };
  },
  score: ({ score }) => score,
  measure,
  summary: summaryOf,
  text: summaryText,
  csv: summaryCsv,
};
