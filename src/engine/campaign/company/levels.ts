import { type Refusal, refuse } from '../../core/refusal';
import type { CommandOf } from '../model/commands';
import { living, pilotOf } from '../model/lookup';
import type { Pilot, PilotId } from '../model/terms';
import { indexOf } from '../pack/pack';
import { SKILLS } from '../pack/terms';
import { emit, type Play, type Scene } from '../scene';

type LevelUp = CommandOf<'levelUp'>;

const bonusIn = ({ triggers }: Pilot, id: string): number => triggers.find(({ trigger }) => trigger === id)?.bonus ?? 0;

/** N10, N12. */
export function levelRefusal({ pack, state }: Scene, { pilot: id, trigger, skill }: LevelUp): Refusal | null {
  const pilot = pilotOf(state, id);
  const { triggerStep, mostTrigger, mostSkill } = pack.numbers.pilot;
  if (pilot.unspent === 0) return refuse('noLevel', 'N18', `${pilot.name} has no level to spend.`);
  if (!indexOf(pack).triggers.has(trigger.trigger))
    return refuse('unknownTrigger', 'N10', 'A trigger must be, or narrow, a listed one.');
  if (bonusIn(pilot, trigger.trigger) + triggerStep > mostTrigger)
    return refuse('triggerFull', 'N10', `No trigger goes past +${mostTrigger}.`);
  return pilot.skills[skill] >= mostSkill ? refuse('skillFull', 'N12', `No mech skill goes past +${mostSkill}.`) : null;
}

/** Every way to spend one level: first those that build on what the pilot is best at. */
export function levelOptions(scene: Scene, id: PilotId): LevelUp[] {
  const pilot = pilotOf(scene.state, id);
  if (pilot.unspent === 0) return [];
  const triggers = scene.pack.triggers
    .map(({ id: each }) => each)
    .sort((a, b) => bonusIn(pilot, b) - bonusIn(pilot, a));
  const skills = SKILLS.toSorted((a, b) => pilot.skills[b] - pilot.skills[a]);
  return triggers
    .flatMap((trigger) => skills.map((skill): LevelUp => ({ type: 'levelUp', pilot: id, trigger: { trigger }, skill })))
    .filter((option) => !levelRefusal(scene, option));
}

/** Those with a level to spend, and something to spend it on. */
export const stillToLevel = (scene: Scene): PilotId[] =>
  living(scene.state).filter((id) => levelOptions(scene, id).length > 0);

export function spendLevel(play: Play, { pilot: id, trigger, skill }: LevelUp): void {
  const pilot = pilotOf(play.state, id);
  const known = pilot.triggers.find((each) => each.trigger === trigger.trigger);
  const bonus = (known?.bonus ?? 0) + play.pack.numbers.pilot.triggerStep;
  emit(play, {
    type: 'levelSpent',
    pilot: id,
    trigger: { ...(known ?? trigger), bonus },
    skill,
    points: pilot.skills[skill] + 1,
  });
}

/** N18. */
export function setLevel(play: Play, wanted: number): void {
  const level = Math.min(wanted, play.pack.numbers.pilot.mostLevel);
  const by = level - play.state.level;
  if (by !== 0) emit(play, { type: 'levelGained', level, by, pilots: living(play.state) });
}
