import { present } from '../../core/inconsistency';
import { type Refusal, refuse } from '../../core/refusal';
import type { Side } from '../../core/sides';
import { apart, groundSpot, spotOf, unitAt } from '../board/space';
import { battleOf, SQUAD } from '../model/state';
import { isMech, type Unit } from '../model/unit';
import { boardIn, emit, type Scene } from '../scene';
import { activeCharacter } from '../turn/current';
import { type ActionRules, plainOffer } from './types';

/** O34. The side that holds a terminal. */
export const holderOf = ({ state }: Scene, thing: number): Side | null =>
  battleOf(state).ground.terminals.find((each) => each.thing === thing)?.side ?? null;

/** O23. Why a unit could not use a thing even from next to it. */
export function thingRefusal(scene: Scene, unit: Unit, number: number): Refusal | null {
  const { open, gone } = battleOf(scene.state).ground;
  const thing = boardIn(scene).things[number];
  if (!thing || gone.includes(number)) return refuse('noThing', 'O23', 'There is nothing there to use.');
  const { kind, hex, onFoot } = thing;
  if (onFoot && isMech(unit)) return refuse('onFoot', 'O23', 'Only a pilot on foot can use that.');
  if (kind === 'terminal')
    return holderOf(scene, number) === unit.side ? refuse('held', 'O34', 'Your side already holds it.') : null;
  if (kind === 'door')
    return open.includes(number) && unitAt(scene.state, hex)
      ? refuse('doorway', 'O23', 'Someone is in the doorway.')
      : null;
  const isSquad = scene.state.mode === 'sortie' && unit.side === SQUAD;
  return isSquad ? null : refuse('notYours', 'O34', 'Only the squad of a sortie has a use for that.');
}

export const INTERACT_ACTIONS: ActionRules<'interact'> = {
  interact: {
    rule: 'O23',
    offers(scene) {
      const { things } = boardIn(scene);
      return plainOffer(things.length > 0, Math.min(...things.map(({ ap }) => ap)));
    },
    aims: (scene) => boardIn(scene).things.map((_, thing) => ({ type: 'interact', thing })),
    refusal(scene, unit, { thing }) {
      const hex = boardIn(scene).things[thing]?.hex;
      const isFar = hex !== undefined && apart(spotOf(scene, unit), groundSpot(scene, hex)) > 1;
      const tooFar = refuse('outOfRange', 'O23', 'That is too far off. It is used from its own hex or the next.');
      return thingRefusal(scene, unit, thing) ?? (isFar ? tooFar : null);
    },
    cost: (scene, _, { thing }) => present(boardIn(scene).things[thing], 'thing').ap,
    perform(play, { id: unit, side }, { thing }) {
      const { kind } = present(boardIn(play).things[thing], 'thing');
      if (kind === 'door')
        emit(play, { type: 'doorMoved', unit, thing, open: !battleOf(play.state).ground.open.includes(thing) });
      else if (kind === 'terminal') emit(play, { type: 'terminalTaken', unit, thing, side });
      else if (kind === 'works') emit(play, { type: 'worksWrecked', unit, thing });
      else {
        // A captive has no use for a repair, so theirs goes to the first of the squad's pilots who lives.
        const pilots = play.state.members
          .map(({ pilot }) => pilot)
          .filter((id) => play.state.units[id]?.status !== 'dead');
        const { id } = activeCharacter(play);
        emit(play, { type: 'cargoTaken', unit, thing, pilot: pilots.includes(id) ? id : (pilots[0] ?? id) });
      }
    },
  },
};
