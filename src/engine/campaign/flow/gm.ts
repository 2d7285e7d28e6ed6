import { type Refusal, refuse } from '../../core/refusal';
import { fieldable, planRefusal } from '../battle/muster';
import { whyClosed } from '../checks/closed';
import { endCheck } from '../checks/resolve';
import { sheetFault } from '../company/legality';
import { setLevel } from '../company/levels';
import { othersThan } from '../company/loadouts';
import { fullHp, wearOf } from '../company/stats';
import type { CommandOf } from '../model/commands';
import { pilotOf, standing } from '../model/lookup';
import { conditionSchema, type PilotCondition, type PilotId, type Plan, type Ruling } from '../model/terms';
import { checkFaults, effectFaults } from '../operation/termFaults';
import { reassignReserves } from '../reserves/assignments';
import { emit, type Play, type Scene } from '../scene';

export function callRefusal({ pack, state }: Scene, { task, terms, among }: CommandOf<'callCheck'>): Refusal | null {
  if (new Set(among).size < among.length || among.some((id) => !standing(state).includes(id)))
    return refuse('notStanding', 'N14', 'Only pilots who stand can be called on, each once.');
  if (whyClosed(state, { task, approach: null }))
    return refuse('closed', 'N5', 'That has failed already. Say that circumstances have changed, or try another way.');
  const [fault] = checkFaults(pack, terms, []);
  return fault ? refuse('badCheck', 'N25', fault.message) : null;
}

export function effectsRefusal({ pack, state }: Scene, { effects, pilots }: CommandOf<'applyEffects'>): Refusal | null {
  if (new Set(pilots).size < pilots.length || pilots.some((id) => id >= state.pilots.length))
    return refuse('noPilot', 'N25', 'Name pilots of the company, each once.');
  const [fault] = effectFaults(pack, effects, []);
  return fault ? refuse('badEffect', 'N25', fault.message) : null;
}

export function callBattleRefusal(scene: Scene, plan: Plan): Refusal | null {
  if (scene.state.plan) return refuse('oneBattle', 'N19', 'A battle has been called already.');
  return fieldable(scene).length === 0
    ? refuse('noMech', 'N19', 'The company has no mech to field, so the battle would fail.')
    : planRefusal(scene, plan);
}

function conditionRefusal({ pack, state }: Scene, { hp, status }: PilotCondition): Refusal | null {
  const full = fullHp(pack, state.level);
  if (hp > full) return refuse('overHp', 'N14', `A pilot has ${full} HP at most.`);
  return hp > 0 === (status === 'standing')
    ? null
    : refuse('hpAndStatus', 'N14', 'A pilot stands with 1 HP or more, and otherwise has none.');
}

/** N25. */
export function rulingRefusal(scene: Scene, ruling: Ruling): Refusal | null {
  const { pack, state } = scene;
  const unless = (isThere: unknown, what: string): Refusal | null =>
    isThere ? null : refuse('nothingToRule', 'N25', `There is no ${what} to overrule.`);
  if (ruling.kind === 'word') return null;
  if (ruling.kind === 'check') return unless(state.check, 'check');
  if (ruling.kind === 'battle') return unless(state.plan && !state.check, 'battle');
  if (ruling.kind === 'cancel') return unless(state.check ?? state.plan, 'check or battle');
  if (state.check ?? state.fight)
    return refuse('busy', 'N25', `Finish the ${state.check ? 'check' : 'battle'} first, or call it off.`);
  if (ruling.kind === 'level') {
    const { mostLevel } = pack.numbers.pilot;
    return ruling.level > mostLevel ? refuse('overLevel', 'N18', `The highest level is ${mostLevel}.`) : null;
  }
  if (!state.pilots[ruling.pilot]) return unless(false, 'such pilot');
  return ruling.kind === 'condition'
    ? conditionRefusal(scene, ruling.condition)
    : sheetFault(pack, ruling.sheet, othersThan(state, ruling.pilot));
}

function setCondition(play: Play, id: PilotId, change: Partial<PilotCondition>): void {
  const pilot = { ...pilotOf(play.state, id), ...change };
  emit(play, {
    type: 'conditionSet',
    pilot: id,
    condition: conditionSchema.parse({ ...pilot, wear: wearOf(play.pack, pilot) }),
  });
}

/** N25. The journal says that the GM did it. */
export function overrule(play: Play, { ruling, reason }: CommandOf<'overrule'>): void {
  const { pack, state } = play;
  emit(play, { type: 'overruled', kind: ruling.kind, ...(reason !== undefined && { reason }) });
  switch (ruling.kind) {
    case 'word':
      return;
    case 'check':
      return endCheck(play, ruling.success, 'overruled');
    case 'cancel':
      return emit(
        play,
        state.check ? { type: 'checkWithdrawn' } : { type: 'battleSettled', won: null, why: 'overruled' },
      );
    case 'battle':
      return emit(play, { type: 'battleSettled', won: ruling.won, why: 'overruled' });
    case 'condition':
      return setCondition(play, ruling.pilot, ruling.condition);
    case 'sheet':
      emit(play, { type: 'sheetSet', pilot: ruling.pilot, sheet: ruling.sheet });
      return reassignReserves(play);
    case 'level': {
      const hp = fullHp(pack, ruling.level);
      setLevel(play, ruling.level);
      for (const [id, pilot] of state.pilots.entries()) if (pilot.hp > hp) setCondition(play, id, { hp });
    }
  }
}
