import { present } from '../../core/inconsistency';
import { type Refusal, refuse } from '../../core/refusal';
import { SIDES } from '../../core/sides';
import type { BattleMech, BattleOutcome, MechOutcome } from '../../ironsprue/battle/setup';
import { harm } from '../company/harm';
import { NO_WEAR } from '../model/lookup';
import type { Fight, Held } from '../model/terms';
import { assignedTo, dropReserve, heldWith } from '../reserves/held';
import { emit, type Play, type Scene } from '../scene';
import { everyone } from '../story/effects';
import { placeIn } from '../story/places';
import { follow } from '../story/travel';
import { reinforcementsIn } from './muster';

const fightIn = ({ state }: Scene): Fight => present(state.fight, 'battle being fought');

/** N19. The outcome of leaving before a shot is fired. */
export function withdrawal(scene: Scene): BattleOutcome {
  const untouched = ({ wear = NO_WEAR }: BattleMech): MechOutcome => ({ wear, fate: 'standing', spent: {} });
  const [company, enemy] = fightIn(scene).setup.sides;
  const mechs: BattleOutcome['mechs'] = [company.mechs.map(untouched), enemy.mechs.map(untouched)];
  return { result: 'withdrew', rounds: 0, mechs, bombardments: 0, reinforced: false };
}

export function outcomeRefusal(scene: Scene, { mechs }: BattleOutcome): Refusal | null {
  const { sides } = fightIn(scene).setup;
  return SIDES.every((side) => mechs[side].length === sides[side].mechs.length)
    ? null
    : refuse('otherBattle', 'N19', 'That is the outcome of another battle.');
}

/** The story goes on from the battle that is on the table, once `close` has taken it off. */
function afterBattle(play: Play, won: boolean, close: () => void): void {
  const place = placeIn(play, play.state.plan?.id);
  close();
  if (place?.kind === 'battle') follow(play, won ? place.battle.victory : place.battle.defeat, everyone(play));
}

function spentIn(play: Play, outcome: BattleOutcome): Held[] {
  const { state } = play;
  const byMechs = fightIn(play).pilots.flatMap((pilot, place) => {
    const { shield = 0, redundantRepair = 0 } = outcome.mechs[0][place]?.spent ?? {};
    return [
      ...assignedTo(state, 'deployableShield', pilot).slice(0, shield),
      ...assignedTo(state, 'redundantRepair', pilot).slice(0, redundantRepair),
    ];
  });
  const help = outcome.reinforced ? reinforcementsIn(play) : undefined;
  return [...byMechs, ...heldWith(state, 'bombardment').slice(0, outcome.bombardments), ...(help ? [help] : [])];
}

/** N14, N19. */
export function endBattle(play: Play, outcome: BattleOutcome): void {
  const { number, pilots } = fightIn(play);
  const spent = spentIn(play, outcome);
  afterBattle(play, outcome.result === 'won', () => {
    emit(play, { type: 'battleEnded', number, outcome });
    for (const held of spent) dropReserve(play, held, 'spent');
    for (const [place, pilot] of pilots.entries()) {
      const fate = outcome.mechs[0][place]?.fate;
      if (fate !== 'standing') harm(play, pilot, fate === 'meltdown' ? 'serious' : 'slight');
    }
  });
}

/** N19. */
export function forfeitBattle(play: Play, why: 'noMech' | 'outOfReach'): void {
  afterBattle(play, false, () => emit(play, { type: 'battleSettled', won: false, why }));
}
