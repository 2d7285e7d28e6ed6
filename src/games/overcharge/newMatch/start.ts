import { anyOf, seededDice } from '../../../engine/core/dice';
import { pendingDecision } from '../../../engine/overcharge/flow/decision';
import type { Command } from '../../../engine/overcharge/model/commands';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import { duelMaps } from '../../../engine/overcharge/pack/playableMaps';
import { submit } from '../../../saves/match';
import { randomId } from '../../../saves/uniqueId';
import { AGAINST_A_BOT, type Seats, seatName, TWO_PEOPLE } from '../../../store/match/seats';
import { beginMatch, openAtTable } from '../../../store/startMatch';
import { suggestDeployment } from '../bots/suggest';
import { overcharge } from '../files/game';
import { withPlayablePack } from '../workshop/packs';

/** A single duel of two ready-made squads, deployed: by default on a random map. The pack must be sound. */
export function playDealtDuel(pack: Pack, { map, seats = TWO_PEOPLE }: { map?: string; seats?: Seats }): void {
  const seed = randomId();
  const dice = seededDice(`${seed} deal`);
  const first = anyOf(pack.squads, dice);
  const second = anyOf(pack.squads.length > 1 ? pack.squads.filter((each) => each !== first) : pack.squads, dice);
  const player = (side: 0 | 1): { name: string } => ({ name: seatName(seats, side, () => 'Veteran') });
  const size = pack.numbers.duel.squad;
  const begin: Command = {
    type: 'beginDuel',
    players: [player(0), player(1)],
    map: map ?? anyOf(duelMaps(pack), dice).id,
    duels: 1,
    squads: [first.builds.slice(0, size), second.builds.slice(0, size)],
  };
  for (let match = beginMatch(overcharge, pack, begin, { seats, seed }); match;) {
    const decision = pendingDecision(match);
    if (decision?.kind !== 'deploy' && decision?.kind !== 'end') return openAtTable(match);
    const answer: Command =
      decision.kind === 'end' ? { type: 'chooseEnd', end: decision.side } : suggestDeployment(match, decision);
    const outcome = submit(match, match.state.decisions, answer);
    if (outcome.refusal) throw new Error(outcome.refusal.message);
    match = outcome.match;
  }
}

export const startQuickGame = (seats: Seats): void => withPlayablePack((pack) => playDealtDuel(pack, { seats }));

/** A sortie of a ready-made squad against the bot: of these battles, or else of drawn ones. The pack must be sound. */
export function playDealtSortie(pack: Pack, battles?: string[]): void {
  const seed = randomId();
  const { name, builds } = anyOf(pack.squads, seededDice(`${seed} deal`));
  const begin: Command = {
    type: 'beginSortie',
    players: [{ name }, { name: 'GM' }],
    squad: builds,
    battles: battles ?? null,
  };
  const match = beginMatch(overcharge, pack, begin, { seats: AGAINST_A_BOT, seed });
  if (match) openAtTable(match);
}
