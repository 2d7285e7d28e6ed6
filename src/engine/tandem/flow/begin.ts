import { type Refusal, refuse } from '../../core/refusal';
import { SIDES } from '../../core/sides';
import { crewsRefusal, muster, rollStats } from '../crew/muster';
import type { CommandOf } from '../model/commands';
import { PLAYERS } from '../model/state';
import { indexOf } from '../pack/lookup';
import { emit, type Play, type Scene } from '../scene';

export type Begin = CommandOf<'beginDuel' | 'beginCareer'>;

export function beginRefusal({ pack, state }: Scene, command: Begin): Refusal | null {
  if (state.phase !== 'unbegun') return refuse('begun', 'T30', 'The game has already begun.');
  if (command.type === 'beginCareer') {
    if (pack.missions.length === 0) return refuse('noMissions', 'T30', 'These rules have no missions for a career.');
    return command.dealt && crewsRefusal(pack, command.dealt, command.crews, 0);
  }
  if (indexOf(pack).maps.get(command.map)?.use !== 'duel')
    return refuse('noMap', 'T30', `These rules have no duel map called “${command.map}”.`);
  const refusals = command.dealt.map(
    (crews) => crews && crewsRefusal(pack, crews, pack.numbers.duel.crews, command.level),
  );
  return refusals.find(Boolean) ?? null;
}

/** T1, T30. */
export function begin(play: Play, command: Begin): void {
  const { pack } = play;
  const { players } = command;
  if (command.type === 'beginCareer') {
    emit(play, { type: 'careerBegan', players, missions: pack.missions.length });
    rollStats(play, command.crews);
    if (command.dealt) muster(play, PLAYERS, command.dealt);
    return;
  }
  const { map, level, duels, dealt } = command;
  emit(play, { type: 'duelBegan', players, map, level, duels });
  rollStats(play, pack.numbers.duel.crews);
  for (const side of SIDES) muster(play, side, dealt[side] ?? []);
}
