import { type Refusal, refuse } from '../../core/refusal';
import { type Side, SIDES } from '../../core/sides';
import type { CommandOf } from '../model/commands';
import { SQUAD } from '../model/state';
import { indexOf } from '../pack/lookup';
import { type Build, LEAST_PILOTS, MOST_PILOTS } from '../pack/squad';
import { emit, type Play, type Scene } from '../scene';
import { squadRefusal } from '../squad/legality';
import { mechSpec, pilotSpec } from '../unit/specs';
import { beginDuel } from './duel';
import { beginSortieBattle, drawBattles } from './sortie';

export type Begin = CommandOf<'beginDuel' | 'beginSortie'>;

export function beginRefusal({ pack, state }: Scene, command: Begin): Refusal | null {
  const { maps, battles } = indexOf(pack);
  if (state.phase !== 'unbegun') return refuse('begun', 'O34', 'The game has already begun.');
  if (command.type === 'beginSortie') {
    const wanted = command.battles ?? [...battles.keys()];
    if (wanted.length === 0 || !wanted.every((id) => battles.has(id)))
      return refuse('noBattles', 'O34', 'These rules lack the battles for that sortie.');
    return squadRefusal(pack, command.squad, LEAST_PILOTS, MOST_PILOTS);
  }
  if (maps.get(command.map)?.use !== 'duel')
    return refuse('noMap', 'O34', `These rules have no duel map called “${command.map}”.`);
  const { squad } = pack.numbers.duel;
  return command.squads.map((builds) => squadRefusal(pack, builds, squad, squad)).find(Boolean) ?? null;
}

function join(play: Play, side: Side, builds: readonly Build[]): void {
  const { pack } = play;
  const repairs = play.state.mode === 'sortie' ? pack.numbers.repairs.each : 0;
  for (const build of builds)
    emit(play, {
      type: 'pilotJoined',
      side,
      build,
      mech: mechSpec(pack, build),
      pilot: pilotSpec(pack, build),
      repairs,
    });
}

/** O34. */
export function begin(play: Play, command: Begin): void {
  const { players } = command;
  if (command.type === 'beginSortie') {
    emit(play, { type: 'sortieBegan', players, battles: command.battles ?? drawBattles(play) });
    join(play, SQUAD, command.squad);
    return beginSortieBattle(play);
  }
  emit(play, { type: 'duelBegan', players, map: command.map, duels: command.duels });
  for (const side of SIDES) join(play, side, command.squads[side]);
  const face = play.dice.roll(6, 'opener');
  const side = face <= 3 ? 0 : 1;
  emit(play, { type: 'openerRolled', face, side });
  beginDuel(play, side);
}
